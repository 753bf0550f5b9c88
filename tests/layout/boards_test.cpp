#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* valley = R"(title = "Valley"
include = ["terrain"]
counters.units.rows = [{ side = "north", type = "infantry", count = 2 }, { side = "south", type = "cavalry" }]
[board.map]
terrain = """
w w w . . . h h . w
w w . . . . h . . w
. . . . . v . . . w
. . m . . . . ~ . .
- m m . . . ~ ~ . .
"""
line = [{ type = "river", through = ["0401", "0405"] }, { type = "road", through = ["0103", "1003"] }]
area = [{ name = "Blackwood", cells = ["0201", "0301"] }, { name = "Millbrook", cells = ["0603"] }]
place = [{ from = "units", at = ["0201", "0202", "0603"] }]
)";

/// Just below a flat hex's id, which is at its top.
Point centre_of(const PdfPage& page, const std::string& id) { return page.find(id).centre() + Point{0, 7.9}; }

} // namespace

TEST_CASE("list gives a board's cells, neighbours, areas and places") {
    const Node map = Sandbox(valley).listed("map");
    CHECK(map["grid"].text + map["columns"].text + "x" + map["rows"].text == "hex10x5");
    REQUIRE(map["cells"].items.size() == 49);
    const Node& first = map["cells"].items[0];
    CHECK(first["id"].text + first["terrain"].text + first["y_mm"].text == "0101wood9.5");
    CHECK(first["neighbours"].items.size() == 2);
    CHECK(map["areas"].items[0]["cells"].items[1].text == "0301");
    CHECK(map["places"].items[2]["fields"]["side"].text == "south");
}

TEST_CASE("a map is true to size, shows its terrain, and has a legend of just what it uses") {
    const Sandbox box(valley);
    box.build("--only map");
    const PdfPage page = box.pages("map").at(0);
    CHECK(page.find("0902").y - page.find("0901").y == doctest::Approx(19).epsilon(0.002));
    CHECK(box.render("map").at(centre_of(page, "0805")) == 0xB1D4E3);
    for (const char* word : {"Valley", "Wood", "Marsh", "Bridge", "Infantry", "North"}) {
        CHECK_MESSAGE(has(page.text, word), word);
    }
    for (const char* word : {"Town", "Railway", "Artillery", "0105"}) {
        CHECK_FALSE_MESSAGE(has(page.text, word), word);
    }
    for (const char* name : {"Blackwood", "Millbrook"}) {
        const Rect letters = page.find(name).grown(0, -1);
        CHECK(std::ranges::count_if(page.words,
                                    [&](const Word& word) { return word.box.grown(0, -0.4).overlaps(letters); }) == 1);
    }
}

TEST_CASE("editing one hex leaves distant ones as they were") {
    const Sandbox box(valley);
    box.build("--only map");
    const Bitmap before = box.render("map");
    const PdfPage page = box.pages("map").at(0);
    box.write("game/game.toml", replaced(valley, "w w w . . . h h . w", "w w w . . . h h w w"));
    box.build("--only map");
    const Bitmap after = box.render("map");
    CHECK(before.difference(after, {0, 0, page.find("0701").x, 297}) == 0);
    CHECK(before.difference(after, Rect::around(centre_of(page, "0901"), {10, 10})) > 0.3);
}

TEST_CASE("mono gives the line theme, and modern its own colours") {
    const Sandbox box(valley);
    box.build("--only map --ink mono");
    CHECK(box.render("map").share_where([](unsigned rgb) { return rgb % 0x10101 != 0; }) == 0);
    box.build("--only map --set board.map.theme=modern");
    CHECK(box.render("map").share_where([](unsigned rgb) { return rgb == 0xF5F6F0; }) > 0.1);
}

TEST_CASE("a tiled board has every cell, and each page only its own") {
    const Sandbox box("include = ['terrain']\nboard.map = { columns = 30, rows = 20, frame = 'map' }");
    box.build("--only map");
    const std::vector<PdfPage> pages = box.pages("map");
    CHECK(pages.size() == 6);
    const std::string all = box.text("map");
    const Node map = box.listed("map");
    CHECK(std::ranges::all_of(map["cells"].items, [&](const Node& cell) { return has(all, cell["id"].text); }));
    CHECK_FALSE(has(pages[0].text, "3020"));
    box.build("--only map --paper fit");
    REQUIRE(box.pages("map").size() == 1);
    CHECK(box.pages("map")[0].size.width > 29 * 19 * root3 / 2);
}

