#include "base/allowed.h"

#include <algorithm>
#include <limits>

namespace pb {
namespace {

constexpr std::string_view codes_of_warnings =
    "bad-font bad-image bad-picture bad-table colour-font counter-too-large duplicate-column empty-component encoding "
    "font-licence harmless-unit header hidden-text image-detail image-names ink-limit invulnerable-unit left-out "
    "lone-point low-contrast "
    "low-resolution missing-file missing-glyph missing-translation no-bridge no-header off-board points-disagree "
    "quantity scan-cropped shared-letter sheet shop-size short-track sides sides-alike small-text "
    "text-overflow title-row too-large too-long unknown-cell unknown-entry unknown-field unknown-icon unknown-style "
    "unmapped-tile unnamed-column unreachable unsafe-text unused";
static_assert(std::ranges::count(codes_of_warnings, ' ') < std::numeric_limits<std::uint64_t>::digits);

} // namespace

Strings allowable_codes() { return split(codes_of_warnings, ' '); }

std::optional<Allowed> Allowed::of(std::string_view code) {
    static const Strings codes = allowable_codes();
    const auto found = std::ranges::find(codes, code);
    if (found == codes.end()) {
        return std::nullopt;
    }
    Allowed one;
    one.codes_ = std::uint64_t{1} << (found - codes.begin());
    return one;
}

bool Allowed::has(std::string_view code) const {
    return !empty() && (codes_ & of(code).value_or(Allowed{}).codes_) != 0;
}

} // namespace pb
