#include "picture/svg_support.h"

#include "base/strings.h"
#include "picture/cairo_handles.h"

#include <librsvg/rsvg.h>

namespace pb {
namespace {

/// Two drawings that differ if the setting is followed. In the first, @ stands for the setting's name.
struct Specimen {
    std::string_view names;
    std::string_view with;
    std::string_view without;
};

constexpr std::string_view plain_text = "<text y='16'>ab cd</text>";
constexpr std::string_view plain_square = "<rect width='24' height='24'/>";
constexpr std::array specimens{
    Specimen{"transform-origin", "<rect width='24' height='24' transform='scale(.5)' style='@: 9px 9px'/>",
             "<rect width='12' height='12'/>"},
    Specimen{"clip-path", "<rect width='24' height='24' style='@: circle(30%)'/>", plain_square},
    Specimen{"vector-effect", "<path d='M0 4h9' stroke='red' transform='scale(4)' style='@: non-scaling-stroke'/>",
             "<path d='M0 4h9' stroke='red' transform='scale(4)'/>"},
    Specimen{"dominant-baseline alignment-baseline", "<text y='16' style='@: central'>ab cd</text>", plain_text},
    Specimen{"inline-size", "<text y='16' style='@: 15px'>ab cd</text>", plain_text},
    Specimen{"shape-inside",
             "<defs><rect id='a' width='15' height='32'/></defs><text y='16' style='@: url(#a)'>ab cd</text>",
             plain_text},
    Specimen{"text-transform", "<text y='16' style='@: uppercase'>ab cd</text>", plain_text},
    Specimen{"textLength rotate", "<text y='16' @='15'>ab cd</text>", plain_text},
    Specimen{"x dx dy", "<text y='16' @='0 15'>ab cd</text>", plain_text},
    Specimen{"y", "<text @='16 24'>ab cd</text>", plain_text},
};

const Specimen* specimen_of(const SvgSetting& setting) {
    const auto* found =
        std::ranges::find_if(specimens, [&](const Specimen& one) { return is_one_of(setting.name, one.names); });
    return found == specimens.end() ? nullptr : found;
}

bool is_paint(const SvgSetting& setting) { return is_one_of(setting.name, "fill stroke color"); }

/// Empty if nothing shows.
std::vector<std::uint32_t> drawn_specimen(std::string_view body) {
    constexpr int side = 32;
    const std::string text =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>" + std::string(body) + "</svg>";
    const Handle<RsvgHandle, g_object_unref> svg(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(text.data()), text.size(), nullptr));
    const Pixels pixels({side, side}, 0);
    if (const RsvgRectangle viewport{0, 0, side, side}; svg) {
        rsvg_handle_render_document(svg.get(), Canvas(cairo_create(pixel_surface(pixels).get())).get(), &viewport,
                                    nullptr);
    }
    return std::ranges::max(pixels.values) == 0 ? std::vector<std::uint32_t>{} : pixels.values;
}

} // namespace

bool is_doubtful(const SvgSetting& setting) {
    const std::string_view value = trimmed(setting.value);
    if (is_paint(setting)) {
        return value.find('(') != std::string_view::npos && !value.starts_with("url") && !value.starts_with("rgb");
    }
    if (specimen_of(setting) == nullptr || (setting.name == "clip-path" && value.starts_with("url"))) {
        return false;
    }
    if (is_one_of(setting.name, "x y dx dy") && value.find_first_of(" ,") == std::string_view::npos) {
        return false; // only a list places each letter
    }
    const bool all_zero = value.find_first_not_of("0 ,.px") == std::string_view::npos;
    return !all_zero && !is_one_of(value, "none auto inherit initial alphabetic baseline");
}

bool is_of_text(const SvgSetting& setting) {
    const Specimen* specimen = specimen_of(setting);
    return specimen != nullptr && specimen->without == plain_text;
}

bool is_followed(const SvgSetting& setting) {
    if (is_paint(setting)) {
        const Handle<char, g_free> painted(g_markup_printf_escaped(
            "<g fill='#010203'><rect width='24' height='24' style='fill: %s'/></g>", setting.value.c_str()));
        return drawn_specimen(painted.get()) != drawn_specimen("<rect width='24' height='24' fill='#010203'/>");
    }
    const Specimen& specimen = *specimen_of(setting);
    const std::vector<std::uint32_t> with = drawn_specimen(replaced(std::string(specimen.with), "@", setting.name));
    return !with.empty() && with != drawn_specimen(specimen.without);
}

} // namespace pb
