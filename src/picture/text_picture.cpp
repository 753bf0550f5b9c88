#include "picture/text_picture.h"

#include "picture/tag.h"

#include <span>
#include <utility>

namespace pb {
namespace {

using GlyphSpan = std::span<const ShapedGlyph>;

/// The part of a run that is on one line.
struct LinePart {
    const TextRun* run = nullptr;
    GlyphSpan glyphs;
    std::size_t end = 0; ///< of its characters
};

/// From left to right, by rule L2 of Unicode's bidirectional algorithm.
void put_in_visual_order(std::vector<LinePart>& parts) {
    int deepest = 0;
    for (const LinePart& part : parts) {
        deepest = std::max<int>(deepest, part.run->level);
    }
    for (int level = deepest; level > 0; --level) {
        const auto is_turned = [&](const LinePart& part) { return part.run->level >= level; };
        for (auto from = parts.begin(); from != parts.end();) {
            from = std::find_if(from, parts.end(), is_turned);
            const auto to = std::find_if_not(from, parts.end(), is_turned);
            std::reverse(from, to);
            from = to;
        }
    }
}

std::vector<LinePart> parts_of(const TextLine& line, const ShapedText& text) {
    std::vector<LinePart> parts;
    for (GlyphSpan rest = line.glyphs; !rest.empty();) {
        const TextRun& run = text.runs()[text.run_at(std::min<std::size_t>(rest.front().character, line.text_end - 1))];
        const auto beyond = run.end >= line.text_end
                                ? rest.end()
                                : std::ranges::lower_bound(rest, run.end, {}, &ShapedGlyph::character);
        parts.push_back({&run, {rest.begin(), beyond}, std::min(run.end, line.text_end)});
        rest = {beyond, rest.end()};
    }
    put_in_visual_order(parts);
    return parts;
}

/// Soft hyphens and unbreakable spaces become what one would search for.
void add_searchable(std::string& text, std::u32string_view characters) {
    for (const char32_t character : characters) {
        if (character < 0x80) {
            text += static_cast<char>(character);
        } else if (character == unbreakable_space) {
            text += ' ';
        } else if (character != soft_hyphen && character != U'\u2060') {
            text += utf8(character);
        }
    }
}

Ending ending_of(const TextLine& line) {
    if (line.ends_paragraph) {
        return Ending::paragraph;
    }
    if (line.stretch.hyphen) {
        return Ending::hyphen;
    }
    return line.text_end < line.stretch.end ? Ending::space : Ending::nothing;
}

Group icon_group(SharedPicture picture, const Transform& transform, std::string meaning) {
    return {.picture = std::move(picture),
            .transform = transform,
            .tag = std::make_shared<const Tag>(Tag{.kind = Tag::Kind::icon, .description = std::move(meaning)})};
}

class LinePainter {
public:
    LinePainter(const Paragraph& paragraph, const TextStyle& style, TextBlock& block)
        : text_(&paragraph.text()), style_(&style), block_(&block), size_(paragraph.size()),
          scale_(size_ / units_per_em) {}

    void draw(const TextLine& line, double baseline) {
        const std::vector<LinePart> parts = parts_of(line, *text_);
        if (parts.empty()) {
            return;
        }
        line_end_ = line.stretch.end;
        const double spare = line.room.to - line.room.from - static_cast<double>(line.width) * scale_;
        // Only spaces stretch, never the letters of a lone word.
        const bool justified = style_->align == Align::justify && !line.ends_paragraph && spare > 0;
        const auto spaces =
            justified ? std::ranges::count_if(line.glyphs, [&](const ShapedGlyph& glyph) { return stretches(glyph); })
                      : 0;
        stretch_ = spaces > 0 ? spare / static_cast<double>(spaces) : 0;
        pen_ = {line.room.from + (spaces > 0 ? 0 : spare * share_to_the_left(*parts.front().run)), baseline};
        lead_ = text_->letter_spacing() / 2;
        for (const LinePart& part : parts) {
            draw(part);
        }
        std::vector<Item>& items = block_->picture.items;
        if (auto* last = items.empty() ? nullptr : std::get_if<GlyphRun>(&items.back().content)) {
            last->ending = ending_of(line);
        }
    }

private:
    /// Wrapped text starts on the side that its paragraph is read from.
    [[nodiscard]] double share_to_the_left(const TextRun& run) const {
        if (style_->align == Align::centre) {
            return 0.5;
        }
        return style_->align == Align::right || (style_->wrap && run.base_level == 1) ? 1 : 0;
    }

    [[nodiscard]] bool stretches(const ShapedGlyph& glyph) const {
        const char32_t character = glyph.character < line_end_ ? text_->characters()[glyph.character] : U'-';
        return glyph.advance > 0 && (character == ' ' || character == unbreakable_space);
    }

