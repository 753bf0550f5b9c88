// Lengths are in mm.
#include "layout/board/panels.h"

#include "layout/board/piece_box.h"
#include "layout/data_tables.h"
#include "layout/markup.h"
#include "layout/piece/cutouts.h"
#include "model/selection.h"
#include "picture/ink.h"

namespace pb {
namespace {

using PanelKind = SheetPanel::Type;

constexpr double panel_padding = 3.2;
constexpr double between_parts = 2;
constexpr Size usual_cartouche{76, 27};
constexpr Size least_cartouche{56, 27};
constexpr Size least_compass{28, 23};

/// A panel being drawn, or only measured.
struct PanelSetting {
    const SheetPanel& panel;
    const Map& map;
    Workshop workshop;

    [[nodiscard]] Colour colour() const { return panel.colour(workshop.scope()).value_or(map.theme.ink); }
    [[nodiscard]] TextStyle text() const { return {.size = panel.type_size(workshop.scope())}; }
    [[nodiscard]] Frame frame(const Rect& box, const Message& whose, int& layers_left) const {
        return {workshop, workshop.scope(), box, map.window, &whose, &layers_left, 0, board_nesting};
    }
};

std::string panel_title(const PanelSetting& setting) {
    const SheetPanel& panel = setting.panel;
    const Game& game = setting.workshop.game();
    if (panel.title.given || !panel.from.value) {
        return panel.title(setting.workshop.scope()).text;
    }
    if (const Odds* odds = find_named(game.odds, panel.from.value->text);
        odds != nullptr && panel.type == PanelKind::odds) {
        return odds->title;
    }
    const Component* track = panel.type == PanelKind::track ? game.component(panel.from.value->text) : nullptr;
    return track != nullptr ? track->title : "";
}

/// Over a rule, with the gap under that.
Panel panel_heading(const PanelSetting& setting, double width) {
    constexpr double rule_width = 0.2;
    constexpr double over_rule = 0.5;
    const std::string title = panel_title(setting);
    if (title.empty()) {
        return {};
    }
    const TextStyle style{
        .size = points(13), .weight = 700, .colour = setting.colour(), .font = setting.map.font, .line_height = 1.1};
    TextBlock block = setting.workshop.type().set({{title}}, style, {width, any_height});
    setting.workshop.report(block, setting.panel.place, say("the name {0}", in_quotes(title)));
    const double rule = block.size.height + over_rule;
    const Colour rule_colour = setting.panel.colour(setting.workshop.scope()).value_or(setting.map.theme.accent);
    block.picture.stroke(segment({0, rule}, {width, rule}), {rule_colour, rule_width});
    return {std::move(block.picture), {block.size.width, rule + between_parts}};
}

/// With the gap above it.
Panel panel_note(const PanelSetting& setting, double width) {
    constexpr double smaller = 0.92;
    const Value words = setting.panel.text(setting.workshop.scope());
    if (words.blank()) {
        return {};
    }
    TextStyle style = setting.text();
    style.size *= smaller;
    TextBlock block =
        setting.workshop.type().set(parse_markup(words, style.colour, setting.workshop), style, {width, any_height});
    setting.workshop.report(block, words.place, say("the board"));
    Panel note{{}, {block.size.width, block.size.height + between_parts}};
    note.picture.place(std::move(block.picture), Transform::move({0, between_parts}));
    return note;
}

/// Its rows grow a little, if that fills the room.
Panel table_in_panel(const PanelSetting& setting, const Value& from, Size room) {
    constexpr double most_growth = 1.5;
    const SheetPanel& panel = setting.panel;
    const Workshop& workshop = setting.workshop;
    const Message whose = say("the board");
    int layers_left = limits::layers_per_face;
    const Frame frame = setting.frame(Rect::of(room), whose, layers_left);
    TableStyle style{setting.text(), setting.colour(), panel.row_height(frame.scope)};
    const TextTable table = panel.type == PanelKind::odds
                                ? odds_table(from, style.colour, workshop)
                                : data_table({from, panel.where, panel.columns, panel.place}, style, frame);
    if (table.rows.empty()) {
        return {};
    }
    const double width = std::max(room.width, least_width(table, style.text, workshop));
    Panel drawn = stacked(set_table(table, style, width, workshop));
    if (const double spare = room.height - drawn.size.height; spare > 0) {
        const double least = least_row_height(style);
        style.row_height = std::min(least * most_growth, least + spare / static_cast<double>(table.rows.size()));
        drawn = stacked(set_table(table, style, width, workshop));
    }
    return drawn;
}

Panel tracks_in_panel(const PanelSetting& setting, const Tracks& tracks) {
    const Workshop& workshop = setting.workshop;
    Panel all;
    for (std::size_t row = 0; row < tracks.rows.items.size(); ++row) {
        const Scope scope = workshop.scope().with(tracks.rows.items[row].fields);
        if (!setting.panel.where.matches(scope)) {
            continue;
        }
        if (const std::string heading = tracks.heading(scope).text;
            !heading.empty() && heading != panel_title(setting)) {
            TextStyle style = setting.text();
            style.weight = 700;
            TextBlock block = workshop.type().set({{heading}}, style, {any_height, any_height});
            all.append({std::move(block.picture), block.size}, between_parts);
        }
        all.append(draw_bare_track(tracks, row, workshop), between_parts / 2);
    }
    if (all.picture.empty()) {
        report_no_piece(tracks.rows.owner, setting.panel.where.place, workshop.problems());
    }
    return all;
}

/// In a room with no height, it need only be measured.
Panel panel_contents(const PanelSetting& setting, Size room) {
    constexpr Size least_for_layers{20, 10};
    constexpr double narrowest_legend = 30;
    constexpr double widest_compass = 56;
    constexpr double scale_drop = 8;
    const SheetPanel& panel = setting.panel;
    const Map& map = setting.map;
    const Game& game = setting.workshop.game();
    Problems& problems = setting.workshop.problems();
    if (panel.type == PanelKind::legend) {
        return draw_legend(map, map.board.set_up, std::max(room.width, narrowest_legend));
    }
    if (panel.type == PanelKind::compass) {
        Panel compass{{}, {std::clamp(room.width, least_compass.width, widest_compass), least_compass.height}};
        draw_compass(map, Rect::of(compass.size), scale_drop, compass.picture);
        return compass;
    }
    if (panel.type == PanelKind::layers) {
        return {{}, panel.layers.empty() ? Size{} : least_for_layers};
    }
    const Value* from = panel.from.get(problems);
    if (from == nullptr) {
        return {};
    }
    if (panel.type == PanelKind::track) {
        const Tracks* tracks = game.tracks(*from, problems);
        return tracks != nullptr ? tracks_in_panel(setting, *tracks) : Panel{};
    }
    if (panel.type == PanelKind::pieces) {
        const Pieces* pieces = game.pieces(*from, problems);
        TextStyle caption = setting.text();
        caption.weight = 700;
        caption.colour = map.board.ink == Ink::mono ? black : caption.colour;
        return pieces != nullptr ? draw_piece_box(panel, *pieces, room, caption, setting.workshop) : Panel{};
    }
    return table_in_panel(setting, *from, room);
}

/// A map's theme has chosen its furniture's colours, and pieces come in the game's ink.
Ink ink_for_contents(const SheetPanel& panel, const Map& map) {
    const bool is_furniture =
        panel.type == PanelKind::cartouche || panel.type == PanelKind::legend || panel.type == PanelKind::compass;
    const bool inked = is_furniture ? map.board.frame == BoardFrame::map
                                    : panel.type == PanelKind::pieces && map.board.ink == map.workshop.game().print.ink;
    return inked ? Ink::full : map.board.ink;
}

/// In a large panel, all of it is enlarged.
Picture cartouche_in_panel(const Map& map, const Component& component, const Rect& box) {
    constexpr double most_growth = 1.9;
    const double growth =
        std::clamp(std::min(box.width / usual_cartouche.width, box.height / usual_cartouche.height), 1.0, most_growth);
    Picture drawn;
    draw_cartouche(map, component, Rect::of({box.width / growth, box.height / growth}), drawn);
    Picture picture;
    picture.place(std::move(drawn), Transform::move(box.origin()) * Transform::scale(growth));
    return picture;
}

void warn_if_cramped(const SheetPanel& panel, Size needed, Size room, Problems& problems) {
    constexpr double slack = 0.3;
    if (needed.width > room.width + slack || needed.height > room.height + slack) {
        const auto in_whole_mm = [](Size size) {
            return describe(Size{std::round(size.width), std::round(size.height)});
        };
        problems.warning("text-overflow", panel.place,
                         say("this panel needs {0}, and has {1}", in_whole_mm(needed), in_whole_mm(room)),
                         say("enlarge it or the sheet, or move a panel to another edge"));
    }
}

} // namespace

Size room_for_panel(const SheetPanel& panel, const Map& map, double width) {
    if (panel.type == PanelKind::cartouche) {
        return least_cartouche;
    }
    Problems told_when_drawn;
    const PanelSetting setting{panel, map, map.workshop.reporting_to(told_when_drawn)};
    const double inside = std::max(1.0, width - 2 * panel_padding);
    Panel all;
    for (const Size part : {panel_heading(setting, inside).size, panel_contents(setting, {inside, 0}).size,
                            panel_note(setting, inside).size}) {
        all.append({{}, part});
    }
    return Rect::of(all.size).grown(panel_padding).size();
}

void draw_panel(const SheetPanel& panel, const Map& map, const Component& component, const Rect& box,
                Picture& picture) {
    constexpr double panel_frame_width = 0.35;
    constexpr double paling = 0.55;
    const PanelSetting setting{panel, map, map.workshop};
    const Ink ink = map.board.ink;
    warn_if_cramped(panel, room_for_panel(panel, map, box.width), box.size(), map.workshop.problems());
    if (box.size().shorter() <= 2 * panel_padding + 1) {
        return;
    }
    Rect room = box.grown(-panel_padding);
    if (panel.type == PanelKind::cartouche) {
        picture.place(with_ink(cartouche_in_panel(map, component, box), ink_for_contents(panel, map)));
    } else {
        Picture frame;
        const Colour ground =
            luminance(map.theme.paper) < paling ? white : map.theme.shade(map.theme.paper, white, paling);
        frame.add(Shape{rectangle(box), ground, Stroke{setting.colour(), panel_frame_width}}, Role::background);
        Panel heading = panel_heading(setting, room.width);
        Panel note = panel_note(setting, room.width);
        frame.place(std::move(heading.picture), Transform::move(room.origin()));
        const bool only_words = panel.type == PanelKind::layers && panel.layers.empty();
        const double note_top =
            only_words ? room.y + heading.size.height - between_parts : room.bottom() - note.size.height;
        frame.place(std::move(note.picture), Transform::move({room.x, note_top}));
        picture.place(with_ink(std::move(frame), ink));

        room.y += heading.size.height;
        room.height = std::max(1.0, room.height - heading.size.height - note.size.height);
        Panel contents = panel_contents(setting, room.size());
        const Point corner = Rect::around(room.centre(), contents.size).origin();
        picture.place(with_ink(std::move(contents.picture), ink_for_contents(panel, map)),
                      Transform::move({std::max(room.x, corner.x), std::max(room.y, corner.y)}));
    }
    const Message whose = say("the board");
    int layers_left = limits::layers_per_face;
    Picture layers;
    draw_layers(panel.layers, setting.frame(room, whose, layers_left), layers);
    picture.place(with_ink(std::move(layers), ink));
}

} // namespace pb
