#include "picture/svg_fonts.h"

#include "picture/text.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <set>

namespace pb {
namespace {

std::span<FcPattern*> own_fonts(FcConfig* fonts) {
    const FcFontSet* set = FcConfigGetFonts(fonts, FcSetApplication);
    return set != nullptr ? std::span(set->fonts, static_cast<std::size_t>(set->nfont)) : std::span<FcPattern*>();
}

Strings folded_families(const FcPattern* pattern) {
    Strings families;
    FcChar8* family = nullptr;
    for (int n = 0; FcPatternGetString(pattern, FC_FAMILY, n, &family) == FcResultMatch; ++n) {
        families.push_back(folded(reinterpret_cast<const char*>(family)));
    }
    return families;
}

/// A game's fonts come with no rules for what stands in for "serif", or for a family that is missing.
void add_stock_family(FcPattern* wanted, gpointer /*unused*/) {
    const std::string family = std::ranges::count(folded_families(wanted), "serif") > 0 ? "Vollkorn" : TextStyle{}.font;
    FcPatternAddString(wanted, FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
}

} // namespace

SvgFontScope::SvgFontScope(FcConfig* fonts) {
    if (fonts == nullptr) {
        return;
    }
    lock_ = lock_cairo_fonts();
    const Handle<PangoFontMap, g_object_unref> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), fonts);
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map.get()), add_stock_family, nullptr, nullptr);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map.get()));
}

SvgFontScope::~SvgFontScope() {
    if (lock_) {
        pango_cairo_font_map_set_default(nullptr);
    }
}

bool offers_family(FcConfig* fonts, const std::string& families) {
    Strings wanted = split(replaced(replaced(families, "'", ""), "\"", ""), ',');
    std::ranges::transform(wanted, wanted.begin(), folded);
    if (wanted.empty() || is_one_of(wanted.front(), "serif sans-serif sans system-ui")) {
        return true;
    }
    return std::ranges::any_of(own_fonts(fonts), [&](const FcPattern* font) {
        return std::ranges::find_first_of(wanted, folded_families(font)) != wanted.end();
    });
}

std::string characters_lacking(FcConfig* fonts, const std::string& text) {
    const std::u32string all = characters(text);
    std::string lacking;
    for (const char32_t character : std::set(all.begin(), all.end())) {
        const auto has_it = [&](const FcPattern* font) {
            FcCharSet* covered = nullptr;
            return FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) == FcResultMatch &&
                   FcCharSetHasChar(covered, character) != FcFalse;
        };
        if (g_unichar_isgraph(character) != FALSE && g_unichar_iszerowidth(character) == FALSE &&
            std::ranges::none_of(own_fonts(fonts), has_it)) {
            lacking += utf8(character);
        }
    }
    return lacking;
}

} // namespace pb
