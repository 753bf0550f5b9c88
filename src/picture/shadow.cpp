#include "picture/shadow.h"

#include "picture/look.h"
#include "picture/painter.h"

namespace pb {
namespace {

constexpr int blur_passes = 3; // so many plain averages are nearly a Gaussian one

/// Each value becomes the mean of those within `reach` of it in its row, and the rows become columns.
std::vector<float> averaged_and_turned(const std::vector<float>& values, std::size_t width, double reach) {
    const std::size_t height = values.size() / width;
    std::vector<float> turned(values.size());
    std::vector<double> sums(width + 1);
    const auto sum_up_to = [&](double place) {
        const double within = std::clamp(place, 0.0, static_cast<double>(width));
        const std::size_t whole = std::min(static_cast<std::size_t>(within), width - 1);
        return std::lerp(sums[whole], sums[whole + 1], within - static_cast<double>(whole));
    };
    reach = std::max(reach, 0.5);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            sums[x + 1] = sums[x] + values[y * width + x];
        }
        for (std::size_t x = 0; x < width; ++x) {
            const double middle = static_cast<double>(x) + 0.5;
            turned[x * height + y] =
                static_cast<float>((sum_up_to(middle + reach) - sum_up_to(middle - reach)) / (2 * reach));
        }
    }
    return turned;
}

Pixels shadow_pixels(const SharedPicture& caster, const Rect& box, const Shadow& shadow, PixelSize size) {
    Pixels pixels(size, 0);
    const Rect whole{0, 0, 1.0 * size.width, 1.0 * size.height};
    Page page{whole.size(), {}, {}};
    page.picture.add(Group{caster, Transform::mapping(box, whole)});
    Painter(Medium::bitmap).paint_page(pixel_surface(pixels).get(), page, 1);

    std::vector<float> cover(pixels.values.size());
    std::ranges::transform(pixels.values, cover.begin(),
                           [](std::uint32_t pixel) { return static_cast<float>(pixel >> 24U); });
    const double reach = shadow.blur / blur_passes * whole.width / box.width;
    for (int pass = 0; pass < blur_passes && shadow.blur > 0; ++pass) {
        cover = averaged_and_turned(cover, static_cast<std::size_t>(size.width), reach);
        cover = averaged_and_turned(cover, static_cast<std::size_t>(size.height), reach);
    }
    std::ranges::transform(cover, pixels.values.begin(), [&](float share) {
        return static_cast<std::uint32_t>(std::clamp(std::round(share * shadow.strength), 0.0, 255.0)) << 24U;
    });
    return pixels;
}

} // namespace

void add_shadow(Picture& picture, const SharedPicture& caster, const Shadow& shadow,
                std::shared_ptr<PixelCache> cache) {
    constexpr double finest = 600 / mm_per_inch;
    constexpr double pixels_in_blur = 8;
    constexpr double most_pixels = 3000;
    constexpr double overhang = 0.5; // of letters, beyond their bounds
    if (caster->empty()) {
        return;
    }
    const Rect box = caster->bounds.grown(shadow.blur + overhang);
    const double per_mm = std::min(
        {finest, pixels_in_blur / std::max(shadow.blur, 1 / finest), most_pixels / std::max(box.width, box.height)});
    const auto image = std::make_shared<ImageData>();
    image->size = {std::ceil(box.width * per_mm), std::ceil(box.height * per_mm)};
    image->identity = joined(
        {"shadow", std::to_string(look_of(*caster)), std::to_string(shadow.blur), std::to_string(shadow.strength)},
        " ");
    image->cache = std::move(cache);
    image->pixels.decode = [caster, box, shadow](PixelSize size) { return shadow_pixels(caster, box, shadow, size); };
    const Rect cast = box.moved(shadow.offset);
    picture.add({Image{image, cast, shadow.colour}, cast, Role::shadow});
}

} // namespace pb
