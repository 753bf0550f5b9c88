#include "layout/layer.h"
#include "layout/markup.h"

namespace pb {
namespace {

TextStyle style_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    static const std::map<std::string, int> weights{
        {"light", 300}, {"medium", 500}, {"semibold", 600}, {"bold", 700}, {"black", 900}};
    static const std::map<std::string, Align> alignments{
        {"left", Align::left}, {"centre", Align::centre}, {"right", Align::right}, {"justify", Align::justify}};
    TextStyle style;
    style.font = layer.studio().font(settings.value("font"));
    style.size = settings.length("size", layer.box.height);
    const auto weight = weights.find(settings.choice("weight"));
    style.weight = weight != weights.end() ? weight->second : 400;
    style.italic = settings.flag("italic");
    style.colour = settings.colour("colour").value_or(soft_black);
    const auto alignment = alignments.find(settings.choice("align"));
    style.align = alignment != alignments.end() ? alignment->second : Align::left;
    style.line_height = settings.number("line_height");
    if (style.line_height < 0.5 || style.line_height > 5) {
        settings.reject("line_height", settings.value("line_height"), "it is a multiple of the size, from 0.5 to 5");
        style.line_height = 1;
    }
    style.letter_spacing = settings.length("letter_spacing", style.size);
    style.wrap = settings.flag("wrap");
    style.hyphenate = settings.flag("hyphenate", style.align == Align::justify);
    style.language = folded(settings.text("language"));
    if (const auto outline = settings.colour("outline")) {
        style.outline = Stroke{*outline, 2 * settings.length("outline_width", style.size), Cap::round};
    }
    return style;
}

Spans spans_of(const Layer& layer, const std::string& text, Colour colour) {
    Spans spans = layer.settings.flag("markup") ? parse_markup(text, colour, layer.studio()) : Spans{{text}};
    const std::string letters = layer.settings.choice("case");
    for (Span& span : spans) {
        span.text = letters == "upper" ? upper_case(span.text) : letters == "lower" ? lower_case(span.text) : span.text;
    }
    return spans;
}

} // namespace

Size text_size(const Layer& layer) {
    const std::string text = layer.settings.text("text");
    if (trimmed(text).empty()) {
        return {};
    }
    const TextStyle style = style_of(layer);
    return layer.studio().type().set(spans_of(layer, text, style.colour), style, {layer.box.width, any_height}).size;
}

void draw_text(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    const Node text = settings.value("text");
    const TextStyle style = style_of(layer);
    if (!settings.require("text", "\"{name}\"") || trimmed(text.text).empty()) {
        return;
    }
    const auto smallest = settings.choice("fit") == "shrink"
                              ? std::optional(settings.length("min_size", style.size) / layer.frame->scale)
                              : std::nullopt;
    TextBlock block =
        layer.studio().type().set(spans_of(layer, text.text, style.colour), style, layer.box.size(), smallest);
    block.type_size *= layer.frame->scale;
    layer.studio().report(block, text.place, layer.frame->whose);
    const double spare = layer.box.height - block.size.height;
    const std::string valign = settings.choice("valign");
    // Text that fits but for its line spacing is centred, so that the letters stay in the box.
    const double share_above = valign == "middle" || (spare < 0 && !block.overflows) ? 0.5 : valign == "bottom" ? 1 : 0;
    picture.place(std::move(block.picture), Transform::move(layer.box.origin() + Point{0, spare * share_above}));
}

} // namespace pb
