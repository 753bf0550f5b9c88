#include "picture/plain_text.h"

#include "picture/paragraph.h"

#include <array>
#include <unordered_map>
#include <utility>

namespace pb {
namespace {

constexpr int em = Paragraph::em;

struct Word {
    bool plain = false;
    std::vector<Glyph> glyphs; ///< in the font's units
    std::vector<Cluster> clusters;
    int advance = 0;
    int lead = 0;  ///< its kerning with a space before it
    int trail = 0; ///< and after it
};

bool is_letter_or_digit(char32_t character) { return character < 0x250 && g_unichar_isalnum(character) != FALSE; }

/// Lines may break on both sides of it and nowhere inside it, and it needs no other script's rules.
bool is_plain(const std::string& word) {
    const std::u32string all = characters(word);
    for (std::size_t n = 0; n < all.size(); ++n) {
        const bool joins = n > 0 && n + 1 < all.size() && is_letter_or_digit(all[n - 1]) &&
                           is_letter_or_digit(all[n + 1]) &&
                           std::u32string_view(U"'’\u00A0").find(all[n]) != std::u32string_view::npos;
        if (!is_letter_or_digit(all[n]) && !joins &&
            !(n > 0 && n + 1 == all.size() &&
              std::u32string_view(U".,;:!?%").find(all[n]) != std::u32string_view::npos)) {
            return false;
        }
    }
    return !all.empty();
}

/// One font in one language, with the words met so far.
class Shaper {
public:
    Shaper(PangoContext* context, const TextStyle& style)
        : language_(hb_language_from_string(style.language.c_str(), -1)) {
        font_ = load_font(context, style);
        blank = font_ ? empty_run(font_.get(), style.italic) : GlyphRun{};
        capital = font_ ? cap_height(font_.get()) : 0;
        space = shape(" ");
    }

    const Word& word(std::string_view text) {
        const auto [entry, added] = words_.try_emplace(std::string(text));
        if (Word& own = entry->second; added && space.plain && is_plain(entry->first)) {
            const Word spaced = shape(" " + entry->first + " ");
            own = shape(entry->first);
            own.plain = own.plain && spaced.glyphs.size() == own.glyphs.size() + 2;
            if (own.plain) {
                own.lead = static_cast<int>(spaced.glyphs[1].at.x - own.glyphs[0].at.x) - space.advance;
                own.trail = spaced.advance - own.advance - own.lead - 2 * space.advance;
            }
        }
        return entry->second;
    }

    GlyphRun blank;
    double capital = 0;
    Word space;

private:
    Word shape(const std::string& text) {
        hb_font_t* font = font_ ? pango_font_get_hb_font(font_.get()) : hb_font_get_empty();
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf8(buffer, text.data(), static_cast<int>(text.size()), 0, -1);
        hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
        hb_buffer_set_language(buffer, language_);
        const std::array<hb_feature_t, 2> features{
            {{HB_TAG('l', 'n', 'u', 'm'), 1, 0, ~0U}, {HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}}};
        hb_shape(font, buffer, features.data(), features.size());
        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        Word word{count == character_count(text), {}, {}};
        for (unsigned n = 0; n < count; ++n) {
            const std::size_t end = n + 1 < count ? glyphs[n + 1].cluster : text.size();
            word.plain = word.plain && glyphs[n].codepoint != 0 && end > glyphs[n].cluster;
            word.glyphs.push_back(
                {glyphs[n].codepoint, {1.0 * word.advance + places[n].x_offset, -1.0 * places[n].y_offset}});
            word.clusters.push_back(
                {text.compare(glyphs[n].cluster, 2, "\u00A0") == 0 ? 1 : static_cast<int>(end - glyphs[n].cluster), 1});
            word.advance += places[n].x_advance;
        }
        return word;
    }

