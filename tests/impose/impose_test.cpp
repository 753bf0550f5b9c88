#include "impose/cuts.h"
#include "impose/flow.h"
#include "impose/marks.h"
#include "impose/shelves.h"
#include "impose/tiles.h"
#include "support/property.h"

#include <map>

namespace pb::test {
namespace {

Size any_size(int least, int most) { return {any(least * 10, most * 10) / 10.0, any(least * 10, most * 10) / 10.0}; }

SheetRequest any_request() {
    SheetLayout layout{any_size(150, 420), static_cast<PageShape>(any(0, 2))};
    layout.margin = {1.0 * any(5, 9), 1.0 * any(5, 9)};
    layout.gap = any(0, 1) == 0 ? std::nullopt : std::optional(Point{any(0, 50) / 10.0, any(0, 50) / 10.0});
    layout.columns = any(0, 1);
    layout.rows = any(0, 1);
    return {layout,
            any_size(14, 60),
            any(0, 1) == 0 ? Outline::rectangle : Outline::rounded,
            any(0, 1) * 2.0,
            static_cast<Duplex>(any(0, 3)),
            {static_cast<std::size_t>(any(1, 40)), static_cast<std::size_t>(any(1, 20))}};
}

void check_apart(const std::vector<Rect>& boxes, Size page) {
    for (std::size_t a = 0; a < boxes.size(); ++a) {
        RC_ASSERT(Rect::of(page).grown(1e-5 - paper_margin).contains(boxes[a]));
        for (std::size_t b = 0; b < a; ++b) {
            RC_ASSERT_FALSE(boxes[a].grown(-1e-5).overlaps(boxes[b]));
        }
    }
}

} // namespace

TEST_CASE("every piece is placed, on the page, and overlaps no other") {
    holds([] {
        const SheetRequest request = any_request();
        const Imposition plan = impose(request).value_or(Imposition{});
        std::size_t placed = 0;
        for (const Sheet& sheet : plan.sheets) {
            RC_ASSERT((sheet.first == placed && !sheet.slots.empty()));
            std::vector<Rect> boxes;
            for (const Slot& slot : sheet.slots) {
                boxes.push_back(slot.box(request.piece).grown(request.bleed));
                if (request.duplex == Duplex::fold) {
                    boxes.push_back(plan.behind(slot).box(request.piece).grown(request.bleed));
                }
            }
            check_apart(boxes, plan.page);
            placed += sheet.slots.size();
        }
        RC_ASSERT(placed == request.groups[0] + request.groups[1]);
    });
}

TEST_CASE("round pieces nest without touching") {
    holds([] {
        SheetRequest request = any_request();
        request.outline = Outline::round;
        request.piece.height = request.piece.width;
        const Imposition plan = impose(request).value_or(Imposition{});
        const std::vector<Slot>& slots = plan.sheets.at(0).slots;
        for (std::size_t a = 0; a < slots.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                RC_ASSERT(distance(slots[a].centre, slots[b].centre) >= request.piece.width + 2 * request.bleed - 1e-9);
            }
        }
    });
}

TEST_CASE("once the sheet is turned over, each back lies behind its front, the right way up") {
    holds([] {
        SheetRequest request = any_request();
        request.duplex = static_cast<Duplex>(any(0, 2));
        if (request.duplex != Duplex::fold && any(0, 1) == 0) {
            request.layout.origin = Point{1.0 * any(0, 30), 1.0 * any(0, 30)};
        }
        const Imposition plan = impose(request).value_or(Imposition{});
        const bool about_upright = request.duplex == Duplex::fold
                                       ? plan.mirror_across
                                       : (request.duplex == Duplex::long_edge) == (plan.page.height >= plan.page.width);
        const auto through = [&](Point p) {
            return about_upright ? Point{plan.page.width - p.x, p.y} : Point{p.x, plan.page.height - p.y};
        };
        for (const Slot& front : plan.sheets.back().slots) { // the front's top left corner is the back's top right
            RC_ASSERT(distance(through(front.placing(request.piece)(Point{})),
                               plan.behind(front).placing(request.piece)(Point{request.piece.width, 0})) < 1e-6);
        }
    });
}

