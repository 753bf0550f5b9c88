// A game as it is shown on a screen: its parts laid out, and its documents with no pages.
#pragma once

#include "layout/workshop.h"
#include "picture/tag.h"

namespace pb {

/// A board whole, a hand of cards, some counters. Nothing for a document, or for a part with nothing to show.
std::optional<Tag> show_part(const Component& component, const Workshop& workshop);
std::optional<Tag> show_cover(Colour colour, const Workshop& workshop);
std::optional<Tag> show_logo(const Workshop& workshop);
/// The game's title in its display face, to stand on `ground`.
Tag show_title(Colour ground, const Workshop& workshop);
/// Its figures have the room that they have on paper, which they were made for.
SharedTag show_document(const Document& document, const Component& component, const Workshop& workshop);

} // namespace pb
