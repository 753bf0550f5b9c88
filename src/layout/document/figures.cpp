// From a picture's name in Markdown to the figure.
#include "layout/document/setting.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "game/options.h"
#include "layout/board/board_picture.h"
#include "layout/cutouts.h"
#include "layout/data_tables.h"
#include "layout/proof.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

/// The `[figure]` table that a name stands for: "map", "map/legend", "map/0503-0907", "units/infantry", "qr:...".
Node figure_named(const std::string& name, const Place& place, const Studio& studio) {
    const Game& game = studio.game();
    if (const Node* declared = game.tree["figure"].find(name)) {
        return *declared;
    }
    Node table;
    table.place = place;
    const auto set = [&](const char* key, const std::string& text) { table.set(Node::of_text(key, text, place)); };
    const std::size_t slash = std::min(name.find('/'), name.size());
    const std::string owner = name.substr(0, slash);
    const std::string part = name.substr(std::min(slash + 1, name.size()));
    const Component* component = game.component(owner);
    set("from", owner);
    if (name.starts_with("qr:")) {
        set("type", "qr");
        set("text", name.substr(3));
    } else if (is_one_of(lower_case(fs::path(name).extension().string()), ".svg .png .jpg .jpeg") ||
               (game.tree["icons"].find(name) != nullptr && component == nullptr &&
                game.tree["odds"].find(name) == nullptr && !game.tables.contains(folded(name)))) {
        set("type", "image");
        set("file", name);
    } else if (component != nullptr && component->kind == "board") {
        set("type", part == "legend" ? "legend" : "board");
        for (const std::string& corner : part.empty() || part == "legend" ? Strings{} : split(part, '-')) {
            (table.find("crop") != nullptr ? *table.find("crop")
                                           : table.set({Node::Kind::list, "crop", "", {}, place, place}))
                .items.push_back(Node::of_text("", corner, place));
        }
    } else if (component != nullptr || game.tables.contains(folded(owner))) {
        const bool named_kind = is_one_of(part, "forces chart table timeline");
        set("type", named_kind                                                                   ? part
                    : component != nullptr && std::holds_alternative<Pieces>(component->content) ? "pieces"
                    : component != nullptr && is_one_of(component->kind, "track net")            ? "cutout"
                                                                                                 : "table");
        if (!named_kind && !part.empty()) {
            Node where = selector_of(part, table["from"], game, studio.problems());
            where.key = "where";
            table.set(std::move(where));
        }
    } else if (game.tree["odds"].find(name) != nullptr) {
        set("type", "odds");
    } else {
        Strings names = game.component_names();
        std::ranges::move(game.tree["figure"].keys(), std::back_inserter(names));
        std::ranges::move(game.tree["odds"].keys(), std::back_inserter(names));
        std::ranges::move(game.tree["table"].keys(), std::back_inserter(names));
        studio.problems().error("unknown-figure", place,
                                "there is no figure, component, table or odds named " + in_quotes(owner),
                                suggestion(owner, names));
        return {};
    }
    return table;
}

void apply_options(Node& table, const std::string& options, const Place& place, Problems& problems) {
    for (const std::string& word : split(folded(options), ' ')) {
        if (is_one_of(word, "wide legend back")) {
            table.set(Node::of_text(word == "back" ? "face" : word, word == "back" ? word : "true", place));
        } else if (word.ends_with('x') && parse_number(word.substr(0, word.size() - 1))) {
            table.set(Node::of_text("scale", word.substr(0, word.size() - 1), place));
        } else if (parse_length(word, 100)) {
            table.set(Node::of_text(word.ends_with('%') ? "width" : "height", word, place));
        } else if (!word.empty()) {
            problems.error(
                "bad-value", place, "a picture has no option " + in_quotes(word),
                "write wide, legend, back, a width such as 60%, a height such as 50mm, or a scale such as 2x");
        }
    }
}

Panel image_figure(const Settings& figure, Size room, const Studio& studio) {
    Panel panel;
    if (const SharedImage image =
            figure.require("file", "\"photo.jpg\"") ? studio.image(figure.value("file")) : nullptr) {
        panel.size = Rect::of(room).fitting(image->size).size();
        add_image(panel.picture, image, Rect::of(panel.size));
        proof_images(panel.picture, figure.place("file"), studio);
        panel.picture =
            with_ink(std::move(panel.picture), studio.game().print.ink == Ink::mono ? Ink::mono : Ink::full);
    }
    return panel;
}

Panel scaled(Panel whole, double scale) {
    Panel panel{{}, {whole.size.width * scale, whole.size.height * scale}};
    panel.picture.place(std::move(whole.picture), Transform::scale(scale));
    return panel;
}

