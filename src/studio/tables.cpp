#include "studio/tables.h"

#include "edit/csv.h"
#include "edit/settings.h"
#include "edit/toml/spelling.h"
#include "studio/file_names.h"
#include "studio/studio.h"
#include "studio/written_table.h"

namespace pb {
namespace {

/// Changes to a table in a text file, whose rows and columns the file may have others between.
class FileRows {
public:
    FileRows(Edit& edit, const WrittenTable& table)
        : table_(table), file_(edit.open(table.file)), lines_(csv_lines(file_)) {}

    void set(const PageJson& cells) {
        CellTexts texts;
        for (const PageJson& cell : cells) {
            texts[{record_of(table_.row(cell.at("row")).place), column_of(cell.at("column"))}] = cell.at("text");
        }
        set_csv_cells(file_, texts);
    }

    void add(std::size_t index, const PageJson& rows) {
        CsvCells added;
        for (const PageJson& row : rows) {
            Strings& texts = added.emplace_back();
            for (const auto& cell : row.items()) {
                const std::size_t column = column_of(cell.key());
                texts.resize(std::max(texts.size(), column + 1));
                texts[column] = cell.value();
            }
        }
        if (index > 0) {
            add_csv_rows(file_, record_of(table_.row(index - 1).place) + 1, added);
        } else {
            add_csv_rows(file_, table_.rows.empty() ? heading_record() + 1 : record_of(table_.row(0).place), added);
        }
    }

    void remove(std::size_t row) { remove_csv_row(file_, record_of(table_.row(row).place)); }
    void move(std::size_t row, std::size_t to) {
        move_csv_row(file_, record_of(table_.row(row).place), record_of(table_.row(to).place));
    }
    void add_column(const std::string& name) { add_csv_column(file_, heading_record(), name); }
    void rename_column(const std::string& name, const std::string& to) {
        set_csv_cells(file_, {{{heading_record(), column_of(name)}, to}});
    }
    void remove_column(const std::string& name) { remove_csv_column(file_, heading_record(), column_of(name)); }

private:
    [[nodiscard]] std::size_t record_of(const Place& place) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(lines_, place.line) - lines_.begin()) - 1;
    }

    [[nodiscard]] std::size_t heading_record() const {
        if (table_.headings.empty()) {
            throw file_.too_unusual();
        }
        return record_of(table_.headings.front());
    }

    /// The reader passes over a column with no heading and nothing in it.
    std::size_t column_of(const std::string& name) {
        if (columns_.empty()) {
            const CsvCells cells = cells_of(file_);
            std::set<std::size_t> used;
            const std::size_t first = table_.headings.empty() ? 0 : heading_record();
            for (std::size_t row = first; row < cells.size(); ++row) {
                for (std::size_t column = 0; column < cells[row].size(); ++column) {
                    if (!cells[row][column].empty() || table_.headings.empty()) {
                        used.insert(column);
                    }
                }
            }
            columns_.assign(used.begin(), used.end());
        }
        const std::size_t index = table_.column_named(name);
        return index < columns_.size() ? columns_[index] : index;
    }

    const WrittenTable& table_;
    TextFile& file_;
    std::vector<int> lines_;
    std::vector<std::size_t> columns_;
};

/// Changes to `rows = [...]`. They are made to a copy, which is then set whole.
class OwnRows {
public:
    OwnRows(const WrittenTable& table, Node written) : rows(std::move(written)), table_(table) {
        rows.kind = Node::Kind::list;
    }

    void set(const PageJson& cells) {
        for (const PageJson& cell : cells) {
            put(row_at(cell.at("row")), cell.at("column"), cell.at("text"));
        }
    }

    void add(std::size_t index, const PageJson& added) {
        for (const PageJson& cells : added) {
            Node row;
            for (const auto& cell : cells.items()) {
                put(row, cell.key(), cell.value());
            }
            const std::size_t at = index_among(std::to_string(++index), rows.items.size() + 1);
            rows.items.insert(rows.items.begin() + static_cast<std::ptrdiff_t>(at), std::move(row));
        }
    }

    /// A row has only the keys that it uses, so the first stands for the column.
    void add_column(const std::string& name) { row_at(0).set(Node::of_text(name, "")); }

    void rename_column(const std::string& name, const std::string& to) {
        const std::size_t column = table_.column_named(name);
        for (std::size_t n = 0; n < rows.items.size(); ++n) {
            if (Node* cell = rows.items[n].find(name)) {
                cell->key = to;
            } else {
                put(rows.items[n], name, "");
                put(rows.items[n], to, table_.rows[n].cells[column].text);
            }
        }
    }

    void remove_column(const std::string& name) {
        for (Node& row : rows.items) {
            put(row, name, "");
            row.erase(name);
        }
    }

    Node rows;

private:
    Node& row_at(std::size_t index) { return item_at(rows.items, index); }

