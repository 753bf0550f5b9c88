#include "model/rows.h"

#include "base/system.h"

#include <numeric>

namespace pb {

int Rows::total() const {
    return std::accumulate(items.begin(), items.end(), 0, [](int sum, const Row& row) { return sum + row.count; });
}

bool Rows::has_column(std::string_view name) const {
    return std::ranges::any_of(columns, [&](const std::string& own) { return same_key(own, name); });
}

void Rows::renumber() {
    for (std::size_t n = 0; n < items.size(); ++n) {
        items[n].fields.number = n + 1;
        items[n].fields.total = items.size();
    }
}

void Rows::set_count(Row& row, int count) const {
    row.count = count;
    if (Value* cell = row.fields.find(count_column)) {
        *cell = whole_number(static_cast<std::size_t>(count), cell->place);
    }
}

std::string name_of_row(const Fields& row) {
    for (const std::string_view usual : {column::name, column::title}) {
        if (!row[usual].text.empty()) {
            return row[usual].text;
        }
    }
    const auto words = std::ranges::find_if(
        row.items, [](const Field& field) { return !field.value.text.empty() && !field.value.number; });
    return words != row.items.end() ? words->value.text : "";
}

std::string file_and_line(const Place& place) {
    return place.file ? to_text(place.file->path.filename()) + ":" + std::to_string(place.line) : "";
}

Message label_of_row(const Fields& row) {
    const std::string name = name_of_row(row);
    if (!row.place.file) {
        return name.empty() ? say("the row") : say("the row {0}", in_quotes(name));
    }
    return name.empty() ? say("the row ({0})", file_and_line(row.place))
                        : say("the row {0} ({1})", in_quotes(name), file_and_line(row.place));
}

Fields on_side_of(Fields piece, const Fields& other) {
    for (const char* name : {"side", "colour", "image", "icon", "art", "mark", "template"}) {
        if (const Value* value = other.find(name)) {
            piece.set(name, *value);
        }
    }
    return piece;
}

} // namespace pb
