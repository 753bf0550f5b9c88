// A table in the one shape that a grid shows, wherever it is written.
#pragma once

#include "studio/written.h"

namespace pb {

struct WrittenTable {
    struct Line {
        Place place;
        std::vector<Value> cells; ///< one for each column
    };

    KeyPath owner;               ///< the component that has the rows, which another may take with `from`
    Source file;                 ///< null if they are its `rows`
    Strings columns;             ///< a text in several languages has one for each, as "name:pl"
    std::vector<Place> headings; ///< in a file; empty if it has no row of names
    std::vector<Line> rows;

    /// Refuses a column that it lacks.
    [[nodiscard]] std::size_t column_named(const std::string& name) const;
    [[nodiscard]] const Line& row(std::size_t index) const;
};

WrittenTable written_table(const WrittenGame& written, const std::string& component);

} // namespace pb