Panel board_figure(const Settings& figure, const std::string& type, Size room, double type_size, const Studio& studio) {
    const Board* board = studio.game().board(figure.value("from"), figure.problems());
    if (board == nullptr) {
        return {};
    }
    const Component& component = *studio.game().component(figure.text("from"));
    if (type == "legend") {
        return draw_legend(Map(*board, studio, board->extent()), "dots", room.width);
    }
    BoardView view{room, {}, figure.flag("legend"), figure.choice("setup")};
    for (const std::size_t corner : board->cells_named(figure.raw("crop"), figure.problems())) {
        const Rect box = Rect::around(board->cells[corner].centre, board->grid.cell_size()).grown(1);
        view.part = view.part.value_or(box).joined(box);
    }
    if (const double larger = std::floor(type_size / points(10) * 2) / 2;
        larger > 1) { // its names keep up with large type
        view.room = {room.width / larger, room.height / larger};
        return scaled(draw_board(component, view, studio), larger);
    }
    return draw_board(component, view, studio);
}

Panel cutout_figure(const Settings& figure, Size room, const Studio& studio) {
    const Component* component = studio.game().component(figure.text("from"));
    if (component == nullptr || !is_one_of(component->kind, "track net") || component->rows()->items.empty()) {
        figure.problems().error("unknown-component", figure.place("from"),
                                "there is no track or net named " + in_quotes(figure.text("from")),
                                suggestion(figure.text("from"), studio.game().component_names()));
        return {};
    }
    Panel whole = component->kind == "net" ? draw_net(std::get<Nets>(component->content), 0, *component, studio)
                                           : draw_track(std::get<Tracks>(component->content), 0, *component, studio);
    const double scale = std::min(1.0, Rect::of(room).fitting(whole.size).width / whole.size.width);
    return scaled(std::move(whole), scale);
}

std::vector<Panel> parts_of(const Settings& figure, const std::string& type, Size room, const Setting& setting) {
    const Studio& studio = *setting.studio;
    int layers_left = limits::layers_per_face;
    const Rect box = Rect::of({room.width, figure.has("height") ? room.height : room.width / 2});
    const Frame frame{&studio, setting.scope, box, box, 0, 1, "this figure", 0, &layers_left};
    if (type == "image") {
        return {image_figure(figure, room, studio)};
    }
    if (type == "qr") {
        return {draw_qr(figure, std::min(room.shorter(),
                                         figure.has("height") || figure.has("width") ? 1e4 : setting.body.size * 8))};
    }
    if (type == "layers") {
        Picture picture;
        draw_layers(figure.raw("layer").items, frame, picture);
        return {{with_ink(std::move(picture), studio.game().print.ink), box.size()}};
    }
    if (!figure.require("from", "\"units\"")) {
        return {};
    }
    if (is_one_of(type, "table odds")) {
        const TableStyle style{setting.small(), setting.colour, figure.length("row_height")};
        std::vector<Panel> rows = set_table(type == "odds" ? odds_table(figure.value("from"), setting.colour, studio)
                                                           : data_table(figure, style, frame),
                                            style, room.width, studio);
        for (Panel& row : rows) {
            row.picture = with_ink(std::move(row.picture), studio.game().print.ink);
        }
        return rows;
    }
    return type == "forces"     ? draw_forces(figure, room.width, setting)
           : type == "timeline" ? draw_timeline(figure, room.width, setting)
           : type == "chart"    ? std::vector{draw_chart(figure, room.width, setting)}
           : type == "cutout"   ? std::vector{cutout_figure(figure, room, studio)}
           : type == "pieces"   ? std::vector{draw_pieces(figure, room, setting)}
                                : std::vector{board_figure(figure, type, room, setting.body.size, studio)};
}

} // namespace

Figure draw_figure(const Inline& picture, const Source& source, const Setting& setting) {
    const Studio& studio = *setting.studio;
    const Place place = place_in(source, picture.offset);
    const std::string name =
        picture.picture.starts_with("qr:")
            ? picture.picture
            : interpolate(Node::of_text("", picture.picture, place), *setting.scope, studio.problems()).text;
    Node table = trimmed(name).empty() ? Node{} : figure_named(name, place, studio);
    if (table.items.empty()) {
        return {};
    }
    apply_options(table, picture.options, place, studio.problems());
    const Settings settings(table, options::figure(), studio.problems(), setting.scope);
    const std::string type = settings.require("type", "\"board\"") ? settings.choice("type") : "";
    Figure figure{{}, is_one_of(type, "table odds"), settings.flag("wide")};
    if (type == "odds" && settings.has("from") && !figure.wide) {
        figure.wide = least_width(odds_table(settings.value("from"), setting.colour, studio), setting.small(), studio) >
                      setting.column_width;
    }
    const double width = figure.wide ? setting.area.width : setting.column_width;
    const double tallest = setting.area.height * 0.72;
    const Size room{std::min(width, settings.length("width", width)),
                    settings.has("height")
                        ? std::min(setting.area.height, settings.length("height", setting.area.height))
                        : tallest};
    for (Panel& part : type.empty() ? std::vector<Panel>{} : parts_of(settings, type, room, setting)) {
        Panel& centred = figure.parts.emplace_back(Panel{{}, {width, part.size.height}});
        centred.picture.place(std::move(part.picture), Transform::move({(width - part.size.width) / 2, 0}));
    }
    return figure;
}

} // namespace pb
