// What the user chose by a flag, and what the program chose for them.
#include "support/sandbox.h"

namespace pb::test {

TEST_CASE("--only takes a list of rows, and a name that holds commas") {
    const Sandbox box(
        "cards.deck = { template = 't', rows = [{ name = 'Ada,Queen' }, { name = 'Ada' }, { name = 'Cog' }] }\n"
        "cards.more = { from = 'deck' }\ntemplate.t.layer = [{ type = 'text', inset = 5, text = '[{name}]' }]");
    for (const auto& [only, names] : {std::pair{"deck:Ada,Queen", "[Ada,Queen]"},
                                      {"deck:2,3", "[Ada][Cog]"},
                                      {"deck:Cog,Ada,Queen,more", "[Ada,Queen][Cog]"},
                                      {"deck:3,Ada", "[Ada][Cog]"}}) {
        box.build(std::string("--only ") + only);
        std::string printed;
        for (const Word& word : std::vector(box.pages("deck").front().words)) {
            printed += word.text.starts_with('[') ? word.text : "";
        }
        CHECK(printed == names);
    }
    CHECK(box.has("out/game/more.pdf"));
    CHECK(has(box.run("build", "--only deck:1,9").err, "picks no row"));
    CHECK(has(box.run("build", "--only deck:1,mroe").err, "did you mean \"more\""));
}

TEST_CASE("a shop's preset turns a card upright, and warns of a size that the shop is not known to sell") {
    const Sandbox box("cards.a = { size = [88, 63], template = 't', back = 't' }\n"
                      "template.t.layer = [{ type = 'rect', fill = '#ff0000', box = [0, 0, 88, 10] }]");
    box.build("--preset tgc");
    const Bitmap front = box.png("a-1");
    CHECK((front.width == 825 && front.height == 1125));
    CHECK(front.pixels.at(560 * 825 + 750) % 0x1000000 == 0xFF0000);
    CHECK(box.png("a-2").pixels.at(560 * 825 + 75) % 0x1000000 == 0xFF0000);
    const Result odd = box.run("build", "--preset mpc --strict --set cards.a.size=euro");
    CHECK(odd.status == 1);
    CHECK_MESSAGE(has(odd.err, "the nearest is 57.15 × 88.9 mm"), odd.err);
}

TEST_CASE("a page too large for PDF readers gets a warning") {
    const Sandbox box("board.b = { columns = 320, rows = 1 }");
    CHECK(has(box.run("check", "--paper fit").err, "5,080 mm"));
}

TEST_CASE("a doubtful column of quantities is told of, and one without numbers is not taken") {
    const Sandbox box("cards.a.data = 'a.csv'");
    for (const auto& [table, count, note] : {std::tuple{"Nombre,Texto\nLobo,a\nZorro,b", "2", ""},
                                             {"Nombre,Texto\n7,a\n10,b", "17", "\"nombre\" is read as the quantity"},
                                             {"Name,Anzahl\nWolf,3\nFuchs,2", "2", "\"anzahl\" is read as an ordinary"},
                                             {"Name,Number of copies\nWolf,3", "1", "read as an ordinary"},
                                             {"Name,Qty,Cost\nWolf,3,1", "3", ""}}) {
        box.write("game/a.csv", table);
        const std::string about = table;
        CHECK_MESSAGE(box.listed("a")["count"].text == count, about);
        const Node notes = box.run("list", "--json").json()["notes"];
        CHECK_MESSAGE(notes.items.size() == (*note != '\0' ? 1 : 0), about);
        CHECK((notes.items.empty() || has(notes.items.front()["message"].text, note)));
    }
    CHECK(has(box.run("list").out, "quantities are from the column \"qty\""));
    CHECK(box.listed("a")["count_column"].text == "qty");
}

TEST_CASE("a stated encoding holds for all of a game's files that are not Unicode") {
    const std::string cards = "cards.a.data = 'a.csv'\ncards.b.data = 'b.csv'\n";
    const Sandbox box("title = 'Da\xF1o'\nencoding = 'Windows-1252'\n" + cards);
    box.write("game/a.csv", "name\n\xBFQu\xE9 da\xF1o?\n");
    box.write("game/b.csv", "name\nŻubr\n");
    const auto check_all_read = [&](const std::string& flags) {
        const Result result = box.run("list", "--json" + flags);
        CHECK_MESSAGE((has(result.out, "\"Daño") && has(result.out, "¿Qué daño?") && has(result.out, "Żubr")),
                      result.out);
        CHECK(result.json()["notes"].items.empty());
    };
    check_all_read("");
    box.write("game/game.toml", "title = 'Da\xF1o'\n" + cards);
    check_all_read(" --encoding Windows-1252");
    CHECK(has(box.run("list").out, "--encoding"));
    CHECK(has(box.run("list", "--encoding Spanish").err, "there is no encoding \"Spanish\""));
}

TEST_CASE("a range or a depth that is passed is named as such") {
    const auto said_of = [](const std::string& game) { return Sandbox(game).run("check").err; };
    const std::string card = "cards.a.template = 't0'\n";
    CHECK(has(said_of(card + "template.t0.layer = [{ type = 'polygon', sides = 2000000000 }]"), "from 3 to 360"));
    CHECK(has(said_of(card + "template.t0.layer = [{ type = 'rect', stroke = 'red', dash = 0.01 }]"), "0.05 mm"));
    CHECK(has(said_of("[cards.a]\nbleed = 30000"), "20 m at most"));
    CHECK(has(said_of("cards.a.rows = [{ count = 2000000000 }]"), "limit of 100,000"));
    std::string drawing = card + "[template.t70]\n";
    std::string extending = drawing;
    const Sandbox including("include = ['0.toml']\n[cards.a]");
    for (int n = 0; n < 70; ++n) {
        const std::string own = "[template.t" + std::to_string(n) + "]\n";
        const std::string next = std::to_string(n + 1);
        drawing.append(own).append("layer = [{ type = 'group', template = 't").append(next).append("' }]\n");
        extending.append(own).append("extends = 't").append(next).append("'\n");
        including.write("game/" + std::to_string(n) + ".toml", "include = ['" + next + ".toml']");
    }
    for (const std::string& said : {said_of(drawing), said_of(extending), including.run("check").err}) {
        CHECK_MESSAGE((has(said, "limit of 64") && !has(said, "itself")), said);
    }
    CHECK(has(said_of(card + "template.t0.layer = [{ type = 'group', template = 't0' }]"), "drawing itself"));
    CHECK(has(said_of(card + "template.t0.extends = 't1'\ntemplate.t1.extends = 't0'"), "extending itself"));
}

} // namespace pb::test
