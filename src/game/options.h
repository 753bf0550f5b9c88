// The tables that a game file may hold.
#pragma once

#include "game/schema.h"

namespace pb::options {

const Schema& game();
const Schema& print();
const Schema& component();
const Schema& rows();
const Schema& pieces();
const Schema& range();
const Schema& track();
const Schema& track_space();
const Schema& net();
const Schema& campaign();
const Schema& scenario();
const Schema& scenario_part();
const Schema& scenario_change();
const Schema& cover();
const Schema& expect();
const Schema& odds();
const Schema& document();
const Schema& figure();
const Schema& callout();
const Schema& museum();

const Schema& board();
/// The tables that a board holds under `key`, which is one of `board_parts()`.
const Schema& board_part(std::string_view key);
Strings board_parts();
const Schema& terrain();
const Schema& theme();

const Schema& layout_template();
const Schema& any_layer();
const Schema& gradient();
const Schema& table_column();
/// Nothing for a type that does not exist.
const Schema* layer(std::string_view type);
Strings layer_types();

/// Every table above, as a page of the manual.
std::string reference();

} // namespace pb::options
