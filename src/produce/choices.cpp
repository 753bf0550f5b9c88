#include "produce/choices.h"

#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

constexpr std::size_t most_commas_in_a_name = 8;

std::string rows_in(const std::string& choice) { return choice.substr(choice.find(':') + 1); }

std::optional<std::pair<int, int>> numbers_in(const std::string& rows) {
    const Strings ends = split(rows, '-');
    const auto first = parse_count(ends.front());
    const auto last = parse_count(ends.back());
    if (ends.size() > 2 || !first || !last || rows.find(',') != std::string::npos) {
        return std::nullopt;
    }
    return std::pair(*first, *last);
}

bool picks_a_row(const std::string& choice, const Game& game) {
    const Component* component = game.component(component_in(choice));
    const Rows* rows = component != nullptr ? component->rows() : nullptr;
    return rows != nullptr && std::ranges::any_of(rows->items, [&](const Row& row) { return picks(choice, row); });
}

} // namespace

std::string component_in(const std::string& choice) { return choice.substr(0, choice.find(':')); }

bool picks(const std::string& choice, const Row& row) {
    const std::string rows = rows_in(choice);
    if (const auto numbers = numbers_in(rows)) {
        const auto number = static_cast<int>(row.fields.number);
        return number >= numbers->first && number <= numbers->second;
    }
    const std::size_t equals = rows.find('=');
    return same_key(name_of_row(row.fields), rows) ||
           (equals != std::string::npos && same_key(row.fields[rows.substr(0, equals)].text, rows.substr(equals + 1)));
}

Strings choices_in(const Strings& pieces, const Game& game) {
    const auto names_rows = [](const std::string& choice) { return component_in(choice) != choice; };
    Strings choices;
    while (choices.size() < pieces.size()) {
        const std::size_t first = choices.size();
        const std::string piece(trimmed(pieces[first]));
        const bool goes_on = first > 0 && names_rows(choices.back()) && game.component(component_in(piece)) == nullptr;
        std::string longer = (goes_on ? component_in(choices.back()) + ":" : "") + piece;
        std::string choice = goes_on && (numbers_in(piece) || picks_a_row(longer, game)) ? longer : piece;
        std::size_t end = first + 1;
        for (std::size_t n = end; names_rows(longer) && n < pieces.size() && n <= first + most_commas_in_a_name; ++n) {
            longer += "," + pieces[n];
            if (picks_a_row(longer, game)) {
                choice = longer;
                end = n + 1;
            }
        }
        choices.resize(end, choice);
    }
    return choices;
}

} // namespace pb
