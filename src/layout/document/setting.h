// What the typesetting of every part of a document shares.
#pragma once

#include "game/settings.h"
#include "layout/table.h"

namespace pb {

/// All measures are the canvas's.
struct Setting {
    const Studio* studio = nullptr;
    const Scope* scope = nullptr;
    TextStyle body;
    std::string heading_font;
    Colour colour;
    Size area;               ///< inside the margins
    double column_width = 0; ///< or less, inside a list or a box
    double least_size = 0;   ///< of captions and tables
    bool answers = false;
    Problems* overflows = nullptr; ///< takes them in the studio's place, while a size is only tried

    /// The colour, dark enough for text.
    [[nodiscard]] Colour accent() const { return luminance(colour) < 0.16 ? colour : mix(colour, black, 0.5); }
    /// The colour, or black for the photocopier.
    [[nodiscard]] Colour pen(Colour wanted) const { return studio->game().print.ink == Ink::mono ? black : wanted; }
    /// For captions, tables and figures.
    [[nodiscard]] TextStyle small() const {
        return {.size = std::max(least_size, body.size * 0.88), .line_height = 1.2};
    }
    [[nodiscard]] Panel set(const Spans& spans, const TextStyle& style, double width, const Place& place) const;
};

/// With live values filled in, and the language's own quotation marks and dashes.
Spans spans_of(const Inlines& text, const Source& source, const Setting& setting);
std::string plain_text(const Spans& spans);
/// The matcher that "side=poles,type=infantry" means for these rows. A bare value is sought in every column.
Node selector_of(const std::string& text, const Node& rows_name, const Game& game, Problems& problems);

struct Figure {
    std::vector<Panel> parts; ///< between which it may break
    bool has_header = false;  ///< the first part is repeated after a break
    bool wide = false;
};
/// What `![caption](name "options")` shows.
Figure draw_figure(const Inline& picture, const Source& source, const Setting& setting);

// The kinds of figure, each in a box of the given width.
Panel draw_pieces(const Settings& figure, Size room, const Setting& setting);
std::vector<Panel> draw_forces(const Settings& figure, double width, const Setting& setting);
std::vector<Panel> draw_timeline(const Settings& figure, double width, const Setting& setting);
Panel draw_chart(const Settings& figure, double width, const Setting& setting);
Panel draw_qr(const Settings& figure, double size);

} // namespace pb
