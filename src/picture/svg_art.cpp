#include "picture/svg_art.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "picture/cairo_handles.h"
#include "picture/cairo_svg.h"
#include "picture/raster/codec.h"
#include "picture/svg_fonts.h"
#include "picture/svg_parts.h"
#include "picture/svg_pictures.h"
#include "picture/svg_style.h"
#include "picture/svg_survey.h"

#include <cairo-svg.h>
#include <fontconfig/fontconfig.h>
#include <libdeflate.h>
#include <librsvg/rsvg.h>

namespace pb {
namespace {

using Svg = Handle<RsvgHandle, g_object_unref>;

constexpr double svg_longer_side = 1000;

/// With no base address, librsvg follows no link to a file or the network.
Svg parse_svg(const std::string& text) {
    return Svg(rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(text.data()), text.size(), nullptr));
}

/// An SVGZ file's text, or else the bytes themselves. Empty if it is damaged, or passes the limit of a file.
std::string without_gzip(const std::string& bytes) {
    if (!bytes.starts_with("\x1F\x8B")) {
        return bytes;
    }
    const Handle<libdeflate_decompressor, libdeflate_free_decompressor> unpacker(libdeflate_alloc_decompressor());
    const auto room = std::make_unique_for_overwrite<char[]>(limits::file_bytes); // most of it is never touched
    std::size_t length = 0;
    const auto result =
        libdeflate_gzip_decompress(unpacker.get(), bytes.data(), bytes.size(), room.get(), limits::file_bytes, &length);
    return {room.get(), result == LIBDEFLATE_SUCCESS ? length : 0};
}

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

bool render_svg(RsvgHandle* svg, cairo_t* canvas, const ImageData& image) {
    const SvgFontScope fonts(image.fonts.get());
    const RsvgRectangle viewport{0, 0, image.size.width, image.size.height};
    return rsvg_handle_render_document(svg, canvas, &viewport, nullptr) != FALSE;
}

/// librsvg's own measure takes no heed of clipping, so the drawing is measured too.
Rect unclipped_part_of(const Rect& view, const ImageData& image) {
    constexpr double worth_cropping = 0.98;
    const Svg svg = parse_svg(svg_with_view(image.svg, view));
    if (!svg || !(view.size().shorter() > 0)) {
        return view;
    }
    const Rect canvas = Rect::of(Rect{0, 0, svg_longer_side, svg_longer_side}.fitting(view.size()).size());
    const cairo_rectangle_t extents{0, 0, canvas.width, canvas.height};
    const RsvgRectangle viewport{0, 0, canvas.width, canvas.height};
    const auto lock = lock_cairo_fonts();
    const Surface recording(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents));
    rsvg_handle_render_document(svg.get(), Canvas(cairo_create(recording.get())).get(), &viewport, nullptr);
    Rect drawn;
    cairo_recording_surface_ink_extents(recording.get(), &drawn.x, &drawn.y, &drawn.width, &drawn.height);
    const bool clipped = drawn.area() > 0 && drawn.area() < canvas.area() * worth_cropping;
    return clipped ? Transform::mapping(canvas, view)(drawn.within(canvas)) : view;
}

/// An image that states no size is as large as what it draws.
std::string with_view_box(const ImageData& image, RsvgHandle* svg) {
    const SvgFontScope fonts(image.fonts.get());
    const RsvgRectangle viewport{0, 0, svg_longer_side, svg_longer_side};
    RsvgRectangle ink{};
    rsvg_handle_get_geometry_for_layer(svg, nullptr, &viewport, &ink, nullptr, nullptr);
    return svg_with_view(image.svg, unclipped_part_of({ink.x, ink.y, ink.width, ink.height}, image));
}

/// Plain art becomes our own shapes, so that ink modes can work on its parts. False if it cannot be drawn at all.
bool try_as_shapes(RsvgHandle* svg, ImageData& image) {
    constexpr double page_side = svg_longer_side + 9; // a fill of the whole page would be written as no path
    std::string plain;
    {
        const Surface surface(cairo_svg_surface_create_for_stream(append_to_string, &plain, page_side, page_side));
        if (!render_svg(svg, Canvas(cairo_create(surface.get())).get(), image)) {
            return false;
        }
    }
    if (auto shapes = read_cairo_svg(plain)) {
        image.shapes = share(std::move(*shapes));
        image.svg.clear();
        image.fonts.reset();
    }
    return true;
}

std::vector<Problem> refusal_of_svg(Message message, Message hint) {
    return {{Severity::error, "bad-image", {}, std::move(message), std::move(hint)}};
}

std::vector<Problem> passed_limit(const std::string& quoted, const SvgSurvey& survey) {
    if (survey.copies > limits::svg_copies) {
        return refusal_of_svg(say("the image {0} repeats its parts more than the limit of 100,000 times", quoted),
                              say("save it as a PNG"));
    }
    if (survey.pixels > most_pixels_held) {
        return refusal_of_svg(say("the pictures in the image {0} pass the limit of 64 megapixels", quoted),
                              say("save it as a PNG"));
    }
    if (survey.filter_steps > limits::svg_filter_steps) {
        return refusal_of_svg(say("the filters of the image {0} pass the limit of 200 steps", quoted),
                              say("save it as a PNG"));
    }
    return {};
}

