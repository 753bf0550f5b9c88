// Writes the text of a PDF content stream, leaving out each setting that is already in force.
#pragma once

#include "output/separator.h"
#include "picture/font_file.h"

#include <set>

namespace pb {

class PdfOperators {
public:
    /// With a `separator`, colours are inks.
    explicit PdfOperators(const Separator* separator) : separator_(separator) {}

    void write(std::string_view operators) { text_ += operators; }
    void number(double value, int digits);
    void path(const Path& outline);

    void save();
    void restore();
    void transform(const Transform& map);
    void clip(const Path& outline);
    /// The least length that matters, in the present units.
    void set_precision(double precision);

    void use_alpha(double alpha);
    void paint(const Path& outline, const std::optional<Colour>& fill, const std::optional<Stroke>& pen, bool even_odd);
    /// Strokes or fills letters as shapes.
    void paint_letters(const Path& letters, const std::optional<Colour>& fill, const std::optional<Stroke>& pen);
    void show_text(const GlyphRun& run, const FontFile& file, const std::string& font_name);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const Transform& to_page() const { return state_.to_page; }
    [[nodiscard]] const std::set<int>& alphas() const { return alphas_; }
    [[nodiscard]] bool has_die_line() const { return has_die_line_; }

private:
    /// What the stream has set so far. A form inherits its user's, so nothing is taken for granted at first.
    struct State {
        std::optional<Colour> fill;
        std::optional<Stroke> stroke;
        int alpha = 1000;
        Transform to_page;
        double precision = 0;
        int digits = 0;
    };

    [[nodiscard]] Colour as_printed(Colour value, bool fine) const;
    void colour(Colour value, bool of_strokes);
    void use_fill(Colour given);
    void use_stroke(Stroke pen);
    void show_glyphs(const GlyphRun& run, const FontFile& file);

    const Separator* separator_;
    bool in_text_ = false;
    std::string text_;
    State state_;
    std::vector<State> saved_;
    std::set<int> alphas_;
    bool has_die_line_ = false;
};

} // namespace pb
