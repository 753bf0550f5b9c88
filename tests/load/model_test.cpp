#include "load/load.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

std::string count_of(const Sandbox& box, const std::string& component) { return box.listed(component)["count"].text; }

Game loaded(const Sandbox& box, LoadOptions options = {}) {
    options.stock = source_folder() / "templates";
    Problems problems;
    auto game = load_game(box.path("game/game.toml"), options, problems);
    REQUIRE_FALSE(problems.has(Severity::error));
    return std::move(game).value_or(Game{});
}

std::string bytes_at(const Place& place) {
    return read_file(place.file->path).substr(place.begin, place.end - place.begin);
}

} // namespace

TEST_CASE("a key means the same in any case, to a back as to a front") {
    const Sandbox box("cards.a = { template = 'f', back = 'b', rows = [{ team = 'sun' }, { team = 'moon' }] }\n"
                      "template.f.layer = [{ type = 'text', text = 'Face', inset = 5 }]\n"
                      "template.b.layer = [{ type = 'text', text = 'Day', inset = 5, WHEN = { Team = 'sun' } },\n"
                      "                    { Type = 'text', text = 'Night', inset = 5, Unless = { team = 'sun' } }]");
    box.build("--for shop");
    CHECK(box.text("a") == "Face Day Face Night ");
}

TEST_CASE("a row whose columns are named like languages is a row, and its cells may still be translated") {
    const Sandbox box(
        "languages = ['en', 'pl']\nlookup.kind.noun = { en = 'noun', pl = 'rzeczownik' }\n"
        "cards.a = { rows = [{ en = 'owl', pl = 'sowa' }], fields = { kind = 'noun', of = '{kind.pl}' } }\n"
        "cards.b.rows = [{ name = { en = 'fox', pl = 'lis' } }]");
    const Node fields = box.listed("a")["pieces"].items.at(0)["fields"];
    CHECK(joined({fields["en"].text, fields["pl"].text, fields["of"].text}, " ") == "owl sowa rzeczownik");
    CHECK(box.listed("b", "--lang pl")["pieces"].items.at(0)["fields"]["name"].text == "lis");
}

TEST_CASE("tables, tracks and nets take rows from others, in whatever order they are written") {
    const Sandbox box("cards.a.from = 'few'\ntable.few = { from = 'all', where = { last = { min = 4 } } }\n"
                      "table.all.from = 'source'\ntokens.source.rows = [{ last = 3 }, { last = 4 }, { last = 5 }]\n"
                      "track.t = { from = 'few', last = '{last}' }\nnet.n = { shape = 'tower', from = 'few' }");
    for (const char* name : {"a", "t", "n"}) {
        CHECK(count_of(box, name) == "2");
    }
    const Sandbox circle("table.x.from = 'y'\ntable.y.from = 'x'\ncards.a.from = 'x'");
    CHECK(has(circle.run("check").err, "ends up being made from itself"));
}

TEST_CASE("a colour that is nearly clear has a dark shade too") {
    const Sandbox box("cards.a = { template = 't', rows = [{ colour = '#00ff0020' }, { colour = '#fff0' }] }\n"
                      "template.t.layer = [{ type = 'text', text = 'Faint', inset = 5, colour = '{colour.dark}' }]");
    CHECK(box.run("build").status == 0);
    CHECK(occurrences(box.text("a"), "Faint") >= 1);
}

TEST_CASE("an option refuses what it cannot mean") {
    for (const auto& [game, complaint] :
         {std::pair{"cards.a = { data = 'a.csv', header = 'banana' }", "header must be true, false or a list of names"},
          {"cards.a = { data = 'a.csv', header = [{ name = 1 }] }", "header must be"},
          {"cards.a = {}\nterrain.clear.move = 'slow'", "move must be a number"},
          {"cards.a = {}\nterrain.clear.move = -1", "move must be a number, zero or more"},
          {"cards.a = {}\nterrain.clear.defence = [1]", "defence must be a text"}}) {
        const Sandbox box(game);
        box.write("game/a.csv", "name\nA\n");
        const std::string said = box.run("list").err;
        CHECK_MESSAGE(has(said, complaint), said);
    }
}

TEST_CASE("check and build agree, whichever file a problem would show in") {
    const std::string deck = "cards.a = { template = 't', rows = [{ name = 'Short' }] }\n"
                             "template.t.layer = [{ type = 'text', text = '{name}', box = [5, 5, 30, 5] }]\n";
    const std::string long_name = "fields = { name = 'Far too many words for a box of one short line' }";
    for (const auto& [more, status] : {std::pair<std::string, int>{"", 0},
                                       {"scenario.s = { " + long_name + " }", 1},
                                       {"campaign.c = { " + long_name + " }\nscenario.s.campaign = 'c'", 1},
                                       {"cover.image = 'missing.png'", 1},
                                       {"scenario.s.set.cover.font = 'No Such Face'", 1},
                                       {"cards.shown = { template = 't', figure = true, " + long_name + " }", 0}}) {
        const Sandbox box(deck + more);
        INFO(box.read("game/game.toml"));
        CHECK(box.run("check", "--strict").status == status);
        CHECK(box.run("build", "--strict").status == status);
    }
}

TEST_CASE("a value keeps its bytes through includes, overrides and translation") {
    const Sandbox box(
        "languages = ['en', 'pl']\ninclude = ['look.toml']\ncards.a = { data = 'a.csv', template = 'own' }\n"
        "template.own = { extends = 'base', layer = [{ name = 'x', size = \"12pt\" }] }");
    box.write("game/look.toml", "# zażółć\r\n[[template.base.layer]]\r\nname = 'x'\r\ntype = 'text'\r\nsize = '9pt'\r\n"
                                "text = { en = 'Owl', pl = 'Żubr {name}' }\r\n");
    box.write("game/a.csv", "name:en,name:pl\nFox,\"Łoś, duży\"\n");
    LoadOptions options;
    options.language = "pl";
    const Game game = loaded(box, options);

    const auto& text = std::get<TextLayer>(find_named(game.templates, "own")->layers.at(0).kind);
    CHECK(bytes_at(text.size.length.place) == "\"12pt\"");
    CHECK(bytes_at(text.text.value.value_or(Phrase{}).place()) == "'Żubr {name}'");
    CHECK(bytes_at(game.component("a")->rows()->items.at(0).fields["name"].place) == "\"Łoś, duży\"");
}

TEST_CASE("every file that a game reads is logged, those of other games too") {
    const Sandbox box("counters.all = { games = ['../other'], from = 'units' }");
    box.write("punchboard.toml", "");
    box.write("other/game.toml", "include = ['more.toml']");
    box.write("other/more.toml", "counters.units.data = 'units.csv'");
    box.write("other/units.csv", "name\nGuard\n");
    LoadOptions options;
    options.log = std::make_shared<FileLog>();
    loaded(box, options);

    Strings logged;
    for (const fs::path& path : options.log->paths()) {
        logged.push_back(to_text(absolute_path(path).lexically_relative(box.path(""))));
    }
    for (const char* name : {"game/game.toml", "punchboard.toml", "other/game.toml", "other/more.toml",
                             "other/units.csv", "game/words/en.toml", "game/fonts", "fonts"}) {
        CHECK_MESSAGE(std::ranges::count(logged, name) > 0, name);
    }
}

} // namespace pb::test
