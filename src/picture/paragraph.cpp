#include "picture/paragraph.h"

#include <hb.h>
#include <mutex>
#include <pango/pangofc-font.h>
#include <span>

namespace pb {
namespace {

constexpr double icon_height = 1.0; // in ems
constexpr double icon_bearing = 0.06;
constexpr std::string_view object_mark = "\uFFFC";

template <class T> std::vector<const T*> items_of(const GSList* list) {
    std::vector<const T*> items;
    for (; list != nullptr; list = list->next) {
        items.push_back(static_cast<const T*>(list->data));
    }
    return items;
}

std::span<const PangoGlyphInfo> glyphs_of(const PangoGlyphItem& run) {
    return {run.glyphs->glyphs, static_cast<std::size_t>(run.glyphs->num_glyphs)};
}

double advance_of(const PangoLayoutLine& line) {
    double sum = 0;
    for (const auto* run : items_of<PangoGlyphItem>(line.runs)) {
        for (const PangoGlyphInfo& glyph : glyphs_of(*run)) {
            sum += glyph.geometry.width;
        }
    }
    return sum;
}

/// Each glyph's text: a cluster's goes to its first glyph. Soft hyphens and unbreakable spaces become what one would
/// search for.
Strings glyph_texts(const PangoGlyphItem& run, std::string_view paragraph) {
    const std::string_view text =
        paragraph.substr(static_cast<std::size_t>(run.item->offset), static_cast<std::size_t>(run.item->length));
    const std::span<const int> starts(run.glyphs->log_clusters, glyphs_of(run).size());
    std::vector<int> sorted(starts.begin(), starts.end());
    sorted.push_back(run.item->length);
    std::ranges::sort(sorted);
    Strings texts(starts.size());
    for (std::size_t n = 0; n < starts.size(); ++n) {
        const auto end = std::ranges::upper_bound(sorted, starts[n]);
        if ((n == 0 || starts[n] != starts[n - 1]) && end != sorted.end()) {
            const std::string typed(
                text.substr(static_cast<std::size_t>(starts[n]), static_cast<std::size_t>(*end - starts[n])));
            texts[n] = typed.size() < 2
                           ? typed
                           : replaced(replaced(replaced(typed, "\u00AD", ""), "\u2060", ""), "\u00A0", " ");
        }
    }
    if ((run.item->analysis.flags & PANGO_ANALYSIS_FLAG_NEED_HYPHEN) != 0 && !texts.empty()) {
        texts.back() += '-';
    }
    return texts;
}

bool asks_for_italic(const PangoItem& item) {
    // Pango keeps a span's slant out of the item, so it travels as an underline, which nothing here draws.
    return std::ranges::any_of(
        items_of<PangoAttribute>(item.analysis.extra_attrs),
        [](const PangoAttribute* attribute) { return attribute->klass->type == PANGO_ATTR_UNDERLINE; });
}

Handle<PangoFontDescription, pango_font_description_free> description_of(const TextStyle& style) {
    Handle<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family(font.get(), (style.font + ",Lato").c_str());
    pango_font_description_set_absolute_size(font.get(), Paragraph::em);
    pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(style.weight));
    return font;
}

void free_items(GList* items) {
    g_list_free_full(items, [](gpointer item) { pango_item_free(static_cast<PangoItem*>(item)); });
}

/// Pango 1.50 measures a font on first use, behind one flag for all threads. A thread that finds it set keeps a letter
/// width of 0, and then breaks close lines differently. So the layout's fonts are measured first, by one thread at a
/// time.
void measure_fonts(PangoLayout* layout) {
    static std::mutex measuring;
    PangoContext* context = pango_layout_get_context(layout);
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(
        pango_attr_list_copy(pango_layout_get_attributes(layout)));
    pango_attr_list_insert_before(attributes.get(),
                                  pango_attr_font_desc_new(pango_layout_get_font_description(layout)));
    // An empty line has a font too, which Pango measures in the context's language.
    const std::string text = std::string(pango_layout_get_text(layout)) + '\n';
    const bool has_empty_line = text.starts_with('\n') || text.find("\n\n") != std::string::npos;
    const Handle<GList, free_items> items(
        pango_itemize(context, text.c_str(), 0, static_cast<int>(text.size()), attributes.get(), nullptr));
    const std::scoped_lock lock(measuring);
    for (const GList* link = items.get(); link != nullptr; link = link->next) {
        const PangoAnalysis& item = static_cast<const PangoItem*>(link->data)->analysis;
        pango_font_metrics_unref(pango_font_get_metrics(item.font, item.language));
        if (has_empty_line) {
            pango_font_metrics_unref(pango_font_get_metrics(item.font, pango_context_get_language(context)));
        }
    }
}

} // namespace

