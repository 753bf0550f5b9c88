#include "picture/text.h"

#include "picture/paragraph.h"
#include "picture/plain_text.h"

namespace pb {
namespace {

/// Spaces are bound across the whole text, as a one-letter word may end one span and its neighbour start the next.
Spans with_break_rules(Spans spans, const TextStyle& style, const Hyphenator& hyphenator) {
    const auto has_controls = [](const Span& span) {
        return std::ranges::any_of(span.text, [](char byte) { return byte >= 0 && byte < ' '; });
    };
    if (!style.hyphenate && style.language.starts_with("en") && std::ranges::none_of(spans, has_controls)) {
        return spans;
    }
    std::u32string whole;
    for (const Span& span : spans) {
        whole += span.icon ? U"\uFFFC" : characters(span.text);
    }
    std::ranges::replace_if(
        whole, [](char32_t character) { return character < ' ' && character != '\n'; }, U' ');
    bind_spaces(whole, style.language);
    const bool hyphenates = style.hyphenate && style.wrap;
    // A paragraph does not end on the stub of a word. A few words in a narrow box may need every break.
    const std::size_t whole_tail = whole.size() > 40 ? 10 : 0;
    std::size_t at = 0;
    for (Span& span : spans) {
        const std::u32string part = whole.substr(at, span.icon ? 1 : characters(span.text).size());
        const std::u32string marked = hyphenates ? hyphenator.hyphenated(part, style.language) : part;
        span.text.clear();
        for (std::size_t n = 0, taken = 0; n < marked.size(); ++n) {
            const bool typed = taken < part.size() && marked[n] == part[taken];
            taken += typed ? 1 : 0;
            span.text += typed || at + taken + whole_tail < whole.size() ? utf8(marked[n]) : "";
        }
        at += part.size();
    }
    return spans;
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
    const Spans prepared = with_break_rules(spans, local, *hyphenator_);
    TextBlock block;
    fonts_->with_context([&](PangoContext* context) {
        if (const Span* only = prepared.size() == 1 ? prepared.data() : nullptr;
            only != nullptr && !only->icon && !only->bold && !only->italic && only->link.empty()) {
            if (auto plain = set_plain_text(context, only->text, local, box)) {
                block = std::move(*plain);
                return;
            }
        }
        Paragraph paragraph(context, prepared, local);
        paragraph.break_lines(style.size, box.width);
        const double least = std::min(style.size, smallest.value_or(style.size));
        if (least < style.size && !paragraph.fits(box)) {
            shrink_to_fit(paragraph, box, style.size, least);
        }
        const bool overflows = !paragraph.fits(box);
        if (overflows && style.wrap && box.width > 4 * least) {
            paragraph.break_lines(least, box.width, true);
        }
        block = paragraph.draw();
        block.overflows = overflows;
    });
    if (style.outline) {
        block.picture = with_outlines_first(block.picture);
    }
    return block;
}

Picture Typesetter::label(const std::string& text, TextStyle style, Point at, double widest) const {
    style.wrap = false;
    TextBlock block = set({{text}}, style, {widest, any_height}, points(5));
    const double across = style.align == Align::centre ? widest / 2 : style.align == Align::right ? widest : 0;
    const Point shift = at - Point{across, block.size.height / 2};
    Picture placed;
    for (Item& item : block.picture.items) {
        if (auto* run = std::get_if<GlyphRun>(&item.content)) {
            for (Glyph& glyph : run->glyphs) {
                glyph.at = glyph.at + shift;
            }
        } else if (auto* shape = std::get_if<Shape>(&item.content)) {
            shape->path = shape->path.transformed(Transform::move(shift));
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

} // namespace pb
