// What a publisher's wargame has: its own lines, a sheet with panels, two-sided counters and a table of results.
#include "base/colour.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* sheet_game = R"(title = "Crossing"
include = ["terrain", "lines"]
lookup.side.red = { colour = "#b02a22" }
lookup.formation.guard = { colour = "#ffd700" }
style.sea = { colour = "#0000ff" }
track.turns = { title = "Days", last = 4, size = 15 }
table.crt.rows = [{ die = "1-4", "1:1" = "AR", "2:1" = "DR" }, { die = "5-6", "1:1" = "DR", "2:1" = "DE" }]
odds.combat = { mechanic = "ratio", from = "units", strength = "{attack}", target = "{defence}", results = "crt" }

[counters.units]
size = "0.5in"
template = "combat-counter"
back = "combat-counter-back"
fields = { side = "red", type = "infantry", formation = "guard", move = 4 }
rows = [
  { id = "1Gd", attack = 6, defence = 5, reduced_attack = 3, reduced_defence = 2, turn = 2, count = 3 },
  { id = "2Gd", attack = 1, defence = 2, turn = 3 },
  { id = "3Gd", attack = 7, defence = 7 },
]

[board.map]
size = [280, 190]
columns = 9
rows = 6
first_column = 10
first_row = 0
line = [{ type = "ridge", through = ["1200 ne", "1205 se"] }]
marking = [{ type = "line", through = ["1500 se", "1503 se"], stroke = "#00ff00", stroke_width = 2 }]
label = [{ text = "Sound", at = [8, 5], size = "20pt", style = "sea" }, { text = "Pond", at = [8, 3] }]
panel = [
  { type = "track", edge = "right", from = "turns" },
  { type = "odds", edge = "right", from = "combat" },
  { type = "pieces", edge = "right", from = "units", where = { turn = { min = 1 } }, group = "Turn {turn}" },
]
)";

/// One piece walks from west to east over five squares, with `lines` in its way.
std::string problems_of_walk(const std::string& traits, const std::string& lines, int move) {
    return Sandbox("include = ['terrain', 'lines']\nfields.turns = 1\n" + traits +
                   "\ncounters.units.rows = [{ name = 'Guard', move = " + std::to_string(move) +
                   " }]\n[board.map]\ngrid = 'square'\ncolumns = 5\nrows = 1\n"
                   "place = [{ from = 'units', at = ['0101'] }]\nobjective = [{ at = ['0501'] }]\nline = [" +
                   lines + "]")
        .run("check")
        .err;
}

} // namespace

TEST_CASE("a sheet has its size, its panels, all its reinforcements, and still its cartouche and legend") {
    const Sandbox box(sheet_game);
    box.build("--only map --for shop --bleed 0");
    const PdfPage page = box.pages("map").at(0);
    CHECK(page.size.width == doctest::Approx(280).epsilon(0.001));
    CHECK(page.size.height == doctest::Approx(190).epsilon(0.001));
    CHECK(page.find("1001").y - page.find("1000").y == doctest::Approx(19).epsilon(0.002));
    for (const char* word : {"Days", "2:1", "DE", "2Gd"}) {
        CHECK_MESSAGE(page.find(word).x > page.find("1800").right(), word);
    }
    for (const char* word : {"Crossing", "Ridge"}) {
        CHECK_MESSAGE(page.find(word).y > page.find("1105").bottom(), word);
    }
    CHECK(occurrences(page.text, "6-5-4") == 3);
    CHECK(occurrences(page.text, "Turn") == 2);
    CHECK_FALSE(has(page.text, "3Gd"));
    CHECK_FALSE(has(page.text, "Wall"));
    CHECK(page.find("Sound").height == doctest::Approx(page.find("Pond").height * 20 / 9).epsilon(0.02));

    const Bitmap image = box.render("map");
    CHECK(image.share_where([](unsigned rgb) { return rgb == 0x0000FF; }) > 0);
    CHECK(image.at(page.find("1502").centre() + Point{19 / root3 / 2, 7.9}) == 0x00FF00);
}

TEST_CASE("a sheet that is too small for its grid or its panels says what they need") {
    const Sandbox box(sheet_game);
    CHECK(has(box.run("check", "--set board.map.size=[150,190]").err, "need a sheet of 183"));
    CHECK(has(box.run("check", "--set board.map.size=[220,190]").err, "this panel needs 72"));
}

TEST_CASE("a combat counter has its stripe, and a reduced back if it has two steps") {
    const Sandbox box(sheet_game);
    box.build("--only units --for shop --bleed 0");
    const std::vector<PdfPage> faces = box.pages("units");
    CHECK(faces.at(0).find("6-5-4").y > faces.at(0).find("1Gd").bottom());
    CHECK(has(faces.at(1).text, "3-2-4"));
    CHECK(faces.at(7).text.find('-') == std::string::npos);
    CHECK(box.render("units", 0, 300).at({1, 1}) == 0xFFD700);
    CHECK(box.render("units", 0, 300).at({1, 11.5}) == 0xB02A22);
    CHECK(luminance(Colour::hex(box.render("units", 1, 300).at({1, 11.5}))) > 0.6);
}

TEST_CASE("with less ink a stripe keeps its colour, and in black ink its id can be read") {
    const Sandbox box(sheet_game);
    box.build("--only units --for shop --bleed 0 --ink low");
    CHECK(box.render("units", 0, 300).at({1, 1}) == 0xFFD700);
    box.build("--only units --for shop --bleed 0 --ink mono --strict --set lookup.formation.guard.colour=black");
    CHECK(box.render("units", 0, 300).at({1, 1}) == 0xFFFFFF);
    CHECK(box.render("units", 0, 300).at({1, 11.5}) == 0x000000);
}

TEST_CASE("a game's own lines bar the way, add to its cost or ease it, and roads lead through them") {
    const std::string wall = "{ type = 'wall', through = ['0201 ne', '0201 se']";
    const std::string road = ", { through = ['0101', '0501'] }";
    CHECK(problems_of_walk("", wall + " }", 4).empty());
    CHECK(has(problems_of_walk("terrain.wall.impassable = true", wall + " }", 9), "no piece can reach"));
    CHECK(problems_of_walk("terrain.wall.impassable = true", wall + " }" + road, 4).empty());
    CHECK(has(problems_of_walk("terrain.wall.impassable = true", wall + ", crossing = 'none' }" + road, 9), "reach"));
    CHECK(has(problems_of_walk("terrain.wall.move = 2", wall + " }", 5), "the fastest needs 2"));
    CHECK(problems_of_walk("terrain.wall.move = 2", wall + " }", 6).empty());
    CHECK(problems_of_walk("terrain.wall.move = 2", wall + " }" + road, 4).empty());

    const std::string trench = "{ type = 'trench', through = ['0301', '0501'] }";
    CHECK(has(problems_of_walk("terrain.trench.move = 2", trench, 6), "the fastest needs 2"));
    CHECK(problems_of_walk("terrain.trench.move = 2", trench, 7).empty());
    CHECK(problems_of_walk("terrain.trench.move = 0.5", trench, 3).empty());
}

TEST_CASE("a terrain that is no line may still have any trait") {
    const Sandbox box(
        "include = ['terrain']\nterrain.wood = { strike = 1, along = 2, stroke = 3 }\nboard.a.terrain = 'w'");
    CHECK(box.run("check", "--strict").err == std::string());
}

} // namespace pb::test