Paragraph::Paragraph(PangoContext* context, const Spans& spans, const TextStyle& style)
    : style_(&style), layout_(pango_layout_new(context)) {
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    const auto apply = [&](PangoAttribute* attribute, std::size_t from) {
        attribute->start_index = static_cast<guint>(from);
        attribute->end_index = static_cast<guint>(text_.size());
        pango_attr_list_insert(attributes.get(), attribute);
    };
    for (const Span& span : spans) {
        const std::size_t from = text_.size();
        text_ += span.icon ? object_mark : span.text;
        if (span.icon) {
            const PangoRectangle room{0, -em, static_cast<int>((span.icon_width * icon_height + 2 * icon_bearing) * em),
                                      em};
            apply(pango_attr_shape_new(&room, &room), from);
            icons_[static_cast<int>(from)] = &span;
        }
        spans_[static_cast<int>(from)] = &span;
        if (!span.link.empty()) { // any attribute gives it runs of its own
            apply(pango_attr_foreground_new(0, 0, 1), from);
        }
        if (span.bold) {
            apply(pango_attr_weight_new(style.weight >= 700 ? PANGO_WEIGHT_HEAVY : PANGO_WEIGHT_BOLD), from);
        }
        if (span.italic != style.italic) {
            apply(pango_attr_style_new(PANGO_STYLE_ITALIC), from);
            apply(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE), from);
        }
    }
    // Lining digits suit game values, and words without ligatures are found by every PDF reader.
    apply(pango_attr_font_features_new("lnum 1, liga 0"), 0);
    apply(pango_attr_language_new(pango_language_from_string(style.language.c_str())), 0);
    if (style.letter_spacing != 0) {
        apply(pango_attr_letter_spacing_new(
                  static_cast<int>(std::clamp(style.letter_spacing / style.size, -1.0, 10.0) * em)),
              0);
    }
    pango_layout_set_font_description(layout_.get(), description_of(style).get());
    pango_layout_set_text(layout_.get(), text_.data(), static_cast<int>(text_.size()));
    pango_layout_set_attributes(layout_.get(), attributes.get());
    measure_fonts(layout_.get());
}

double Paragraph::scale() const { return size_ / em; }

