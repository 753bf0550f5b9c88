#include "output/separator.h"

#include "base/failure.h"
#include "base/handle.h"

#define CMS_NO_REGISTER_KEYWORD 1
#include <lcms2.h>

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

using IccProfile = Handle<void, cmsCloseProfile>;

/// With no cache, threads can share it.
std::shared_ptr<void> transform_between(void* from, cmsUInt32Number taken, void* to, cmsUInt32Number given) {
    void* made = cmsCreateTransform(from, taken, to, given, INTENT_RELATIVE_COLORIMETRIC,
                                    cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE);
    return made != nullptr ? std::shared_ptr<void>(made, cmsDeleteTransform) : nullptr;
}

/// By how much to multiply the three colours, so that with black they stay within the limit.
double share_within(double limit, double colours, double black_ink) {
    return colours + black_ink > limit ? (limit - black_ink) / colours : 1;
}

/// CIE's L*.
double lightness_of(Colour colour) {
    colour.alpha = 1;
    const double light = luminance(colour);
    return light > 0.008856 ? 116 * std::cbrt(light) - 16 : 903.3 * light;
}

bool takes_black_alone(Colour colour, bool fine) {
    constexpr double most_tint_of_grey = 0.004;
    constexpr double most_tint_of_dark = 0.05;
    constexpr double lightest_dark = 0.7;
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    colour.alpha = 1;
    return most - least < (fine && most < lightest_dark ? most_tint_of_dark : most_tint_of_grey) ||
           colour == soft_black;
}

} // namespace

Separator::Separator(std::string profile, const std::string& file, double ink_limit)
    : profile_(std::move(profile)), ink_limit_(ink_limit) {
    const Message hint = say("ask the shop for the ICC profile of its press, such as one for FOGRA51 or GRACoL");
    const IccProfile press(cmsOpenProfileFromMem(profile_.data(), static_cast<cmsUInt32Number>(profile_.size())));
    if (!press) {
        throw Failure("bad-profile", say("{0} is not an ICC colour profile", in_quotes(file)), hint);
    }
    if (cmsGetColorSpace(press.get()) != cmsSigCmykData) {
        throw Failure("bad-profile", say("the profile {0} is not a CMYK one", in_quotes(file)), hint);
    }
    const IccProfile srgb(cmsCreate_sRGBProfile());
    const IccProfile lab(cmsCreateLab4Profile(nullptr));
    of_colours_ = transform_between(srgb.get(), TYPE_RGB_DBL, press.get(), TYPE_CMYK_DBL);
    of_pixels_ = transform_between(srgb.get(), TYPE_BGRA_8, press.get(), TYPE_KYMC_8);
    const auto measure = transform_between(press.get(), TYPE_CMYK_DBL, lab.get(), TYPE_Lab_DBL);
    if (!of_colours_ || !of_pixels_ || !measure || cmsGetDeviceClass(press.get()) != cmsSigOutputClass) {
        throw Failure("bad-profile", say("the profile {0} does not describe a press", in_quotes(file)), hint);
    }
    for (std::size_t share = 0; share < lightness_.size(); ++share) {
        const std::array<double, 4> inks{0, 0, 0, static_cast<double>(share)};
        cmsCIELab seen{};
        cmsDoTransform(measure.get(), inks.data(), &seen, 1);
        lightness_.at(share) = seen.L;
    }
    std::array<char, 256> name{};
    cmsGetProfileInfoASCII(press.get(), cmsInfoDescription, "en", "US", name.data(), name.size() - 1);
    condition_ = name.front() != '\0' ? name.data() : file;
}

Inks Separator::grey_like(Colour colour) const {
    const double wanted = lightness_of(colour) * lightness_.front() / 100;
    const auto* nearest = std::ranges::min_element(lightness_, {}, [&](double own) { return std::abs(own - wanted); });
    constexpr double lightest_black = 20;
    const auto share = wanted < lightest_black ? 100 : nearest - lightness_.data();
    return {0, 0, 0, static_cast<std::int16_t>(share * full_ink / 100)};
}

Colour Separator::separated(Colour colour, bool fine) const {
    if (colour.inks != no_inks) {
        return colour;
    }
    if (takes_black_alone(colour, fine)) {
        colour.inks = grey_like(colour);
        return colour;
    }
    const std::array light{colour.red, colour.green, colour.blue};
    std::array<double, 4> per_cent{};
    cmsDoTransform(of_colours_.get(), light.data(), per_cent.data(), 1);
    const double share = share_within(ink_limit_, per_cent[0] + per_cent[1] + per_cent[2], per_cent[3]);
    for (std::size_t n = 0; n < per_cent.size(); ++n) {
        const double ink = std::clamp(per_cent.at(n) * (n < 3 ? share : 1) / 100, 0.0, 1.0);
        colour.inks.at(n) = static_cast<std::int16_t>(ink * full_ink + 1e-3);
    }
    return colour;
}

void Separator::separate(Pixels& pixels) const {
    for (int y = 0; y < pixels.size.height; ++y) {
        cmsDoTransform(of_pixels_.get(), pixels.row(y).data(), pixels.row(y).data(),
                       static_cast<cmsUInt32Number>(pixels.size.width));
    }
    for (std::uint32_t& pixel : pixels.values) {
        const auto ink = [&](unsigned shift) { return static_cast<double>((pixel >> shift) & 255U); };
        if (const double share = share_within(ink_limit_ * 255 / 100, ink(24) + ink(16) + ink(8), ink(0)); share < 1) {
            const auto less = [&](unsigned shift) { return static_cast<std::uint32_t>(ink(shift) * share) << shift; };
            pixel = less(24) | less(16) | less(8) | (pixel & 255U);
        }
    }
}

} // namespace pb
