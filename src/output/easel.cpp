#include "output/easel.h"

#include "base/parallel.h"
#include "base/system.h"
#include "output/png.h"
#include "picture/painter.h"

#include <utility>

namespace pb {
namespace {

constexpr int tile_pixels = 32;

/// For each row of tiles that has a change, the pixels from its first changed tile to its last.
std::vector<Rect> changed_strips(const std::vector<Look>& before, const std::vector<Look>& after,
                                 const Squares& tiling) {
    std::vector<Rect> strips;
    std::size_t tile = 0;
    for (int row = 0; row < tiling.rows; ++row) {
        std::optional<Rect> strip;
        for (int column = 0; column < tiling.columns; ++column, ++tile) {
            if (before.empty() || before[tile] != after[tile]) {
                const Rect box{1.0 * column * tile_pixels, 1.0 * row * tile_pixels, tile_pixels, tile_pixels};
                strip = strip.value_or(box).joined(box);
            }
        }
        if (strip) {
            strips.push_back(*strip);
        }
    }
    return strips;
}

/// `area` is in whole pixels.
void repaint(Pixels& pixels, const Rect& area, const Page& page, double per_mm) {
    const Rect inside = area.within({0, 0, 1.0 * pixels.size.width, 1.0 * pixels.size.height});
    Pixels patch({static_cast<int>(inside.width), static_cast<int>(inside.height)}, opaque_white);
    const Surface surface = pixel_surface(patch);
    cairo_surface_set_device_offset(surface.get(), -inside.x, -inside.y);
    const Rect reach = Transform::scale(1 / per_mm)(inside.grown(tile_pixels * overreach_of_tile));
    Painter(Medium::bitmap).paint_page(surface.get(), {page.size, cull(page.picture, reach), {}}, per_mm);
    for (int y = 0; y < patch.size.height; ++y) {
        std::ranges::copy(patch.row(y), pixels.row(static_cast<int>(inside.y) + y).begin() + std::lround(inside.x));
    }
}

} // namespace

std::string Easel::png_of(const Page& page, int dpi) {
    const std::scoped_lock lock(mutex_);
    std::vector<Look> before = std::exchange(looks_, {}); // a failure leaves none, and the pixels half drawn
    if (const PixelSize size = pixel_size_of(page, dpi); size != pixels_.size || dpi != dpi_) {
        before.clear();
        pixels_ = {size, opaque_white};
        dpi_ = dpi;
    }
    const double per_mm = dpi / mm_per_inch;
    const auto tiles = [](int pixels) { return (pixels + tile_pixels - 1) / tile_pixels; };
    const Squares tiling{tile_pixels / per_mm, tiles(pixels_.size.width), tiles(pixels_.size.height)};
    std::vector<Look> after = looks_of_tiles(page.picture, tiling);
    const std::vector<Rect> strips = changed_strips(before, after, tiling);
    const std::size_t bands = std::min(core_count(), strips.size());
    run_in_order(bands, [&](std::size_t band) -> Sequel {
        const std::size_t first = strips.size() * band / bands;
        Rect area = strips[first];
        for (std::size_t n = first; n < strips.size() * (band + 1) / bands; ++n) {
            area = area.joined(strips[n]);
        }
        repaint(pixels_, area, page, per_mm);
        return [] {};
    });
    looks_ = std::move(after);
    return encode_png(pixels_, dpi, no_packing);
}

} // namespace pb
