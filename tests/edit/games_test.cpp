#include "edit/csv.h"
#include "edit/settings.h"
#include "input/toml.h"
#include "load/draft.h"
#include "support/sandbox.h"

#include <random>
#include <utility>

namespace pb::test {
namespace {

Node merged_tree(const fs::path& game) {
    Problems problems;
    LoadOptions options;
    options.stock = fs::path(PUNCHBOARD_SHARE) / "templates";
    const auto written = read_written(game, options, problems);
    REQUIRE(written);
    return written->tree;
}

void save_setting(const Sandbox& box, Change::Verb verb, const std::string& path, const std::string& value = "0") {
    Edit edit(box.path("game"));
    change_setting(edit, merged_tree(box.path("game/game.toml")),
                   {verb, split(path, '.'), read_assignment("v=" + value).value_or(Node{})["v"]});
    History().save(edit);
}

std::map<fs::path, std::string> files_under(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
        files[path] = is_file(path) ? read_file(path) : "";
    }
    return files;
}

class Chance {
public:
    std::size_t below(std::size_t count) { return engine_() % count; }
    std::string number_to(std::size_t count) { return std::to_string(1 + below(count)); }

    std::string text() {
        const Strings pieces{"a", "Żółw", "\"", "'", "\\", "\n", "#", "]", "}", ",", ";", "=", " x", "'''", "\"\"\""};
        return "t" + pieces[below(pieces.size())] + pieces[below(pieces.size())];
    }

    Node value() {
        const Strings others{"7", "-0.25", "true", "[1, 2]", "[]", "{ deep = { er = 1 } }", "[{ k = 1 }, { k = 2 }]"};
        const std::size_t kind = below(2 * others.size());
        return kind < others.size() ? read_assignment("v=" + others[kind]).value_or(Node{})["v"]
                                    : Node::of_text("", text());
    }

    Change change(const Node& tree) {
        KeyPath path;
        const Node* holder = nullptr;
        const Node* node = &tree;
        while (!node->items.empty() && (path.size() < 2 || below(5) > 0)) {
            holder = std::exchange(node, &node->items[below(node->items.size())]);
            path.push_back(holder->is_list() ? std::to_string(node - holder->items.data() + 1) : node->key);
        }
        const bool is_item = holder != nullptr && holder->is_list();
        switch (below(5)) {
        case 0: return {Change::Verb::remove, path};
        case 1: return is_item ? Change{Change::Verb::move, path, {}, 1 + below(holder->items.size())} : change(tree);
        case 2: return is_item ? Change{Change::Verb::add, path, holder->items.back()} : change(tree);
        case 3: return {Change::Verb::set, node->is_table() ? child_of(path, "new " + number_to(9)) : path, value()};
        default: return {Change::Verb::set, path, value()};
        }
    }

private:
    std::mt19937 engine_{1831};
};

bool has_foreign_part(const Node& node, const Edit& edit, const Source& file) {
    return node.place.file != file || !edit.may_change(file) ||
           std::ranges::any_of(node.items, [&](const Node& item) { return has_foreign_part(item, edit, file); });
}

/// False if it was rightly refused.
bool try_setting(const fs::path& game, Chance& chance, History& history) {
    const Node before = merged_tree(game);
    const Change change = chance.change(before);
    INFO(game.string(), ": ", static_cast<int>(change.verb), " ", joined(change.path, "."));
    if (change.path.front() == "include") {
        return false;
    }
    Edit edit(game.parent_path());
    try {
        change_setting(edit, before, change);
    } catch (const EditRefusal& refusal) {
        const Node& part =
            *node_at(before, change.path.front() == "expect" ? KeyPath{"expect"} : known_part(before, change.path));
        CHECK_MESSAGE(has_foreign_part(part, edit, part.place.file), in_words(refusal.message, {}));
        return false;
    }
    history.save(edit);
    Node after = merged_tree(game);
    // Where an override was removed, what it hid is back.
    if (const Node* back = change.verb == Change::Verb::remove ? node_at(after, change.path) : nullptr;
        back != nullptr && node_at(before, parent_of(change.path))->is_table()) {
        CHECK(back->place.file->path != node_at(before, change.path)->place.file->path);
        after = changed(after, change);
    }
    CHECK(same_values(after, changed(before, change)));
    return true;
}

void try_cell(const fs::path& table, Chance& chance, History& history) {
    const auto opened = [&](Edit& edit) -> TextFile& { return edit.open(make_source(table, read_file(table))); };
    Edit edit(table.parent_path());
    TextFile& file = opened(edit);
    CsvCells meant = cells_of(file);
    const std::size_t row = 1 + chance.below(meant.size() - 1);
    const std::size_t column = chance.below(meant[row].size());
    meant[row][column] = trimmed(chance.text());
    set_csv_cells(file, {{{row, column}, meant[row][column]}});
    history.save(edit);
    Edit next(table.parent_path());
    CHECK(cells_of(opened(next)) == meant);
}

} // namespace

TEST_CASE("edit: what a stock file or a shared one supplies is overridden in the game file") {
    const std::string game = "include = [\"terrain\", \"own.toml\"]\n";
    const Sandbox box(game);
    box.write("punchboard.toml", "[fields]\nmuseum = 'M'\n\n[cover]\nparts = [{ a = 1 }, { a = 2 }]\nlist = [1]\n");
    box.write("game/own.toml", "[fields]\nturns = 8 # long\n");
    const std::string shared = box.read("punchboard.toml");

    save_setting(box, Change::Verb::set, "fields.turns", "9");
    CHECK(box.read("game/own.toml") == "[fields]\nturns = 9 # long\n");
    CHECK(box.read("game/game.toml") == game);

    save_setting(box, Change::Verb::set, "terrain.wood.move", "3");
    save_setting(box, Change::Verb::set, "fields.museum", "'N'");
    save_setting(box, Change::Verb::set, "cover.parts.2.a", "5");
    save_setting(box, Change::Verb::add, "cover.list.2", "2");
    CHECK(box.read("game/game.toml") == game + "\n[terrain.wood]\nmove = 3\n\n[fields]\nmuseum = \"N\"\n\n"
                                               "[cover]\nlist = [1, 2]\n\n[cover.parts.2]\na = 5\n");
    CHECK(box.read("punchboard.toml") == shared);
    CHECK_THROWS_AS(save_setting(box, Change::Verb::remove, "terrain.hill"), EditRefusal);
}

TEST_CASE("edit: random edits change just their value in every shipped game, and undoing them gives back its bytes" *
          doctest::test_suite("whole games")) {
    constexpr int edits_of_each = 40;
    const Sandbox box;
    fs::copy(source_folder() / "scenarios", box.path("games"), fs::copy_options::recursive);
    const auto original = files_under(box.path("games"));
    Chance chance;
    History history;
    Problems ignored;
    for (const fs::path& game : find_games(box.path("games"), ignored)) {
        int made = 0;
        for (int n = 0; n < edits_of_each; ++n) {
            made += try_setting(game, chance, history) ? 1 : 0;
        }
        CHECK(made > edits_of_each / 2);
        for (const fs::path& file : entries_of(game.parent_path())) {
            for (int n = 0; extension_of(file) == ".csv" && n < edits_of_each; ++n) {
                try_cell(file, chance, history);
            }
        }
    }
    const auto edited = files_under(box.path("games"));
    while (history.can_undo()) {
        history.undo();
    }
    CHECK((files_under(box.path("games")) == original));
    while (history.can_redo()) {
        history.redo();
    }
    CHECK((files_under(box.path("games")) == edited));
}

} // namespace pb::test
