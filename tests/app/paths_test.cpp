#include "base/address.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* deck_from_table = "cards.deck.data = 'cards.csv'";

std::string fallback_font(const std::string& name) {
    const std::vector<fs::path> fonts = entries_of(to_path(PUNCHBOARD_SHARE) / "fallback-fonts");
    const auto found = std::ranges::find_if(fonts, [&](const fs::path& font) { return to_text(font).ends_with(name); });
    REQUIRE((found != fonts.end()));
    return read_file(*found);
}

/// With a table, a picture and a font of its own, since each is opened by other code.
std::string kit_built_in(const Sandbox& box, const std::string& folder) {
    box.write(folder + "/game.toml", "title = 'T'\ncards.deck = { data = 'żubry.csv', template = 't' }\n"
                                     "template.t.layer = [{ type = 'image', file = 'łoś.png' }, "
                                     "{ type = 'text', inset = 5, font = 'DejaVu Sans', text = '{name}' }]");
    box.write(folder + "/żubry.csv", "name\nŻubr\n");
    box.write(folder + "/łoś.png", read_file(source_folder() / "docs/pictures/studio.png"));
    box.write(folder + "/fonts/własny.ttf", fallback_font("DejaVuSans.ttf"));
    const Result result = run_program({"build", box.path(folder), "-o", box.path(folder + "/wyjście")});
    CHECK(result.err == "");
    return box.read(folder + "/wyjście/game/kit.pdf");
}

} // namespace

TEST_CASE("a game gives the same file under a path with Polish letters and spaces, and under a long one") {
    const Sandbox box;
    const std::string plain = kit_built_in(box, "game");
    CHECK((kit_built_in(box, "Zażółć gęślą jaźń/game") == plain));
    const std::string part = std::string(100, 'd') + "ługi/";
    CHECK((kit_built_in(box, part + part + part + "game") == plain));
}

TEST_CASE("a game gives the same file however its fonts' paths sort") {
    const auto built_with_bold_in = [](const std::string& name) {
        const Sandbox box("cards.deck.template = 't'\n"
                          "template.t.layer = [{ type = 'text', inset = 5, font = 'DejaVu Sans', text = 'a' }, "
                          "{ type = 'text', inset = 20, font = 'DejaVu Sans', weight = 'bold', text = 'b' }]");
        box.write("game/fonts/m.ttf", fallback_font("DejaVuSans.ttf"));
        box.write("game/fonts/" + name, fallback_font("DejaVuSans-Bold.ttf"));
        box.build();
        return box.read("out/game/deck.pdf");
    };
    CHECK((built_with_bold_in("a.ttf") == built_with_bold_in("z.ttf")));
}

TEST_CASE("a file's address keeps its drive or its server") {
    CHECK(file_address("/home/a b.png") == "file:///home/a b.png");
    CHECK(file_address("C:/Gry/a.png") == "file:///C:/Gry/a.png");
    CHECK(file_address("//school/games/a.png") == "file://school/games/a.png");
}

TEST_CASE("a file is locked by one holder at a time") {
    const Sandbox box;
    FileLock first = lock_file(to_path(box.path("lock")));
    CHECK(static_cast<bool>(first));
    CHECK_FALSE(static_cast<bool>(lock_file(to_path(box.path("lock")))));
    first.reset();
    CHECK(static_cast<bool>(lock_file(to_path(box.path("lock")))));
    CHECK_THROWS_AS(lock_file(to_path(box.path("nowhere/lock"))), WriteFault);
}

TEST_CASE("a folder whose name only starts like the game's lies outside it") {
    const Sandbox box("cards.deck.data = '../game-2/cards.csv'");
    box.write("game-2/cards.csv", "name\nWolf\n");
    CHECK(has(box.run("list").err, "outside"));
    box.write("game/game.toml", deck_from_table);
    box.write("game/CARDS.csv", "name\nWolf\n");
    CHECK(box.listed("deck")["count"].text == "1");
}

TEST_CASE("a backslash that TOML takes for a new line is named as the cause") {
    const Sandbox box(R"(cards.deck.data = "data\new.csv")");
    CHECK(has(box.run("list").err, "in place of each backslash"));
}

#ifdef _WIN32

TEST_CASE("a table that Excel holds is read, and a PDF that a viewer holds is named and kept") {
    const Sandbox box(deck_from_table);
    box.write("game/cards.csv", "name\nWolf\n");
    while_held_open(box.path("game/cards.csv"), [&] { box.build(); });
    const std::string deck = box.read("out/game/deck.pdf");
    const std::string kit = box.read("out/game/kit.pdf");
    box.write("game/cards.csv", "name\nFox\n");
    for (const std::string held : {"deck.pdf", "kit.pdf"}) {
        Result result;
        while_held_open(box.path("out/game/" + held), [&] { result = box.run("build"); });
        CHECK(result.status == 1);
        CHECK(has(result.err, in_quotes(held) + " is open in another program"));
        CHECK((box.read("out/game/deck.pdf") == deck && box.read("out/game/kit.pdf") == kit));
        CHECK(entries_of(to_path(box.path("out/game"))).size() == 3);
    }
    box.build();
    CHECK(has(box.text("deck"), "Fox"));
}

TEST_CASE("a device's name is refused for a file or a folder, and never opened") {
    const Sandbox box("cards.aux.rows = [{ name = 'A' }]");
    CHECK(has(box.run("build").err, "to be called " + in_quotes("aux.pdf")));
    CHECK_FALSE(box.has("out"));
    CHECK(has(run_program({"new", "cards", box.path("CON")}).err, "to be called " + in_quotes("CON")));
    box.write("game/game.toml", "cards.deck.data = 'nul.csv'");
    CHECK(has(box.run("list").err, "there is no file"));
    box.write("game/game.toml", "cards.console.rows = [{ name = 'A' }]");
    box.build();
}

TEST_CASE("the root's guard knows drives, and letters in either case") {
    const Sandbox box(deck_from_table);
    box.write("game/cards.csv", "name\nWolf\n");
    const fs::path game = to_path(box.path("game"));
    CHECK(lies_under(to_path(lower_case(box.path("game/cards.csv"))), to_path(box.path("GAME"))));
    CHECK(lies_under(game, game.root_path()));
    CHECK_FALSE(lies_under("Q:" / game.root_directory() / game.relative_path(), game));
    for (const std::string name : {"Q:cards.csv", "Q:/cards.csv", "/cards.csv", "..\\cards.csv"}) {
        box.write("game/game.toml", "cards.deck.data = '" + name + "'");
        CHECK_MESSAGE(has(box.run("list").err, "outside"), name);
    }
}

TEST_CASE("a path on a server keeps its two slashes") {
    CHECK(to_text(normal_path(R"(\\school\games\a\..\b)")) == "//school/games/b");
    CHECK(to_text(absolute_path("//school/games/a/../b")) == "//school/games/b");
    const std::string part(250, 'a');
    CHECK(to_text(name_for_system(to_path("//school/games/" + part))) == "//?/UNC/school/games/" + part);
}

#endif

} // namespace pb::test
