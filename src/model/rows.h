// Rows of data, and the columns that mean something to the program itself.
#pragma once

#include "model/value.h"

namespace pb {

struct Row {
    Fields fields; ///< one for every column
    int count = 1;
};

/// What a game says that a column holds.
struct ColumnType {
    enum class Kind { number, integer, colour, required, listed };
    std::string column;
    Place place;
    Kind kind = Kind::required;
    Strings allowed = {};
};

struct Rows {
    std::vector<Row> items;
    Strings columns;
    std::string count_column;
    std::string owner = {}; ///< the component's or the table's name
    std::vector<ColumnType> types = {};

    [[nodiscard]] int total() const;
    [[nodiscard]] bool has_column(std::string_view name) const;
    /// Tells each row its number and the total.
    void renumber();
    /// Changes a row's quantity, in its column too.
    void set_count(Row& row, int count) const;
    [[nodiscard]] Subject subject(std::size_t row) const { return {owner, items[row].fields.number}; }
};

namespace column {
inline constexpr std::string_view name = "name";
inline constexpr std::string_view title = "title";
inline constexpr std::string_view side = "side";
inline constexpr std::string_view type = "type";
inline constexpr std::string_view terrain = "terrain";
inline constexpr std::string_view move = "move";
inline constexpr std::string_view label = "label";
inline constexpr std::string_view letter = "letter";
inline constexpr std::string_view colour = "colour";
inline constexpr std::string_view mark = "mark";
inline constexpr std::string_view symbol = "symbol";
// Those of a roster.
inline constexpr std::string_view side_colour = "side_colour";
inline constexpr std::string_view start_hexes = "start_hexes";
inline constexpr std::string_view symbol_letter = "symbol_letter";
inline constexpr std::string_view symbol_picture = "symbol_picture";
inline constexpr std::string_view dot_letter = "dot_letter";
inline constexpr std::string_view dot_name = "dot_name";
} // namespace column

/// A row's name or title, or else its first words.
std::string name_of_row(const Fields& row);
/// "cards.csv:3".
std::string file_and_line(const Place& place);
/// How messages know a row: by its name and its line.
Message label_of_row(const Fields& row);
/// The same piece, with the side of the other and whatever else shows a side.
Fields on_side_of(Fields piece, const Fields& other);

} // namespace pb
