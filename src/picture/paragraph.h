// Shaped text broken into lines. A smaller size is only a wider measure, so trying many sizes costs little.
#pragma once

#include "picture/shaped_text.h"

namespace pb {

struct TextLine {
    Stretch stretch;
    std::size_t text_end = 0; ///< before the space that it was broken at
    ShapedGlyphs glyphs;
    std::int64_t width = 0;
    bool ends_paragraph = false;
    Interval room = {}; ///< that it is aligned in
    double drop = 0;    ///< of its baseline, below where even spacing would put it
};

class Paragraph {
public:
    Paragraph(ShapedText text, const TextStyle& style) : text_(std::move(text)), style_(&style) {}

    /// Breaks the lines for type of `size` in `width`, each as late as it can be.
    void break_lines(double size, double width);
    /// From now on a word that is too long for a line is broken too.
    void allow_breaks_within_words();

    [[nodiscard]] const ShapedText& text() const { return text_; }
    [[nodiscard]] const std::vector<TextLine>& lines() const { return lines_; }
    [[nodiscard]] double size() const { return size_; }
    [[nodiscard]] double widest_line() const;
    /// All the lines' spacing.
    [[nodiscard]] double height() const;
    [[nodiscard]] bool fits(Size box) const;

private:
    [[nodiscard]] TextLine line_of(std::size_t begin, std::size_t end, bool ends_paragraph) const;
    [[nodiscard]] std::optional<TextLine> line_within(std::size_t begin, std::size_t end, bool ends_paragraph) const;
    TextLine next_line(std::size_t begin, std::size_t stop);
    /// At the first height that has room for it.
    TextLine place_line(std::size_t begin, std::size_t stop, double indent, double width);

    ShapedText text_;
    const TextStyle* style_;
    std::vector<Break> breaks_; ///< found only once a line is too long
    std::vector<TextLine> lines_;
    double size_ = 0;
    double drop_ = 0; ///< what larger type, obstacles and the space between paragraphs have added to the height
    std::int64_t measure_ = 0;
};

} // namespace pb