void Paragraph::break_lines(double size, double width, bool anywhere) {
    size_ = size;
    width_ = width;
    pango_layout_set_wrap(layout_.get(), anywhere ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    // A line can come out a little longer than Pango reckoned, once its hyphen is added or its last kerning undone.
    double measure = width;
    for (int attempt = 0; attempt < 4; ++attempt) {
        pango_layout_set_width(layout_.get(),
                               style_->wrap ? static_cast<int>(std::clamp(measure / scale() + 2, 1.0, 1e9)) : -1);
        const double excess = style_->wrap ? widest_line() - width : 0;
        if (excess <= 0.01 || excess > size / 2) {
            return;
        }
        measure -= excess + size / 20;
    }
}

double Paragraph::widest_line() const {
    double widest = 0;
    for (const auto* line : items_of<PangoLayoutLine>(pango_layout_get_lines_readonly(layout_.get()))) {
        widest = std::max(widest, advance_of(*line));
    }
    return widest * scale();
}

bool Paragraph::fits(Size box) const {
    constexpr double slack = 0.01;
    const double height = size_ * (1 + style_->line_height * (pango_layout_get_line_count(layout_.get()) - 1));
    return height <= box.height + slack && widest_line() <= box.width + slack;
}

TextBlock Paragraph::draw() const {
    TextBlock block;
    const auto lines = items_of<PangoLayoutLine>(pango_layout_get_lines_readonly(layout_.get()));
    const double leading = size_ * style_->line_height;
    const auto font = load_font(pango_layout_get_context(layout_.get()), *style_);
    const double first_baseline = (leading + cap_height(font.get()) * size_) / 2;
    for (std::size_t n = 0; n < lines.size(); ++n) {
        const bool ends_paragraph = n + 1 == lines.size() || lines[n + 1]->is_paragraph_start != 0;
        draw_line(*lines[n], ends_paragraph, first_baseline + static_cast<double>(n) * leading, block);
    }
    block.lines = static_cast<int>(lines.size());
    block.size = {widest_line(), leading * block.lines};
    block.type_size = size_;
    return block;
}

void Paragraph::draw_line(const PangoLayoutLine& line, bool ends_paragraph, double baseline, TextBlock& block) const {
    const auto runs = items_of<PangoGlyphItem>(line.runs);
    const double spare = width_ - advance_of(line) * scale();
    // Only spaces stretch: Pango's own justification would space out the letters of a lone word.
    int spaces = 0;
    for (std::size_t r = 0; style_->align == Align::justify && !ends_paragraph && r < runs.size(); ++r) {
        const Strings texts = glyph_texts(*runs[r], text_);
        for (std::size_t n = 0; n < texts.size(); ++n) {
            spaces += texts[n] == " " && glyphs_of(*runs[r])[n].geometry.width > 0 ? 1 : 0;
        }
    }
    Point pen{style_->align == Align::centre ? spare / 2 : style_->align == Align::right ? spare : 0, baseline};
    for (const PangoGlyphItem* run : runs) {
        draw_run(*run, spaces > 0 ? std::max(0.0, spare) / spaces : 0, pen, block);
    }
}

void Paragraph::draw_run(const PangoGlyphItem& run, double stretch, Point& pen, TextBlock& block) const {
    PangoFont* font = run.item->analysis.font;
    GlyphRun shaped = font != nullptr ? empty_run(font, asks_for_italic(*run.item)) : GlyphRun{};
    shaped.size = size_;
    shaped.colour = style_->colour;
    shaped.outline = style_->outline;
    shaped.link = std::prev(spans_.upper_bound(run.item->offset))->second->link;
    const double left = pen.x;
    const Strings texts = glyph_texts(run, text_);
    for (std::size_t n = 0; n < texts.size(); ++n) {
        const PangoGlyphInfo& glyph = glyphs_of(run)[n];
        const double advance = glyph.geometry.width * scale();
        if (const auto icon = icons_.find(run.item->offset + run.glyphs->log_clusters[n]); icon != icons_.end()) {
            const Point corner = pen + Point{icon_bearing, 0.15 - icon_height} * size_;
            block.picture.add(
                Group{icon->second->icon, Transform::move(corner) * Transform::scale(icon_height * size_)});
        } else if (glyph.glyph != PANGO_GLYPH_EMPTY &&
                   ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 || font == nullptr)) {
            block.missing += static_cast<char32_t>(glyph.glyph & ~static_cast<PangoGlyph>(PANGO_GLYPH_UNKNOWN_FLAG));
            block.picture.stroke(rectangle({pen.x + advance * 0.15, pen.y - size_ * 0.7, advance * 0.7, size_ * 0.7}),
                                 {style_->colour, size_ / 20});
        } else if (glyph.glyph != PANGO_GLYPH_EMPTY && (!texts[n].empty() || !shaped.clusters.empty())) {
            shaped.glyphs.push_back(
                {glyph.glyph, pen + Point{1.0 * glyph.geometry.x_offset, 1.0 * glyph.geometry.y_offset} * scale()});
            if (!texts[n].empty()) {
                shaped.clusters.push_back({static_cast<int>(texts[n].size()), 0});
                shaped.text += texts[n];
            }
            ++shaped.clusters.back().glyphs;
        }
        pen.x += advance + (texts[n] == " " && advance > 0 ? stretch : 0);
    }
    if (!shaped.glyphs.empty()) {
        const Rect bounds = Rect{left, pen.y - size_ * 0.95, pen.x - left, size_ * 1.2}.grown(
            shaped.outline ? shaped.outline->width / 2 : 0);
        block.picture.add({std::move(shaped), bounds, Role::text});
    }
}

GlyphRun empty_run(PangoFont* font, bool wants_italic) {
    GlyphRun run;
    FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    FcChar8* file = nullptr;
    int slant = FC_SLANT_ROMAN;
    FcPatternGetString(pattern, FC_FILE, 0, &file);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &run.face.index);
    FcPatternGetInteger(pattern, FC_SLANT, 0, &slant);
    run.face.file = file != nullptr ? reinterpret_cast<const char*>(file) : "";
    run.slanted = wants_italic && slant == FC_SLANT_ROMAN;
    return run;
}

Handle<PangoFont, g_object_unref> load_font(PangoContext* context, const TextStyle& style) {
    const auto description = description_of(style);
    pango_font_description_set_style(description.get(), style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    return Handle<PangoFont, g_object_unref>(pango_context_load_font(context, description.get()));
}

double cap_height(PangoFont* font) {
    hb_font_t* shaper = font != nullptr ? pango_font_get_hb_font(font) : nullptr;
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t extents{};
    const bool known = shaper != nullptr && hb_font_get_nominal_glyph(shaper, 'H', &glyph) != 0 &&
                       hb_font_get_glyph_extents(shaper, glyph, &extents) != 0;
    return known ? std::abs(extents.y_bearing) / double{Paragraph::em} : 0.7;
}

} // namespace pb
