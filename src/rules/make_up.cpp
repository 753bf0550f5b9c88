#include "rules/make_up.h"

namespace pb {

std::vector<Portion> make_up_of(const std::vector<Counted>& rows, const Value& column, Problems& problems) {
    if (!rows.empty() && rows.front().fields.find(column.text) == nullptr) {
        problems.error("unknown-field", column.place, say("there is no field {0}", in_quotes(column.text)),
                       suggestion(column.text, names_in(rows.front().fields.items)));
        return {};
    }
    std::vector<std::pair<const Value*, int>> found;
    std::map<std::string, std::size_t> positions;
    for (const Counted& row : rows) {
        if (const Value& value = row.fields[column.text]; row.count > 0) {
            const auto [position, added] = positions.try_emplace(folded(value.text), found.size());
            (added ? found.emplace_back(&value, 0) : found[position->second]).second += row.count;
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) {
        const Value& value = *entry.first;
        return std::tuple(value.blank(), !value.number, value.number.value_or(-entry.second));
    });
    std::vector<Portion> portions;
    portions.reserve(found.size());
    for (const auto& [value, count] : found) {
        portions.push_back({std::string(trimmed(value->text)), count});
    }
    return portions;
}

} // namespace pb