    void draw(const LinePart& part) {
        const TextRun& run = *part.run;
        GlyphRun letters;
        letters.face = run.font.font->face();
        letters.size = size_ * run.scale;
        letters.slanted = run.font.slanted;
        letters.emboldened = run.font.emboldened;
        letters.colour = run.span->style ? run.span->style->colour.value_or(style_->colour) : style_->colour;
        letters.outline = style_->outline;
        if (letters.outline && letters.emboldened) {
            letters.outline->width += emboldening * letters.size;
        }
        letters.link = run.span->link;
        letters.glyphs.reserve(part.glyphs.size());
        letters.clusters.reserve(part.glyphs.size());
        const double start = pen_.x;
        const std::size_t count = part.glyphs.size();
        for (std::size_t n = 0; n < count; ++n) {
            draw_glyph(part, run.right_to_left() ? count - 1 - n : n, letters);
        }
        if (letters.glyphs.empty()) {
            return;
        }
        const double end = std::max(start, pen_.x - text_->letter_spacing() * scale_ / 2);
        const Rect bounds =
            Rect{start, pen_.y - run.rise * size_ - letters.size * 0.95, end - start, letters.size * 1.2}.grown(
                letters.outline ? letters.outline->width / 2 : 0);
        if (run.span->style && run.span->style->underline) {
            underline(start, letters.colour);
        }
        const bool reduced = run.as_capitals || run.rise > 0; // and as legible as the type that it stands among
        block_->picture.add({std::move(letters),
                             bounds,
                             Role::text,
                             {},
                             reduced ? Allowed::of("small-text").value_or(Allowed{}) : Allowed{}});
    }

    void underline(double start, Colour colour) {
        constexpr double depth = 0.14;
        constexpr double thickness = 0.06;
        const double y = pen_.y + depth * size_;
        block_->picture.stroke(segment({start, y}, {pen_.x, y}), {colour, thickness * size_});
    }

    void draw_glyph(const LinePart& part, std::size_t n, GlyphRun& letters) {
        const ShapedGlyph& glyph = part.glyphs[n];
        const Point at = pen_ + Point{1.0 * (glyph.x - lead_), 1.0 * glyph.y} * scale_;
        const double advance = (glyph.advance - std::exchange(lead_, 0)) * scale_;
        pen_.x += advance + (stretch_ > 0 && stretches(glyph) ? stretch_ : 0);
        const double size = letters.size;
        if (const SharedPicture& icon = part.run->span->icon) {
            constexpr double depth = 0.15; // below the baseline
            block_->picture.add(
                icon_group(icon, Transform::move(at + Point{icon_bearing, depth - 1} * size) * Transform::scale(size),
                           part.run->span->icon_name));
        } else if (glyph.id == missing_glyph) {
            block_->missing += characters_of(part, n).substr(0, 1);
            block_->picture.stroke(rectangle({at.x + advance * 0.15, at.y - size * 0.7, advance * 0.7, size * 0.7}),
                                   {letters.colour, size / 20});
        } else if (glyph.id == invisible_glyph) {
            return;
        } else if (SharedPicture picture = part.run->font.font->picture(glyph.id)) {
            std::string emoji;
            add_searchable(emoji, characters_of(part, n));
            block_->picture.add(icon_group(std::move(picture), Transform::move(at) * Transform::scale(size), emoji));
        } else {
            const std::size_t before = letters.text.size();
            if (letters.glyphs.empty() || glyph.character != last_character_) {
                add_searchable(letters.text, characters_of(part, n));
            }
            if (letters.text.size() > before || letters.clusters.empty()) {
                letters.clusters.push_back({static_cast<int>(letters.text.size() - before), 0});
            }
            ++letters.clusters.back().glyphs;
            letters.glyphs.push_back({glyph.id, at});
            last_character_ = glyph.character;
        }
    }

    /// Those that the glyph draws, alone or with its neighbours.
    [[nodiscard]] std::u32string_view characters_of(const LinePart& part, std::size_t n) const {
        const std::size_t first = part.glyphs[n].character;
        if (first >= line_end_) {
            return U"-";
        }
        while (n < part.glyphs.size() && part.glyphs[n].character == first) {
            ++n;
        }
        const std::size_t end = n < part.glyphs.size() ? part.glyphs[n].character : part.end;
        return std::u32string_view(text_->characters()).substr(first, end - first);
    }

    const ShapedText* text_;
    const TextStyle* style_;
    TextBlock* block_;
    double size_;
    double scale_;
    std::size_t line_end_ = 0;
    double stretch_ = 0;
    int lead_ = 0; ///< the spacing before a line's first letter, which is left out
    Point pen_;
    unsigned last_character_ = 0;
};

} // namespace

TextBlock draw_paragraph(const Paragraph& paragraph, const TextStyle& style, double cap_height) {
    TextBlock block;
    const double leading = paragraph.size() * style.line_height;
    const double first_baseline = (leading + cap_height * paragraph.size()) / 2;
    LinePainter painter(paragraph, style, block);
    for (const TextLine& line : paragraph.lines()) {
        painter.draw(line, first_baseline + block.lines++ * leading + line.drop);
    }
    block.size = {paragraph.widest_line(), paragraph.height()};
    block.type_size = paragraph.size();
    return block;
}

} // namespace pb
