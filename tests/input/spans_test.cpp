#include "input/json.h"
#include "input/table.h"
#include "input/toml.h"
#include "support/sandbox.h"
#include "support/savings.h"

namespace pb::test {

TEST_CASE("a TOML value spans the bytes that it was written as") {
    const std::string text =
        "a = 1_000 # żółw\n\"żółć\" . b='x\"'\nlist = [ 'ó]', # ]\n [+1.50, true], { k = \"\\\"ż\" } ]\n"
        "day = 1831-02-25 09:30:00  \n[ t.'ą' ]\nlong = \"\"\"\nżó \\\n  \\u0142w\"\"\"\"\n[[r]]\nn = -2";
    for (const Saving& saving : savings()) {
        const SavedFile file(saving, text);
        Problems problems;
        const Node tree = read_toml(file.source, problems).value_or(Node{});
        file.check(tree.place, text);
        file.check(tree["a"].key_place, "a");
        file.check(tree["a"].place, "1_000");
        file.check(tree["żółć"].key_place, "\"żółć\"");
        file.check(tree["żółć"].place, "\"żółć\"");
        file.check(tree["żółć"]["b"].key_place, "b");
        file.check(tree["żółć"]["b"].place, "'x\"'");
        const Node& list = tree["list"];
        file.check(list.place, "[ 'ó]', # ]\n [+1.50, true], { k = \"\\\"ż\" } ]");
        file.check(list.items.at(0).place, "'ó]'");
        file.check(list.items.at(1).items.at(0).place, "+1.50");
        file.check(list.items.at(1).items.at(1).place, "true");
        file.check(list.items.at(2).place, R"({ k = "\"ż" })");
        file.check(list.items.at(2)["k"].place, R"("\"ż")");
        file.check(tree["day"].place, "1831-02-25 09:30:00");
        file.check(tree["t"]["ą"].place, "[ t.'ą' ]");
        file.check(tree["t"]["ą"].key_place, "'ą'");
        const Node& lines = tree["t"]["ą"]["long"];
        file.check(lines.place, "\"\"\"\nżó \\\n  \\u0142w\"\"\"\"");
        file.check(place_within(lines, lines.text.find("ó")), "ó");
        file.check(place_within(lines, lines.text.find("ł")), "\\u0142");
        file.check(place_within(lines, lines.text.find('w')), "w");
        file.check(tree["r"].items.at(0).place, "[[r]]");
        file.check(tree["r"].items.at(0)["n"].place, "-2");
        CHECK(tree["a"].number == 1000);
    }
}

TEST_CASE("a CSV cell spans the bytes that it was written as, and a blank one knows where it would go") {
    for (const Saving& saving : savings()) {
        const SavedFile file(saving, "sep=;\nname;tekst ;c;d;e\n żółw ;\"ó\n\"\"ż\"\"\";;;7\n;\"\";; ;x\nłoś");
        Problems problems;
        const Table table =
            make_table(read_csv(file.source, problems).value_or(Records{}), {}, problems).value_or(Table{});
        const std::vector<Node>& rows = table.rows.items;
        file.check(table.header.items.at(1).place, "tekst");
        file.check(rows.at(0)["name"].place, "żółw");
        file.check(rows.at(0)["tekst"].place, "\"ó\n\"\"ż\"\"\"");
        file.check(rows.at(0)["e"].place, "7");
        file.check(rows.at(1).place, ";\"\";; ;x");
        file.check(rows.at(2)["name"].place, "łoś");
        CHECK(rows.at(2)["e"].place.begin == file.bytes.size());
    }
}

TEST_CASE("a JSON value has its line, its column and its bytes") {
    for (const Saving& saving : savings()) {
        const SavedFile file(saving,
                             "{\"żółć\" : \"\\\"ó\\\\\",\n \"ż\":[1,2 ,3], \"o\":{\"n\":-1.5e1,\"l\":[null,{}]}\n}");
        Problems problems;
        const Node tree = read_json(file.source, problems).value_or(Node{});
        file.check(tree["żółć"].key_place, "\"żółć\"");
        file.check(tree["żółć"].place, R"("\"ó\\")");
        file.check(tree["ż"].place, "[1,2 ,3]");
        file.check(tree["o"].place, R"({"n":-1.5e1,"l":[null,{}]})");
        file.check(tree["o"]["n"].place, "-1.5e1");
        file.check(tree["o"]["l"].items.at(0).place, "null");
        file.check(tree["o"]["l"].items.at(1).place, "{}");
        CHECK(std::pair(tree["o"]["n"].place.line, tree["o"]["n"].place.column) == std::pair(2, 25));
        CHECK(tree["o"]["n"].number == -15);
    }
}

} // namespace pb::test