TEST_CASE("crop marks touch no face") {
    holds([] {
        const SheetRequest request = any_request();
        const Imposition plan = impose(request).value_or(Imposition{});
        std::vector<Rect> faces;
        std::ranges::transform(plan.sheets.back().slots, std::back_inserter(faces),
                               [&](const Slot& slot) { return slot.box(request.piece); });
        for (const Mark& mark : crop_marks(faces, request.bleed, Rect::of(plan.page).grown(-paper_margin))) {
            RC_ASSERT(std::ranges::none_of(faces, [&](const Rect& face) {
                return face.overlaps(Rect::spanning(mark.from, mark.to).grown(0.07));
            }));
        }
    });
}

TEST_CASE("things of different sizes are shelved apart") {
    holds([] {
        std::vector<Size> sizes(static_cast<std::size_t>(any(1, 12)));
        std::ranges::generate(sizes, [] { return any_size(20, 190); });
        const Shelving plan = shelve(sizes, {}, 6).value_or(Shelving{});
        std::size_t placed = 0;
        for (const Sheet& sheet : plan.sheets) {
            std::vector<Rect> boxes;
            std::ranges::transform(sheet.slots, std::back_inserter(boxes),
                                   [&](const Slot& slot) { return slot.box(sizes[placed++]); });
            check_apart(boxes, plan.page);
        }
        RC_ASSERT(placed == sizes.size());
    });
}

TEST_CASE("every point of a tiled board is on a page, and the tiles overlap") {
    holds([] {
        const Size board = any_size(20, 1500);
        std::vector<SeamObstacle> obstacles(static_cast<std::size_t>(any(0, 9)));
        for (SeamObstacle& obstacle : obstacles) {
            obstacle.box = Rect::around(Rect::of(board).at(any(0, 9) / 9.0, any(0, 9) / 9.0), any_size(2, 90));
        }
        const Tiling tiling = tile(board, {any_size(100, 420)}, obstacles).value_or(Tiling{});
        double area = 0;
        std::vector<Rect> parts;
        for (int n = 0; n < tiling.count(); ++n) {
            RC_ASSERT(Rect::of(tiling.page).grown(-paper_margin).contains(tiling.window(n).moved(tiling.shift(n))));
            RC_ASSERT(tiling.window(n).grown(1e-9).contains(tiling.own(n)));
            RC_ASSERT((n % tiling.columns == 0 ||
                       std::abs(tiling.window(n - 1).right() - tiling.window(n).x - tile_overlap) < 1e-6));
            area += parts.emplace_back(tiling.own(n)).area();
        }
        RC_ASSERT(std::abs(area - board.width * board.height) < 1e-3);
        const Point at = Rect::of(board).at(any(0, 1000) / 1000.0, any(0, 1000) / 1000.0);
        RC_ASSERT(std::ranges::any_of(parts, [&](const Rect& part) { return part.grown(1e-9).contains(at); }));
    });
    CHECK(tile({280, 190}, {}).value_or(Tiling{}).count() == 1);
    CHECK(tile({390, 270}, {}).value_or(Tiling{}).count() == 2);
}

TEST_CASE("a seam moves off a name as far as the paper allows, and takes no further page") {
    const SheetLayout upright{.shape = PageShape::portrait};
    const std::vector<SeamObstacle> name{{{165, 50, 20, 5}}};
    const Tiling roomy = tile({360, 200}, upright, name).value_or(Tiling{});
    CHECK(roomy.count() == 2);
    CHECK(roomy.own(0).right() == doctest::Approx(185));
    CHECK(tile({392, 200}, upright, {{{180, 50, 30, 5}}}).value_or(Tiling{}).count() == 2);
}

TEST_CASE("margins, gaps, columns and rows are kept, or the shortfall is what the paper lacks") {
    holds([] {
        SheetRequest request = any_request();
        SheetLayout& layout = request.layout;
        request.duplex = Duplex::none;
        layout.paper = Size{1.0 * any(100, 200), 1.0 * any(260, 300)};
        layout.shape = PageShape::portrait;
        layout.columns = any(1, 6);
        layout.rows = any(1, 4);
        if (!impose(request)) {
            const Size lack = shortfall_of(request);
            layout.paper = Size{layout.paper->width + lack.width, layout.paper->height + lack.height};
            RC_PRE(layout.paper->width <= layout.paper->height);
        }
        const Imposition plan = impose(request).value_or(Imposition{});
        const std::vector<Slot>& slots = plan.sheets.at(0).slots;
        RC_ASSERT(slots.size() == std::min(request.groups[0] + request.groups[1],
                                           static_cast<std::size_t>(layout.columns * layout.rows)));
        const Point gap = layout.gap.value_or(Point{});
        std::vector<Rect> boxes;
        for (const Slot& slot : slots) {
            const Rect box = slot.box(request.piece);
            RC_ASSERT(Rect::of(plan.page)
                          .grown(1e-5 - layout.margin.x, 1e-5 - layout.margin.y)
                          .contains(box.grown(request.bleed)));
            boxes.push_back(box.grown(gap.x / 2, gap.y / 2).moved({20, 20}));
        }
        check_apart(boxes, {1000, 1000});
    });
}

