// New battles on the stock rules, as their author would write them.
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// With its forces in wojska.csv. `top` goes under the include, and `map` under the terrain.
std::string battle_file(const std::string& top = "", const std::string& map = "") {
    return "title = 'Próba'\ninclude = ['battles', 'battles/rulebook']\ncounters.units.data = 'wojska.csv'\n" + top +
           "\n[board.map]\nterrain = '''\n. . . . w .\n. . . . . .\n. h . . . .\n'''\n" + map;
}

void write_forces(const Sandbox& box, const std::string& rows, const std::string& more_columns = "") {
    box.write("game/wojska.csv", "STRONA;Rodzaj;Nazwa;Atak;Zasieg;Ruch;Obrona" + more_columns + "\n" + rows);
}

constexpr const char* two_infantries = "Polacy;piechota\nRosjanie;piechota\n";

/// Without the hyphens of broken lines.
std::string prose_of(const Sandbox& box, const std::string& name) {
    return replaced(replaced(box.text(name), "- ", ""), "\u00A0", " ");
}

std::string unit_field(const Sandbox& box, std::size_t row, const std::string& field, const std::string& flags = "") {
    return box.listed("units", flags)["pieces"].items.at(row)["fields"][field].text;
}

Node problems_of(const Sandbox& box) { return box.run("check", "--json").json()["problems"]; }

double dark_share(const Bitmap& page, Point centre, double reach) {
    constexpr int steps = 20;
    int dark = 0;
    for (int x = 0; x < steps; ++x) {
        for (int y = 0; y < steps; ++y) {
            const Point away{2.0 * x / steps - 1, 2.0 * y / steps - 1};
            dark += (page.at(centre + away * reach) & 0xffU) < 0x80 ? 1 : 0;
        }
    }
    return dark / double{steps * steps};
}

} // namespace

TEST_CASE("a new battle is short, and makes a kit and a handout in each language") {
    for (const auto& [language, type] : {std::pair{"pl", "Pikinierzy"}, {"en", "Pikemen"}, {"fr", "Piquiers"}}) {
        const Sandbox box;
        REQUIRE(run_program({"new", "battle", box.path("game"), "--lang", language}).status == 0);
        CHECK(occurrences(box.read("game/game.toml"), "\n") < 40);
        box.build("--strict");
        CHECK(box.has("out/game/kit.pdf"));
        CHECK(box.pages("map").size() == 1);
        for (const char* part : {"map", "rules", "tables", "handout"}) {
            CHECK_MESSAGE(has(box.text(part), type), part);
        }
        CHECK(box.run("check", "--strict --ink mono --paper letter").err == std::string());
    }
    const Sandbox box;
    CHECK(run_program({"new", "battle", box.path("game"), "--lang", "de"}).status == 2);
    CHECK_FALSE(box.has("game/game.toml"));
}

TEST_CASE("a battle's table may be in Polish, whichever language is printed") {
    const Sandbox box(
        battle_file("", "place = [{ from = 'units', where = { side = 'Polacy', type = 'piechota' }, at = '0101' }]"));
    write_forces(box, "POLACY;Piechota;Grenadierzy;5;1;2;9\nrosjanie;jegrzy\n");
    for (const std::string flags : {"--lang pl", "--lang en"}) {
        const Node rows = box.listed("units", flags)["pieces"];
        Strings found;
        for (const char* field : {"side", "type", "name", "attack", "range", "move", "defence", "strona"}) {
            found.push_back(rows.items.at(0)["fields"][field].text);
        }
        CHECK(joined(found, " ") == "poles infantry Grenadierzy 5 1 2 9 POLACY");
        CHECK(rows.items.at(1)["fields"]["kind"].text + " " + rows.items.at(1)["fields"]["type"].text ==
              "jagers infantry");
    }
    CHECK(box.listed("map")["places"].items.size() == 1);
}

TEST_CASE("a battle's English columns and its own entries win over the language's words") {
    const Sandbox box(battle_file("lookup.side.polacy = { colour = 'green' }"));
    write_forces(box, "Polacy;piechota;;5;;;;6\nRosjanie;piechota\n", ";attack");
    CHECK(unit_field(box, 0, "side") == "polacy");
    CHECK(unit_field(box, 0, "attack") == "6");
    CHECK(unit_field(box, 0, "mark") != unit_field(box, 1, "mark"));
}