    Handle<PangoFont, g_object_unref> font_;
    hb_language_t language_;
    Handle<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
    std::unordered_map<std::string, Word> words_;
};

/// The shapers live in the context, which one thread has to itself.
Shaper& shaper_of(PangoContext* context, const TextStyle& style) {
    using Shapers = std::map<std::tuple<std::string, int, bool, std::string>, Shaper>;
    auto* shapers = static_cast<Shapers*>(g_object_get_data(G_OBJECT(context), "shapers"));
    if (shapers == nullptr) {
        shapers = new Shapers;
        g_object_set_data_full(G_OBJECT(context), "shapers", shapers,
                               [](gpointer held) { delete static_cast<Shapers*>(held); });
    }
    return shapers->try_emplace({style.font, style.weight, style.italic, style.language}, context, style).first->second;
}

void add_word(GlyphRun& run, const Word& word, std::string_view text, double pen, double scale) {
    for (const Glyph& glyph : word.glyphs) {
        run.glyphs.push_back({glyph.id, {(pen + glyph.at.x) * scale, glyph.at.y * scale}});
    }
    run.clusters.insert(run.clusters.end(), word.clusters.begin(), word.clusters.end());
    run.text += replaced(std::string(text), "\u00A0", " ");
}

void add_line(GlyphRun run, double width, const TextStyle& style, const Shaper& shaper, double room, TextBlock& block) {
    const double leading = style.size * style.line_height;
    const double spare = room - width;
    const Point start{style.align == Align::centre  ? spare / 2
                      : style.align == Align::right ? spare
                                                    : 0,
                      (leading + shaper.capital * style.size) / 2 + block.lines * leading};
    for (Glyph& glyph : run.glyphs) {
        glyph.at = glyph.at + start;
    }
    const Rect bounds = Rect{start.x, start.y - style.size * 0.95, width, style.size * 1.2}.grown(
        style.outline ? style.outline->width / 2 : 0);
    block.picture.add({std::move(run), bounds, Role::text});
    block.size = {std::max(block.size.width, width), leading * ++block.lines};
}

} // namespace

std::optional<TextBlock> set_plain_text(PangoContext* context, const std::string& text, const TextStyle& style,
                                        Size box) {
    if (style.align == Align::justify || style.letter_spacing != 0) {
        return std::nullopt;
    }
    Shaper& shaper = shaper_of(context, style);
    const double scale = style.size / em;
    const double measure = style.wrap ? std::floor(std::clamp(box.width / scale + 2, 1.0, 1e9)) : 1e18;
    GlyphRun blank = shaper.blank;
    blank.size = style.size;
    blank.colour = style.colour;
    blank.outline = style.outline;
    TextBlock block;
    block.type_size = style.size;
    GlyphRun line = blank;
    double pen = 0;
    const Word* last = nullptr;
    for (std::size_t at = 0; at <= text.size();) {
        const std::string_view typed = std::string_view(text).substr(at, text.find(' ', at) - at);
        const Word& word = shaper.word(typed);
        if (!word.plain) {
            return std::nullopt;
        }
        at += typed.size() + 1;
        if (last != nullptr) {
            pen += last->trail;
            const double start = pen + shaper.space.advance + word.lead;
            const double over = start + word.advance + (at <= text.size() ? word.trail : 0) - measure;
            if (std::abs(over) < em / 20.0) { // so close a call is Pango's to make
                return std::nullopt;
            }
            if (over > 0) {
                add_line(std::exchange(line, blank), pen * scale, style, shaper, box.width, block);
            } else {
                add_word(line, shaper.space, " ", pen, scale);
            }
            pen = over > 0 ? 0 : start;
        }
        add_word(line, word, typed, pen, scale);
        pen += word.advance;
        last = &word;
    }
    add_line(std::move(line), pen * scale, style, shaper, box.width, block);
    const bool fits =
        block.size.width <= box.width && style.size * (1 + style.line_height * (block.lines - 1)) <= box.height;
    return fits ? std::optional(std::move(block)) : std::nullopt;
}

} // namespace pb
