#pragma once

// What the typesetting of every part of a document shares.
#include "layout/panel.h"
#include "layout/workshop.h"
#include "picture/tag.h"

namespace pb {

/// All measures are the canvas's.
struct HouseStyle {
    Workshop workshop;
    Scope scope;
    TextStyle body;
    std::string heading_font;
    Colour colour;
    Size area;               ///< inside the margins
    double column_width = 0; ///< or less, inside a list or a box
    double least_size = 0;   ///< of captions and tables
    bool answers = false;
    bool worksheet = false;
    bool large_print = false;
    SharedTag tag = std::make_shared<Tag>(); ///< that what is set here goes into
    bool on_paper = true;

    /// The colour, dark enough for text.
    [[nodiscard]] Colour accent() const { return luminance(colour) < 0.16 ? colour : mix(colour, black, 0.5); }

    /// The colour, or black for the photocopier.
    [[nodiscard]] Colour pen(Colour wanted) const { return workshop.game().print.ink == Ink::mono ? black : wanted; }

    /// For words that stand on the colour, as a title and a table's heading do.
    [[nodiscard]] HouseStyle on_colour() const {
        HouseStyle inverse = *this;
        inverse.body.colour = ink_on(colour);
        return inverse;
    }

    /// For tables and figures.
    [[nodiscard]] TextStyle small() const {
        return {.size = std::max(least_size, body.size * 0.88), .line_height = 1.2};
    }

    [[nodiscard]] TextStyle caption() const {
        TextStyle style = small();
        style.italic = !large_print;
        style.align = Align::centre;
        return style;
    }

    [[nodiscard]] Panel set(const Spans& spans, const TextStyle& style, double width, const Place& place) const;
    /// The same, as the next part of the document to be read.
    [[nodiscard]] Panel set_part(Tag part, const TextStyle& style, double width, const Place& place) const;
    /// For setting what goes inside the next part.
    [[nodiscard]] HouseStyle within(Tag part) const;
};

/// With live values filled in.
Spans spans_of(std::span<const Run> text, const HouseStyle& house);
/// With each ☐, ☑ and ☒ drawn, since few fonts have them. A worksheet's are all empty, but in its key.
Spans with_tick_boxes(Spans spans, const HouseStyle& house);
std::string plain_text(const Spans& spans);

} // namespace pb
