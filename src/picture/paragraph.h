// Pango's side of typesetting. Text is shaped at one size and scaled, so a smaller size is only a wider measure.
#pragma once

#include "base/handle.h"
#include "picture/text.h"

#include <pango/pango.h>

namespace pb {

class Paragraph {
public:
    static constexpr int em = 64 * PANGO_SCALE;

    /// `spans` already hold their soft hyphens and unbreakable spaces.
    Paragraph(PangoContext* context, const Spans& spans, const TextStyle& style);

    /// Breaks the lines for type of `size` in `width`. With `anywhere`, a word too long for a line is broken too.
    void break_lines(double size, double width, bool anywhere = false);
    [[nodiscard]] bool fits(Size box) const;
    [[nodiscard]] double widest_line() const;
    [[nodiscard]] TextBlock draw() const;

private:
    void draw_line(const PangoLayoutLine& line, bool ends_paragraph, double baseline, TextBlock& block) const;
    void draw_run(const PangoGlyphItem& run, double stretch, Point& pen, TextBlock& block) const;
    [[nodiscard]] double scale() const;

    const TextStyle* style_;
    std::string text_;
    std::map<int, const Span*> spans_; ///< by where each starts in the text
    std::map<int, const Span*> icons_; ///< by their place in the text
    Handle<PangoLayout, g_object_unref> layout_;
    double size_ = 0;
    double width_ = 0;
};

Handle<PangoFont, g_object_unref> load_font(PangoContext* context, const TextStyle& style);
/// A run in that font, with no glyphs yet.
GlyphRun empty_run(PangoFont* font, bool wants_italic);
/// In ems.
double cap_height(PangoFont* font);

} // namespace pb