TEST_CASE("a new type and a new side are one row each") {
    const Sandbox box(battle_file());
    write_forces(box, "Szwedzi;kosynierzy;;6;1;3;7;101\nSzwedzi;kawaleria;;;;;;0102\nDuńczycy;kosynierzy;;;;;;0601\n",
                 ";Pola startowe");
    box.build("--strict");
    CHECK(unit_field(box, 2, "attack") == "6");
    CHECK(unit_field(box, 0, "mark") != unit_field(box, 2, "mark"));
    for (const char* part : {"map", "rules", "tables"}) {
        for (const char* entry : {"Ko Kosynierzy", "K Kawaleria"}) {
            CHECK_MESSAGE(has(box.text(part), split(entry, ' ').back()), part);
        }
    }
    CHECK(has(box.text("rules"), "Ko Kosynierzy"));
    CHECK(has(box.text("tables"), "ruch: Szwedzi"));
    CHECK_FALSE(has(box.text("kit"), "Polacy"));
    CHECK(box.run("odds", "--json").json()["rows"].items.at(0)["attacker"].text == "Kosynierzy");
}

TEST_CASE("units of one side that set themselves up get letters of their own, and a game may choose them") {
    const Sandbox box(battle_file("words.letter_kosynierzy = 'S'"));
    write_forces(box,
                 "Polacy;piechota;Grenadierzy;5;;;;0101\nPolacy;piechota;;;;;;0102\nRosjanie;kosynierzy;;6;1;3;7\n",
                 ";Pola startowe");
    CHECK(unit_field(box, 0, "dot_letter") + unit_field(box, 1, "dot_letter") + unit_field(box, 2, "dot_letter") ==
          "GPS");
    CHECK_FALSE(unit_field(box, 0, "label").empty());
}

TEST_CASE("a slip in a table of forces is one problem, at its own cell") {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"Strona;Rodzaj\nPolacy;piechota\nRosjane;piechota\n", "Rosjanie"},
        {"Strona;Rodzaj\nPolacy;piechota\nRosjanie;piechta\n", "Piechota"},
        {"Strona;Rodzaj;Atak\nPolacy;piechota\nRosjanie;kozacy;4\n", "\"Zasięg\", \"Ruch\", \"Obrona\""},
        {"Strona;Rodzaj;Obrna\nPolacy;piechota;7\nRosjanie;piechota;7\n", "Obrona"},
        {"Strona;Rodzaj;Kolor strony\nPolacy;piechota\nRosjanie;piechota;zielny\n", "zielony"},
        {"Kto;Co\nPolacy;piechota\nRosjanie;piechota\n", "\"Strona\" and \"Rodzaj\""}};
    for (const auto& [table, told] : slips) {
        const Sandbox box(battle_file());
        box.write("game/wojska.csv", table);
        const Node problems = problems_of(box);
        const std::string said = box.run("check").err;
        REQUIRE_MESSAGE(problems.items.size() == 1, said);
        CHECK(problems.items[0]["file"].text.ends_with("wojska.csv"));
        CHECK_MESSAGE(has(said, told), said);
    }
}

TEST_CASE("a battle's rulebook follows its numbers, and leaves out the guns that it lacks") {
    const Sandbox box(battle_file("terrain.wood.defence = 2"));
    write_forces(box, "Polacy;piechota;;6;1;2;8\nRosjanie;kawaleria;;;;;7\n");
    box.build("--strict --only rules,tables");
    const std::string rules = prose_of(box, "rules");
    for (const char* words : {"ma ruch 2", "atakiem 6", "wypada 3", "z lasem 9"}) {
        CHECK_MESSAGE(has(rules, words), words);
    }
    CHECK(has(prose_of(box, "tables"), "Kostka 3 i atak 6 dają 9"));
    CHECK_FALSE(has(rules + box.text("tables"), "Artyleria"));
}

TEST_CASE("a battle may have only guns, and their own attack counts") {
    const Sandbox box(battle_file());
    write_forces(box, "Polacy;artyleria;;6\nRosjanie;artyleria\n");
    box.build("--strict --only rules,tables");
    CHECK(has(prose_of(box, "rules"), "dodaje różnicę"));
    CHECK(box.run("odds", "--json").json()["rows"].items.at(0)["strength"].text == "6");
}

TEST_CASE("the table of points comes from the map's objectives") {
    const Sandbox box(
        battle_file("", "area = [{ name = 'Bór', cells = ['0501'] }]\n"
                        "objective = [{ area = 'Bór', points = 5, side = 'Polacy' }, { at = '0203', points = 2 }]"));
    write_forces(box, two_infantries);
    box.build("--strict --only rules,tables");
    for (const char* part : {"rules", "tables"}) {
        for (const char* words : {"Polacy: Bór", "+5", "Pole 0203"}) {
            CHECK_MESSAGE(has(box.text(part), words), words);
        }
    }
}

