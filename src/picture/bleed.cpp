#include "picture/bleed.h"

#include "picture/cairo_handles.h"
#include "picture/image.h"
#include "picture/pixel_cache.h"

#include <array>

namespace pb {
namespace {

constexpr double seam_overlap = 0.1; // mm under the image, so that no paper shows where they meet
constexpr double least_bleed = 0.01;

/// Along one axis: a stretch of the page, and the shares of the image's length that fill it.
struct Stretch {
    double from = 0;
    double to = 0;
    double first_share = 0;
    double last_share = 1;
    bool wanted = true;
};

/// Before the image, along it, and after it.
std::array<Stretch, 3> stretches_of(double outer_start, double start, double end, double outer_end) {
    constexpr double sliver = 0.002;
    constexpr double ragged = 0.0005; // a fill may stop this short of the very edge, by rounding
    return {{{outer_start, start + seam_overlap, ragged, sliver, start - outer_start > least_bleed},
             {start, end},
             {end - seam_overlap, outer_end, 1 - sliver, 1 - ragged, outer_end - end > least_bleed}}};
}

/// A sliver of each side and a speck of each corner, stretched.
void add_rim_of_shapes(Picture& picture, const ImageData& image, const Rect& box, const Rect& outer,
                       std::optional<Colour> tint) {
    const Rect own = Rect::of(image.size);
    const auto columns = stretches_of(outer.x, box.x, box.right(), outer.right());
    const auto rows = stretches_of(outer.y, box.y, box.bottom(), outer.bottom());
    for (const Stretch& row : rows) {
        for (const Stretch& column : columns) {
            if (!row.wanted || !column.wanted || (&row == &rows[1] && &column == &columns[1])) {
                continue;
            }
            const Rect source =
                Rect::spanning(own.at(column.first_share, row.first_share), own.at(column.last_share, row.last_share));
            const Picture part = cull(*image.shapes, source);
            picture.add(Group{share(tint ? tinted(part, *tint) : part),
                              Transform::mapping(source, Rect::spanning({column.from, row.from}, {column.to, row.to})),
                              rectangle(source)});
        }
    }
}

/// A small picture of its own, in which each pixel is the image's nearest. A reader would stretch the whole of the
/// image to show a sliver of it.
SharedImage strip_of(const SharedImage& image, const Rect& box, const Rect& strip) {
    constexpr double pixels_per_mm = 300 / mm_per_inch;
    constexpr double most_pixels = 3000;
    const double scale = std::min(pixels_per_mm, most_pixels / std::max(box.width, box.height));
    const PixelSize source_size = size_within(*image, {box.width * scale, box.height * scale});
    const Rect part = Transform::mapping(box, {0, 0, 1.0 * source_size.width, 1.0 * source_size.height})(strip);
    const auto whole = [](double mm) {
        return std::clamp(std::round(mm * pixels_per_mm), 1.0, 1.0 * longest_bitmap_side);
    };
    auto result = std::make_shared<ImageData>();
    result->size = {whole(strip.width), whole(strip.height)};
    result->identity = image->identity + "\nstrip";
    for (const double number : {part.x, part.y, part.width, part.height, box.width, box.height}) {
        result->identity += " " + std::to_string(std::lround(number * 100));
    }
    result->cache = image->cache;
    result->pixels.opaque = image->pixels.opaque;
    result->pixels.decode = [image, source_size, part](PixelSize size) {
        const SharedPixels source = cached_pixels(*image, source_size);
        Pixels pixels(size, 0);
        auto to = pixels.values.begin();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const Point at = part.at((x + 0.5) / size.width, (y + 0.5) / size.height);
                *to++ = source->at(static_cast<int>(std::clamp(at.x, 0.0, source_size.width - 1.0)),
                                   static_cast<int>(std::clamp(at.y, 0.0, source_size.height - 1.0)));
            }
        }
        return pixels;
    };
    return result;
}

void add_rim_of_pixels(Picture& picture, const SharedImage& image, const Rect& box, const Rect& outer,
                       std::optional<Colour> tint) {
    const auto columns = stretches_of(outer.x, box.x, box.right(), outer.right());
    const auto rows = stretches_of(outer.y, box.y, box.bottom(), outer.bottom());
    const auto add = [&](bool wanted, const Rect& strip) {
        if (wanted) {
            picture.add({Image{strip_of(image, box, strip), strip, tint, box}, strip});
        }
    };
    for (const Stretch& column : {columns.front(), columns.back()}) {
        add(column.wanted, {column.from, box.y, column.to - column.from, box.height});
    }
    for (const Stretch& row : {rows.front(), rows.back()}) {
        add(row.wanted, {outer.x, row.from, outer.width, row.to - row.from});
    }
}

/// `box`, out to each side of `bleeding` that lies beyond a side of `frame` which the box reaches.
Rect carried_on(const Rect& box, const Rect& frame, const Rect& bleeding) {
    constexpr double nearly = 0.5; // mm: a face that was drawn for 2.5 inches falls a little short of 63 mm
    const auto start = [](double own, double cut, double outer) {
        return outer < cut - least_bleed && own < cut + nearly ? std::min(own, outer) : own;
    };
    return Rect::spanning({start(box.x, frame.x, bleeding.x), start(box.y, frame.y, bleeding.y)},
                          {-start(-box.right(), -frame.right(), -bleeding.right()),
                           -start(-box.bottom(), -frame.bottom(), -bleeding.bottom())});
}

} // namespace

void add_bleeding_image(Picture& picture, const SharedImage& image, const Rect& box, const Rect& frame,
                        const Rect& bleeding, std::optional<Colour> tint) {
    if (box.size().shorter() > 2 * seam_overlap) {
        const Rect outer = carried_on(box, frame, bleeding);
        if (image->shapes) {
            add_rim_of_shapes(picture, *image, box, outer, tint);
        } else {
            add_rim_of_pixels(picture, image, box, outer, tint);
        }
    }
    add_image(picture, image, box, tint);
}

} // namespace pb
