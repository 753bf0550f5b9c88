#include "base/names.h"

#include <array>

namespace pb {
namespace {

std::string_view british(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> spellings{
        {{"color", "colour"}, {"colors", "colours"}, {"center", "centre"}, {"defense", "defence"}}};
    for (const auto& [american, own] : spellings) {
        if (key == american) {
            return own;
        }
    }
    return key;
}

bool may_need_folding(std::string_view key) {
    return key.starts_with(' ') || key.ends_with(' ') ||
           std::ranges::any_of(key, [](char byte) { return (byte >= 'A' && byte <= 'Z') || (byte & 0x80) != 0; });
}

} // namespace

bool same_key(std::string_view a, std::string_view b) {
    // Nearly all keys that differ do so in their first or second letter.
    const auto differ_at = [&](std::size_t n) {
        return n < a.size() && n < b.size() && a[0] > ' ' && b[0] > ' ' && a[n] > ' ' && b[n] > ' ' &&
               (a[n] | 0x20) != (b[n] | 0x20);
    };
    if (differ_at(0) || differ_at(1)) {
        return false;
    }
    if (british(a) == british(b)) {
        return true;
    }
    return (may_need_folding(a) || may_need_folding(b)) && british(folded(a)) == british(folded(b));
}

} // namespace pb
