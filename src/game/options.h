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

const Schema& layout_template();
const Schema& any_layer();
const Schema& gradient();
/// Nothing for a type that does not exist.
const Schema* layer(std::string_view type);
Strings layer_types();

/// Every table above, as a page of the manual.
std::string reference();

} // namespace pb::options