std::vector<Problem> losses_in(const std::string& quoted, const SvgSurvey& survey, FcConfig* fonts) {
    std::vector<Problem> problems;
    const auto add = [&](bool found, Message message, Message hint) {
        if (found) {
            problems.push_back({Severity::warning, "image-detail", {}, std::move(message), std::move(hint)});
        }
    };
    add(survey.masks_or_filters, say("the image {0} has a mask or a filter, which prints as a coarse bitmap", quoted),
        say("remove it, or save the image as a PNG"));
    add(survey.links, say("the image {0} links to another file, which is left out", quoted),
        say("embed that file in it"));
    add(survey.unreadable_pictures, say("the image {0} holds a picture that cannot be read, which is left out", quoted),
        say("embed that picture as a PNG or a JPEG"));
    for (const std::string& element : survey.unknown_text) {
        add(true, say("the image {0} has text in a <{1}>, which is left out", quoted, element),
            say("convert the text to paths"));
    }
    for (const std::string& element : survey.unknown_paints) {
        add(true, say("the image {0} paints with a <{1}>, which is left out", quoted, element),
            say("save it as a PNG"));
    }
    std::set<std::string> told;
    for (const SvgSetting& setting : survey.doubtful_settings) {
        const SvgFontScope scope(fonts);
        add(!told.contains(setting.name) && !is_followed(setting) && told.insert(setting.name).second,
            say("the image {0} sets {1} to {2}, which is not followed", quoted, setting.name, in_quotes(setting.value)),
            is_of_text(setting) ? say("convert the text to paths") : say("save it as a PNG"));
    }
    if (fonts == nullptr) {
        return problems;
    }
    const Message supply = say("put the font in the game's fonts folder, or convert the text to paths");
    for (const std::string& families : survey.font_families) {
        add(!offers_family(fonts, families),
            say("the image {0} wants the font {1}, which the game does not have", quoted, in_quotes(families)), supply);
    }
    const std::string lacking = characters_lacking(fonts, survey.text);
    add(!lacking.empty(), say("no font has {1} for the image {0}", quoted, in_quotes(lacking)), supply);
    return problems;
}

} // namespace

std::vector<Problem> open_svg(const std::string& name, const std::string& bytes, const std::string& part,
                              const Fonts* fonts, ImageData& image) {
    const std::string quoted = in_quotes(name);
    const Message save_again = say("save it again as a plain SVG, a PNG or a JPEG");
    std::string text = without_icc_colours(without_gzip(bytes));
    if (!part.empty() && parse_svg(text)) {
        auto alone = svg_with_only(text, part);
        if (!alone) {
            return refusal_of_svg(say("the image {0} has no part with the id {1}", quoted, in_quotes(part)),
                                  suggestion(part, ids_in_svg(text)));
        }
        text = std::move(*alone);
    }
    image.svg = with_legal_families(text);
    Svg svg = parse_svg(image.svg);
    if (!svg) {
        return refusal_of_svg(image.svg.find("<svg") != std::string::npos
                                  ? say("the image {0} is damaged or cut short", quoted)
                                  : say("the image {0} is not an SVG, PNG, JPEG or WebP image", quoted),
                              save_again);
    }
    const SvgSurvey survey = survey_svg(text);
    if (std::vector<Problem> refusal = passed_limit(quoted, survey); !refusal.empty()) {
        return refusal;
    }
    if (survey.pictures) {
        image.svg = with_plain_pictures(image.svg);
    }
    if (survey.may_set_text && fonts != nullptr) {
        const bool enough = characters_lacking(fonts->config(), survey.text).empty();
        image.fonts.reset(FcConfigReference(enough ? fonts->config() : fonts->config_with_fallbacks()),
                          FcConfigDestroy);
    }
    std::vector<Problem> losses = losses_in(quoted, survey, image.fonts.get());
    if (!(proportions(svg.get()).shorter() > 0)) {
        image.svg = with_view_box(image, svg.get());
        svg = parse_svg(image.svg);
    }
    if (!svg || !(proportions(svg.get()).shorter() > 0)) {
        return refusal_of_svg(say("the image {0} has no size, and draws nothing", quoted), save_again);
    }
    image.size = Rect{0, 0, svg_longer_side, svg_longer_side}.fitting(proportions(svg.get())).size();
    if (!survey.masks_or_filters && !survey.pictures && !try_as_shapes(svg.get(), image)) {
        return refusal_of_svg(say("the image {0} cannot be drawn", quoted), save_again);
    }
    return losses;
}

void paint_svg(cairo_t* canvas, const ImageData& image) {
    if (!render_svg(parse_svg(image.svg).get(), canvas, image)) {
        throw std::runtime_error("librsvg cannot draw an image");
    }
}

} // namespace pb
