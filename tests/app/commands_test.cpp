#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* small_deck = "[cards.deck]\nrows = [{ name = 'Pass', count = 2 }, { name = 'Shot', kind = 'x' }, "
                                   "{ name = 'Save' }]\ntemplate = 'f'\nback = 'b'\n"
                                   "[template]\nf.layer = [{ type = 'rect', fill = '#ffe000' }, { type = 'text', inset "
                                   "= 5, text = '{name}' }]\nb.layer = [{ type = 'text', inset = 5, text = 'Back' }]\n";

} // namespace

TEST_CASE("a wrong command line has the status 2") {
    for (const Strings& arguments : std::vector<Strings>{
             {}, {"print"}, {"build", "--paper", "huge"}, {"build", "--set", "nothing"}, {"new", "novel", "x"}}) {
        const Result result = run_program(arguments);
        CHECK(result.status == 2);
        CHECK_FALSE(result.err.empty());
    }
}

TEST_CASE("an error, a warning under --strict and a full disk all leave earlier output as it was") {
    const Sandbox box(small_deck);
    box.build();
    const std::string earlier = box.read("out/game/deck.pdf");
    CHECK(box.run("build", "--set template.f.layer.2.text={nmae}").status == 1);
    CHECK(box.run("build", "--strict --set template.f.layer.2.size=200pt").status == 1);
#ifndef _WIN32
    Result full;
    on_full_disk([&] { full = box.run("build", "--paper a3"); });
    CHECK(has(full.err, "cannot write"));
#endif
    CHECK((box.read("out/game/deck.pdf") == earlier));
    CHECK(std::distance(fs::directory_iterator(box.path("out/game")), {}) == 3);
}

TEST_CASE("a build clears away what an interrupted one left, and nothing else") {
    const Sandbox box(small_deck);
    const Strings kept{"out/game/.map.pdf." + std::to_string(process_id()) + ".part", "out/game/film.99999999.part",
                       "out/game/.notes.part"};
    for (const std::string& name : kept) {
        box.write(name, "x");
    }
    box.write("out/game/.deck.pdf.99999999.part", "x");
    box.build();
    CHECK_FALSE(box.has("out/game/.deck.pdf.99999999.part"));
    CHECK(std::ranges::all_of(kept, [&](const std::string& name) { return box.has(name); }));
}

TEST_CASE("two games of one name cannot share an output folder") {
    const Sandbox box(small_deck);
    box.write("other/game/game.toml", "[cards.rival]");
    const Result result = box.run("build", box.path("other/game"));
    CHECK(result.status == 1);
    CHECK(has(result.err, "cannot have the output folder \"game\" to itself"));
    CHECK(box.has("out/game/deck.pdf"));
    CHECK_FALSE(box.has("out/game/rival.pdf"));
}

TEST_CASE("--only picks components and rows, and writes no kit") {
    const Sandbox box(small_deck);
    for (const std::string choice : {"deck:Shot,deck:3", "deck:2-3", "deck:kind=x,deck:save"}) {
        box.build("--only " + choice);
        const std::string text = box.text("deck");
        CHECK((has(text, "Shot") && has(text, "Save") && !has(text, "Pass")));
    }
    CHECK_FALSE(box.has("out/game/kit.pdf"));
    CHECK(has(box.run("build", "--only deck:Shoot").err, "did you mean \"Shot\"?"));
}

