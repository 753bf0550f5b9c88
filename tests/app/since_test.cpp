// `--since`: just what looks different is printed again.
#include "support/sandbox.h"

namespace pb::test {
namespace {

const std::string deck_game = R"(title = "Hive"
[cards.deck]
data = "deck.csv"
template = "front"
back = "back"
[template]
front.layer = [{ type = "text", inset = 8, text = "{name} costs{cost}" }, { type = "image", box = [9, 40, 20, 20], file = "art.svg" }]
back.layer = [{ type = "text", inset = 8, text = "Behind{name}" }]
)";
const std::string first_deck = "name,cost,qty,remark\nWasp,1,2,\nBee,2,1,\nAnt,3,3,\nMoth,4,1,\n";

std::string art_in(const std::string& colour) {
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><linearGradient id='g'><stop/><stop offset='1' "
           "stop-color='" +
           colour + "'/></linearGradient><rect width='9' height='9' fill='url(#g)'/></svg>";
}

/// Builds into the same folder, and returns what the program said.
std::string rebuild(const Sandbox& box, const std::string& more = "") {
    const Result result = box.run("build", "--since " + box.path("out") + more);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    return result.out;
}

struct Hive : Sandbox {
    explicit Hive(const std::string& more = "") : Sandbox(deck_game + more) {
        write("game/deck.csv", first_deck);
        write("game/art.svg", art_in("red"));
        build();
    }
};

std::string map_with(char ground) {
    std::string terrain;
    for (int row = 0; row < 16; ++row) {
        terrain += row == 2 ? std::string(". w ") + ground + " . . . . . . . . . . . . . w w . .\n"
                            : ". . . . . . . . . . . . . . . . . . . .\n";
    }
    return "include = ['terrain']\n[board.map]\ncell = 20\nterrain = '''\n" + terrain + "'''";
}

} // namespace

TEST_CASE("a changed, an added and a removed card give just those, with their backs, and a list") {
    const Hive box;
    box.write("game/deck.csv", "name,cost,qty,remark\nFly,9,1,\nAnt,3,4,\nWasp,1,2,\nBee,5,1,\n");
    const std::string said = rebuild(box);
    const std::vector<PdfPage> pages = box.pages("changes");
    REQUIRE(pages.size() == 3);
    CHECK(occurrences(pages[0].text, "costs") == 3);
    for (const char* card : {"Fly costs9", "Ant costs3", "Bee costs5"}) {
        CHECK_MESSAGE(has(pages[0].text, card), pages[0].text);
    }
    CHECK(occurrences(pages[1].text, "Behind") == 3);
    CHECK(pages[1].find("BehindFly").x == doctest::Approx(210 - (pages[0].find("Fly").x - 8) - 63 + 8).epsilon(0.01));
    CHECK(has(pages[2].text, "Take out of the box"));
    CHECK(has(pages[2].text, "Moth"));
    CHECK_FALSE(has(box.text("changes"), "Wasp"));
    for (const char* line :
         {"Deck: Moth: take out 1\n", "Deck: Bee: take out 1, put in 1\n", "Deck: Ant: put in 1\n"}) {
        CHECK_MESSAGE(has(said, line), said);
    }
}

TEST_CASE("what is not drawn is no change, and the earlier file of changes goes") {
    const Hive box;
    box.write("game/art.svg", art_in("blue"));
    rebuild(box);
    CHECK(occurrences(box.text("changes"), "costs") == 7);

    box.write("game/deck.csv", "name,qty,cost,remark\nMoth,1,4,new\nWasp,1,1,\nBee,1,2,\nAnt,3,3,\nWasp,1,1,again\n");
    CHECK(has(rebuild(box, " --only deck"), "nothing has changed"));
    CHECK_FALSE(box.has("out/game/changes.pdf"));
    box.write("game/game.toml", replaced(deck_game, "cards.deck", "cards.renamed"));
    CHECK(has(rebuild(box, " --paper letter"), "nothing has changed"));
}

