// The warnings and notes that a game has chosen to live with.
#pragma once

#include "base/strings.h"

#include <cstdint>

namespace pb {

/// A set of problems' codes, small enough for each item of a picture to carry.
class Allowed {
public:
    /// Nothing if no warning or note has that code.
    static std::optional<Allowed> of(std::string_view code);

    [[nodiscard]] bool has(std::string_view code) const;
    [[nodiscard]] bool empty() const { return codes_ == 0; }
    Allowed& operator|=(Allowed other) {
        codes_ |= other.codes_;
        return *this;
    }
    friend Allowed operator|(Allowed one, Allowed other) { return one |= other; }

private:
    std::uint64_t codes_ = 0;
};

Strings allowable_codes();

} // namespace pb
