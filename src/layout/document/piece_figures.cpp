// Pieces in a document: side by side, with call-outs, and as an order of battle.
#include "layout/document/figures.h"

#include "layout/markup.h"
#include "layout/piece/faces.h"

namespace pb {
namespace {

std::vector<std::size_t> chosen_rows(const Figure& figure, const Pieces* pieces, const HouseStyle& house) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; pieces != nullptr && row < pieces->rows.items.size(); ++row) {
        if (figure.where.matches(house.scope.with(pieces->rows.items[row].fields))) {
            rows.push_back(row);
        }
    }
    if (pieces != nullptr && rows.empty()) {
        report_no_piece(pieces->rows.owner, figure.where.place, house.workshop.problems());
    }
    return rows;
}

Panel with_callouts(Picture face, const Pieces& pieces, const Fields& fields, const Figure& figure, double width,
                    const HouseStyle& house) {
    const double scale = figure.scale.given
                             ? std::clamp(figure.scale(house.scope), 0.1, width * 0.8 / pieces.size.width)
                             : std::min(width * 0.32, std::max(30.0, pieces.size.width)) / pieces.size.width;
    const Rect piece{(width - pieces.size.width * scale) / 2, 1, pieces.size.width * scale, pieces.size.height * scale};
    Panel panel{{}, {width, piece.bottom() + 1}};
    panel.picture.place(std::move(face), Transform::mapping(Rect::of(pieces.size), piece));
    const Scope scope = house.scope.with(fields);
    std::vector<std::pair<Point, Phrase>> callouts;
    for (const Callout& callout : figure.callouts.value_or(std::vector<Callout>{})) {
        const Point at = callout.at ? (*callout.at)(scope, pieces.size) : Point{};
        callouts.emplace_back(piece.origin() + at * scale, callout.text);
    }
    std::ranges::stable_sort(callouts, {}, [](const auto& callout) { return callout.first.y; });
    std::map<bool, double> free_from;
    for (const auto& [at, text] : callouts) {
        const bool left = at.x < piece.centre().x;
        TextStyle style = house.small();
        style.align = left ? Align::right : Align::left;
        style.line_height = 1.1;
        Panel note =
            house.set(parse_markup(text(scope), style.colour, house.workshop), style, piece.x - 5, text.place());
        const double top = std::max(free_from[left], at.y - style.size * 0.55);
        free_from[left] = top + note.size.height + style.size * 0.4;
        panel.size.height = std::max(panel.size.height, top + note.size.height);
        panel.picture.place(std::move(note.picture), Transform::move({left ? 0 : piece.right() + 5, top}));
        const Path leader = polyline({{left ? piece.x - 4 : piece.right() + 4, top + style.size * 0.55},
                                      {left ? piece.x - 1 : piece.right() + 1, at.y},
                                      at});
        panel.picture.stroke(leader, {white, 0.6, Cap::round});
        panel.picture.stroke(leader, {black, 0.22, Cap::round});
        panel.picture.add(Shape{circle(at, 0.55), black, Stroke{white, 0.2}});
    }
    return panel;
}

constexpr double side_gap = 3;
constexpr double unit_gap = 1.8;

/// A side's name, and then a line for each of its units.
using SideList = std::vector<Panel>;

/// In one part if a column can hold that under a heading. Or else line by line, under the sides' names.
void add_abreast(std::span<const SideList> lists, double width, const HouseStyle& house, DrawnFigure& drawn) {
    constexpr double tallest_whole = 0.85; // of the page's area
    Panel whole{{}, {width, 0}};
    std::vector<Panel> lines;
    double x = 0;
    for (const SideList& list : lists) {
        lines.resize(std::max(lines.size(), list.size()), {{}, {width, 0}});
        Panel column;
        for (std::size_t n = 0; n < list.size(); ++n) {
            const double gap = n == 0 ? 0 : unit_gap;
            column.append(list[n], gap);
            lines[n].picture.place(list[n].picture, Transform::move({x, gap}));
            lines[n].size.height = std::max(lines[n].size.height, gap + list[n].size.height);
        }
        whole.picture.place(std::move(column.picture), Transform::move({x, 0}));
        whole.size.height = std::max(whole.size.height, column.size.height);
        x += column.size.width + side_gap;
    }
    if (whole.size.height <= house.area.height * tallest_whole) {
        drawn.parts.push_back(std::move(whole));
    } else {
        drawn.headers.insert(drawn.parts.size());
        std::ranges::move(lines, std::back_inserter(drawn.parts));
    }
}

} // namespace

