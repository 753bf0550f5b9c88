// Nothing in a document runs off its page, however long it is.
#include "support/sandbox.h"

namespace pb::test {
namespace {

std::string counted_words(int count) {
    std::string words;
    for (int n = 0; n < count; ++n) {
        words += "w" + std::to_string(n) + " ";
    }
    return words;
}

std::vector<PdfPage> pages_of(const std::string& markdown, const std::string& game = "") {
    const Sandbox box(game + "\ndocument.doc.source = 'doc.md'");
    box.write("game/doc.md", markdown);
    box.build("--only doc");
    return box.pages("doc");
}

/// Each of the first `count` counted words stands once, and between the margins.
void check_all_shown(const std::vector<PdfPage>& pages, int count) {
    std::map<std::string, int> shown;
    for (const PdfPage& page : pages) {
        for (const Word& word : page.words) {
            shown[word.text] += Rect::of(page.size).grown(-12).contains(word.box) ? 1 : 0;
        }
    }
    Strings wrong = split(trimmed(counted_words(count)), ' ');
    std::erase_if(wrong, [&](const std::string& word) { return shown[word] == 1; });
    CHECK(joined(wrong, " ") == "");
}

/// Rows named w0 and up, on two sides in turn.
std::string long_army(int count) {
    std::string rows;
    for (int n = 0; n < count; ++n) {
        rows += "{ name = 'w" + std::to_string(n) + "', side = '" + (n % 2 == 0 ? "north" : "south") + "' },";
    }
    return "template.t.layer = [{ type = 'rect', fill = 'grey' }]\ncounters.units = { template = 't', rows = [" + rows +
           "] }\n";
}

} // namespace

TEST_CASE("a long order of battle goes on under its sides' names, and starts under its heading") {
    const std::vector<PdfPage> pages = pages_of("Words.\n\n## Armies\n\n![](units/forces)", long_army(220));
    check_all_shown(pages, 220);
    CHECK((has(pages.front().text, "Armies") && has(pages.front().text, "w0 ")));
    for (const PdfPage& page : pages) {
        CHECK(has(lower_case(page.text), "south"));
    }
}

TEST_CASE("a paragraph, a cell, a box and a chart that are taller than a page lose no word") {
    check_all_shown(pages_of(counted_words(9000)), 9000);
    check_all_shown(pages_of("| a | b |\n|---|---|\n| one | " + counted_words(1500) + "|"), 1500);
    check_all_shown(pages_of("> ### Box\n>\n> | a |\n> |---|\n> | " + counted_words(1500) + "|"), 1500);
    check_all_shown(
        pages_of("![](c)", long_army(90) + "figure.c = { type = 'chart', from = 'units', text = '{name}' }"), 90);
}

TEST_CASE("a deep list stays in its column") {
    std::string list;
    for (std::size_t n = 0; n < 60; ++n) {
        list += std::string(2 * n, ' ') + "- w" + std::to_string(n) + "\n";
    }
    check_all_shown(pages_of(list), 60);
}

TEST_CASE("a list counts from its first number, even 0, and a chart's numbers stand in order") {
    CHECK(has(pages_of("0. zero\n1. one").front().text, "0."));
    const PdfPage chart = pages_of("![](c)", "table.t.rows = [{ cost = 30 }, { cost = 100 }, { cost = 4 }]\n"
                                             "figure.c = { type = 'chart', from = 't', text = '{cost}' }")
                              .front();
    CHECK((chart.find("4").y < chart.find("30").y && chart.find("30").y < chart.find("100").y));
}

TEST_CASE("a table on a piece stops at the piece's edge, with a warning") {
    const Sandbox box("table.all.combine.n = { from = 1, to = 500 }\ncards.a.template = 't'\n"
                      "template.t.layer = [{ type = 'table', from = 'all', inset = 5, column = [{ text = 'w{n}' }] }]");
    CHECK(has(box.run("build").err, "more rows than the piece has room for"));
    CHECK((has(box.text("a"), "w12 ") && !has(box.text("a"), "w100 ")));
}

} // namespace pb::test
