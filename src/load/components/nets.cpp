#include "load/components/nets.h"

#include "load/components/rows.h"

namespace pb {

namespace {

enum class Solid { d6, d20, box, tower };

constexpr std::array<Keyword<Solid>, 4> solids{
    {{"d6", Solid::d6}, {"d20", Solid::d20}, {"box", Solid::box}, {"tower", Solid::tower}}};

struct NetOptions {
    RowOptions rows;
    Needed<Solid> solid;
    Written<std::optional<double>> size;
    Needed<Value> deck;
    double thickness = 0;
    Phrase layout;
};

void declare(Options& options, NetOptions& own) {
    options.title("`[net.NAME]`, where each row is a die's face, or else a whole net");
    options.extend(own.rows);
    options.need("shape", own.solid, types::choice(solids), R"("d6")", "What it folds into.");
    options.add("size", own.size, types::extent_mm, "",
                "A die's edge (20 mm, or 22 for a D20), or a tower's width (42 mm).");
    options.need("for", own.deck, types::component, R"("deck")", "The deck that a box holds.");
    options.add("thickness", own.thickness, types::extent_mm, "0.32", "Of one card.");
    options.add("template", own.layout, types::phrase, "",
                "Drawn on each face. It sees `{face}`: a die's number, or front, back, left, right, top, bottom, "
                "baffle, ramp.");
}

Net box_net(const NetOptions& own, const Loading& loading) {
    constexpr double play = 1.5; // room for the cards to slide, and for the flaps inside
    constexpr double least_depth = 6;
    const Value* name = own.deck.get(loading.problems);
    const Pieces* deck = name != nullptr ? loading.game.pieces(*name, loading.problems) : nullptr;
    const Size card = deck != nullptr ? deck->size : Size{63, 88};
    const double pile = deck != nullptr ? deck->rows.total() * own.thickness : 0;
    return tuck_box_net(card.width + play, card.height + play, std::max(least_depth, pile + play));
}

Net net_of(Solid solid, const NetOptions& own, const Loading& loading) {
    const std::optional<double>& size = own.size.value;
    switch (solid) {
    case Solid::d20: return d20_net(size.value_or(22));
    case Solid::box: return box_net(own, loading);
    case Solid::tower: return tower_net(size.value_or(42));
    case Solid::d6: break;
    }
    return d6_net(size.value_or(20));
}

/// Each row gives as many faces as its quantity. With no rows of its own, the quantity is of whole dice.
void spread_over_faces(Nets& nets, const RowOptions& options, Problems& problems) {
    constexpr int most_plain_dice = 1000;
    std::vector<Row> faces;
    for (const Row& row : nets.rows.items) {
        const std::size_t count = options.has_source()
                                      ? static_cast<std::size_t>(row.count)
                                      : nets.rows_each * static_cast<std::size_t>(std::min(row.count, most_plain_dice));
        faces.insert(faces.end(), count, {row.fields});
    }
    if (faces.size() % nets.rows_each != 0) {
        problems.error("bad-value", options.rows.place,
                       say_count(faces.size(), "a {0} has {1} faces, but there is {n} row",
                                 "a {0} has {1} faces, but there are {n} rows", nets.shape, nets.rows_each),
                       say("give a row for each face, die after die"));
        faces.resize(faces.size() - faces.size() % nets.rows_each);
    }
    nets.rows.items = std::move(faces);
}

} // namespace

const Schema& nets_schema() { return schema_of<NetOptions>(); }

Component read_nets(const Node& table, Loading& loading) {
    auto own = read_options<NetOptions>(table, loading.reader());
    Solid solid = Solid::d6;
    own.solid.take(solid, loading.problems);
    const bool is_die = solid == Solid::d6 || solid == Solid::d20;

    Nets nets;
    nets.shape = keyword_for(solids, solid);
    nets.net = net_of(solid, own, loading);
    nets.rows = read_rows(table, own.rows, loading);
    const Phrase stock_layout{{is_die ? "die" : "box", table.place}};
    nets.layout = own.layout.given ? own.layout : stock_layout;
    nets.size_place = own.size.given ? own.size.place : table.key_place;
    if (is_die) {
        nets.rows_each = nets.net.faces.size();
        spread_over_faces(nets, own.rows, loading.problems);
    }

    const Handling handling{.stock = "stock_card",
                            .making = is_die ? "make_die" : "make_" + nets.shape,
                            .divisible = false,
                            .rows_each = nets.rows_each};
    Component component = component_of(table, own.rows.common, handling, loading);
    for (const NetFace& face : nets.net.faces) {
        const Fields fields{{{"face", value_of(face.name)},
                             {"net.shape", value_of(nets.shape)},
                             {"net.title", value_of(component.title)}}};
        nets.sides.push_back({fields, is_die ? static_cast<std::size_t>(parse_count(face.name).value_or(1) - 1) : 0});
    }
    component.content = std::move(nets);
    return component;
}

} // namespace pb
