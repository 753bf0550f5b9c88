#include "studio/written_table.h"

#include "base/limits.h"
#include "input/table.h"
#include "load/components/component.h"

namespace pb {
namespace {

KeyPath path_of_rows(const Node& tree, const std::string& name) {
    for (const Node& kind : tree.items) {
        if (const Node* table = kind.find(name);
            table != nullptr && (is_component_kind(kind.key) || kind.key == "table")) {
            return {kind.key, table->key};
        }
    }
    throw Refusal{404, say("there is no such component")};
}

KeyPath owner_of_rows(const Node& tree, const std::string& name) {
    KeyPath path = path_of_rows(tree, name);
    for (std::size_t steps = 0; steps < limits::nesting; ++steps) {
        const Node& table = *node_at(tree, path);
        if (table.find("data") != nullptr || table.find("rows") != nullptr || table.find("games") != nullptr ||
            table.find("from") == nullptr) {
            break;
        }
        path = path_of_rows(tree, table["from"].text);
    }
    return path;
}

/// The reader gives a heading in lower case.
std::string heading_as_typed(const Node& heading, const Source& file) {
    if (!file->sheet.empty()) {
        return heading.text;
    }
    const std::size_t begin = TextIndex(file).offset_of(static_cast<std::size_t>(heading.place.line),
                                                        static_cast<std::size_t>(heading.place.column));
    const std::size_t quote = std::string_view(file->text).substr(begin).starts_with('"') ? 1 : 0;
    std::string_view rest = std::string_view(file->text).substr(begin + quote);
    std::string typed;
    for (std::size_t left = character_count(heading.text); left > 0 && !rest.empty(); --left) {
        typed += rest.substr(0, first_character_bytes(rest));
        rest.remove_prefix(first_character_bytes(rest));
    }
    return folded(typed) == heading.text ? typed : heading.text;
}

void read_file_rows(WrittenTable& table, const Node& settings, const WrittenGame& written) {
    const Files& files = written.includes.files();
    Problems problems;
    const auto path = files.find(settings["data"], problems);
    const std::string language = choose_language(written.tree, "").chosen;
    const TableOptions options{settings["sheet"], settings["encoding"].text, language, settings["header"], true};
    const auto read = path ? read_table(*path, settings["data"].place, files, options, problems) : std::nullopt;
    if (!read) {
        const std::vector<Problem> found = problems.sorted();
        const auto error = std::ranges::find(found, Severity::error, &Problem::severity);
        throw Refusal{409, error != found.end() ? error->message : say("the game cannot be read")};
    }
    table.file = read->rows.place.file;
    const int first_line = read->rows.items.empty() ? INT_MAX : read->rows.items.front().place.line;
    for (const Node& heading : read->header.items) {
        const bool in_file = heading.place.file == table.file && heading.place.line < first_line;
        table.columns.push_back(in_file ? heading_as_typed(heading, table.file) : heading.text);
        if (in_file) {
            table.headings.push_back(heading.place);
        }
    }
    for (const Node& row : read->rows.items) {
        WrittenTable::Line& line = table.rows.emplace_back(WrittenTable::Line{row.place, {}});
        for (const Node& cell : row.items) {
            line.cells.push_back({cell.text, cell.place});
        }
    }
}

void put_cell(WrittenTable& table, const std::string& column, const Node& value) {
    const auto index = static_cast<std::size_t>(std::ranges::find(table.columns, column) - table.columns.begin());
    if (index == table.columns.size()) {
        table.columns.push_back(column);
    }
    table.rows.back().cells.resize(table.columns.size());
    table.rows.back().cells[index] = {value.text, value.place};
}

void read_own_rows(WrittenTable& table, const Node& rows) {
    for (const Node* row : rows.each()) {
        table.rows.push_back({row->place, {}});
        for (const Node& field : row->items) {
            if (field.is_value()) {
                put_cell(table, field.key, field);
            }
            for (std::size_t n = 0; field.is_table() && n < field.items.size(); ++n) {
                put_cell(table, field.key + ":" + field.items[n].key, field.items[n]);
            }
        }
    }
    for (WrittenTable::Line& line : table.rows) {
        line.cells.resize(table.columns.size());
    }
}

} // namespace

std::size_t WrittenTable::column_named(const std::string& name) const {
    const auto found = std::ranges::find(columns, name);
    if (found == columns.end()) {
        throw Refusal{404, say("there is no field {0}", in_quotes(name))};
    }
    return static_cast<std::size_t>(found - columns.begin());
}

const WrittenTable::Line& WrittenTable::row(std::size_t index) const { return item_at(rows, index); }

WrittenTable written_table(const WrittenGame& written, const std::string& component) {
    WrittenTable table;
    table.owner = owner_of_rows(written.tree, component);
    const Node& settings = *node_at(written.tree, table.owner);
    if (settings.find("data") != nullptr) {
        read_file_rows(table, settings, written);
    } else {
        read_own_rows(table, settings["rows"]);
    }
    return table;
}

} // namespace pb
