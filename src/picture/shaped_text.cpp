#include "picture/shaped_text.h"

#include <glib.h>
#include <span>

namespace pb {

ShapedText::ShapedText(MarkedText text, const Spans& spans, const TextStyle& style, const Fonts& fonts)
    : letter_spacing_(static_cast<int>(std::clamp(style.letter_spacing / style.size, -1.0, 10.0) * units_per_em)),
      runs_(runs_of(text, spans, style, fonts)), cuts_(text.characters.size() + 1) {
    characters_ = std::move(text.characters);
    glyphs_.reserve(characters_.size());
    for (const TextRun& run : runs_) {
        for (std::size_t at = run.begin; run.as_capitals && at < run.end; ++at) {
            characters_[at] = g_unichar_toupper(characters_[at]);
        }
        has_styles_ = has_styles_ || run.span->style || run.span->hangs;
        shapers_.push_back(&run.font.font->shaper(
            {run.script, run.right_to_left(), letter_spacing_ != 0, style.language, run.small_caps}));
        shape({run.begin, run.end}, glyphs_);
    }
    Cut cut;
    for (std::size_t at = 0; at < cuts_.size(); ++at) {
        const bool starts_glyph = cut.glyph < glyphs_.size() && glyphs_[cut.glyph].character == at;
        cut.clean = starts_glyph && !glyphs_[cut.glyph].joined;
        cuts_[at] = cut;
        for (; cut.glyph < glyphs_.size() && glyphs_[cut.glyph].character <= at; ++cut.glyph) {
            cut.offset += glyphs_[cut.glyph].advance;
        }
    }
    for (const TextRun& run : runs_) {
        cuts_[run.begin].clean = cuts_[run.end].clean = true;
    }
}

std::size_t ShapedText::run_at(std::size_t character) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(runs_, character, {}, &TextRun::end) - runs_.begin());
}

void ShapedText::shape(Stretch stretch, ShapedGlyphs& glyphs) const {
    if (stretch.begin == stretch.end) {
        return;
    }
    const std::size_t number = run_at(stretch.begin);
    const TextRun& run = runs_[number];
    const std::size_t first = glyphs.size();
    const auto text = std::u32string_view(characters_).substr(stretch.begin, stretch.end - stretch.begin);
    if (run.span->icon) {
        const auto advance = static_cast<int>((run.span->icon_width + 2 * icon_bearing) * units_per_em);
        glyphs.push_back({invisible_glyph, static_cast<unsigned>(stretch.begin), advance});
    } else if (stretch.hyphen) {
        const char32_t hyphen = run.font.font->has(U'‐') ? U'‐' : U'-';
        shapers_[number]->shape(std::u32string(text) + hyphen, stretch.begin, glyphs);
    } else {
        shapers_[number]->shape(text, stretch.begin, glyphs);
    }
    const bool thickened = run.font.emboldened && !run.span->icon && !run.font.font->in_colour();
    const int thickening = thickened ? static_cast<int>(emboldening * units_per_em) : 0;
    const int extra = letter_spacing_ + thickening;
    int shift = 0; // of an accent, which must stay on its letter
    for (ShapedGlyph& glyph : std::span(glyphs).subspan(first)) {
        if (glyph.id == missing_glyph) {
            glyph.advance = std::max(glyph.advance, units_per_em * 6 / 10);
        }
        if (run.span->style) {
            const auto scaled = [&](int units) { return static_cast<int>(units * run.scale); };
            glyph.advance = scaled(glyph.advance);
            glyph.x = scaled(glyph.x);
            glyph.y = scaled(glyph.y) - static_cast<int>(run.rise * units_per_em);
        }
        if (glyph.advance == 0) {
            glyph.x += shift;
            continue;
        }
        glyph.advance += extra;
        glyph.x += extra / 2;
        shift = run.right_to_left() ? extra / 2 : extra / 2 - extra;
    }
}

std::span<const TextRun> ShapedText::styled_runs(std::size_t begin, std::size_t end) const {
    if (!has_styles_ || begin == end) {
        return {};
    }
    return std::span(runs_).subspan(run_at(begin), run_at(end - 1) + 1 - run_at(begin));
}

double ShapedText::largest_scale(std::size_t begin, std::size_t end) const {
    double largest = 1;
    for (const TextRun& run : styled_runs(begin, end)) {
        largest = std::max(largest, run.scale);
    }
    return largest;
}

std::int64_t ShapedText::hanging_room(std::size_t begin, std::size_t end) const {
    std::size_t marker_end = begin;
    for (const TextRun& run : styled_runs(begin, end)) {
        marker_end = run.span->hangs ? run.end : marker_end;
    }
    return room(begin, marker_end);
}

ShapedGlyphs ShapedText::glyphs(Stretch stretch) const {
    const auto [begin, end, hyphen] = stretch;
    ShapedGlyphs line;
    if (begin == end) {
        return line;
    }
    // Only the few letters between each end and the nearest clean cut are shaped again.
    std::size_t tail = end;
    if (hyphen) { // it may be kerned with the last letter, across a soft hyphen
        const bool soft = characters_[end - 1] == soft_hyphen;
        tail = std::max({begin, runs_[run_at(end - 1)].begin, end - std::min<std::size_t>(end, soft ? 2 : 1)});
    }
    while (tail > begin && !cuts_[tail].clean) {
        --tail;
    }
    std::size_t head = begin;
    while (head < tail && !cuts_[head].clean) {
        ++head;
    }
    line.reserve(end - begin + 1);
    shape({begin, head}, line);
    line.insert(line.end(), glyphs_.data() + cuts_[head].glyph, glyphs_.data() + cuts_[tail].glyph);
    shape({tail, end, hyphen}, line);
    return line;
}

} // namespace pb
