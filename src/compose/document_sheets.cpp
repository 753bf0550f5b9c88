// A document's pages on sheets: as they are, folded, or side by side to be cut.
#include "compose/document_pages.h"

#include "compose/margins.h"
#include "game/options.h"
#include "game/settings.h"
#include "impose/flow.h"
#include "impose/sheets.h"
#include "rules/check.h"

namespace pb {
namespace {

std::vector<Page> folded_sheets(std::vector<Page> pages, const Document& document, const Studio& studio) {
    const bool leaflet = document.fold == "leaflet";
    const std::size_t whole = leaflet ? 6 : 4;
    while (pages.size() % whole != 0) {
        pages.push_back(draw_notes_page(document.page, studio));
    }
    std::vector<Page> sheets;
    for (std::size_t first = 0; first < (leaflet ? pages.size() : 1); first += whole) {
        for (const std::vector<std::size_t>& side : leaflet ? leaflet_sides() : booklet_sides(pages.size())) {
            Page& sheet = sheets.emplace_back(Page{document.sheet, {}, {}});
            for (std::size_t n = 0; n < side.size(); ++n) {
                const double x = document.page.width * static_cast<double>(n);
                Page& page = pages[first + side[n]];
                sheet.picture.place(std::move(page.picture), Transform::move({x, 0}));
                std::ranges::move(page.headings, std::back_inserter(sheet.headings));
                for (const double y : n > 0 && sheets.size() == 1
                                          ? std::vector{paper_margin + 0.5, sheet.size.height - paper_margin - 3}
                                          : std::vector<double>{}) {
                    sheet.picture.stroke(segment({x, y}, {x, y + 2.5}), {margin_colour(studio), 0.12});
                }
            }
        }
    }
    return sheets;
}

std::vector<Page> cut_sheets(std::vector<Page> pages, const Document& document, const Studio& studio) {
    const auto imposition =
        impose({document.sheet, document.page, Outline::rectangle, 0, Duplex::none, {pages.size()}});
    if (!imposition) {
        return pages;
    }
    std::vector<Page> sheets;
    for (const Sheet& plan : imposition->sheets) {
        Page& sheet = sheets.emplace_back(Page{imposition->page, {}, {}});
        std::vector<Rect> boxes;
        for (const Slot& slot : plan.slots) {
            sheet.picture.place(std::move(pages[plan.first + boxes.size()].picture), slot.placing(document.page));
            sheet.picture.stroke(rectangle(boxes.emplace_back(slot.box(document.page))), {margin_colour(studio), 0.1});
        }
        add_marks(sheet.picture, crop_marks(boxes, 0, Rect::of(sheet.size).grown(-paper_margin - 0.1)), {black, 0.14});
    }
    return sheets;
}

} // namespace

Sections compose(const Document& document, const Component& component, const Studio& studio) {
    const Game& game = studio.game();
    const Settings settings(component.table, options::document(), studio.problems());
    const auto rows = settings.has("from")
                          ? subjects_of(settings.raw("from"), settings.raw("where"), game, studio.problems())
                          : std::vector<Counted>(1);
    const Scope outer = game.scope();
    std::vector<Page> pages;
    for (const Counted& row :
         document.blocks.empty() ? std::vector<Counted>{} : rows.value_or(std::vector<Counted>{})) {
        const Scope scope = outer.with(row.fields);
        std::ranges::move(typeset(document, component, scope, studio), std::back_inserter(pages));
    }
    const bool cut_out = document.fold == "none" && document.page != document.sheet;
    if (!pages.empty() && game.print.purpose == Purpose::home) {
        pages = document.fold != "none" ? folded_sheets(std::move(pages), document, studio)
                : cut_out               ? cut_sheets(std::move(pages), document, studio)
                                        : std::move(pages);
    } else if (!pages.empty() && document.fold == "leaflet") {
        pages = folded_sheets(std::move(pages), document, studio);
    }
    const bool one_sided = pages.size() < 2 || cut_out || !settings.flag("two_sided") ||
                           (game.print.duplex == Duplex::none && document.fold == "none");
    const Sides sides = one_sided ? Sides::one : document.fold != "none" ? Sides::short_edge : Sides::long_edge;
    const auto held = std::make_shared<const std::vector<Page>>(std::move(pages));
    return {{&component, sides, held->size(), [held](std::size_t index, Folio) { return (*held)[index]; }}};
}

} // namespace pb