TEST_CASE("a shop gets one face a page, with bleed and boxes, or images of its own size") {
    const Sandbox box(std::string(small_deck) +
                      "[board.map]\ncolumns = 30\nrows = 20\n[track.turns]\nlast = 20\ncount = 2");
    box.build("--for shop");
    CHECK(box.text("deck") == "Pass Back Pass Back Shot Back Save Back ");
    CHECK(box.pages("deck")[0].size.width == doctest::Approx(69));
    CHECK(box.render("deck").at({0.3, 0.3}) == 0xFFE000);
    CHECK(has(box.objects("deck"), "/TrimBox [ 8.503937 8.503937 187.086614 257.952756 ]"));
    CHECK(box.pages("map").size() == 1);
    REQUIRE(box.pages("turns").size() == 2);
    CHECK(box.pages("turns")[0].size.shorter() < 100);
    box.build("--for shop --preset tgc --only deck");
    CHECK((box.png("deck-8").width == 825 && box.png("deck-8").height == 1125));
    CHECK(box.png("deck-1").at({0, 0}) == 0xFFE000);
    CHECK(has(box.read("out/game/deck-1.png"), std::string("pHYs\0\0\x2E\x23", 8))); // 11,811 pixels to the metre
    box.build("--for shop --preset mpc --only deck");
    CHECK((box.png("deck-1").width == 822 && box.png("deck-1").height == 1122));
}

TEST_CASE("Tabletop Simulator gets sheets within its limits, and a deck that points into them") {
    const Sandbox box("cards.deck = { combine = { n = { from = 1, to = 72 } }, template = 't' }\ntokens.coin.count = "
                      "2\nboard.map = { columns = 3, rows = 3 }\n"
                      "template.t.layer = [{ type = 'rect', fill = '#ff0000', when = { n = 12 } }]");
    box.build("--for tts");
    const Node objects = Result{0, box.read("out/game/game.json"), ""}.json()["ObjectStates"];
    REQUIRE(objects.items.size() == 4);
    const Node& deck = objects.items[0];
    CHECK((deck["DeckIDs"].text.starts_with("100,101,") && deck["DeckIDs"].text.ends_with("169,200,201,")));
    const Node& sheet = deck["CustomDeck"]["1"];
    CHECK(sheet["NumWidth"].text + "x" + sheet["NumHeight"].text == "10x7");
    CHECK(sheet["FaceURL"].text == (on_windows ? "file:///" : "file://") + box.path("out/game/deck-1.png"));
    Bitmap faces = box.png("deck-1");
    CHECK(std::max(faces.width, faces.height) <= 4096);
    faces.per_mm = faces.width / 630.0;
    CHECK(faces.at({63 * 1.5, 88 * 1.5}) == 0xFF0000);
    CHECK(objects.items[1]["CustomImage"]["CustomTile"]["Type"].text == "2");
}

TEST_CASE("calibrate writes a two-sided page, and its scale is undone in print") {
    const Sandbox box(small_deck);
    CHECK(run_program({"calibrate", "-o", box.path("out"), "--strict"}).status == 0);
    fs::rename(box.path("out/calibration"), box.path("out/game"));
    CHECK(box.pages("sheet").size() == 2);
    box.write("punchboard.toml", "print.scale_x = 0.98");
    box.build();
    const PdfPage page = box.pages("deck")[0];
    CHECK(page.find("Shot").x - page.find("Pass").x == doctest::Approx(2 * 63 / 0.98).epsilon(0.001));
}

TEST_CASE("each kind of new game builds clean, and nothing is overwritten") {
    for (const std::string kind : {"cards", "counters", "wargame", "handout", "stoczek-1831", "uprising-counters"}) {
        const Sandbox box;
        CHECK(run_program({"new", kind, box.path("game")}).status == 0);
        CHECK_MESSAGE(box.run("check", "--strict").err == std::string(), kind);
        box.write("game/game.toml", "mine");
        CHECK(run_program({"new", kind, box.path("game")}).status == 1);
        CHECK(box.read("game/game.toml") == "mine");
    }
}

TEST_CASE("the schema declares the keys that the program reads") {
    const Node schema = run_program({"schema"}).json();
    CHECK(schema["additionalProperties"].text == "false");
    CHECK(has(schema["definitions"]["pieces"]["properties"]["size"]["description"].text, "poker"));
    CHECK(schema["properties"]["board"]["additionalProperties"]["properties"]["line"]["items"]["properties"].find(
              "through") != nullptr);
}

} // namespace pb::test
