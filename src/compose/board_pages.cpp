// A board on one page, or tiled over several.
#include "compose/margins.h"

#include "base/quantity.h"
#include "impose/tiles.h"
#include "layout/board/board_picture.h"
#include "layout/piece/proof.h"

namespace pb {
namespace {

bool has_text(const Picture& picture) {
    return std::ranges::any_of(picture.items, [](const Item& item) {
        const auto* group = std::get_if<Group>(&item.content);
        return item.role == Role::text || (group != nullptr && has_text(*group->picture));
    });
}

/// Names, and whatever is marked as unbroken. Cell numbers count for little, since no seam could miss them all.
void add_obstacles(const Picture& picture, const Transform& to_board, std::vector<SeamObstacle>& all) {
    constexpr double least_name = points(5.9);
    constexpr double of_names = 10;
    constexpr double of_numbers = 0.05;
    constexpr double clearance = 0.5;
    for (const Item& item : picture.items) {
        const auto* group = std::get_if<Group>(&item.content);
        const auto* run = std::get_if<GlyphRun>(&item.content);
        if (group != nullptr && !group->unbroken) {
            add_obstacles(*group->picture, to_board * group->transform, all);
        } else if (group != nullptr || (run != nullptr && run->filled)) {
            const bool is_number =
                run != nullptr && (run->size * to_board.magnification() < least_name || parse_number(run->text));
            all.push_back({to_board(item.bounds).grown(clearance), is_number ? of_numbers : of_names});
        }
    }
}

/// Everything here lies on the strip that is cut off or covered, so none of it shows on the finished board. The
/// arrowheads of two pages point at the same spots.
void mark_seam(Point from, Point to, Point outwards, bool cut, const Workshop& workshop, Picture& picture) {
    const double depth = tile_overlap / 2;
    picture.fill(polygon({from, to, to + outwards * (depth + 0.1), from + outwards * (depth + 0.1)}),
                 white.faded(workshop.game().print.ink == Ink::mono ? 1 : 0.72));
    const Point along = unit(to - from);
    picture.stroke(segment(from + outwards * 0.12, to + outwards * 0.12),
                   cut ? Stroke{black, 0.2, Cap::butt, {2.5, 1.2}} : Stroke{black, 0.1});
    for (const double share : {0.12, 0.88}) {
        const Point at = between(from, to, share);
        picture.fill(polygon({at, at + outwards * 2.8 + along * 1.4, at + outwards * 2.8 - along * 1.4}), black);
    }
    Picture label = line_label(cut ? "seam_cut" : "seam_glue", workshop);
    for (const double share : distance(from, to) * 0.3 > label.bounds.width
                                  ? std::vector{0.5, 0.42, 0.58, 0.35, 0.65, 0.3, 0.7}
                                  : std::vector<double>{}) {
        const Transform placing =
            Transform::move(between(from, to, share) + outwards * 1.9) * Transform::rotate(outwards.x != 0 ? -90 : 0);
        if (!has_text(cull(picture, placing(label.bounds)))) {
            picture.place(std::move(label), placing);
            return;
        }
    }
}

/// Which page goes where, in `box`, with this one filled.
Picture diagram(const Tiling& tiling, int index, const Rect& box, const Workshop& workshop) {
    const Size cell{std::min(box.width / tiling.columns, tiling.page.width > tiling.page.height ? 6.0 : 4.2),
                    std::min(box.height / tiling.rows, 4.4)};
    const Point corner = Rect::around(box.centre(), {cell.width * tiling.columns, cell.height * tiling.rows}).origin();
    Picture picture;
    for (int n = 0; n < tiling.count(); ++n) {
        const int row = n / tiling.columns;
        const Rect part = Rect::of(cell).moved(corner + Point{n % tiling.columns * cell.width, row * cell.height});
        picture.add(Shape{rectangle(part), n == index ? black : white, Stroke{black, 0.12}});
        if (cell.height > 2.2 && cell.width > (tiling.count() > 9 ? 2.7 : 1.9)) {
            picture.place(workshop.type().label(
                std::to_string(n + 1),
                {.size = points(5.6), .weight = 700, .colour = n == index ? white : black, .align = Align::centre},
                part.centre()));
        }
    }
    return picture;
}

void add_band(Page& page, const Tiling& tiling, int index, const MarginText& text, const Workshop& workshop) {
    const bool upright = page.size.height >= page.size.width;
    const Rect area = tiling.area.grown(-0.35);
    const double length = upright ? area.width : area.height;
    const double depth = tile_band - 1.4;
    const Point start =
        upright ? Point{area.x, tiling.area.bottom() + 1.2} : Point{tiling.area.right() + 1.2, area.bottom()};
    const Transform placing = Transform::move(start) * Transform::rotate(upright ? 0 : -90);
    const double indent = std::min(length / 3, upright ? 4.2 * tiling.columns : 4.4 * tiling.rows) + 3;
    page.picture.place(diagram(tiling, index, placing(Rect{0, 0, indent - 3, depth}), workshop));
    const std::string where = workshop.game().word("tile", {{"n", std::to_string(index + 1)},
                                                            {"total", std::to_string(tiling.count())},
                                                            {"row", std::to_string(index / tiling.columns + 1)},
                                                            {"column", std::to_string(index % tiling.columns + 1)}});
    const TextStyle style{.size = points(7.5), .weight = 600, .colour = black};
    const std::string line = where + " " + (text.note.empty() ? workshop.game().word("tile_how") : text.note);
    if (length - indent > 45) {
        const bool long_form = workshop.type().width_of(line, style) * 0.8 < length - indent;
        page.picture.place(workshop.type().label(long_form ? line : where, style, {indent, 2.3}, length - indent),
                           placing);
        page.picture.place(footer(length - indent, text, workshop), placing * Transform::move({indent, depth - 2.2}));
    }
}

Page tile_page(const Picture& board, const Tiling& tiling, int index, const MarginText& text,
               const Workshop& workshop) {
    const Rect window = tiling.window(index);
    Page page{tiling.page, {}, {}};
    const Rect own = tiling.own(index);
    Picture part;
    part.add(Group{share(cull(board, window)), {}, rectangle(window)});
    page.cuttings.push_back({static_cast<std::size_t>(index), false, share(part), Transform::move(tiling.shift(index)),
                             rectangle(Rect::spanning(own.origin(), window.at(1, 1)))});
    if (tiling.count() == 1) {
        page.picture.place(std::move(part), Transform::move(tiling.shift(index)));
        add_margins(page, window.moved(tiling.shift(index)), text, workshop);
        return page;
    }
    if (own.right() < window.right()) {
        mark_seam({own.right(), window.y}, {own.right(), window.bottom()}, {1, 0}, false, workshop, part);
    }
    if (own.bottom() < window.bottom()) {
        mark_seam({window.x, own.bottom()}, {window.right(), own.bottom()}, {0, 1}, false, workshop, part);
    }
    if (own.x > 0) {
        mark_seam({own.x, window.y}, {own.x, window.bottom()}, {-1, 0}, true, workshop, part);
    }
    if (own.y > 0) {
        mark_seam({window.x, own.y}, {window.right(), own.y}, {0, -1}, true, workshop, part);
    }
    page.picture.place(std::move(part), Transform::move(tiling.shift(index)));
    add_band(page, tiling, index, text, workshop);
    return page;
}

} // namespace

Sections compose(const Board& board, const Component& component, const Workshop& workshop) {
    if (board.cells.empty()) {
        return {};
    }
    const auto drawn = std::make_shared<Panel>(draw_board(component, workshop));
    if (board.scan) {
        proof_images(drawn->picture, board.scan->file.place, workshop);
    }
    if (board.frame != BoardFrame::map) { // its ground may be as white as the paper
        drawn->picture.stroke(rectangle(Rect::of(drawn->size).grown(-0.05)), {black, 0.1});
    }
    std::vector<SeamObstacle> obstacles;
    add_obstacles(drawn->picture, {}, obstacles);
    const auto tiling = tile(drawn->size, component.sheet, obstacles);
    if (!tiling) {
        workshop.problems().error("too-large", component.place,
                                  say("the paper is too small to tile a board of {0} on", describe(drawn->size)),
                                  say("choose larger paper, or --paper fit"));
        return {};
    }
    const auto count = static_cast<std::size_t>(tiling->count());
    return {{&component, Sides::one, count * static_cast<std::size_t>(workshop.game().print.sets),
             [drawn, plan = *tiling, count, &component, &workshop](std::size_t index, Folio folio) {
                 return tile_page(drawn->picture, plan, static_cast<int>(index % count),
                                  {component.title, component.note, folio, component.sheet}, workshop);
             }}};
}

} // namespace pb
