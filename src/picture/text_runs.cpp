#include "picture/text_runs.h"

#include <pango/pango.h>

namespace pb {
namespace {

constexpr char32_t first_combining_mark = 0x300;
constexpr char32_t first_right_to_left = 0x590;
constexpr char32_t zero_width_joiner = 0x200D;
constexpr char32_t as_sign = 0xFE0E;
constexpr char32_t as_emoji = 0xFE0F;

struct Level {
    std::uint8_t own = 0;
    std::uint8_t base = 0;
};

/// A paragraph takes its direction from its first letter.
std::vector<Level> levels_of(std::u32string_view text) {
    std::vector<Level> levels(text.size());
    if (std::ranges::all_of(text, [](char32_t character) { return character < first_right_to_left; })) {
        return levels;
    }
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::string paragraph;
        for (std::size_t n = start; n < end; ++n) {
            paragraph += utf8(text[n] == icon_character ? U'*' : text[n]);
        }
        PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
        const Handle<guint8, g_free> found(
            pango_log2vis_get_embedding_levels(paragraph.c_str(), static_cast<int>(paragraph.size()), &direction));
        for (std::size_t n = start; n < end; ++n) {
            levels[n] = {found.get()[n - start], static_cast<std::uint8_t>(direction == PANGO_DIRECTION_RTL)};
        }
        start = end + 1;
    }
    return levels;
}

/// Digits, spaces and punctuation have none of their own.
std::optional<hb_script_t> script_of(char32_t character) {
    if (character < 0x80) {
        return g_ascii_isalpha(static_cast<char>(character)) ? std::optional(HB_SCRIPT_LATIN) : std::nullopt;
    }
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    const bool shared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return shared ? std::nullopt : std::optional(script);
}

hb_script_t first_script(std::u32string_view text) {
    for (const char32_t character : text) {
        if (const auto script = script_of(character)) {
            return *script;
        }
    }
    return HB_SCRIPT_LATIN;
}

/// Whether the character only alters the one before it, and so must be in the same font.
bool clings(char32_t before, char32_t character, const Font& font) {
    if (character < first_combining_mark) {
        return character == soft_hyphen;
    }
    const bool selector = character >= 0xFE00 && character <= as_emoji;
    const bool skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
    if (selector || g_unichar_type(character) == G_UNICODE_FORMAT) {
        return true;
    }
    if (skin_tone || before == zero_width_joiner) {
        return font.has(character);
    }
    gunichar whole = 0;
    return g_unichar_ismark(character) != FALSE &&
           (font.has(character) || (g_unichar_compose(before, character, &whole) != FALSE && font.has(whole)));
}

/// Unicode gives the symbols that are emoji unless told otherwise the width of an ideograph. Flags are pairs of
/// letters.
bool is_emoji(char32_t character) {
    const bool flag_letter = character >= 0x1F1E6 && character <= 0x1F1FF;
    return flag_letter || (g_unichar_iswide(character) != FALSE && g_unichar_isalnum(character) == FALSE);
}

StyledFont font_at(std::u32string_view text, std::size_t at, const FontStack& stack) {
    const char32_t character = text[at];
    const char32_t next = at + 1 < text.size() ? text[at + 1] : 0;
    const bool toned = next >= 0x1F3FB && next <= 0x1F3FF;
    if (next == as_emoji || toned) {
        return stack.for_emoji(character);
    }
    if (stack.first().font->has(character) || g_unichar_isspace(character) != FALSE ||
        g_unichar_type(character) == G_UNICODE_FORMAT) {
        return stack.first();
    }
    return is_emoji(character) && next != as_sign ? stack.for_emoji(character) : stack.for_letter(character);
}

bool is_set_apart(const Span& span, const TextStyle& style) {
    return span.icon || span.bold || span.italic != style.italic || !span.link.empty() || span.style || span.hangs;
}

int weight_of(const Span& span, const TextStyle& style) {
    const int weight = span.style ? span.style->weight.value_or(style.weight) : style.weight;
    if (!span.bold) {
        return weight;
    }
    return weight >= 700 ? 1000 : 700;
}

bool needs_reduced_capital(char32_t character, const Span& span, const Font& font) {
    return span.style && span.style->small_caps && !font.has_small_caps() && g_unichar_toupper(character) != character;
}

TextRun with_own_size(TextRun run, char32_t first, const TextStyle& style) {
    constexpr double reduced_capital = 0.78;
    constexpr double raised_size = 0.68;
    constexpr double raised_by = 0.34;
    constexpr double least_scale = 0.1;
    constexpr double most_scale = 20;
    if (const auto& own = run.span->style) {
        run.as_capitals = needs_reduced_capital(first, *run.span, *run.font.font);
        run.small_caps = own->small_caps && run.font.font->has_small_caps();
        const double scale = std::clamp(own->size.of(style.size) / style.size, least_scale, most_scale);
        run.scale = scale * (run.as_capitals ? reduced_capital : 1) * (own->raised ? raised_size : 1);
        run.rise = own->raised ? raised_by * scale : 0;
    }
    return run;
}

} // namespace

std::vector<TextRun> runs_of(const MarkedText& text, const Spans& spans, const TextStyle& style, const Fonts& fonts) {
    const std::u32string_view all = text.characters;
    const std::vector<Level> levels = levels_of(all);
    std::vector<TextRun> runs;
    hb_script_t script = first_script(all);
    std::size_t at = 0;
    for (std::size_t n = 0; n < spans.size(); ++n) {
        const Span& span = spans[n];
        if (at == text.span_ends[n]) {
            continue;
        }
        const FontStack& stack = fonts.stack(span.style && !span.style->font.empty() ? span.style->font : style.font,
                                             weight_of(span, style), span.italic != style.italic);
        bool open = !runs.empty() && runs.back().end == at && !is_set_apart(span, style) &&
                    !is_set_apart(*runs.back().span, style);
        for (; at < text.span_ends[n]; ++at) {
            if (all[at] == '\n') {
                open = false;
                continue;
            }
            if (open && clings(all[at - 1], all[at], *runs.back().font.font)) {
                ++runs.back().end;
                continue;
            }
            script = script_of(all[at]).value_or(script);
            const StyledFont font = span.icon ? stack.first() : font_at(all, at, stack);
            if (!open || font != runs.back().font || script != runs.back().script ||
                levels[at].own != runs.back().level ||
                needs_reduced_capital(all[at], span, *font.font) != runs.back().as_capitals) {
                runs.push_back(
                    with_own_size({at, at, &span, font, script, levels[at].own, levels[at].base}, all[at], style));
            }
            ++runs.back().end;
            open = true;
        }
    }
    return runs;
}

} // namespace pb
