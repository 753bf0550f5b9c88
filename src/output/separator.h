// Colours as a press's four inks.
#pragma once

#include "base/colour.h"
#include "picture/pixels.h"

#include <memory>

namespace pb {

/// Any thread may use it.
class Separator {
public:
    /// From the bytes of an ICC profile. Throws a Failure, which names the `file`, unless it is one for CMYK output.
    /// No colour that it works out has more ink than `ink_limit`, in per cent.
    Separator(std::string profile, const std::string& file, double ink_limit);

    /// With its inks. What is `fine`, as text and thin lines are, takes black alone if it is anywhere near grey, since
    /// four plates never meet exactly.
    [[nodiscard]] Colour separated(Colour colour, bool fine) const;
    /// From colours that are not multiplied by their alpha, to 0xCCMMYYKK.
    void separate(Pixels& pixels) const;

    [[nodiscard]] const std::string& profile() const { return profile_; }
    /// What the profile calls itself.
    [[nodiscard]] const std::string& condition() const { return condition_; }

private:
    [[nodiscard]] Inks grey_like(Colour colour) const;

    std::string profile_;
    std::string condition_;
    double ink_limit_;
    std::shared_ptr<void> of_colours_;
    std::shared_ptr<void> of_pixels_;
    std::array<double, 101> lightness_{}; ///< of each per cent of black ink, from 100 for paper to 0 for solid
};

} // namespace pb