TEST_CASE("a special rule prints once, with its bold, in the rulebook and in a text of the game's") {
    const Sandbox box(battle_file("fields.special = '**Szturm.** Po ruchu.'\ndocument.own.source = 'z.md'"));
    write_forces(box, two_infantries);
    box.write("game/z.md", "Uwaga: {special} Koniec.");
    box.build("--only rules,tables,own");
    for (const char* part : {"rules", "tables", "own"}) {
        CHECK_MESSAGE(occurrences(box.text(part), "Szturm. Po") == 1, part);
        CHECK_FALSE(has(box.text(part), "*"));
    }
    box.build("--only rules --set document.rules.source=['battles/rules.pl.md','z.md']");
    CHECK(occurrences(box.text("rules"), "Szturm.") == 1);
}

TEST_CASE("a list of years keeps them, and any other list counts on") {
    const Sandbox box("document.notes.source = 'notes.md'");
    box.write("game/notes.md",
              "1331. Fire\n1343. **Peace**\n1410. War\n\nThen\n\n1. One\n7. Two\n\nAnd\n\n3. Three\n3. Four");
    box.build();
    const std::string text = box.pages("notes").front().text;
    for (const char* number : {"1331.", "1343.", "1410.", "2.", "4."}) {
        CHECK_MESSAGE(has(text, number), text);
    }
    CHECK_FALSE(has(text, "1332."));
    CHECK_FALSE(has(text, "7."));
}

TEST_CASE("a document keeps the passages whose conditions hold") {
    const Sandbox box("fields.turns = 3\ncards.deck.rows = [{ name = 'a*b*' }]\ndocument.d.source = 'd.md'");
    box.write("game/d.md", "{if deck[name=x].count}\n\nno {nothing}\n\n{else}\n\n{if turns = 3 and deck.count}\n\n"
                           "yes {deck.name}\n\n{end}\n\n{end}\n\n{if turns = 4}\n\nno\n\n{end}\n");
    box.build("--only d");
    CHECK(has(box.text("d"), "yes a*b*"));
    CHECK_FALSE(has(box.text("d"), "no"));
    box.write("game/d.md", "Text\n\n{if turns}\n\nmore");
    CHECK(has(box.run("check").err, "d.md:3:"));
    box.write("game/d.md", "{if trns}\n\nmore\n\n{end}");
    CHECK(has(box.run("check").err, "turns"));
}

TEST_CASE("in mono one army is dark and the other light, on counters and on dots") {
    const Sandbox box(battle_file());
    write_forces(box, "Polacy;piechota;;7;;;;0101\nSzwedzi;kawaleria;;6;;;;0602;czarny\n",
                 ";Pola startowe;Kolor strony");
    box.build("--ink mono --only units,map");
    const auto darkness = [&](const std::string& part, const std::string& word, double reach) {
        return dark_share(box.render(part, 0, 200), box.pages(part).at(0).find(word).centre(), reach);
    };
    CHECK(darkness("units", "7", 2) > 0.6);
    CHECK(darkness("units", "6", 2) < 0.4);
    CHECK(darkness("map", "P", 2) > darkness("map", "K", 2) + 0.2);
}

