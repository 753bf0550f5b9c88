#include "picture/raster/colours.h"

#include "base/handle.h"

#define CMS_NO_REGISTER_KEYWORD 1
#include <lcms2.h>

namespace pb {
namespace {

cmsUInt32Number layout_of_rows(const RasterHeader& header) {
    constexpr cmsUInt32Number grey_in_four_bytes = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    if (header.channels == Channels::cmyk) {
        return header.inverted_inks ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
    }
    return header.channels == Channels::grey ? grey_in_four_bytes : TYPE_BGRA_8;
}

/// Null if there is none to be had. Each has a context of its own, which threads then need not share.
std::shared_ptr<void> transform_to_srgb(const RasterHeader& header, cmsUInt32Number flags) {
    if (header.profile.empty()) {
        return nullptr;
    }
    using Profile = Handle<void, cmsCloseProfile>;
    const std::shared_ptr<std::remove_pointer_t<cmsContext>> context(cmsCreateContext(nullptr, nullptr),
                                                                     cmsDeleteContext);
    const Profile own(cmsOpenProfileFromMemTHR(context.get(), header.profile.data(),
                                               static_cast<cmsUInt32Number>(header.profile.size())));
    const Profile srgb(cmsCreate_sRGBProfileTHR(context.get()));
    if (!own || !srgb) {
        return nullptr;
    }
    void* transform = cmsCreateTransformTHR(context.get(), own.get(), layout_of_rows(header), srgb.get(), TYPE_BGRA_8,
                                            INTENT_RELATIVE_COLORIMETRIC, flags | cmsFLAGS_BLACKPOINTCOMPENSATION);
    if (transform == nullptr) {
        return nullptr;
    }
    return {transform, [context](void* made) { cmsDeleteTransform(made); }};
}

/// Each of the low three bytes times `share` in 255, to the nearest.
std::uint32_t times_share(std::uint32_t pixel, std::uint32_t share) {
    const auto part = [&](unsigned shift) { return (((pixel >> shift) & 255U) * share + 127) / 255 << shift; };
    return part(16) | part(8) | part(0);
}

/// With no profile to say more, each ink simply takes its own colour of light.
std::uint32_t light_through(std::uint32_t inverted_inks) {
    const std::uint32_t light = times_share(inverted_inks, inverted_inks >> 24U);
    return (light & 255U) << 16U | (light & 0xFF00U) | light >> 16U;
}

} // namespace

bool has_usable_profile(const RasterHeader& header) {
    return transform_to_srgb(header, cmsFLAGS_NOOPTIMIZE) != nullptr;
}

ColourConverter::ColourConverter(const RasterHeader& header)
    : header_(&header), transform_(transform_to_srgb(header, 0)) {}

void ColourConverter::convert(std::span<std::uint32_t> row) const {
    if (transform_) { // it leaves the fourth byte as it is
        cmsDoTransform(transform_.get(), row.data(), row.data(), static_cast<cmsUInt32Number>(row.size()));
    }
    if (header_->channels == Channels::cmyk) {
        const std::uint32_t inversion = header_->inverted_inks ? 0 : ~0U;
        for (std::uint32_t& pixel : row) {
            pixel = opaque_black | (transform_ ? pixel : light_through(pixel ^ inversion));
        }
    } else if (header_->has_alpha) {
        for (std::uint32_t& pixel : row) {
            pixel = pixel >= opaque_black ? pixel : (pixel & opaque_black) | times_share(pixel, pixel >> 24U);
        }
    }
}

} // namespace pb
