#include "game/components.h"

#include "game/options.h"
#include "game/rows.h"
#include "game/templates.h"

namespace pb {
namespace {

Net box_net(const Settings& settings, const Loading& loading) {
    constexpr double play = 1.5; // room for the cards to slide, and for the flaps inside
    const Pieces* deck =
        settings.require("for", "\"deck\"") ? loading.game.pieces(settings.raw("for"), loading.problems) : nullptr;
    const Size card = deck != nullptr ? deck->size : Size{63, 88};
    const double pile = deck != nullptr ? deck->rows.total() * settings.length("thickness") : 0;
    return tuck_box_net(card.width + play, card.height + play, std::max(6.0, pile + play));
}

/// Each row gives as many faces as its quantity.
void spread_over_faces(Nets& nets, const Settings& settings) {
    std::vector<Row> faces;
    const bool plain = !settings.has("rows") && !settings.has("data") && !settings.has("combine");
    for (const Row& row : nets.rows.items) {
        faces.insert(faces.end(),
                     plain ? nets.faces * static_cast<std::size_t>(std::min(row.count, 1000))
                           : static_cast<std::size_t>(row.count),
                     {row.fields, 1});
    }
    if (faces.size() % nets.faces != 0) {
        settings.problems().error("bad-value", settings.place("rows"),
                                  "a " + nets.shape + " has " + std::to_string(nets.faces) + " faces, but there are " +
                                      std::to_string(faces.size()) + " rows",
                                  "give a row for each face, die after die");
        faces.resize(faces.size() - faces.size() % nets.faces);
    }
    nets.rows.items = std::move(faces);
}

} // namespace

Tracks load_tracks(const Component& component, const Loading& loading) {
    const Settings settings(component.table, options::track(), loading.problems);
    settings.check();
    for (const Node& space : settings.raw("space").items) {
        Settings(space, options::track_space(), loading.problems).check();
    }
    Tracks tracks{load_rows(settings, {}, loading.game, loading.language), settings.length("size")};
    if (const Pieces* marker =
            settings.has("marker") ? loading.game.pieces(settings.raw("marker"), loading.problems) : nullptr;
        marker != nullptr && !settings.has("size")) {
        tracks.space = std::max(marker->size.width, marker->size.height) + 2;
    }
    if (tracks.space < 6) {
        loading.problems.error("bad-value", settings.place("size"), "a space is 6 mm across at least",
                               "write size = \"20mm\"");
        tracks.space = 20;
    }
    return tracks;
}

Nets load_nets(const Component& component, const Loading& loading) {
    const Settings settings(component.table, options::net(), loading.problems);
    settings.check();
    Nets nets;
    nets.shape =
        settings.require("shape", "\"d6\"") && !settings.choice("shape").empty() ? settings.choice("shape") : "d6";
    nets.rows = load_rows(settings, {}, loading.game, loading.language);
    const double size = settings.has("size")    ? settings.length("size")
                        : nets.shape == "tower" ? 42
                        : nets.shape == "d20"   ? 22
                                                : 20;
    nets.net = nets.shape == "box"     ? box_net(settings, loading)
               : nets.shape == "tower" ? tower_net(size)
               : nets.shape == "d20"   ? d20_net(size)
                                       : d6_net(size);
    const bool die = nets.shape.starts_with('d');
    nets.layout = settings.has("template") ? settings.raw("template")
                                           : Node::of_text("template", die ? "die" : "box", component.table.place);
    if (die) {
        nets.faces = nets.net.faces.size();
        spread_over_faces(nets, settings);
    }
    return nets;
}

} // namespace pb
