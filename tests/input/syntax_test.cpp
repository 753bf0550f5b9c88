#include "input/json.h"
#include "input/markdown.h"
#include "input/toml.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// "line:column message" of the first problem.
template <class Reader> std::string refusal_by(Reader read, const std::string& text) {
    Problems problems;
    read(make_source("a", text), problems);
    for (const Problem& problem : problems.sorted()) {
        return std::to_string(problem.place.line) + ":" + std::to_string(problem.place.column) + " " +
               in_words(problem, {});
    }
    return "";
}

std::string times(std::size_t count, const std::string& part) { return joined(Strings(count, part), ""); }

} // namespace

TEST_CASE("a missing closing quotation mark is named, at the mark that opens") {
    CHECK(refusal_by(read_toml, "a = 1\ntitle = \"Herbs\nb = \"x\"") == "2:9 this quotation mark is never closed");
    CHECK(refusal_by(read_toml, "a = ['x', 'y]") == "1:11 this quotation mark is never closed");
    CHECK(refusal_by(read_toml, "# it's\nterrain = \"\"\"\n. .\n[cards.a]\n") ==
          "2:11 this quotation mark is never closed");
    CHECK(refusal_by(read_json, "{\"a\": \"x,\n\"b\": 1}") == "1:7 this quotation mark is never closed");
    CHECK(refusal_by(read_json, "[\"x") == "1:2 this quotation mark is never closed");
    CHECK_FALSE(has(refusal_by(read_toml, "a = 2.5\""), "never closed"));
    CHECK_FALSE(has(refusal_by(read_json, R"({"a" "b"})"), "never closed"));
}

TEST_CASE("a number that is too large to be read is named") {
    CHECK(refusal_by(read_toml, "a = 99999999999999999999\n") == "1:5 this number is too large to be read");
    CHECK(refusal_by(read_toml, "a = [1, -1e999]") == "1:9 this number is too large to be read");
    CHECK(refusal_by(read_json, "[1e999]") == "1:2 this number is too large to be read");
}

TEST_CASE("a text file of too many values is refused before they are held") {
    CHECK(has(refusal_by(read_toml, "a = [" + times(1'000'001, "1,") + "]"), "a million values"));
    CHECK(has(refusal_by(read_toml, times(400'000, "a.b.c = 1\n")), "a million values"));
    CHECK(has(refusal_by(read_toml, times(400'000, "1.2.3 = 1\n")), "a million values"));
    CHECK(has(refusal_by(read_markdown, times(1'000'001, "#\n")), "a million"));
}

TEST_CASE("nesting is refused at the depth that the message gives") {
    CHECK(refusal_by(read_markdown, times(64, "- ") + "a").empty());
    CHECK(has(refusal_by(read_markdown, times(65, "- ") + "a"), "limit of 64"));
    CHECK(refusal_by(read_json, times(64, "[") + times(64, "]")).empty());
    CHECK(has(refusal_by(read_json, times(65, "[") + times(65, "]")), "limit of 64"));
}

} // namespace pb::test