    /// A blank takes the key away, and "name:pl" is `name = { pl = ... }` unless the row has it as it is.
    static void put(Node& row, const std::string& column, const std::string& typed) {
        const std::size_t colon = column.rfind(':');
        const std::string text = node_from(typed).text;
        if (colon == std::string::npos || row.find(column) != nullptr || row[column.substr(0, colon)].is_value()) {
            if (row[column].is_table() && !row[column].items.empty()) {
                throw Refusal{409,
                              say("this row has {0} in several languages; change one of those", in_quotes(column))};
            }
            Node value = typed_value(text);
            value.key = column;
            if (text.empty()) {
                row.erase(column);
            } else if (row[column].text != text) {
                row.set(std::move(value));
            }
            return;
        }
        Node texts = row[column.substr(0, colon)];
        texts.key = column.substr(0, colon);
        texts.set(Node::of_text(column.substr(colon + 1), text));
        std::erase_if(texts.items, [](const Node& one) { return one.text.empty(); });
        if (texts.items.empty()) {
            row.erase(texts.key);
        } else {
            row.set(std::move(texts));
        }
    }

    const WrittenTable& table_;
};

/// The verbs that both kinds of table take alike.
template <class SomeRows> void change_rows(SomeRows& rows, const std::string& verb, const PageJson& change) {
    if (verb == "set") {
        rows.set(change.at("cells"));
    } else if (verb == "add") {
        rows.add(change.at("row"), change.at("rows"));
    } else if (verb == "add-column") {
        rows.add_column(change.at("column"));
    } else if (verb == "rename-column") {
        rows.rename_column(change.at("column"), change.at("to"));
    } else if (verb == "remove-column") {
        rows.remove_column(change.at("column"));
    } else {
        throw request_not_understood();
    }
}

void require_free_name(const WrittenTable& table, const std::string& name) {
    const auto is_it = [&](const std::string& column) { return folded(column) == folded(name); };
    if (trimmed(name).empty() || std::ranges::any_of(table.columns, is_it)) {
        throw Refusal{409, say("give each column a name of its own")};
    }
}

/// For each written row, the index of the piece that it gives, if it gives one.
PageJson pieces_from(const WrittenTable& table, const Rows* rows) {
    std::map<std::string, std::size_t> by_place;
    for (std::size_t n = 0; rows != nullptr && n < rows->items.size(); ++n) {
        by_place.try_emplace(place_id(rows->items[n].fields.place), n);
    }
    PageJson pieces = PageJson::array();
    for (const WrittenTable::Line& line : table.rows) {
        const auto piece = by_place.find(place_id(line.place));
        pieces.push_back(piece == by_place.end() ? PageJson() : PageJson(piece->second));
    }
    return pieces;
}

} // namespace

Reply get_table(Studio& studio, const Query& query) {
    const Snapshot now = studio.snapshot(query);
    const WrittenGame& written = written_of(*now.latest);
    const WrittenTable table = written_table(written, query.text("name"));
    const Component* component = now.latest->game ? now.latest->game->component(query.text("name")) : nullptr;
    const PageJson pieces = pieces_from(table, component != nullptr ? component->rows() : nullptr);
    PageJson rows = PageJson::array();
    for (const WrittenTable::Line& line : table.rows) {
        Strings texts;
        Strings places;
        for (const Value& cell : line.cells) {
            texts.push_back(cell.text);
            places.push_back(cell.place.file ? place_id(cell.place) : "");
        }
        rows.push_back(
            {{"at", place_id(line.place)}, {"piece", pieces[rows.size()]}, {"cells", texts}, {"places", places}});
    }
    const bool workbook = table.file && !table.file->sheet.empty();
    return json_reply({{"edition", now.latest->edition},
                       {"owner", table.owner},
                       {"file", table.file ? name_within_game(table.file->path, written.file) : ""},
                       {"workbook", workbook},
                       {"editable", !table.file || Edit(folder_of_game(written.file)).may_change(table.file)},
                       {"columns", table.columns},
                       {"rows", rows}});
}

void change_table(Edit& edit, const WrittenGame& written, const PageJson& change) {
    const WrittenTable table = written_table(written, change.at("table"));
    const std::string verb = change.at("verb");
    if (verb == "add-column" || verb == "rename-column") {
        require_free_name(table, change.at(verb == "add-column" ? "column" : "to"));
    }
    const KeyPath path = child_of(table.owner, "rows");
    if (table.file) {
        FileRows rows(edit, table);
        if (verb == "remove") {
            rows.remove(change.at("row"));
        } else if (verb == "move") {
            rows.move(change.at("row"), change.at("to"));
        } else {
            change_rows(rows, verb, change);
        }
    } else if (verb == "remove" || verb == "move") {
        const KeyPath row = child_of(path, std::to_string(change.at("row").get<std::size_t>() + 1));
        const std::size_t to = change.value("to", std::size_t{0}) + 1;
        change_setting(edit, written.tree, {verb == "move" ? Change::Verb::move : Change::Verb::remove, row, {}, to});
    } else {
        OwnRows rows(table, (*node_at(written.tree, table.owner))["rows"]);
        change_rows(rows, verb, change);
        change_setting(edit, written.tree, {Change::Verb::set, path, rows.rows});
    }
}

} // namespace pb
