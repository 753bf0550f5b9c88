#include "picture/text.h"

#include "picture/text_picture.h"

namespace pb {
namespace {

/// Controls become spaces, and every kind of line end the same.
char32_t printable(char32_t character) {
    if (character == '\n' || character == 0x85 || character == 0x2028 || character == 0x2029) {
        return '\n';
    }
    return character < ' ' ? U' ' : character;
}

/// Spaces are bound across the whole text, as a one-letter word may end one span and its neighbour start the next.
MarkedText bound_text(const Spans& spans, const std::string& language) {
    MarkedText text;
    for (const Span& span : spans) {
        text.characters += span.icon ? std::u32string(1, icon_character) : characters(span.text);
        text.span_ends.push_back(text.characters.size());
    }
    std::ranges::transform(text.characters, text.characters.begin(), printable);
    bind_spaces(text.characters, language);
    return text;
}

MarkedText hyphenated(const MarkedText& text, const std::string& language, const Hyphenator& hyphenator) {
    const std::u32string_view whole = text.characters;
    // A paragraph does not end on the stub of a word. A few words in a narrow box may need every break.
    const std::size_t reach = whole.size() > 40 ? whole.size() - 10 : whole.size();
    MarkedText marked;
    std::size_t at = 0;
    for (const std::size_t end : text.span_ends) {
        hyphenator.hyphenate(whole.substr(at, end - at), language, reach - std::min(reach, at), marked.characters);
        marked.span_ends.push_back(marked.characters.size());
        at = end;
    }
    return marked;
}

void shrink_to_fit(Paragraph& paragraph, Size box, double largest, double smallest) {
    constexpr int halvings = 7;
    paragraph.break_lines(smallest, box.width);
    if (!paragraph.fits(box)) {
        return;
    }
    for (int n = 0; n < halvings; ++n) {
        const double middle = (smallest + largest) / 2;
        paragraph.break_lines(middle, box.width);
        (paragraph.fits(box) ? smallest : largest) = middle;
    }
    paragraph.break_lines(smallest, box.width);
}

/// Outlines go under all the letters, or one run's would cut into the run before it.
Picture with_outlines_first(const Picture& text) {
    Picture result;
    for (const bool outlines : {true, false}) {
        for (Item item : text.items) {
            auto* run = std::get_if<GlyphRun>(&item.content);
            if (run != nullptr && outlines) {
                run->filled = false;
            } else if (run != nullptr) {
                run->outline.reset();
            }
            if (run != nullptr || !outlines) {
                result.add(std::move(item));
            }
        }
    }
    return result;
}

} // namespace

TextBlock Typesetter::set(const Spans& spans, const TextStyle& style, Size box, std::optional<double> smallest) const {
    TextStyle local = style;
    local.language = style.language.empty() ? language_ : style.language;
    MarkedText text = bound_text(spans, local.language);
    if (style.hyphenate && style.wrap) {
        text = hyphenated(text, local.language, *hyphenator_);
    }
    Paragraph paragraph(ShapedText(std::move(text), spans, local, *fonts_), local);
    paragraph.break_lines(style.size, box.width);
    const double least = std::min(style.size, smallest.value_or(style.size));
    if (least < style.size && !paragraph.fits(box)) {
        shrink_to_fit(paragraph, box, style.size, least);
    }
    const bool overflows = !paragraph.fits(box);
    if (overflows && style.wrap && box.width > 4 * least && paragraph.widest_line() > box.width) {
        paragraph.allow_breaks_within_words();
        paragraph.break_lines(least, box.width);
    }
    const Font& font = *fonts_->stack(style.font, style.weight, style.italic).first().font;
    TextBlock block = draw_paragraph(paragraph, local, font.cap_height());
    block.overflows = overflows;
    if (style.outline) {
        block.picture = with_outlines_first(block.picture);
    }
    return block;
}

Picture Typesetter::label(const std::string& text, TextStyle style, Point at, double widest) const {
    style.wrap = false;
    TextBlock block = set({{text}}, style, {widest, any_height}, points(5));
    double across = style.align == Align::right ? widest : 0;
    if (style.align == Align::centre) {
        across = widest / 2;
    }
    const Point shift = at - Point{across, block.size.height / 2};
    Picture placed;
    for (Item& item : block.picture.items) {
        if (auto* run = std::get_if<GlyphRun>(&item.content)) {
            for (Glyph& glyph : run->glyphs) {
                glyph.at = glyph.at + shift;
            }
        } else if (auto* shape = std::get_if<Shape>(&item.content)) {
            shape->path = shape->path.transformed(Transform::move(shift));
        } else if (auto* group = std::get_if<Group>(&item.content)) {
            group->transform = Transform::move(shift) * group->transform;
        }
        item.bounds = item.bounds.moved(shift);
        placed.add(std::move(item));
    }
    return placed;
}

double Typesetter::width_of(const std::string& text, TextStyle style) const {
    style.wrap = false;
    return set({{text}}, style, {any_height, any_height}).size.width;
}

std::string text_of(const Spans& spans) {
    std::string text;
    for (const Span& span : spans) {
        text += span.text;
    }
    return text;
}

} // namespace pb
