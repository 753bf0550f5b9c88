#include "base/random.h"
#include "layout/board/board_picture.h"
#include "output/easel.h"
#include "produce/outputs.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

Page page_of_squares(const std::vector<std::pair<Rect, Colour>>& squares) {
    Page page{{100, 100}, {}, {}};
    for (const auto& [box, colour] : squares) {
        page.picture.fill(rectangle(box), colour);
    }
    return page;
}

} // namespace

TEST_CASE("a change alters the looks of the tiles that it touches, and no others") {
    const Squares quarters{50, 2, 2};
    const Rect far{80, 80, 10, 10};
    const auto before = looks_of_tiles(page_of_squares({{{5, 5, 10, 10}, black}, {far, black}}).picture, quarters);
    const auto after = looks_of_tiles(page_of_squares({{{6, 5, 10, 10}, black}, {far, black}}).picture, quarters);
    CHECK(before[0] != after[0]);
    CHECK(std::equal(before.begin() + 1, before.end(), after.begin() + 1));
}

TEST_CASE("the order of two shapes is part of a look") {
    const std::pair under{Rect{5, 5, 10, 10}, black};
    const std::pair over{Rect{8, 8, 10, 10}, white};
    const Picture one = page_of_squares({under, over}).picture;
    const Picture other = page_of_squares({over, under}).picture;
    CHECK(look_of(one) == look_of(page_of_squares({under, over}).picture));
    CHECK(look_of(one) != look_of(other));
    CHECK(looks_of_tiles(one, {100}) != looks_of_tiles(other, {100}));
}

TEST_CASE("a map that is painted stroke by stroke ends as one that is drawn afresh") {
    constexpr int dpi = 90;
    const Sandbox box;
    Job job;
    job.share = PUNCHBOARD_SHARE;
    job.load.stock = job.share / "templates";
    Problems problems;
    const Game game =
        load_game(source_folder() / "scenarios/grochow-1831/game.toml", job.load, problems).value_or(Game{});
    REQUIRE(game.component("map") != nullptr);
    const Toolbox tools(game, job.share, problems);
    Component map = *game.component("map");
    auto& cells = std::get<Board>(map.content).cells;
    Random random(1831, 0, 0);
    Easel easel;
    Page page;
    for (int stroke = 0; stroke < 8; ++stroke) {
        cells[random.below(cells.size())].terrain = cells[random.below(cells.size())].terrain;
        Panel panel = draw_board(map, {tools, problems});
        page = {panel.size, std::move(panel.picture), {}};
        box.write("out/game/painted.png", easel.png_of(page, dpi));
    }
    box.write("out/game/afresh.png", png_of(page, dpi));
    CHECK(box.png("painted").difference(box.png("afresh")) == 0);
}

} // namespace pb::test
