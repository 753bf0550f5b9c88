// Pages for a print shop: one thing on each, with bleed round it and no marks.
#include "compose/section.h"

#include "base/limits.h"
#include "layout/board/board_picture.h"
#include "layout/piece/faces.h"
#include "layout/piece/proof.h"

namespace pb {
namespace {

Page with_bleed(Picture picture, Size size, double bleed) {
    Page page{Rect::of(size).grown(bleed).size(), {}, {}, {}, Rect::of(size).moved({bleed, bleed})};
    page.picture.place(std::move(picture), Transform::move({bleed, bleed}));
    return page;
}

Sections piece_pages(const Pieces& own, const Component& component, const Workshop& workshop) {
    proof_sides(own, workshop);
    const auto pieces = std::make_shared<Pieces>(own);
    pieces->outline = own.outline == Outline::rounded ? Outline::rectangle : own.outline; // the shop rounds the corners
    const auto faces = std::make_shared<PieceFaces>(*pieces, workshop);
    const auto order = std::make_shared<std::vector<std::pair<std::size_t, bool>>>();
    for (std::size_t row = 0; row < own.rows.items.size(); ++row) {
        for (long n = 1L * own.rows.items[row].count * workshop.game().print.sets;
             n > 0 && order->size() <= limits::pages; --n) {
            order->emplace_back(row, false);
            if (faces->has_back(row) && own.duplex != Duplex::none) {
                order->emplace_back(row, true);
            }
        }
    }
    const auto draw_face = [pieces, faces, order, &workshop](std::size_t index, Folio) {
        const auto [row, back] = (*order)[index];
        Picture picture;
        picture.add(back ? faces->back(row) : faces->front(row));
        return with_bleed(std::move(picture), pieces->flat_size(),
                          std::max(pieces->bleed, workshop.game().print.bleed));
    };
    const auto is_back = [order](std::size_t index) { return (*order)[index].second; };
    return {{&component, Sides::one, order->size(), draw_face, "", is_back}};
}

} // namespace

Sections compose_for_shop(const Component& component, const Workshop& workshop) {
    const double bleed = workshop.game().print.bleed;
    if (const auto* pieces = std::get_if<Pieces>(&component.content); pieces != nullptr && !pieces->whole_page) {
        return piece_pages(*pieces, component, workshop);
    }
    if (const auto* board = std::get_if<Board>(&component.content); board != nullptr && !board->cells.empty()) {
        return {{&component, Sides::one, 1, [board, bleed, &component, &workshop](std::size_t, Folio) {
                     Panel drawn = draw_board(component, workshop);

                     Picture picture;
                     picture.fill(rectangle(Rect::of(drawn.size).grown(bleed)),
                                  board->ink == Ink::full ? board->theme.paper : white, Role::background);
                     picture.place(std::move(drawn.picture));
                     return with_bleed(std::move(picture), drawn.size, bleed);
                 }}};
    }
    Sections sections =
        std::visit([&](const auto& content) { return compose(content, component, workshop); }, component.content);
    for (Section& section : sections) {
        section.draw = [draw = section.draw, bleed](std::size_t index, Folio) {
            Page own = draw(index, {0, 0});
            Page page = with_bleed(std::move(own.picture), own.size, bleed);
            page.headings = std::move(own.headings);
            return page;
        };
    }
    return sections;
}

} // namespace pb
