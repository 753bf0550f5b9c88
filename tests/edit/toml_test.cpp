#include "edit/toml/spelling.h"
#include "edit/toml/toml.h"
#include "input/toml.h"
#include "support/savings.h"

namespace pb::test {
namespace {

using Verb = Change::Verb;

Change toml_change(Verb verb, const std::string& path, const std::string& value = "0", std::size_t to = 0) {
    return {verb, split(path, '.'), read_assignment("v=" + value).value_or(Node{})["v"], to};
}

/// It must come out the same however the file was saved.
void check_change(const std::string& before, const Change& change, const std::string& after) {
    for (const Saving& saving : savings()) {
        INFO(saving.encoding, ": ", before);
        const std::string lead = "# żółć\n\n";
        const SavedFile saved(saving, lead + before);
        TextFile file(*saved.source, saved.bytes);
        change_toml(file, change);
        REQUIRE(file.text() == lead + after);
        CHECK(file.bytes() == SavedFile(saving, lead + after).bytes);
    }
}

void check_set(const std::string& before, const std::string& path, const std::string& value, const std::string& after) {
    check_change(before, toml_change(Verb::set, path, value), after);
}

void check_add(const std::string& before, const std::string& path, const std::string& value, const std::string& after) {
    check_change(before, toml_change(Verb::add, path, value), after);
}

void check_remove(const std::string& before, const std::string& path, const std::string& after) {
    check_change(before, toml_change(Verb::remove, path), after);
}

} // namespace

TEST_CASE("edit: a TOML value keeps its quotation marks, its spacing and its comment") {
    check_set("a  =  1_000 # ó\n", "a", "2", "a  =  2 # ó\n");
    check_set("a = 'ó'\n", "a", R"("ó\\ż")", "a = 'ó\\ż'\n");
    check_set("a = 'x'\n", "a", R"("it's")", "a = \"it's\"\n");
    check_set("a = '''\nx\ny\n'''\n", "a", R"("x\nż\n")", "a = '''\nx\nż\n'''\n");
    check_set("a = \"x\"", "a", R"("x\n\"y\"")", "a = \"\"\"\nx\n\"y\\\"\"\"\"");
    check_set("t = { pl = \"ó\", en = 'b' }\n", "t.en", "'c'", "t = { pl = \"ó\", en = 'c' }\n");
    check_set("[\"a b\"]\nColor = 1\n", "a b.colour", "2", "[\"a b\"]\nColor = 2\n");
}

TEST_CASE("edit: setting a whole table or list changes only what differs") {
    check_set("[t]\na = 1 # one\nb = 2\n", "t", "{ a = 5, c = 3 }", "[t]\na = 5 # one\nc = 3\n");
    check_set("l = [\n  1, # a\n  3, # c\n]\n", "l", "[1, 2, 3]", "l = [\n  1, # a\n  2,\n  3, # c\n]\n");
    check_set("[t]\nl.2.x = 1\n", "t.l", "[{ x = 1 }]", "[t]\nl = [\n  { x = 1 },\n]\n");
}

TEST_CASE("edit: a new key stands with its kin, and is written as they are") {
    check_set("a = 1\n\n# on t\n[t]\n", "b", "2", "a = 1\nb = 2\n\n# on t\n[t]\n");
    check_set("# on t\n[t]\n", "b", "{ pl = 'ż', en = 'z' }", "b = { pl = \"ż\", en = \"z\" }\n\n# on t\n[t]\n");
    check_set("[t]\n  a = 1 # x\n\n[u]\n", "t.b", "true", "[t]\n  a = 1 # x\n  b = true\n\n[u]\n");
    check_set("t = { a = 1 }\n", "t.hit points", "2", "t = { a = 1, \"hit points\" = 2 }\n");
    check_set("t = {}\n", "t.a", "2", "t = { a = 2 }\n");
    check_set("t.u.a = 1\nz = 0\n", "t.u.b", "2", "t.u.a = 1\nt.u.b = 2\nz = 0\n");
    check_set("l = [{ w.a = 1, z = 0 }]\n", "l.1.w.b", "2", "l = [{ w.a = 1, w.b = 2, z = 0 }]\n");
    check_set("a = 1\n", "side.poles.name", "'x'", "a = 1\n\n[side.poles]\nname = \"x\"\n");
    check_set("[c.a]\nx = 1\n\n[z]\n", "c.b", "{ size = 2 }", "[c.a]\nx = 1\n\n[c.b]\nsize = 2\n\n[z]\n");
    check_set("[c.a]\nx = 1\n", "c.n", "1", "[c]\nn = 1\n\n[c.a]\nx = 1\n");
    check_set("[[l]]\nx = 1\n[[l]]\nx = 2\n", "l.1.y", "3", "[[l]]\nx = 1\ny = 3\n[[l]]\nx = 2\n");
}