TEST_CASE("every edge of a block of pieces is cut exactly once") {
    holds([] {
        const Size piece = any_size(10, 60);
        const int columns = any(1, 5);
        const int count = any(1, 17);
        Path outlines;
        int shared_across = 0;
        for (int n = 0; n < count; ++n) {
            const int row = n / columns;
            outlines.add(rectangle(Rect::of(piece).moved({n % columns * piece.width, row * piece.height})));
            shared_across += n % columns > 0 ? 1 : 0;
        }
        double length = 0;
        double closed_area = 0;
        cut_once(outlines).for_each_part([&](const Path& part) {
            for (std::size_t n = 1; n < part.points.size(); ++n) {
                length += distance(part.points[n - 1], part.points[n]);
            }
            closed_area += part.verbs.back() == Path::Verb::close ? std::abs(signed_area(part.points)) : 0;
        });
        const double expected =
            (2 * count - std::max(0, count - columns)) * piece.width + (2 * count - shared_across) * piece.height;
        RC_ASSERT(std::abs(length - expected) < 1e-6);
        RC_ASSERT(std::abs(closed_area - count * piece.width * piece.height) < 1e-6);
    });
}

TEST_CASE("a flow places each item once, within the page, with kept items together") {
    holds([] {
        std::vector<FlowItem> items(static_cast<std::size_t>(any(1, 200)));
        for (std::size_t n = 0; n < items.size(); ++n) {
            const bool figure = any(0, 14) == 0 && (n == 0 || !items[n - 1].keep);
            items[n] = {figure ? 1.0 * any(20, 90) : 5, 1.0 * any(0, 2), !figure && n % 4 == 0 && n + 1 < items.size(),
                        figure && any(0, 1) == 1, figure};
        }
        std::map<std::size_t, std::pair<std::size_t, int>> where;
        const auto pages = flow(items, any(1, 3), 200);
        for (std::size_t page = 0; page < pages.size(); ++page) {
            RC_ASSERT_FALSE(pages[page].empty());
            for (const Spot& spot : pages[page]) {
                RC_ASSERT(where.try_emplace(spot.item, page, spot.column).second);
                RC_ASSERT(spot.y + items[spot.item].height <= 200.001);
                for (const Spot& other : pages[page]) {
                    const bool share_width =
                        other.column == spot.column || items[spot.item].wide || items[other.item].wide;
                    RC_ASSERT((other.item == spot.item || !share_width ||
                               other.y >= spot.y + items[spot.item].height - 1e-6 ||
                               other.y + items[other.item].height <= spot.y + 1e-6));
                }
            }
        }
        RC_ASSERT(where.size() == items.size());
        for (std::size_t n = 0; n < items.size(); ++n) {
            RC_ASSERT((!items[n].keep || where[n] == where[n + 1]));
        }
    });
}

TEST_CASE("a float that waits does not land inside a table") {
    const FlowItem row{.height = 20, .header = 10};
    const auto pages = flow({{.height = 50}, {.height = 55, .floats = true}, {.height = 10}, row, row, row}, 1, 100);
    REQUIRE(pages.size() == 2);
    REQUIRE(pages[1].size() == 2);
    CHECK(pages[1][0].item == 5);
    CHECK(pages[1][0].under_header);
    CHECK(pages[1][1].item == 1);
}

TEST_CASE("the last page's columns are balanced") {
    const auto pages = flow(std::vector<FlowItem>(30, {5}), 3, 200);
    for (int column = 0; column < 3; ++column) {
        CHECK(std::ranges::count(pages.at(0), column, &Spot::column) == 10);
    }
}

} // namespace pb::test
