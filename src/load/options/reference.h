#pragma once

#include "load/options/schema.h"

namespace pb {

/// Every table that `top` leads to, as a page of the manual.
std::string reference_page(const Schema& top);
/// The same as a JSON Schema, for editors.
std::string json_schema(const Schema& top);

} // namespace pb