Panel draw_pieces(const Figure& figure, const RowSource& from, Size room, const HouseStyle& house) {
    const Pieces* pieces = house.workshop.game().pieces(from.name, house.workshop.problems());
    const std::vector<std::size_t> rows = chosen_rows(figure, pieces, house);
    if (rows.empty() || pieces == nullptr) {
        return {};
    }
    const PieceFaces faces(*pieces, house.workshop, 1);
    const bool reverse = figure.reverse(house.scope);
    if (figure.callouts) {
        return with_callouts(faces.cut_out(rows.front(), reverse), *pieces, pieces->rows.items[rows.front()].fields,
                             figure, room.width, house);
    }
    constexpr double gap = 2.5;
    const std::size_t count = reverse && !figure.where.given ? 1 : rows.size();
    double scale = std::max(0.05, std::min(figure.scale(house.scope), room.width / pieces->size.width));
    std::size_t across = 1;
    for (;; scale *= 0.97) { // smaller, until they fit
        across = std::clamp<std::size_t>(
            static_cast<std::size_t>((room.width + gap + 0.01) / (pieces->size.width * scale + gap)), 1, count);
        const std::size_t down = (count + across - 1) / across;
        if (static_cast<double>(down) * (pieces->size.height * scale + gap) - gap <= room.height || scale < 0.05) {
            across = (count + down - 1) / down;
            break;
        }
    }
    const Size pitch{pieces->size.width * scale + gap, pieces->size.height * scale + gap};
    Panel panel{{}, {static_cast<double>(across) * pitch.width - gap, 0}};
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t line = n / across;
        const std::size_t missing = across - std::min(across, count - line * across);
        const Point corner{(static_cast<double>(n % across) + static_cast<double>(missing) / 2) * pitch.width,
                           static_cast<double>(line) * pitch.height};
        panel.picture.place(faces.cut_out(rows[n], reverse), Transform::move(corner) * Transform::scale(scale));
        panel.size.height = corner.y + pitch.height - gap;
    }
    return panel;
}

DrawnFigure draw_forces(const Figure& figure, const RowSource& from, double width, const HouseStyle& house) {
    const Game& game = house.workshop.game();
    const Pieces* pieces = game.pieces(from.name, house.workshop.problems());
    std::vector<std::pair<std::string, std::vector<std::size_t>>> sides;
    for (const std::size_t row : chosen_rows(figure, pieces, house)) {
        const std::string side = folded(pieces->rows.items[row].fields[column::side].text);
        const auto known = std::ranges::find(sides, side, [](const auto& entry) { return entry.first; });
        (known != sides.end() ? *known : sides.emplace_back(side, std::vector<std::size_t>{})).second.push_back(row);
    }
    if (pieces == nullptr || sides.empty()) {
        return {};
    }
    const TextStyle style = house.small();
    const double scale =
        std::min(std::clamp(figure.scale(house.scope), 0.1, 5.0) * std::min(1.0, 22 / pieces->size.width),
                 width * 0.7 / pieces->size.width);
    const Size size{pieces->size.width * scale, pieces->size.height * scale};
    const std::size_t across = std::clamp<std::size_t>(
        static_cast<std::size_t>((width + side_gap) / (size.width + style.size * 7.2 + side_gap)), 1, sides.size());
    const double list_width = (width + side_gap) / static_cast<double>(across) - side_gap;
    const PieceFaces faces(*pieces, house.workshop, 1);
    std::vector<SideList> lists;
    for (const auto& [side, rows] : sides) {
        const Colour colour = game.print.ink == Ink::mono ? black : game.side_colour(side).value_or(house.colour);
        const HouseStyle army = house.within({Tag::Kind::plate});
        Panel name =
            army.set_part({.kind = Tag::Kind::paragraph, .words = {{game.side_name(side), true}}, .fill = colour},
                          style, list_width, figure.place);
        const HouseStyle roster = army.within({Tag::Kind::roster});
        name.picture.stroke(segment({0, name.size.height + 0.4}, {list_width, name.size.height + 0.4}), {colour, 0.6});
        name.size.height += 0.8;
        SideList& list = lists.emplace_back(SideList{std::move(name)});
        for (const std::size_t row : rows) {
            const Row& entry = pieces->rows.items[row];
            const HouseStyle item = roster.within({Tag::Kind::item}).within({Tag::Kind::item_body});
            const std::string unit = game.unit_name(entry.fields);
            Picture face = tagged_figure(faces.cut_out(row), Rect::of(pieces->size),
                                         unit.empty() ? game.word("figure_picture") : unit, item.tag);
            Panel text =
                item.set_part({Tag::Kind::paragraph, 0, {{std::to_string(entry.count) + "\u00A0× ", true}, {unit}}},
                              style, list_width - size.width - 2, figure.place);
            Panel& line = list.emplace_back(Panel{{}, {list_width, std::max(size.height, text.size.height)}});
            line.picture.place(std::move(face),
                               Transform::move({0, (line.size.height - size.height) / 2}) * Transform::scale(scale));
            line.picture.place(std::move(text.picture),
                               Transform::move({size.width + 2, (line.size.height - text.size.height) / 2}));
        }
    }
    DrawnFigure drawn;
    for (std::size_t first = 0; first < lists.size(); first += across) {
        if (!drawn.parts.empty()) {
            drawn.parts.back().size.height += side_gap;
        }
        add_abreast(std::span(lists).subspan(first, std::min(across, lists.size() - first)), width, house, drawn);
    }
    return drawn;
}

} // namespace pb
