// What a build printed, by which a later one tells what has changed.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pb {

/// A piece, a part of a board or a page, with all the copies of it.
struct PrintedThing {
    std::uint64_t look = 0;
    std::size_t count = 0;
    std::string part; ///< the title of its component
    std::string name;
};

/// By the components' names.
using Inventory = std::map<std::string, std::vector<PrintedThing>>;

} // namespace pb
