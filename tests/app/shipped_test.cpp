#include "support/sandbox.h"

#include <array>

namespace pb::test {
namespace {

void copy_shipped(const Sandbox& box, const std::string& game) {
    fs::copy(source_folder() / "scenarios", box.path("."), fs::copy_options::recursive);
    fs::copy(box.path(game), box.path("game"), fs::copy_options::recursive);
}

} // namespace

TEST_CASE("the shipped games are clean in their own language and in English" * doctest::test_suite("whole games")) {
    for (const char* language : {"pl", "en"}) {
        CHECK(run_program({"check", (source_folder() / "scenarios").string(), "--strict", "--lang", language}).err ==
              std::string());
    }
}

TEST_CASE("check catches a change to a given fact in each shipped game" * doctest::test_suite("whole games")) {
    const std::vector<std::array<std::string, 4>> changes{
        {"gobbo-soccer", "cards.csv", "offensive,15", "offensive,14"},
        {"grochow-1831", "game.toml", R"("poles", type = "infantry", count = 6)",
         R"("poles", type = "infantry", count = 7)"},
        {"krzywoploty-1914", "game.toml", R"(type = "infantry", count = 12)", R"(type = "infantry", count = 13)"},
        {"iganie-1831", "game.toml", "count = 6", "count = 6, range = 6"},
        {"stoczek-1831", "game.toml", R"("infantry", count = 3)", R"("infantry", count = 3, attack = 3)"},
        {"ostroleka-1831", "game.toml", R"("infantry", count = 6)", R"("infantry", count = 6, defence = 7)"},
        {"uprising-counters", "../grochow-1831/game.toml", R"("cuirassiers", count = 1)",
         R"("cuirassiers", count = 2)"},
        {"dzikie-pola", "units.csv", "hussar.svg,3", "hussar.svg,4"},
        {"world-cup-at-home", "players.csv", "blue,2,defender,no", "blue,2,defender,yes"},
        {"foot-aux-des", "pitch.toml", "C = [", "C = [\"0202\", "},
        {"harrow-gap", "units.csv", "3/I,corvane,first", "3/I,corvane,second"},
        {"club-classics", "pieces.csv", "Defenders,8", "Defenders,9"},
        {"moon-thieves", "cards.csv", "Wolf,common", "Wolf,uncommon"},
    };
    for (const std::array<std::string, 4>& change : changes) {
        const std::string& game = change[0];
        const std::string& file = change[1];
        const std::string& given = change[2];
        const Sandbox box;
        copy_shipped(box, game);
        std::string text = box.read("game/" + file);
        REQUIRE_MESSAGE(has(text, given), given);
        box.write("game/" + file, text.replace(text.find(given), given.size(), change[3]));
        const std::string said = box.run("check", "--json").out;
        CHECK_MESSAGE(has(said, "\"expectation\""), said, " ", game);
    }
}

TEST_CASE("Gobbo's sheet is one page of 16 fronts, on A4 and on Letter, with 11 spares" *
          doctest::test_suite("whole games")) {
    const Sandbox box;
    copy_shipped(box, "gobbo-soccer");
    CHECK(box.listed("deck")["count"].text == "69");
    CHECK(box.listed("sheet")["count"].text == "16");
    for (const std::string paper : {"a4", "letter"}) {
        box.build("--only sheet --lang en --paper " + paper);
        CHECK(box.pages("sheet").size() == 1);
        CHECK(has(box.text("sheet"), "Print this 5 times. Put aside the 11 spares"));
    }
}

TEST_CASE("the stock deck has 52 cards") {
    const Sandbox box("include = ['playing-cards']");
    CHECK(box.run("list", "--json").json()["games"].items.at(0)["components"].items.at(0)["count"].text == "52");
    CHECK(box.run("check", "--strict").err == std::string());
}

} // namespace pb::test
