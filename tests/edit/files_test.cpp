#include "edit/csv.h"
#include "edit/edit.h"
#include "input/files.h"
#include "support/sandbox.h"
#include "support/savings.h"

namespace pb::test {
namespace {

void check_edit(const std::string& before, const std::function<void(TextFile&)>& change, const std::string& after) {
    for (const Saving& saving : savings()) {
        INFO(saving.encoding, ": ", before);
        const SavedFile saved(saving, before);
        TextFile file(*saved.source, saved.bytes);
        change(file);
        REQUIRE(file.text() == after);
        CHECK(file.bytes() == SavedFile(saving, after).bytes);
    }
}

std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const EditRefusal& refusal) {
        return in_words(refusal.message, {});
    }
    return "not refused";
}

Source source_in(const Sandbox& box, const std::string& name) {
    Problems ignored;
    return Files{box.path(""), box.path(""), {}}.read_text(box.path(name), {}, ignored);
}

Edit edit_of_texts(const Sandbox& box, const std::map<std::string, std::string>& texts) {
    Edit edit(box.path("game"));
    for (const auto& [name, text] : texts) {
        edit.open(source_in(box, name)).set_text(text);
    }
    return edit;
}

} // namespace

TEST_CASE("edit: a cell keeps the table's separator and quoting") {
    const auto fill = [](TextFile& file) {
        set_csv_cells(file, {{{1, 3}, "ż"},
                             {{1, 0}, "a, b"},
                             {{2, 1}, "x"},
                             {{2, 2}, "say \"a;b\"\nż"},
                             {{3, 2}, " 5 "},
                             {{3, 3}, "6"}});
    };
    check_edit("sep=;\nname;tekst ;c;d\n żółw ;\"ó\";;\n1;\"\";;x\nłoś", fill,
               "sep=;\nname;tekst ;c;d\n a, b ;\"ó\";;ż\n1;\"x\";\"say \"\"a;b\"\"\nż\";x\nłoś;;5;6");
    check_edit(
        "name\nłoś\n",
        [](TextFile& file) {
            set_csv_cells(file, {{{1, 0}, "łoś; b"}});
        },
        "name\n\"łoś; b\"\n");
}

TEST_CASE("edit: rows and columns are added, moved and removed") {
    const std::string table = "Tytuł żółć\n\nname\tn\n\"a\nb\"\t1\n\"c\"\t2";
    check_edit(
        table, [](TextFile& file) { add_csv_rows(file, 4, {Strings{"d"}}); }, table + "\n\"d\"\t");
    check_edit(
        table, [](TextFile& file) { remove_csv_row(file, 3); }, "Tytuł żółć\n\nname\tn\n\"a\nb\"\t1");
    check_edit(
        table, [](TextFile& file) { move_csv_row(file, 3, 2); }, "Tytuł żółć\n\nname\tn\n\"c\"\t2\n\"a\nb\"\t1");
    check_edit(
        table, [](TextFile& file) { CHECK(add_csv_column(file, 1, "cost") == 2); },
        "Tytuł żółć\n\nname\tn\tcost\n\"a\nb\"\t1\t\n\"c\"\t2\t");
    check_edit(
        table, [](TextFile& file) { remove_csv_column(file, 1, 0); }, "Tytuł żółć\n\nn\n1\n2");
}

TEST_CASE("edit: a text saved whole keeps the bytes of the lines that are the same") {
    const std::string bytes = "# Tytuł\r\n\r\nzo\u0301łw\nstary\rkoniec\r\n";
    TextFile file(*traced_source("a.md", bytes, decode_text(bytes).value_or(DecodedText{})), bytes);
    file.set_text("# Tytuł\n\nzółw\nnowy\nakapit\nkoniec\n");
    CHECK(file.bytes() == "# Tytuł\r\n\r\nzo\u0301łw\nnowy\r\nakapit\rkoniec\r\n");
}

TEST_CASE("edit: letters that the file's encoding lacks, or that would be misread in it, are refused") {
    const SavedFile legacy({"Windows-1250", "\n", ""}, "żółć");
    TextFile file(*legacy.source, legacy.bytes);
    CHECK(has(refusal_of([&] { file.set_text("я"); }), "cannot be written in Windows-1250"));
    CHECK(has(refusal_of([&] { file.set_text("ż čččč"); }), "cannot be written in Windows-1250"));
    CHECK(file.bytes() == legacy.bytes);

    const SavedFile shifting({"ISO-2022-JP", "\n", "", false, true}, "a = '日本'");
    CHECK(has(refusal_of([&] { TextFile(*shifting.source, shifting.bytes).set_text("a = '日'"); }), "cannot follow"));
}

