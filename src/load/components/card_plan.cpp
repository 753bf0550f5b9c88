#include "load/components/card_plan.h"

#include "base/system.h"

#include "base/colour.h"

#include <filesystem>

namespace pb {
namespace {

struct Column {
    std::string name;
    Strings distinct; ///< the first few values
    std::size_t filled = 0;
    std::size_t longest = 0;
    std::size_t numbers = 0;
    std::size_t images = 0;
    std::size_t colours = 0;
};

constexpr std::size_t most_categories = 8;

Column survey(const std::string& name, const Rows& rows) {
    Column column{name, {}};
    for (const Row& row : rows.items) {
        const Value& cell = row.fields[name];
        const std::string& text = cell.text;
        if (text.empty()) {
            continue;
        }
        ++column.filled;
        column.longest = std::max(column.longest, character_count(text));
        column.numbers += cell.number ? 1 : 0;
        column.images += is_one_of(extension_of(to_path(text)), ".svg .png .jpg .jpeg .gif .webp .bmp") ? 1 : 0;
        column.colours += text.starts_with('#') && parse_colour(text) ? 1 : 0;
        if (column.distinct.size() <= most_categories && std::ranges::count(column.distinct, text) == 0) {
            column.distinct.push_back(text);
        }
    }
    return column;
}

/// Removes and returns the first column that passes the test.
template <class Test> Column take(std::vector<Column>& columns, const Test& test) {
    const auto found = std::ranges::find_if(columns, test);
    if (found == columns.end()) {
        return {};
    }
    Column taken = *found;
    columns.erase(found);
    return taken;
}

/// Likewise, by the first of the usual names that the table has.
template <class Test> Column take_named(std::vector<Column>& columns, std::string_view names, const Test& test) {
    for (const std::string& name : split(names, ' ')) {
        const auto is_it = [&](const Column& column) {
            return replaced(replaced(without_accents(column.name), " ", ""), "_", "") == name && test(column);
        };
        if (Column found = take(columns, is_it); !found.name.empty()) {
            return found;
        }
    }
    return {};
}

/// From the column of colours, or else one for each category.
std::vector<Colour> colours_of(const Rows& rows, const std::string& colour, const Column& category) {
    std::vector<Colour> colours;
    colours.reserve(rows.items.size());
    for (const Row& row : rows.items) {
        const auto rank =
            std::ranges::find(category.distinct, row.fields[category.name].text) - category.distinct.begin();
        colours.push_back(
            parse_colour(row.fields[colour].text).value_or(palette_colour(static_cast<std::size_t>(rank))));
    }
    return colours;
}

} // namespace

CardPlan plan_card(const Rows& rows) {
    std::vector<Column> columns;
    for (const std::string& name : rows.columns) {
        if (Column column = survey(name, rows); name != rows.count_column && column.filled > 0) {
            columns.push_back(std::move(column));
        }
    }
    const auto any = [](const Column&) { return true; };
    const auto is_words = [](const Column& column) { return column.numbers * 2 < column.filled; };
    CardPlan plan;
    plan.image = take(columns, [](const Column& column) { return column.images * 2 > column.filled; }).name;
    const std::string colour = take(columns, [](const Column& column) { return column.colours == column.filled; }).name;
    plan.title =
        take_named(columns,
                   "name title cardname cardtitle nazwa tytul nom titre nome nombre titulo titel card karta carte", any)
            .name;
    const std::string text =
        take_named(columns,
                   "text rules effect description body ability tekst tresc efekt opis texte effet texto descricao", any)
            .name;
    if (plan.title.empty()) {
        plan.title = take(columns, [&](const Column& column) { return is_words(column) && column.longest <= 60; }).name;
    }
    const auto sorts_cards = [&](const Column& column) {
        return is_words(column) && column.longest <= 24 && column.distinct.size() <= most_categories &&
               column.filled * 4 >= rows.items.size() * 3;
    };
    Column category =
        take_named(columns, "type kind category class suit faction typ rodzaj kategoria klasa categorie famille tipo",
                   sorts_cards);
    if (category.name.empty()) {
        category = take(columns, [&](const Column& column) {
            return sorts_cards(column) && column.distinct.size() > 1 && column.distinct.size() < column.filled;
        });
    }
    plan.category = category.name;
    plan.labels_category =
        !is_one_of(without_accents(plan.category), "type kind category typ rodzaj kategoria categorie");
    plan.colours = colours_of(rows, colour, category);
    if (!text.empty()) {
        plan.texts.push_back(text);
    }
    for (const Column& column : columns) {
        const bool large =
            !is_words(column) && column.longest <= 5 && character_count(column.name) <= 10 && plan.numbers.size() < 4;
        Strings& words = column.longest > 26 ? plan.texts : plan.details;
        (large ? plan.numbers : words).push_back(column.name);
    }
    return plan;
}

} // namespace pb
