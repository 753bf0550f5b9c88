#include "support/sandbox.h"

namespace pb::test {

TEST_CASE("later includes override earlier ones, the file them all, and --set everything") {
    const Sandbox box("include = ['one.toml', 'two.toml']\ncards.a.fields.c = 'own'");
    box.write("game/one.toml",
              "cards.a.fields = { a = 'one', b = 'one', c = 'one', d = 'one' }\nexpect = [{ count = 'a', max = 1 }]");
    box.write("game/two.toml", "cards.a.fields = { b = 'two', c = 'two' }\nexpect = [{ count = 'a', min = 1 }]");
    const Node fields = box.listed("a", "--set cards.a.fields.d=set")["pieces"].items.at(0)["fields"];
    CHECK(joined({fields["a"].text, fields["b"].text, fields["c"].text, fields["d"].text}, " ") == "one two own set");
    CHECK(has(box.run("check", "--set cards.a.count=2").err, "at most 1"));
}

TEST_CASE("a language picks texts and columns, and one that the game lacks gives its default") {
    const Sandbox box("languages = ['pl', 'en']\ncards.a = { data = 'a.csv', title = { pl = 'Talia', en = 'Deck' } }");
    box.write("game/a.csv", "name:pl,Name:en\nRóg,Corner\n");
    for (const auto& [language, expected] :
         {std::pair{"en", "Deck Corner"}, {"pl", "Talia Róg"}, {"de", "Talia Róg"}}) {
        const Node deck = box.listed("a", std::string("--lang ") + language);
        CHECK(deck["title"].text + " " + deck["pieces"].items.at(0)["fields"]["name"].text == expected);
    }
}

TEST_CASE("every language has every word") {
    const auto keys = [](const std::string& language) {
        Strings all = split(read_file(source_folder() / "templates/words" / (language + ".toml")), '\n');
        std::erase_if(all, [](const std::string& line) { return line.empty() || line.starts_with('#'); });
        std::ranges::transform(all, all.begin(),
                               [](const std::string& line) { return line.substr(0, line.find(' ')); });
        return joined(all, " ");
    };
    CHECK(keys("pl") == keys("en"));
    CHECK(keys("fr") == keys("en"));
}

TEST_CASE("a language is added with one file") {
    const Sandbox box("languages = ['de']\n[cards.a]");
    box.write("game/words/de.toml", "page = 'Seite {n}'");
    box.build();
    CHECK(has(box.text("a"), "Seite 1"));
}

TEST_CASE("rows come from ranges and combinations, and fields from lookups and from each other") {
    const Sandbox box("lookup.suit = { Hearts = { sign = 'H' }, clubs = { sign = 'C' } }\n"
                      "cards.a = { combine = { suit = [' hearts', 'CLUBS'], rank = { from = 1, to = 13 } }, fields = { "
                      "sign = '{suit.sign}', name = '{sign}{rank}' } }");
    const Node deck = box.listed("a");
    CHECK(deck["count"].text == "26");
    CHECK(deck["pieces"].items.back()["fields"]["name"].text == "C13");
}

TEST_CASE("a template extends another, and a row picks its own") {
    const Sandbox box("cards.a.rows = [{ template = 'plain' }, { template = 'fancy' }]\n"
                      "template.plain.layer = [{ name = 'top', type = 'text', inset = 5, text = 'Plain' }, { type = "
                      "'text', inset = 20, text = 'Both' }]\n"
                      "template.fancy = { extends = 'plain', layer = [{ name = 'top', text = 'Fancy' }] }");
    box.build("--for shop");
    CHECK(box.text("a") == "Plain Both Fancy Both ");
}

TEST_CASE("one sheet is enough for any of several games") {
    const Sandbox box("counters.all = { games = ['../one', '../two'], from = 'u' }");
    box.write("punchboard.toml", "");
    box.write("one/game.toml", "counters.u.rows = [{ type = 'infantry', count = 5 }, { type = 'cavalry' }]");
    box.write("two/game.toml", "counters.u.rows = [{ type = 'infantry', count = 2 }, { type = 'cavalry', count = 3 }]");
    CHECK(box.listed("all")["count"].text == "8");
}

TEST_CASE("a list with a space in its name counts as used") {
    const Sandbox box(R"(cards.a = { template = "t", rows = [{ "card type" = "ship" }] }
lookup."Card type".ship.colour = "navy"
template.t.layer = [{ type = "rect", fill = "{Card type.colour}" }])");
    const Result result = box.run("check", "--strict");
    CHECK_MESSAGE(result.status == 0, result.err);
}

} // namespace pb::test
