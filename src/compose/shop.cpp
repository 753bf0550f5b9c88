// Pages for a print shop: one thing on each, with bleed round it and no marks.
#include "compose/section.h"

#include "impose/cuts.h"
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
    const auto order = std::make_shared<std::vector<RowFace>>();
    for (const std::size_t row : rows_to_print(own.rows, workshop.game().print.sets)) {
        order->push_back({row, false});
        if (faces->has_back(row) && own.duplex != Duplex::none) {
            order->push_back({row, true});
        }
    }
    const auto draw_face = [pieces, faces, order, &own, &workshop](std::size_t index, Folio) {
        const auto [row, back] = (*order)[index];
        const double bleed = std::max(pieces->bleed, workshop.game().print.bleed);
        const Group face = back ? faces->back(row) : faces->front(row);
        Picture picture;
        picture.add(face);
        Page page = with_bleed(std::move(picture), pieces->flat_size(), bleed);
        page.cuttings.push_back({row, back, face.picture, Transform::move({bleed, bleed}), own.cut()});
        return page;
    };
    const auto face_on = [order](std::size_t index) { return (*order)[index]; };
    return {{&component, Sides::one, order->size(), draw_face, "", face_on}};
}

void add_die_line(Page& page) {
    constexpr double width = points(0.5);
    Path outlines;
    for (const Cutting& cutting : page.cuttings) {
        outlines.add(cutting.reverse ? Path{} : cutting.cut.transformed(cutting.placing));
    }
    page.picture.stroke(cut_once(outlines), {die_line, width});
}

} // namespace

Sections compose_for_shop(const Component& component, const Workshop& workshop) {
    const double bleed = workshop.game().print.bleed;
    if (const auto* pieces = std::get_if<Pieces>(&component.content);
        pieces != nullptr && !pieces->whole_page && !component.sheet.punchboard) {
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
        section.draw = [draw = section.draw, bleed, punched = component.sheet.punchboard.has_value()](std::size_t index,
                                                                                                      Folio) {
            Page own = draw(index, {0, 0});
            if (punched) {
                add_die_line(own);
            }
            Page page = with_bleed(std::move(own.picture), own.size, bleed);
            page.headings = std::move(own.headings);
            return page;
        };
    }
    return sections;
}

} // namespace pb
