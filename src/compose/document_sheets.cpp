// A document's pages on sheets: as they are, folded, or side by side to be cut.
#include "compose/document_pages.h"

#include "compose/margins.h"
#include "impose/flow.h"
#include "impose/sheets.h"

namespace pb {
namespace {

std::vector<Page> folded_sheets(std::vector<Page> pages, const Document& document, const Workshop& workshop) {
    const bool leaflet = document.fold == Fold::leaflet;
    const std::size_t whole = leaflet ? 6 : 4;
    while (pages.size() % whole != 0) {
        pages.push_back(draw_notes_page(document.page, workshop));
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
                    sheet.picture.stroke(segment({x, y}, {x, y + 2.5}), {margin_colour(workshop), 0.12});
                }
            }
        }
    }
    return sheets;
}

std::vector<Page> cut_sheets(std::vector<Page> pages, const Document& document, const Workshop& workshop) {
    const auto imposition =
        impose({{.paper = document.sheet}, document.page, Outline::rectangle, 0, Duplex::none, {pages.size()}});
    if (!imposition) {
        return pages;
    }
    std::vector<Page> sheets;
    for (const Sheet& plan : imposition->sheets) {
        Page& sheet = sheets.emplace_back(Page{imposition->page, {}, {}});
        std::vector<Rect> boxes;
        for (const Slot& slot : plan.slots) {
            sheet.picture.place(std::move(pages[plan.first + boxes.size()].picture), slot.placing(document.page));
            sheet.picture.stroke(rectangle(boxes.emplace_back(slot.box(document.page))),
                                 {margin_colour(workshop), 0.1});
        }
        add_marks(sheet.picture, crop_marks(boxes, 0, Rect::of(sheet.size).grown(-paper_margin - 0.1)), {black, 0.14});
    }
    return sheets;
}

} // namespace

Sections compose(const Document& document, const Component& component, const Workshop& workshop) {
    const Game& game = workshop.game();
    const auto rows = document.from ? select_rows(*document.from, document.where, game, workshop.problems())
                                    : std::vector<Counted>(1);
    const auto tags = std::make_shared<Tag>(Tag{Tag::Kind::document});
    std::vector<Page> pages;
    for (std::size_t n = 0; rows && n < rows->size() && !document.passages.empty(); ++n) {
        std::ranges::move(typeset(document, component, (*rows)[n].fields, workshop, *tags), std::back_inserter(pages));
    }
    const bool cut_out = document.fold == Fold::none && document.page != document.sheet;
    const bool at_home = game.print.purpose == Purpose::home || game.print.purpose == Purpose::cutter;
    if (!pages.empty() && (document.fold == Fold::leaflet || (at_home && document.fold == Fold::booklet))) {
        pages = folded_sheets(std::move(pages), document, workshop);
    } else if (!pages.empty() && at_home && cut_out) {
        pages = cut_sheets(std::move(pages), document, workshop);
    }
    const bool one_sided = pages.size() < 2 || cut_out || !document.two_sided ||
                           (game.print.duplex == Duplex::none && document.fold == Fold::none);
    const Sides turning = document.fold != Fold::none ? Sides::short_edge : Sides::long_edge;
    const Sides sides = one_sided ? Sides::one : turning;
    const auto held = std::make_shared<const std::vector<Page>>(std::move(pages));
    return {
        {&component, sides, held->size(), [held](std::size_t index, Folio) { return (*held)[index]; }, "", {}, tags}};
}

} // namespace pb
