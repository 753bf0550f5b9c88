#include "picture/image_painter.h"

#include "picture/image.h"
#include "picture/raster/decode.h"
#include "picture/raster/orientation.h"
#include "picture/svg_art.h"

namespace pb {
namespace {

/// Makes the canvas's units those of an image of `size`, clipped to it.
void enter_box(cairo_t* canvas, const Rect& box, Size size) {
    cairo_translate(canvas, box.x, box.y);
    cairo_scale(canvas, box.width / size.width, box.height / size.height);
    cairo_rectangle(canvas, 0, 0, size.width, size.height);
    cairo_clip(canvas);
}

void show_pattern(cairo_t* canvas, const Pattern& pattern, std::optional<Colour> tint) {
    if (tint) { // a mask stays vector, where an operator would turn the page into a bitmap
        cairo_set_source_rgba(canvas, tint->red, tint->green, tint->blue, tint->alpha);
        cairo_mask(canvas, pattern.get());
    } else {
        cairo_set_source(canvas, pattern.get());
        cairo_paint(canvas);
    }
}

/// An image that lies square to the bitmap is set on whole pixels, so that it is smoothed once and then only copied.
void paint_pixels_on_bitmap(cairo_t* canvas, const Image& image) {
    constexpr double nothing = 1e-9;
    constexpr double finer_if_askew = 1.5;
    cairo_matrix_t matrix{};
    cairo_get_matrix(canvas, &matrix);
    const Transform map{matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0};
    const bool square = std::abs(map.xx * map.xy) + std::abs(map.yx * map.yy) + std::abs(map.xx * map.yx) < nothing;
    Rect box = image.box;
    if (square) {
        const Rect exact = map(box);
        const Point first{std::round(exact.x), std::round(exact.y)};
        box = map.inverse()(Rect::spanning(first, {std::max(std::round(exact.right()), first.x + 1),
                                                   std::max(std::round(exact.bottom()), first.y + 1)}));
    }
    const double fineness = square ? 1 : finer_if_askew;
    const SharedPixels pixels =
        cached_pixels(*image.data, size_within(*image.data, {box.width * length({map.xx, map.yx}) * fineness,
                                                             box.height * length({map.xy, map.yy}) * fineness}));
    enter_box(canvas, box, {1.0 * pixels->size.width, 1.0 * pixels->size.height});
    const Pattern pattern(cairo_pattern_create_for_surface(pixel_surface(*pixels, image.data->pixels.opaque).get()));
    cairo_pattern_set_extend(pattern.get(), CAIRO_EXTEND_PAD);
    show_pattern(canvas, pattern, image.tint);
}

/// The image's file, if it is a JPEG that every reader shows as we do.
std::string plain_jpeg_of(const ImageData& image) {
    if (!image.pixels.lossy || !image.pixels.original) {
        return "";
    }
    std::string file = image.pixels.original();
    const RasterHeader header = inspect_raster(file);
    const bool plain =
        header.channels != Channels::cmyk && header.profile.empty() && orientation_in(header.exif) == Orientation{};
    return plain ? file : "";
}

} // namespace

cairo_surface_t* ImagePainter::whole_surface(const ImageData& image, PixelSize size) {
    Kept& kept = kept_[image.identity];
    if (!kept.surface && image.pixels.empty()) {
        const cairo_rectangle_t extents{0, 0, std::ceil(image.size.width), std::ceil(image.size.height)};
        kept.surface.reset(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
        paint_svg(Canvas(cairo_create(kept.surface.get())).get(), image);
    } else if (!kept.surface) {
        kept.pixels = pixels_of(image, size);
        kept.surface = pixel_surface(kept.pixels, image.pixels.opaque);
        kept.jpeg = size == size_within(image, image.size) ? plain_jpeg_of(image) : "";
        if (kept.jpeg.empty() && image.pixels.lossy) {
            kept.jpeg = jpeg_of(kept.pixels);
        }
        if (!kept.jpeg.empty()) {
            cairo_surface_set_mime_data(kept.surface.get(), CAIRO_MIME_TYPE_JPEG,
                                        reinterpret_cast<const unsigned char*>(kept.jpeg.data()),
                                        static_cast<unsigned long>(kept.jpeg.size()), nullptr, nullptr);
        }
    }
    return kept.surface.get();
}

void ImagePainter::paint(cairo_t* canvas, const Image& image) {
    if (on_bitmap_ && !image.data->pixels.empty()) {
        paint_pixels_on_bitmap(canvas, image);
        return;
    }
    const ImageData& data = *image.data;
    const double share = std::min(1.0, std::sqrt(most_pixels_held / (data.size.width * data.size.height)));
    const PixelSize size = size_within(data, {data.size.width * share, data.size.height * share});
    enter_box(canvas, image.box, data.pixels.empty() ? data.size : Size{1.0 * size.width, 1.0 * size.height});
    if (on_bitmap_) { // a recording would be drawn at its own size, and then scaled
        cairo_push_group(canvas);
        paint_svg(canvas, data);
        show_pattern(canvas, Pattern(cairo_pop_group(canvas)), image.tint);
    } else {
        show_pattern(canvas, Pattern(cairo_pattern_create_for_surface(whole_surface(data, size))), image.tint);
    }
}

} // namespace pb