TEST_CASE("a situation map is cropped, and a scan lies under the grid") {
    const Sandbox box(std::string(valley) +
                      "[board.later]\nfrom = 'map'\ncrop = ['0502', '0804']\narrow = [{ through = ['0502', '0704'], "
                      "side = 'north' }]\n"
                      "[board.traced]\ncolumns = 4\nrows = 3\nscan = { file = 'scan.svg', opacity = 0.5 }");
    box.write("game/scan.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z'/></svg>");
    box.build("--only later,traced");
    CHECK((has(box.text("later"), "Millbrook") && has(box.text("later"), "Attack")));
    CHECK_FALSE(has(box.text("later"), "Blackwood"));
    CHECK((box.render("traced").at(centre_of(box.pages("traced")[0], "0202")) >> 16U) ==
          doctest::Approx(0xF7 / 2.0).epsilon(0.02));
}

TEST_CASE("a lattice of points has its diagonals, labels and markings") {
    const Sandbox box("[board.p]\ngrid = 'points'\ncolumns = 3\nrows = 3\ncell = 30\ndiagonals = 'alternate'\nlabels = "
                      "{ KS = ['0202'] }\n"
                      "point = [{ id = 'goal', at = [4, 2], links = ['0302'] }]\nmarking = [{ type = 'spot', at = "
                      "[[2.5, 1.8]], fill = '#ff0000' }]");
    const Node cells = box.listed("p")["cells"];
    CHECK(cells.items[4]["neighbours"].items.size() == 8);
    CHECK(cells.items[1]["neighbours"].items.size() == 3);
    CHECK(cells.items[9]["neighbours"].items.at(0).text == "0302");
    box.build();
    CHECK(box.render("p").at(box.pages("p")[0].find("KS").centre() + Point{15, -6}) == 0xFF0000);
}

TEST_CASE("a scenario's kit has just its parts, and the values in force") {
    const Sandbox box(R"(include = ["terrain"]
fields.turns = 6
cards.units.rows = [{ name = "Hussar", charge = 12 }, { name = "Tatar", charge = 8 }]
board.a = { frame = "join", terrain = "...\n.w.", cell = 30 }
board.b = { from = "a" }
board.field = { modules = [["a", "a"]], cell = 30, tiles = { marsh = ["0301"] }, scenario = "raid", figure = true }
tiles.loose = { board = "a", rows = [{ terrain = "marsh", count = 5 }] }
aid.sheet = { scenario = "raid", template = "sheet" }
template.sheet.layer = [{ type = "text", text = "Turns={turns}" }]
campaign.war = { fields = { turns = 8 }, change = [{ from = "units", fields = { charge = 77 } }] }
scenario.raid = { campaign = "war", fields = { turns = 9 }, part = [{ from = "units", where = { name = "Tatar" } }] }
)");
    box.build();
    const std::string kit = box.text("kit-raid");
    CHECK((has(kit, "Tatar") && has(kit, "77") && has(kit, "Turns=9")));
    CHECK_FALSE(has(kit, "Hussar"));
    CHECK_FALSE(has(box.text("units"), "77"));
    CHECK(box.listed("field")["columns"].text == "5");
    CHECK(box.listed("loose")["size_mm"].items.at(1).text == "30.0");
}

TEST_CASE("a road stops short of a plain board's margin") {
    const Sandbox box(
        "include = ['terrain']\n[board.map]\nframe = 'plain'\ngrid = 'square'\ncell = 20\nmargin = [5, 60, 5, 5]\n"
        "terrain = '. . .'\nline = [{ type = 'road', through = ['0101', '0301'] }]");
    box.build("--for shop --bleed 0");
    const Bitmap map = box.render("map");
    CHECK(map.at({60, 15}) != map.at({60, 9}));
    CHECK(map.at({70, 15}) == map.at({110, 15}));
}

} // namespace pb::test
