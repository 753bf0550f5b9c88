// Pages that the program writes itself. They are documents, so that they look like the game's own, and run on as those
// do.
#pragma once

#include "layout/workshop.h"

namespace pb {

/// `number` is a heading's level.
Passage plain_passage(Passage::Kind kind, const std::string& words, const Game& game, int number = 0);
/// With `**bold**`.
Passage marked_paragraph(const std::string& words, const Workshop& workshop);
/// The title and the line under it.
Passages opening_passages(const std::string& subtitle, const Game& game);
/// Its first cell is bold, and those from `first_centred` to `last_centred` are centred.
Passage table_row(const Strings& cells, std::size_t first_centred, std::size_t last_centred, const Game& game);

std::vector<Page> typeset_own_pages(Passages passages, const std::string& bookmark, const Workshop& workshop);

} // namespace pb
