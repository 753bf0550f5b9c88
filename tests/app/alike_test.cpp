#include "support/sandbox.h"

namespace pb::test {
namespace {

std::string table_of(int rows, const std::function<std::string(int)>& row) {
    std::string table = "name,count\n";
    for (int n = 1; n <= rows; ++n) {
        table += row(n) + "\n";
    }
    return table;
}

} // namespace

TEST_CASE("one cause gives one message, with a count of the rows that share it") {
    const Sandbox box("cards.a = { data = 'a.csv', template = 't' }\n"
                      "template.t.layer = [{ type = 'text', inset = 1, text = '{name}' },\n"
                      "                    { type = 'text', inset = 2, text = '{name}' }]");
    box.write("game/a.csv", table_of(30, [](int n) { return "Card " + std::to_string(n) + ",1"; }));
    const std::string said = box.run("check").err;
    CHECK_MESSAGE(occurrences(said, "warning:") == 2, said);
    CHECK_MESSAGE(occurrences(said, "the same in 29 more rows: the row \"Card 2\"") == 2, said);
    CHECK(box.run("check", "--json").json()["problems"].items.size() == 60);

    box.write("game/a.csv", table_of(3, [](int) { return "Card,many"; }));
    CHECK(has(box.run("list").err, "the same in 2 more rows: line 3, line 4"));
}

TEST_CASE("of many problems of one kind, the first few are told and the rest counted") {
    const Sandbox box("cards.a.data = 'a.csv'");
    box.write("game/a.csv", table_of(500, [](int n) { return "Card,x" + std::to_string(n); }));
    const Result result = box.run("check");
    CHECK(result.status == 1);
    CHECK(occurrences(result.err, "error:") == 8);
    CHECK(has(result.err, "492 more problems of this kind"));
}

TEST_CASE("a problem that shows in a stock template is told at the user's own row") {
    const Sandbox box("include = ['card-layouts']\ncards.a = { data = 'a.csv', template = 'text-card' }");
    box.write("game/a.csv", "name,text\nShort,Fine\nLong," + joined(Strings(900, "word"), " ") + "\n");
    const Node problems = box.run("check", "--json").json()["problems"];
    REQUIRE_FALSE(problems.items.empty());
    for (const Node& problem : problems.items) {
        CHECK_MESSAGE((problem["file"].text.ends_with("a.csv") && problem["line"].text == "3"),
                      problem["message"].text);
    }
}

} // namespace pb::test
