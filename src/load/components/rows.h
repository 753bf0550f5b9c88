#pragma once

// Rows of data: from a file, from the game file itself, from combinations or from other components.
#include "load/components/component.h"

namespace pb {

struct RowOptions {
    ComponentOptions common;
    std::optional<Value> data;
    Value sheet;
    Subtree header;
    std::string encoding;
    Written<Subtree> rows;
    Subtree combine;
    Needed<Value> from;
    std::optional<std::vector<Value>> games;
    Subtree fields;
    Matcher where;
    std::optional<Value> count_column;
    Formula<int> count;
    std::vector<ColumnType> types;
    std::optional<Value> roster;
    std::optional<Value> distinct;
    std::optional<Value> objectives;

    /// Without any, there is one row, which has only the `fields`.
    [[nodiscard]] bool has_source() const { return data || rows.given || combine || from.value; }
};

void declare(Options& options, RowOptions& rows);

Rows read_rows(const Node& table, const RowOptions& options, const Loading& loading);

} // namespace pb
