// Worksheets, large print, and the masters for a class.
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* lesson_game = R"(languages = ["en", "pl", "fr"]
counters.units.rows = [{ side = "north", type = "infantry", name = "Foot", attack = 77, count = 3 }]
counters.markers.rows = [{ type = "cavalry", attack = 88 }]
board.map = { columns = 4, rows = 3 }
document.rules = { source = "rules.md" }
document.sheet = { source = "sheet.md", layout = "worksheet" }
document.key = { source = "sheet.md", layout = "worksheet", answers = true }
document.poster = { source = "rules.md", layout = "poster" }
)";

void write_lesson(const Sandbox& box) {
    box.write("game/rules.md", "# Rulebook\n\nMove and fire.");
    box.write("game/sheet.md", "# Quiz\n\n3. How many?\n\n   - [ ] few\n\n{answer 2} Exactly {units.count} regiments.");
}

} // namespace

TEST_CASE("a worksheet has tick boxes, and cells to write in") {
    const Sandbox box("document.a = { source = 'a.md', layout = 'worksheet' }");
    box.write("game/a.md", "Year ☐ 1791\n\n- [ ] True\n\n| Turn | Losses |\n|---|---|\n| one | |\n| two | |\n");
    box.build("--strict --only a");
    const PdfPage page = box.pages("a").front();
    CHECK_FALSE(has(page.text, "["));
    CHECK(page.find("two").y - page.find("one").y >= 10);
    CHECK(page.find("Losses").x < 70);

    const Bitmap drawn = box.render("a", 0, 200);
    const auto lines_crossed = [&](double from, double to, double y) {
        int lines = 0;
        for (int step = 0; from + step * 0.1 < to; ++step) {
            const auto is_inked = [&](int at) { return (drawn.at({from + at * 0.1, y}) & 0xFFU) < 200; };
            lines += is_inked(step) && !is_inked(step - 1) ? 1 : 0;
        }
        return lines;
    };
    CHECK(lines_crossed(10, page.find("True").x - 0.3, page.find("True").centre().y) == 2);
    CHECK(lines_crossed(page.find("Year").right() + 0.5, page.find("1791").x - 0.3, page.find("1791").centre().y) == 2);
    CHECK(lines_crossed(page.find("one").right() + 0.5, 205, page.find("one").centre().y) == 2);
}

TEST_CASE("a marked choice is for the teacher, and pupils get an empty box") {
    const Sandbox box("document.a = { source = 'a.md', layout = 'worksheet' }");
    box.write("game/a.md", "1. Who won?\n\n   - [ ] North\n   - [ ] South\n");
    box.build("--only a");
    const Bitmap unmarked = box.render("a");
    box.write("game/a.md", "1. Who won?\n\n   - [ ] North\n   - [x] South\n");
    box.build("--only a");
    CHECK(box.render("a").pixels == unmarked.pixels);
    box.build("--for class");
    CHECK(has(box.pages("class").front().text, "South"));
    CHECK_FALSE(has(box.pages("class").front().text, "North"));

    box.write("game/a.md", "Who won? {answer 2} South");
    CHECK(has(box.run("check").err, "start a new paragraph"));
}

TEST_CASE("a question stays with its table, wherever the page ends") {
    const Sandbox box("document.a = { source = 'a.md', layout = 'worksheet', contents = false }");
    std::string text;
    for (int n = 0; n < 24; ++n) {
        const std::string id = std::to_string(n);
        text += "Ask" + id + " ";
        for (int word = 0; word < 8 + n * 7 % 45; ++word) {
            text += "something ";
        }
        text.append("\n\n| A | B |\n|---|---|\n| a | |\n| b | |\n| last").append(id).append(" | |\n\n");
    }
    box.write("game/a.md", text);
    box.build("--only a");
    REQUIRE(box.pages("a").size() > 4);
    for (const PdfPage& page : box.pages("a")) {
        CHECK(occurrences(page.text, "Ask") == occurrences(page.text, "last"));
    }
}

TEST_CASE("in large print every word of a table or a figure is large, and none is on another") {
    const Sandbox box(R"(
table.t.rows = [{ a = "Woodland", b = "Marshland" }]
document.a = { source = "a.md", large_print = true }
figure.fixed = { type = "table", from = "t", column = [
  { title = "Terrain", text = "{a}", width = 19 }, { title = "Cover", layer = [{ type = "text", text = "{b}" }] }] }
figure.key = { type = "layers", height = 10, layer = [{ type = "text", text = "Symbols" }] }
)");
    std::string wide = "| Who |";
    std::string rule = "|---|";
    std::string row = "| Foot |";
    for (int n = 0; n < 9; ++n) {
        wide += " Against" + std::to_string(n) + " |";
        rule += "---|";
        row += " chance" + std::to_string(n) + " |";
    }
    box.write("game/a.md", "Body\n\n![Caption](fixed)\n\n![](key)\n\n" + wide + "\n" + rule + "\n" + row);
    box.build("--strict --only a");
    const PdfPage page = box.pages("a").front();
    CHECK(occurrences(page.text, "chance") == 9);
    CHECK(occurrences(page.text, "Foot") > 1);
    for (const Word& word : page.words) {
        CHECK_MESSAGE(word.box.height > page.find("Body").height * 0.99, word.text);
        CHECK(std::ranges::count_if(page.words,
                                    [&](const Word& other) { return other.box.contains(word.box.centre()); }) == 1);
    }
}

TEST_CASE("--for class gives a teacher's page, and then one master of each thing") {
    const Sandbox box(lesson_game);
    write_lesson(box);
    box.build("--for class --sets 15 --strict");
    CHECK_FALSE(box.has("out/game/kit.pdf"));
    const std::vector<PdfPage> pages = box.pages("class");
    REQUIRE(pages.size() == 5);
    for (const char* words : {"For the teacher", "Units · Markers 2 15", "Map 3 15", "Rules 4 15", "Sheet 5 30",
                              "3. How many?", "Exactly 3 regiments."}) {
        CHECK_MESSAGE(has(pages[0].text, words), pages[0].text);
    }
    CHECK(occurrences(pages[1].text, "77") == 3);
    CHECK(occurrences(pages[1].text, "88") == 1);
    CHECK(has(pages[3].text, "Rulebook"));
    CHECK(has(pages[4].text, "How many?"));
    CHECK_FALSE(has(pages[4].text, "regiments"));

    box.build("--for class --lang pl");
    CHECK(has(box.text("class"), "Dla nauczyciela"));
    box.build("--for class --lang fr");
    CHECK(has(box.text("class"), "Que photocopier"));
}

TEST_CASE("--for class multiplies a sheet that is printed several times, and gives each scenario a file") {
    const Sandbox box("cards.deck = { copies = 5, rows = [{ name = 'Pass', count = 10 }] }\n[scenario.ford]");
    box.build("--for class --sets 7");
    CHECK(has(box.pages("class").front().text, "35"));
    CHECK(has(box.text("class-ford"), "Pass"));
}

TEST_CASE("a component named class clashes only under --for class") {
    const Sandbox box("cards.class.rows = [{ name = 'Wizard' }]");
    box.build();
    const Result clash = box.run("build", "--for class");
    CHECK(clash.status == 1);
    CHECK(has(clash.err, "--for class writes class.pdf"));
    CHECK_FALSE(has(box.text("class"), "teacher"));
}

} // namespace pb::test
