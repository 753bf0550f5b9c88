// Shaped, wrapped text as a picture.
#pragma once

#include "base/quantity.h"
#include "picture/fonts.h"
#include "picture/hyphenator.h"
#include "picture/picture.h"

namespace pb {

/// From left to right.
struct Interval {
    double from = 0;
    double to = 0;
};

struct TextStyle {
    double size = points(9);
    int weight = 400;
    Colour colour = soft_black;
    std::string font = "Lato";
    bool italic = false;
    Align align = Align::left;
    double line_height = 1.2;
    double letter_spacing = 0;
    bool wrap = true;
    bool hyphenate = false;
    std::string language = {}; ///< blank for the typesetter's own
    std::optional<Stroke> outline = {};
    double paragraph_spacing = 0; ///< in ems
    /// The part of the box that a line between two heights may use. Without it, or far enough down, all of it.
    std::function<Interval(double top, double bottom)> room = {};
};

/// How some words differ from the rest of their text.
struct SpanStyle {
    std::optional<Colour> colour;
    std::string font;
    Length size{0, 100};
    std::optional<int> weight;
    bool small_caps = false;
    bool underline = false;
    bool raised = false;
};

struct Span {
    std::string text;
    bool bold = false;
    bool italic = false;
    SharedPicture icon = {}; ///< in place of text: one unit high, from the origin
    double icon_width = 1;
    std::string link = {};
    std::string icon_name = {};
    std::shared_ptr<const SpanStyle> style = {};
    bool hangs = false; ///< the further lines of its paragraph start where it ends
};
using Spans = std::vector<Span>;

std::string text_of(const Spans& spans);

struct TextBlock {
    Picture picture; ///< from the top left of the box
    Size size;       ///< the widest line, and all the lines' spacing
    double type_size = 0;
    int lines = 0;
    bool overflows = false;
    std::u32string missing; ///< characters that no font has
};

class Typesetter {
public:
    Typesetter(const Fonts& fonts, const Hyphenator& hyphenator, std::string language)
        : fonts_(&fonts), hyphenator_(&hyphenator), language_(std::move(language)) {}

    /// At the style's size, or the largest down to `smallest` at which it fits the box.
    [[nodiscard]] TextBlock set(const Spans& spans, const TextStyle& style, Size box,
                                std::optional<double> smallest = {}) const;

    /// One line, aligned on `at` as the style says, with its capitals centred on it. It shrinks to fit `widest`.
    [[nodiscard]] Picture label(const std::string& text, TextStyle style, Point at, double widest = 1e4) const;
    [[nodiscard]] double width_of(const std::string& text, TextStyle style) const;

private:
    const Fonts* fonts_;
    const Hyphenator* hyphenator_;
    std::string language_;
};

/// As tall as any text needs.
inline constexpr double any_height = 1e6;

} // namespace pb
