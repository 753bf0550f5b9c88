// Image files, and the table for Tabletop Simulator.
#include "support/sandbox.h"

#include <set>

namespace pb::test {
namespace {

std::set<std::string> images_written(const Sandbox& box) {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(box.path("out/game"))) {
        names.insert(entry.path().filename().string());
    }
    names.erase(".punchboard");
    return names;
}

double number_at_key(const Node& node, const char* key) { return std::stod(node[key].text); }

} // namespace

TEST_CASE("images take their names from a pattern, safely and never twice") {
    const Sandbox box(R"(board.map = { columns = 2, rows = 2 }
[cards.a]
rows = [{ name = "Wasp", count = 2 }, { name = "wasp" }, { name = "../up: x?" }, { name = "CON" }, { name = "map-1" }, { name = "..." }]
[cards.b]
template = "t"
back = "t"
rows = [{ name = "Bee" }, { name = "Ant" }]
print.image_names = "{component}{= pad(number, 2)}-{face}"
[template.t]
layer = [{ type = "rect", fill = "red" }]
)");
    box.build("--for shop --format jpeg --dpi 20 --set print.image_names={name}");
    const std::set<std::string> names = images_written(box);
    CHECK(joined({names.begin(), names.end()}, "|") ==
          "Wasp-2.jpg|Wasp.jpg|_CON.jpg|a-7.jpg|b01-back.jpg|b01-front.jpg|b02-back.jpg|b02-front.jpg|map-1-2.jpg|map-"
          "1.jpg|up- x.jpg|wasp-3.jpg");
    const Bitmap bee = bitmap_of(box.read("out/game/b01-front.jpg"), 20);
    CHECK(bee.width == 54);
    CHECK(bee.at({30, 30}) > 0xFA0000);
    CHECK(has(box.run("build", "--for shop --format png --image-names {nmae}").err, "did you mean \"name\""));
    CHECK(has(box.run("build", "--format png --dpi 9 --image-names {name}").out,
              "--for shop gives an image of each piece"));
}

TEST_CASE("the table has the set-up on its map, a snap point on each cell, and decks face down in their shapes") {
    const Sandbox box(R"(include = ["terrain"]
counters.units.rows = [{ side = "north", type = "infantry", name = "Guards" }, { side = "north", type = "infantry", name = "Guards", remark = "x" },
  { side = "north", type = "infantry", label = "1st" }]
cards.round = { shape = "round", size = 70, rows = [{ name = "A", count = 2 }] }
cards.hex = { shape = "hexagon", size = 70, rows = [{ name = "A", count = 2 }] }
board.map = { columns = 4, rows = 3, cell = 28.7, place = [{ from = "units", where = { label = "1st" }, at = ["0402"] }] }
)");
    REQUIRE(box.run("build", "--for tts --dpi 30 --base-url https://example.org/my%20game").status == 0);
    std::map<std::string, std::vector<Node>> objects;
    const Node save = Result{0, box.read("out/game/game.json"), ""}.json();
    for (const Node& object : save["ObjectStates"].items) {
        objects[object["Nickname"].text].push_back(object);
    }
    const std::vector<Node>& guards = objects["Guards (North)"];
    REQUIRE(guards.size() == 2);
    CHECK(guards[0]["CustomImage"]["ImageURL"].text == "https://example.org/my%20game/units-1.png");
    CHECK(guards[1]["CustomImage"]["ImageURL"].text == guards[0]["CustomImage"]["ImageURL"].text);
    CHECK_FALSE(box.has("out/game/units-2.png"));

    const Node& map = objects["Map"].at(0);
    const Node& unit = objects["1st Infantry (North)"].at(0)["Transform"];
    std::vector<Point> snaps; // on the table, where the tile is turned half round
    for (const Node& snap : map["AttachedSnapPoints"].items) {
        const Point own{number_at_key(snap["Position"], "x"), number_at_key(snap["Position"], "z")};
        snaps.push_back(Point{number_at_key(map["Transform"], "posX"), number_at_key(map["Transform"], "posZ")} -
                        own * number_at_key(map["Transform"], "scaleX"));
    }
    REQUIRE(snaps.size() == 12);
    std::ranges::sort(snaps, {}, [](Point at) { return std::pair(std::lround(at.x * 100), -at.y); });
    CHECK(distance(snaps[10], {number_at_key(unit, "posX"), number_at_key(unit, "posZ")}) < 1e-4);
    CHECK(distance(snaps[0], snaps[1]) == doctest::Approx(1));

    CHECK(objects["Round"].at(0)["CustomDeck"].items.at(0)["Type"].text == "4");
    CHECK(objects["Hex"].at(0)["CustomDeck"].items.at(0)["Type"].text == "3");
    CHECK(objects["Hex"].at(0)["Transform"]["rotZ"].text == "180");
}

} // namespace pb::test
