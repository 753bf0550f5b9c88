#pragma once

#include <string_view>

namespace pb {

/// Counts XML's tags, attributes and texts before it is parsed, since each of those then takes far more room than its
/// bytes.
class XmlSize {
public:
    /// Takes the next piece of the file. False once the whole has passed the limit.
    bool add(std::string_view piece);

private:
    std::size_t nodes_ = 0;
    char previous_ = ' ';
};

} // namespace pb