TEST_CASE("edit: undo and redo reach across files") {
    const Sandbox box;
    box.write("game/a.md", "a\r\n");
    box.write("game/b.md", "b");
    const auto both = [&] { return box.read("game/a.md") + box.read("game/b.md"); };
    History history;
    history.save(edit_of_texts(box, {{"game/a.md", "a\n"}}));
    CHECK_FALSE(history.can_undo());
    history.save(edit_of_texts(box, {{"game/a.md", "1\n"}, {"game/b.md", "2"}}));
    history.save(edit_of_texts(box, {{"game/b.md", "3"}}));
    history.undo();
    CHECK(both() == "1\r\n2");
    history.undo();
    CHECK(both() == "a\r\nb");
    history.redo();
    CHECK(both() == "1\r\n2");
    history.save(edit_of_texts(box, {{"game/b.md", "4"}}));
    CHECK_FALSE(history.can_redo());
}

TEST_CASE("edit: a new file takes no other's place, and is undone too") {
    const Sandbox box;
    box.write("game/a.md", "old");
    Edit edit(box.path("game"));
    CHECK(has(refusal_of([&] { edit.create(box.path("game/a.md"), "new"); }), "already"));
    CHECK(has(refusal_of([&] { edit.create(box.path("game/../b.md"), "new"); }), "not one of the files"));
    edit.create(box.path("game/text/b.md"), "new");
    History history;
    history.save(edit);
    CHECK(box.read("game/text/b.md") == "new");
    history.undo();
    CHECK_FALSE(box.has("game/text/b.md"));
    history.redo();
    CHECK(box.read("game/text/b.md") == "new");
}

TEST_CASE("edit: a file changed elsewhere, read-only or outside the folder is never written") {
    const Sandbox box;
    for (const char* name : {"game/a.md", "game/b.md", "beside.md"}) {
        box.write(name, "old");
    }
    History history;
    const Source read_earlier = source_in(box, "game/b.md");
    const Edit edit = edit_of_texts(box, {{"game/a.md", "new"}, {"game/b.md", "new"}});

    SUBCASE("changed before the edit is saved") {
        box.write("game/b.md", "theirs");
        CHECK(has(refusal_of([&] { history.save(edit); }), "changed meanwhile"));
        CHECK(has(refusal_of([&] { Edit(box.path("game")).open(read_earlier); }), "changed meanwhile"));
        CHECK(box.read("game/a.md") + box.read("game/b.md") == "oldtheirs");
    }
    SUBCASE("changed before it is undone") {
        history.save(edit);
        box.write("game/b.md", "theirs");
        CHECK(has(refusal_of([&] { history.undo(); }), "changed meanwhile"));
        CHECK(box.read("game/a.md") + box.read("game/b.md") == "newtheirs");
    }
    SUBCASE("the second of two is read-only") {
        fs::permissions(box.path("game/b.md"), fs::perms::owner_read);
        CHECK(refusal_of([&] { history.save(edit); }) != "not refused");
        CHECK(box.read("game/a.md") + box.read("game/b.md") == "oldold");
        CHECK_FALSE(history.can_undo());
    }
    SUBCASE("outside, even through a link") {
        CHECK(has(refusal_of([&] { edit_of_texts(box, {{"beside.md", "new"}}); }), "not one of the files"));
        if (!on_windows) {
            fs::create_symlink(box.path("beside.md"), box.path("game/link.md"));
            CHECK(has(refusal_of([&] { edit_of_texts(box, {{"game/link.md", "new"}}); }), "not one of the files"));
        }
    }
#ifdef _WIN32
    SUBCASE("the second of two is open in Excel") {
        while_held_open(box.path("game/b.md"), [&] {
            CHECK(has(refusal_of([&] { history.save(edit); }), "b.md\" is open in another program"));
        });
        CHECK(box.read("game/a.md") + box.read("game/b.md") == "oldold");
        history.save(edit);
        CHECK(box.read("game/a.md") + box.read("game/b.md") == "newnew");
    }
#endif
}

} // namespace pb::test
