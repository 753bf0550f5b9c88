// The small print round a page's content.
#pragma once

#include "compose/section.h"
#include "impose/marks.h"

namespace pb {

struct MarginText {
    std::string subject; ///< what the page holds, for the footer
    std::string note;
    Folio folio;
    SheetLayout sheet = {};
};

/// Prints the note and the footer where there is room beside what is `printed`. Returns the area left for crop marks.
Rect add_margins(Page& page, const Rect& printed, const MarginText& text, const Workshop& workshop);

/// The colour of small print: grey, or black for the photocopier.
Colour margin_colour(const Workshop& workshop);
void add_marks(Picture& picture, const std::vector<Mark>& marks, const Stroke& pen);

/// The game, the subject, the page number and a ruler, on a line of `length` from the origin.
Picture footer(double length, const MarginText& text, const Workshop& workshop);

/// One of the game's words on a white strip round the origin, to be laid on the line that it explains.
Picture line_label(std::string_view word, const Workshop& workshop);

/// A ruled page, where a blank one would look like a fault.
Page draw_notes_page(Size size, const Workshop& workshop);

} // namespace pb
