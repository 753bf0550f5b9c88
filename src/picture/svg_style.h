#pragma once

#include <map>
#include <string>
#include <string_view>

namespace pb {

using Declarations = std::map<std::string, std::string>;

/// The properties of CSS such as "fill: red; stroke: none".
Declarations declarations_in(std::string_view style);

} // namespace pb
