// Icon sets in Iconify's JSON format.
#pragma once

#include "input/node.h"

namespace pb {

struct IconSet {
    std::string prefix;
    Node defaults;
    std::map<std::string, Node, std::less<>> icons; ///< and aliases

    /// Empty if there is none of that name.
    [[nodiscard]] std::string svg(std::string_view name) const;
};

std::optional<IconSet> read_icon_set(const Source& source, Problems& problems);
/// "Name © author, licence", from a set's `info`.
std::string credit_of(const Node& info, const std::string& prefix);

} // namespace pb
