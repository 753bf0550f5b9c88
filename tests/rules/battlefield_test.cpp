#include "produce/outputs.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// A road from west to east, over an impassable river that runs through the middle column or along its edge.
std::string river_game(const std::string& river, const std::string& road) {
    return "include = ['terrain']\nterrain.river.impassable = true\nterrain.road.move = 0.5\n"
           "counters.units.rows = [{ name = 'Guard', move = 9 }]\n"
           "[board.map]\ngrid = 'square'\ncolumns = 3\nrows = 3\nplace = [{ from = 'units', at = ['0102'] }]\n"
           "objective = [{ at = ['0302'] }]\n"
           "line = [{ type = 'river', " +
           river + " }, { through = ['0102', '0302']" + road + " }]";
}

} // namespace

TEST_CASE("the way over a river, the warnings and the drawn bridge all agree") {
    for (const std::string course :
         {"through = ['0201', '0203']", "along = 'edges', through = ['0201 nw', '0203 sw']"}) {
        for (const auto& [river, road, drawn] : {std::tuple<std::string, std::string, std::string>{"", "", "Bridge"},
                                                 {", crossing = 'ford'", "", "Ford"},
                                                 {", crossing = 'none'", "", ""},
                                                 {"", ", crossing = 'none'", ""},
                                                 {", crossing = 'none'", ", crossing = 'bridge'", "Bridge"}}) {
            const Sandbox box(river_game(course + river, road));
            const Result result = box.run("build");
            INFO(box.read("game/game.toml"), result.err);
            CHECK(has(result.err, "bridges are turned off") == drawn.empty());
            CHECK(has(result.err, "can reach the objective") == drawn.empty());
            for (const std::string crossing : {"Bridge", "Ford"}) {
                CHECK(has(box.text("map"), crossing) == (drawn == crossing));
            }
        }
    }
}

TEST_CASE("a problem that drawing finds knows its component, row and layer") {
    const Sandbox box(
        "cards.deck = { template = 't', rows = [{ hue = 'red' }, { hue = 'reed' }] }\n"
        "template.t.layer = [{ type = 'stack', layer = [{ name = 'band', type = 'rect', fill = '{hue}' }] }]");
    Job job;
    job.share = PUNCHBOARD_SHARE;
    job.load.stock = job.share / "templates";
    Problems problems;
    draw_for_problems(load_game(box.path("game/game.toml"), job.load, problems).value_or(Game{}), job, problems);

    REQUIRE(problems.sorted().size() == 1);
    const Problem problem = problems.sorted().front();
    CHECK(problem.code == "bad-colour");
    CHECK(problem.message.id == "{0} is not a colour");
    CHECK(std::tuple(problem.subject.component, problem.subject.row, problem.subject.layer) ==
          std::tuple("deck", 2U, "band"));
}

} // namespace pb::test