TEST_CASE("edit: a new item is laid out as the others are") {
    check_add("l = [1, 3]\n", "l.2", "2", "l = [1, 2, 3]\n");
    check_add("l = [1,]\n", "l.2", "2", "l = [1, 2,]\n");
    check_add("l = [\n\t1 # a\n]\n", "l.2", "2", "l = [\n\t1, # a\n\t2\n]\n");
    check_add("l = [\n  # on b\n  { b = 1 },\n]\n", "l.1", "{ a = 1 }",
              "l = [\n  { a = 1 },\n  # on b\n  { b = 1 },\n]\n");
    check_add("l = []\n", "l.1", "{ a = 1 }", "l = [\n  { a = 1 },\n]\n");
    const std::string part = R"({ text = "long enough for a line" })";
    check_add("l = [\n  {},\n]\n", "l.2", "{ l = [" + part + ", " + part + "] }",
              "l = [\n  {},\n  { l = [\n    " + part + ",\n    " + part + ",\n  ] },\n]\n");
    check_add("l = 'x'\n", "l.2", "'y'", "l = [\"x\", \"y\"]\n");
    check_add("[t]\n", "t.l.1", "1", "[t]\nl = [1]\n");
    check_add("[[t.l]]\na = 1\n[[t.l.m]]\n\n[z]\n", "t.l.2", "{ a = 2 }",
              "[[t.l]]\na = 1\n[[t.l.m]]\n\n[[t.l]]\na = 2\n\n[z]\n");
    check_add("[[l]]\n[[l.m]]\nx = 1\n", "l.1.m.1", "{ x = 0 }", "[[l]]\n[[l.m]]\nx = 0\n\n[[l.m]]\nx = 1\n");
}

TEST_CASE("edit: a removed value leaves no stray comma or line, and takes no other's comment") {
    check_remove("a = 1 # on a\n# on b\nb = 2", "a", "# on b\nb = 2");
    check_remove("a = 1\nb = 2", "b", "a = 1");
    check_remove("t = { a = 1, b = 2 }\n", "t.a", "t = { b = 2 }\n");
    check_remove("t = { a.x = 1, b = 2, a.y = 3 }\n", "t.a", "t = { b = 2 }\n");
    check_remove("t = { a = 1 }\n", "t.a", "t = {}\n");
    check_remove("l = [\n  1, # a\n  2, # b\n]\n", "l.1", "l = [\n  2, # b\n]\n");
    check_remove("l = [1, 2, # c\n  3]\n", "l.2", "l = [1, # c\n  3]\n");
    check_remove("[a]\n\n# on b\n[b]\nx = 1\n\n[c]\n\n[b.y]\n", "b", "[a]\n\n[c]\n");
    check_remove("[[l]]\nx = 1\n\n[[l]]\nx = 2\n", "l.1", "[[l]]\nx = 2\n");
    // Without the empty list, an included file's would come back.
    check_remove("[t]\n\n[[t.l]]\nx = 1\n", "t.l.1", "[t]\nl = []\n");
}

TEST_CASE("edit: a moved item takes its comments with it") {
    check_change("l = [1, 22, 3]\n", toml_change(Verb::move, "l.1", "0", 3), "l = [22, 3, 1]\n");
    check_change("l = [\n  # one\n  1,\n  2 # two\n]\n", toml_change(Verb::move, "l.2", "0", 1),
                 "l = [\n  2, # two\n  # one\n  1\n]\n");
    check_change("# one\n[[l]]\nx = 1\n[l.y]\n\n[[l]]\nx = 2\n", toml_change(Verb::move, "l.1", "0", 2),
                 "[[l]]\nx = 2\n\n# one\n[[l]]\nx = 1\n[l.y]\n");
}

TEST_CASE("edit: a change that makes no sense, or would change more, is refused") {
    const std::string text = "a = 1\nb = [1]\n[[l]]\n[z]\n[l.y]\nk = 1\n[[l]]\nk = 2\n";
    TextFile file(*make_source("a.toml", text), text);
    for (const Change& change :
         {toml_change(Verb::set, "a.x"), toml_change(Verb::set, "b.2"), toml_change(Verb::add, "b.3"),
          toml_change(Verb::remove, "c"), toml_change(Verb::move, "b.1", "0", 2), toml_change(Verb::move, "a", "0", 1),
          Change{Verb::set, {}}}) {
        CHECK_THROWS_AS(change_toml(file, change), EditRefusal);
        CHECK(file.bytes() == text);
    }
}

TEST_CASE("edit: typed digits become a number only where they would print the same") {
    for (const char* number : {"7", "-2", "+1", "1.50"}) {
        CHECK(toml_member(typed_value(number)) == number);
    }
    for (const std::string text : {"0102", "1,5", "1_000", "1e3", "true", "nan", "7 # x", ""}) {
        CHECK(toml_member(typed_value(text)) == '"' + text + '"');
    }
}

} // namespace pb::test
