#include "input/edit.h"
#include "input/json.h"
#include "input/recode.h"
#include "input/table.h"
#include "input/toml.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// One way of saving a text.
struct Saving {
    std::string encoding;
    std::string line_end;
    std::string mark;
    bool loose_accents = false;
    bool named = false; ///< the reader is told the encoding

    [[nodiscard]] std::string bytes_of(const std::string& text) const {
        const std::string lines = replaced(text, "\n", line_end);
        return encoded(loose_accents ? replaced(lines, "ó", "o\u0301") : lines, encoding).value_or("not encoded");
    }
};

std::vector<Saving> savings() {
    return {{"UTF-8", "\n", ""},
            {"UTF-8", "\n", "\uFEFF"},
            {"UTF-8", "\r\n", "\uFEFF", true},
            {"UTF-8", "\r", ""},
            {"UTF-16LE", "\r\n", "\xFF\xFE"},
            {"UTF-16BE", "\n", "\xFE\xFF", true},
            {"UTF-16LE", "\n", ""},
            {"UTF-32LE", "\r\n", std::string("\xFF\xFE\0\0", 4)},
            {"Windows-1250", "\r\n", ""},
            {"GB18030", "\r\n", "", false, true}};
}

struct SavedFile {
    Saving saving;
    std::string bytes;
    Source source;

    SavedFile(Saving how, const std::string& text)
        : saving(std::move(how)), bytes(saving.mark + saving.bytes_of(text)) {
        source = traced_source("a", bytes,
                               decode_text(bytes, saving.named ? saving.encoding : "", "pl").value_or(DecodedText{}));
    }

    void check(const Place& place, const std::string& written) const {
        INFO(saving.encoding, ": ", written);
        REQUIRE(place.begin <= place.end);
        CHECK(bytes.substr(place.begin, place.end - place.begin) == saving.bytes_of(written));
    }
};

} // namespace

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
        const auto edited = with_replacements(file.bytes, {{rows[0]["d"].place, "ż"},
                                                           {rows[0]["c"].place, "1"},
                                                           {rows[1]["name"].place, "2"},
                                                           {rows[1]["tekst"].place, "3"},
                                                           {rows[1]["c"].place, "4"},
                                                           {rows[1]["d"].place, "5"}});
        CHECK(edited ==
              SavedFile(saving, "sep=;\nname;tekst ;c;d;e\n żółw ;\"ó\n\"\"ż\"\"\";1;ż;7\n2;3;4; 5;x\nłoś").bytes);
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

TEST_CASE("an edit is refused where it cannot be written in the file's encoding") {
    Problems problems;
    const SavedFile legacy({"Windows-1250", "\n", ""}, "a = 'żółć'");
    const Place place = read_toml(legacy.source, problems).value_or(Node{})["a"].place;
    CHECK(with_replacements(legacy.bytes, {{place, "'ż'"}}) == "a = '\xBF'");
    CHECK_FALSE(with_replacements(legacy.bytes, {{place, "'я'"}}).has_value());
    CHECK_FALSE(with_replacements(legacy.bytes, {{place, "1"}, {place, "2"}}).has_value());
    const SavedFile shifting({"ISO-2022-JP", "\n", "", false, true}, "a = '日本'");
    const Node value = read_toml(shifting.source, problems).value_or(Node{})["a"];
    CHECK(value.text == "日本");
    CHECK_FALSE(with_replacements(shifting.bytes, {{value.place, "1"}}).has_value());
}

} // namespace pb::test