TEST_CASE("new pieces of several components share one sheet, and backs stay behind their fronts") {
    const std::string more =
        "[cards.other]\ntemplate = 'front'\nrows = [{ name = 'Gnat', cost = 1 }]\n"
        "[tokens.coins]\ntemplate = 'coin'\nback = 'coin'\nrows = [{ name = 'c1' }]\n"
        "[template.coin]\nlayer = [{ type = 'text', text = '{name}', align = 'centre', valign = 'middle' }]\n";
    for (const std::string duplex : {"long", "short"}) {
        const Hive box(more);
        box.write("game/game.toml", deck_game + replaced(replaced(more, "c1", "c2"), "Gnat", "Midge"));
        box.write("game/deck.csv", first_deck + "Fly,9,1,\n");
        rebuild(box, " --duplex " + duplex);
        const std::vector<PdfPage> pages = box.pages("changes");
        REQUIRE(pages.size() == 3);
        CHECK(pages[0].find("Fly").y == doctest::Approx(pages[0].find("Midge").y));
        const Point front = pages[0].find("c2").centre();
        const Point behind = duplex == "long" ? Point{210 - front.x, front.y} : Point{front.x, 297 - front.y};
        CHECK(distance(pages[1].find("c2").centre(), behind) < 0.8);
    }
}

TEST_CASE("a changed hex gives just the part of the board that shows it") {
    const Sandbox box(map_with('.'));
    box.build();
    const std::size_t parts = box.pages("map").size();
    REQUIRE(parts >= 4);
    std::vector<Bitmap> before;
    before.reserve(parts);
    for (int n = 0; n < static_cast<int>(parts); ++n) {
        before.push_back(box.render("map", n, 50));
    }
    box.write("game/game.toml", map_with('w'));
    CHECK(has(rebuild(box), "Map: part 1: take out 1, put in 1"));
    const std::vector<PdfPage> pages = box.pages("changes");
    CHECK(pages.size() == 2);
    CHECK(has(pages[0].text, "Part 1 of"));
    for (std::size_t n = 0; n < parts; ++n) {
        CHECK((box.render("map", static_cast<int>(n), 50).difference(before[n]) > 0) == (n == 0));
    }
}

TEST_CASE("a changed sentence gives just its page") {
    const Sandbox box("[document.rules]\nsource = 'rules.md'\ncontents = false");
    const auto rules = [](const std::string& word) {
        std::string text = "# Rules\n\n";
        for (int n = 0; n < 90; ++n) {
            text += "Rule" + std::to_string(n) + " says that one may move " + (n == 89 ? word : "once") + ".\n\n";
        }
        return text;
    };
    box.write("game/rules.md", rules("once"));
    box.build();
    REQUIRE(box.pages("rules").size() > 1);
    box.write("game/rules.md", rules("twice"));
    rebuild(box);
    const std::vector<PdfPage> pages = box.pages("changes");
    CHECK(pages.size() == 2);
    CHECK(has(pages[0].text, "twice"));
    CHECK_FALSE(has(pages[0].text, "Rule0 "));
}

TEST_CASE("a build of some rows leaves the record of the whole deck") {
    const Hive box;
    REQUIRE(box.run("build", "--only deck:Wasp").status == 0);
    CHECK(has(rebuild(box), "nothing has changed"));
}

TEST_CASE("--since needs an earlier build, and the name changes") {
    const Sandbox box("cards.changes.rows = [{ name = 'A' }]");
    box.build();
    CHECK(has(box.run("build", "--since " + box.path("out")).err, "also the file of this component"));
    box.write("game/game.toml", "cards.deck.rows = [{ name = 'A' }]");
    const Result nowhere = box.run("build", "--since " + box.path("game"));
    CHECK(nowhere.status == 1);
    CHECK(has(nowhere.err, "holds no build of \"game\""));
    CHECK_FALSE(box.has("out/game/deck.pdf"));
    CHECK(box.run("build", "--for tts --since " + box.path("out")).status == 2);
}

} // namespace pb::test
