#include "picture/image.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "picture/cairo_handles.h"
#include "picture/cairo_svg.h"

#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <pugixml.hpp>
#include <sstream>

namespace pb {
namespace {

using Svg = Handle<RsvgHandle, g_object_unref>;
using Pixbuf = Handle<GdkPixbuf, g_object_unref>;

const guint8* as_bytes(const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); }

/// With no base address, librsvg follows no link to a file or the network.
Svg parse_svg(const std::string& text) { return Svg(rsvg_handle_new_from_data(as_bytes(text), text.size(), nullptr)); }

Size proportions(RsvgHandle* svg) {
    Size size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height) == FALSE) {
        gboolean has_view = FALSE;
        RsvgRectangle view{};
        rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view, &view);
        size = has_view != FALSE ? Size{view.width, view.height} : Size{};
    }
    return size;
}

/// An image that states no size is as large as what it draws.
std::string with_view_box(const std::string& text, RsvgHandle* svg) {
    const RsvgRectangle viewport{0, 0, 1000, 1000};
    RsvgRectangle ink{};
    rsvg_handle_get_geometry_for_layer(svg, nullptr, &viewport, &ink, nullptr, nullptr);
    pugi::xml_document document;
    document.load_string(text.c_str());
    pugi::xml_node root = document.document_element();
    for (const char* attribute : {"width", "height", "viewBox"}) {
        root.remove_attribute(attribute);
    }
    root.append_attribute("viewBox") =
        joined({short_number(ink.x), short_number(ink.y), short_number(ink.width), short_number(ink.height)}, " ")
            .c_str();
    std::ostringstream sized;
    document.save(sized, "", pugi::format_raw);
    return sized.str();
}

std::string svg_caveat(const std::string& text) {
    if (text.find("<mask") != std::string::npos || text.find("<filter") != std::string::npos) {
        return "has a mask or a filter, which prints as a coarse bitmap";
    }
    const bool links = text.find("<image") != std::string::npos && text.find("data:") == std::string::npos;
    return links ? "links to another image, which is left out" : "";
}

/// Plain art becomes our own shapes, so that ink modes can work on its parts.
DecodedImage decode_svg(const std::string& text, bool measured = false) {
    constexpr double longer_side = 1000;
    const Svg svg = parse_svg(text);
    if (!svg) {
        return {nullptr, "is not an SVG, PNG or JPEG image"};
    }
    const Size own = proportions(svg.get());
    if (!(own.shorter() > 0)) {
        return measured ? DecodedImage{nullptr, "has no size, and draws nothing"}
                        : decode_svg(with_view_box(text, svg.get()), true);
    }
    auto image = std::make_shared<ImageData>();
    image->size = Rect{0, 0, longer_side, longer_side}.fitting(own).size();
    image->svg = text;
    std::string plain;
    {
        const Surface surface(cairo_svg_surface_create_for_stream(
            append_to_string, &plain, longer_side + 9, longer_side + 9)); // a fill of all of it would be no path

        paint_image_data(Canvas(cairo_create(surface.get())).get(), *image);
    }
    if (auto shapes = read_cairo_svg(plain)) {
        image->shapes = share(std::move(*shapes));
        image->svg.clear();
    }
    return {image, svg_caveat(text)};
}

std::vector<std::uint32_t> premultiplied(GdkPixbuf* pixbuf) {
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    std::vector<std::uint32_t> pixels;
    pixels.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        const guint8* from = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; ++x, from += channels) {
            const std::uint32_t alpha = channels == 4 ? from[3] : 255;
            pixels.push_back(alpha << 24U | (from[0] * alpha / 255) << 16U | (from[1] * alpha / 255) << 8U |
                             from[2] * alpha / 255);
        }
    }
    return pixels;
}

