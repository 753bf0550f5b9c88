#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr Form focus_form{"[across, down]", sentence("{0} must be [across, down], not {1}"), Holds::list};

std::optional<double> parse_share_of_image(const Node& node, const Type<double>&, const Asked& asked) {
    const std::string_view text = trimmed(node.text);
    const bool is_percentage = text.ends_with('%');
    const auto number = is_percentage ? parse_number(text.substr(0, text.size() - 1)) : number_in(node);
    const double share = number.value_or(-1) / (is_percentage ? 100 : 1);
    if (share < 0 || share > 1) {
        return asked.reject(node, say("write {0}", R"(["50%", "20%"])"));
    }
    return share;
}

std::optional<Focus> parse_focus(const Node& node, const Type<Focus>&, const Asked& asked) {
    constexpr Form share_form{"a share", sentence("{0} must be from 0 to 1, or a percentage, not {1}")};
    constexpr Type<double> share{share_form, parse_share_of_image};
    if (!node.is_list() || node.items.size() != 2) {
        return asked.reject(node, say("write {0}", R"(["50%", "20%"])"));
    }
    const Focus middle;
    return Focus{formula_of(node.items[0], share, asked, middle.across.constant),
                 formula_of(node.items[1], share, asked, middle.down.constant)};
}

} // namespace

void declare(Options& options, ImageLayer& layer) {
    static constexpr std::array<Keyword<ImageFit>, 3> fits{
        {{"contain", ImageFit::contain}, {"cover", ImageFit::cover}, {"stretch", ImageFit::stretch}}};
    options.need(
        "file", layer.file, types::phrase, R"("art/picture.svg")",
        "An SVG, PNG, JPEG or WebP file, an icon's name, or `FILE.svg#ID` for one element. Blank draws nothing.");
    options.add("fallback", layer.fallback, types::phrase, "",
                "An image to show if `file` is blank or there is no such file.");
    options.add("fit", layer.fit, types::choice(fits), "contain",
                "Shows it whole, fills the box and crops, or distorts it.");
    options.add("focus", layer.focus, Type<Focus>{focus_form, parse_focus, true}, "",
                R"(The point of the image that `cover` keeps nearest the middle, such as `["50%", "20%"]`.)");
    options.add("tint", layer.tint, types::colour, "", "Paints the whole image in one colour.");
    declare_clip(options, layer.clip);
    declare_radius(options, layer.radius);
}

} // namespace pb
