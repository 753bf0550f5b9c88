#pragma once

#include "compose/section.h"

namespace pb {

/// Where a component is in the kit. Pages count from 1.
struct KitEntry {
    const Component* component = nullptr;
    const Workshop* workshop = nullptr; ///< that it is drawn in
    Sides sides = Sides::one;
    std::size_t first = 0;
    std::size_t last = 0;

    /// "3" or "3–5".
    [[nodiscard]] std::string pages() const;
};

/// All that one needs to play, in one run of pages behind a cover. Two-sided sheets start on odd pages, and small
/// components share theirs.
Sections compose_kit(const Sections& parts, const Workshop& workshop);

using DrawFront = std::function<std::vector<Page>(const std::vector<KitEntry>&)>;
/// The same behind other pages than the cover.
Sections compose_behind(const DrawFront& draw_front, const Sections& parts, const Workshop& workshop);

/// Which of the game's words says so.
std::string_view word_for(Sides sides);
/// The game's words on how to print the entries, and on each way of making them.
Strings assembly_notes(const std::vector<KitEntry>& entries, const Game& game);

/// For each set of parts of which one is enough, the game's words that say so, with markup.
Strings notes_on_choices(const std::vector<KitEntry>& entries, const Game& game);

/// A picture of each thing that is cut out, with how many there are, and of how each board's pages join. Nothing if
/// there are only documents.
std::optional<Page> draw_parts_page(const Sections& parts, const Workshop& workshop);
/// The game, its parts, and how to print and assemble them. Its length does not depend on the entries' page numbers.
std::vector<Page> draw_cover(const std::vector<KitEntry>& entries, const Workshop& workshop);
/// What the cover shows of the game, filling `box`.
Picture draw_cover_picture(const std::vector<KitEntry>& entries, const Rect& box, Colour colour,
                           const Workshop& workshop);

} // namespace pb
