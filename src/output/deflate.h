#pragma once

#include <string>
#include <string_view>

namespace pb {

/// In zlib's format, as both PDF and PNG hold their data.
std::string deflated(std::string_view bytes, int level);

} // namespace pb