TEST_CASE("a finished scan is the board, and its terrain still counts") {
    const Sandbox box(battle_file("", "scan = { file = 'scan.svg', finished = true }\n"
                                      "line = [{ type = 'river', through = ['0301', '0303'] }]"));
    write_forces(box, two_infantries);
    box.write(
        "game/scan.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="#f0e0d0"/></svg>)");
    const auto green_or_blue = [&](const std::string& flags) {
        box.build("--only map" + flags);
        return box.render("map").share_where(
            [](unsigned rgb) { return (rgb >> 8U & 0xffU) > (rgb >> 16U & 0xffU) + 15; });
    };
    CHECK(green_or_blue(" --set board.map.scan.finished=false") > 0.002);
    CHECK(green_or_blue("") == 0);
    write_forces(box, "Polacy;piechota;;;;;;0102\nRosjanie;piechota\n", ";Pola startowe");
    CHECK(has(box.run("check", "--json --set board.map.objective=[{at='0602'}]").out, "unreachable"));
}

TEST_CASE("a slip in a battle's own files is named") {
    struct Slip {
        std::string top;
        std::string map;
        std::string rows;
        std::string said;
    };
    const std::string swedes = "Polacy;piechota\nSzwedzi;piechota\n";
    for (const Slip& slip : std::vector<Slip>{
             {"fields.specjal = 'a'", "", swedes, R"(did you mean "special"?)"},
             {"fields.tury = 4", "", swedes, R"(nothing reads "tury")"},
             {"fields.museum.name = 'a'", "", swedes, "move this line to the top"},
             {"terrain.las.defence = 2", "", swedes, R"(did you mean "wood"?)"},
             {"fields.first = 'Rosjanie'", "", swedes, R"(no unit belongs to the side "Rosjanie")"},
             {"fields.first = 'Polcy'", "", swedes, R"(did you mean "Polacy"?)"},
             {"", "objective = [{ at = '0101', points = 1, side = 'Rosjanie' }]", swedes, "no unit belongs"},
             {"", "objective = [{ at = '0101' }]", swedes, "worth nothing"},
             {"", "objective = [{ at = 0101 }]", swedes, "cannot start with a zero"},
             {"", "objective = [{ at = '0101' }\nscale = 1", swedes, "11:13: error: this bracket is never closed"},
             {"", "", swedes + "Rosjanie;piechota\n", "this table has 3 sides"},
             {"", "", swedes + ";kawaleria\n", "this unit has no side"},
             {"", "", swedes, R"(do not read the column "dowódca")"}}) {
        const Sandbox box(battle_file(slip.top, slip.map));
        write_forces(box, slip.rows, ";Rozstawienie;Dowódca");
        const Result result = box.run("check");
        const std::string said = result.out + result.err;
        CHECK_MESSAGE(has(said, slip.said), said);
    }
}

TEST_CASE("two hexes that a spreadsheet took for a decimal are both set up") {
    const Sandbox box(battle_file());
    write_forces(box, "Polacy;piechota;;;;;;2;102.0103\nRosjanie;piechota\n", ";Ilość;Pola startowe");
    CHECK(box.run("check").err == std::string());
    write_forces(box, "Polacy;piechota;;;;;;2;102.011\nRosjanie;piechota\n", ";Ilość;Pola startowe");
    CHECK(has(box.run("check").err, R"("0110" is off the board)"));
}

TEST_CASE("a colour that a row chooses displaces the stock side's") {
    const Sandbox box(battle_file());
    write_forces(box, "Polacy;piechota\nSzwedzi;piechota;;;;;;niebieski\n", ";Kolor");
    box.build("--only units");
    CHECK(box.render("units").share_where([](unsigned rgb) { return rgb == 0x24508f; }) == 0);
    CHECK(box.render("units").share_where([](unsigned rgb) { return rgb == 0x000080; }) > 0);
}

TEST_CASE("only a published battle's rules speak of the published game") {
    const Sandbox box(battle_file());
    write_forces(box, two_infantries);
    box.build("--only rules");
    CHECK_FALSE(has(prose_of(box, "rules"), "oryginalnej"));
    box.build("--only rules --set fields.published=true");
    CHECK(has(prose_of(box, "rules"), "oryginalnej"));
}

TEST_CASE("a problem that shows in a stock file is told at the user's own line") {
    for (const std::string change :
         {"fields.accent = 'white'\nlookup.kind.own = { name = 'x' }\ncounters.units.fields.kind = 'own'",
          "table.results.rows = [{ other = 1 }]", "table.artillery.rows = [{ distance = 1 }]"}) {
        const Sandbox box(battle_file(change));
        write_forces(box, "Polacy;artyleria\nRosjanie;piechota\n");
        const Node problems = problems_of(box);
        CHECK_FALSE(problems.items.empty());
        for (const Node& problem : problems.items) {
            CHECK_MESSAGE(problem["file"].text.starts_with(box.path("game")), problem["message"].text);
        }
    }
}

TEST_CASE("a starter's cover shows the whole set-up") {
    for (const auto& [starter, infantry, cavalry] : {std::tuple{"battle", 7, 4}, std::tuple{"wargame", 8, 2}}) {
        const Sandbox box;
        REQUIRE(run_program({"new", starter, box.path("game"), "--lang", "en"}).status == 0);
        box.build();
        const std::vector<Word> words = box.pages("kit").front().words;
        CHECK(std::ranges::count(words, "In", &Word::text) == infantry);
        CHECK(std::ranges::count(words, "C", &Word::text) == cavalry);
    }
}

TEST_CASE("odds are printed with the language's own percent sign") {
    const Sandbox box;
    REQUIRE(run_program({"new", "battle", box.path("game"), "--lang", "fr"}).status == 0);
    box.build("--only rules");
    const std::string text = box.text("rules");
    CHECK(has(text, "33 %"));
    CHECK(!has(text, "33%"));
}

} // namespace pb::test