void refuse_if_huge(GdkPixbufLoader* loader, int width, int height, gpointer too_large) {
    if (1.0 * width * height > limits::pixels) {
        *static_cast<bool*>(too_large) = true;
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

DecodedImage decode_raster(const std::string& bytes, const char* type) {
    const Handle<GdkPixbufLoader, g_object_unref> loader(gdk_pixbuf_loader_new_with_type(type, nullptr));
    bool too_large = false;
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(refuse_if_huge), &too_large);
    const bool written = gdk_pixbuf_loader_write(loader.get(), as_bytes(bytes), bytes.size(), nullptr) != FALSE;
    const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr) != FALSE;
    GdkPixbuf* stored = gdk_pixbuf_loader_get_pixbuf(loader.get());
    if (!written || !closed || stored == nullptr || too_large) {
        return {nullptr, too_large ? "is larger than the limit of 200 megapixels" : "is damaged or cut short"};
    }
    const Pixbuf upright(gdk_pixbuf_apply_embedded_orientation(stored));
    auto image = std::make_shared<ImageData>();
    image->size = {1.0 * gdk_pixbuf_get_width(upright.get()), 1.0 * gdk_pixbuf_get_height(upright.get())};
    if (std::max(image->size.width, image->size.height) > G_MAXINT16) {
        return {nullptr, "has a side longer than 32,767 pixels"};
    }
    image->pixels = premultiplied(upright.get());
    // Adobe's marker comes with CMYK files, whose inks a PDF would show inverted.
    if (type == std::string_view("jpeg") && upright.get() == stored &&
        bytes.find(std::string("\xFF\xEE\0\x0E"
                               "Adobe",
                               9)) == std::string::npos) {
        image->jpeg = bytes;
    }
    return {image, ""};
}

} // namespace

void throw_if_failed(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(cairo_status_to_string(status));
    }
}

cairo_status_t append_to_string(void* closure, const unsigned char* bytes, unsigned int count) {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
}

Surface pixel_surface(const ImageData& image) {
    const int width = static_cast<int>(image.size.width);
    // Cairo only reads a surface that is used as a source.
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.pixels.data()));
    return Surface(cairo_image_surface_create_for_data(pixels,
                                                       image.jpeg.empty() ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                                       width, static_cast<int>(image.size.height), width * 4));
}

void paint_image_data(cairo_t* canvas, const ImageData& image) {
    if (image.svg.empty()) {
        cairo_set_source_surface(canvas, pixel_surface(image).get(), 0, 0);
        cairo_paint(canvas);
    } else {
        const auto lock = image.svg.find("<text") != std::string::npos ? lock_cairo_fonts()
                                                                       : std::unique_lock<std::recursive_mutex>();
        const RsvgRectangle viewport{0, 0, image.size.width, image.size.height};
        rsvg_handle_render_document(parse_svg(image.svg).get(), canvas, &viewport, nullptr);
    }
}

DecodedImage decode_image(const std::string& bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return decode_raster(bytes, "png");
    }
    return bytes.starts_with("\xFF\xD8") ? decode_raster(bytes, "jpeg") : decode_svg(bytes);
}

void add_image(Picture& picture, const SharedImage& image, const Rect& box, std::optional<Colour> tint) {
    if (box.size().shorter() < 1e-3) {
        return;
    }
    if (!image->shapes) {
        picture.add({Image{image, box, tint}, box});
        return;
    }
    const Rect own = Rect::of(image->size);
    const auto clip = own.contains(image->shapes->bounds) ? std::nullopt : std::optional(rectangle(own));
    picture.add(Group{tint ? share(tinted(*image->shapes, *tint)) : image->shapes, Transform::mapping(own, box), clip,
                      1, !tint});
}

SharedImage dithered(const ImageData& image, double width) {
    constexpr double dots_per_mm = 8;
    constexpr double most_dots = 6000;
    const double scale =
        std::min(width * dots_per_mm / image.size.width, most_dots / std::max(image.size.width, image.size.height));
    auto dots = std::make_shared<ImageData>();
    dots->size = {std::ceil(image.size.width * scale), std::ceil(image.size.height * scale)};
    const auto across = static_cast<std::size_t>(dots->size.width);
    dots->pixels.assign(across * static_cast<std::size_t>(dots->size.height), 0xFFFFFFFFU);
    {
        const Surface surface = pixel_surface(*dots);
        const Canvas canvas(cairo_create(surface.get()));
        cairo_scale(canvas.get(), scale, scale);
        paint_image_data(canvas.get(), image);
    }
    // Floyd and Steinberg's diffusion, on tones lightened because dots spread on paper.
    std::vector<double> carried(dots->pixels.size() + across + 1);
    for (std::size_t n = 0; n < dots->pixels.size(); ++n) {
        const Colour colour = Colour::hex(dots->pixels[n]);
        const double tone = std::pow(0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue, 0.6) + carried[n];
        const double error = (tone - (tone < 0.5 ? 0 : 1)) / 16;
        dots->pixels[n] = tone < 0.5 ? 0xFF000000U : 0;
        carried[n + 1] += error * 7;
        carried[n + across - 1] += error * 3;
        carried[n + across] += error * 5;
        carried[n + across + 1] += error;
    }
    return dots;
}

std::unique_lock<std::recursive_mutex> lock_cairo_fonts() {
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace pb
