#include "compose/kit.h"

#include "compose/margins.h"

namespace pb {
namespace {

/// A ruled page, where a blank one would look like a fault.
Section notes_page(const Studio& studio) {
    return {nullptr, Sides::one, 1, [&studio](std::size_t, Folio folio) {
                const Game& game = studio.game();
                Page page{game.print.paper.value_or(Size{210, 297}), {}, {}};
                const Rect area = Rect::of(page.size).grown(-std::min(20.0, page.size.shorter() / 6));
                const Colour colour = margin_colour(studio);
                page.picture.place(studio.type().label(game.word("notes"),
                                                       {.size = points(20), .weight = 700, .colour = colour},
                                                       area.origin() + Point{0, 4}, area.width));
                page.picture.place(studio.type().label(game.word("notes_why"), {.size = points(9), .colour = colour},
                                                       area.origin() + Point{0, 12}, area.width));
                Path rules;
                for (int line = 0; 26 + line * 9 < area.height; ++line) {
                    rules.add(
                        segment(area.origin() + Point{0, 26.0 + line * 9}, area.at(1, 0) + Point{0, 26.0 + line * 9}));
                }
                page.picture.stroke(std::move(rules), {colour, 0.1});
                add_margins(page, area, {game.word("notes"), "", folio}, studio);
                return page;
            }};
}

} // namespace

Sections compose_kit(const Sections& parts, const Studio& studio) {
    Sections kit;
    for (const Section& part : parts) {
        if (part.two_sided() && page_count(kit) % 2 == 1) {
            kit.push_back(notes_page(studio));
        }
        kit.push_back(part);
    }
    return kit;
}

} // namespace pb
