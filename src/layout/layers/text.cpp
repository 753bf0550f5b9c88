#include "layout/layers/layer.h"
#include "layout/markup.h"

namespace pb {

namespace {

TextStyle style_of(const TextLayer& text, const Placed& placed) {
    const Scope& scope = placed.scope();
    TextStyle style;
    style.font = placed.workshop().font(text.font(scope));
    style.size = text.size(scope, placed.box.height);
    style.weight = text.weight(scope);
    style.italic = text.italic(scope);
    style.colour = text.colour(scope).value_or(soft_black);
    style.align = text.align(scope);
    style.line_height = text.line_height(scope);
    style.letter_spacing = text.letter_spacing(scope, style.size);
    style.wrap = text.wrap(scope);
    style.hyphenate = text.hyphenate(scope).value_or(style.align == Align::justify);
    style.language = folded(text.language(scope).text);
    if (const auto outline = text.outline(scope)) {
        style.outline = Stroke{*outline, 2 * text.outline_width(scope, style.size), Cap::round};
    }
    return style;
}

Spans spans_of(const TextLayer& text, const Value& words, Colour colour, const Placed& placed) {
    Spans spans = text.markup(placed.scope()) ? parse_markup(words, colour, placed.workshop()) : Spans{{words.text}};
    if (const LetterCase letters = text.letter_case(placed.scope()); letters != LetterCase::typed) {
        for (Span& span : spans) {
            span.text = letters == LetterCase::upper ? upper_case(span.text) : lower_case(span.text);
        }
    }
    return spans;
}

Value words_of(const TextLayer& text, const Placed& placed) {
    const Phrase* phrase = text.text.get(placed.problems());
    return phrase != nullptr ? (*phrase)(placed.scope()) : Value{};
}

double share_above(VerticalAlign align) {
    if (align == VerticalAlign::middle) {
        return 0.5;
    }
    return align == VerticalAlign::bottom ? 1 : 0;
}

} // namespace

void draw(const TextLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const Value words = words_of(kind, placed);
    const TextStyle style = style_of(kind, placed);
    if (words.blank()) {
        return;
    }
    const auto smallest =
        kind.shrinks(scope) ? std::optional(kind.least_size(scope, style.size) / placed.frame.scale) : std::nullopt;
    TextBlock block =
        placed.workshop().type().set(spans_of(kind, words, style.colour, placed), style, placed.box.size(), smallest);
    block.type_size *= placed.frame.scale;
    placed.workshop().report(block, words.place, *placed.frame.whose);

    // Text that fits but for its line spacing is centred, so that the letters stay in the box.
    const double spare = placed.box.height - block.size.height;
    const VerticalAlign asked = kind.vertical_align(scope);
    const double above = spare * share_above(spare < 0 && !block.overflows ? VerticalAlign::middle : asked);
    picture.place(std::move(block.picture), Transform::move(placed.box.origin() + Point{0, above}));
}

Size room_needed(const TextLayer& kind, const Placed& placed, bool in_row) {
    const Value words = words_of(kind, placed);
    if (words.blank()) {
        return {};
    }
    const TextStyle style = style_of(kind, placed);
    const Rect& room = placed.box;
    const Size size =
        placed.workshop().type().set(spans_of(kind, words, style.colour, placed), style, {room.width, any_height}).size;
    return in_row ? Size{size.width, room.height} : Size{room.width, size.height};
}

} // namespace pb
