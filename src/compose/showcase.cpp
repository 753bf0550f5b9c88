#include "compose/showcase.h"

#include "compose/document_pages.h"
#include "compose/kit.h"
#include "layout/board/board_picture.h"
#include "layout/document/slices.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/faces.h"

namespace pb {
namespace {

Tag figure_showing(Picture picture, const Rect& box, std::string description) {
    return {.kind = Tag::Kind::figure,
            .description = std::move(description),
            .picture = share(std::move(picture)),
            .box = box};
}

/// Evenly from among the rows that are printed.
std::vector<std::size_t> sample_of_rows(const Rows& rows, std::size_t most) {
    std::vector<std::size_t> printed;
    for (std::size_t row = 0; row < rows.items.size(); ++row) {
        if (rows.items[row].count > 0) {
            printed.push_back(row);
        }
    }
    std::vector<std::size_t> sample(std::min(most, printed.size()));
    for (std::size_t n = 0; n < sample.size(); ++n) {
        sample[n] = printed[n * printed.size() / sample.size()];
    }
    return sample;
}

/// Of the n-th of `count` cards, fanned.
Transform place_in_hand(std::size_t n, std::size_t count, Size size) {
    constexpr double degrees_apart = 9;
    const double from_middle = static_cast<double>(n) - static_cast<double>(count - 1) / 2;
    return Transform::rotate(from_middle * degrees_apart) *
           Transform::move({-size.width / 2, -size.height / 2 - size.width * 3.2});
}

/// Of the n-th of `count` pieces, in centred rows that make a block a little wider than it is tall.
Transform place_in_block(std::size_t n, std::size_t count, Size size) {
    const double gap = size.shorter() / 8;
    const auto down = std::clamp<std::size_t>(
        static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(count) * size.width / size.height / 1.4))),
        1, count);
    const std::size_t across = (count + down - 1) / down;
    const std::size_t line = n / across;
    const std::size_t missing = across - std::min(across, count - line * across);
    return Transform::move({(static_cast<double>(n % across) + static_cast<double>(missing) / 2) * (size.width + gap),
                            static_cast<double>(line) * (size.height + gap)});
}

Panel spread_of(const Pieces& pieces, const Workshop& workshop) {
    constexpr std::size_t most_in_a_hand = 4;
    constexpr std::size_t most_in_a_block = 12;
    const bool held = pieces.kind == PieceKind::cards || pieces.kind == PieceKind::aid;
    const std::vector<std::size_t> rows = sample_of_rows(pieces.rows, held ? most_in_a_hand : most_in_a_block);
    const PieceFaces faces(pieces, workshop);
    Picture all;
    for (std::size_t n = 0; n < rows.size(); ++n) {
        Picture piece;
        piece.fill(pieces.base > 0 ? rectangle(Rect::of(pieces.size)) : pieces.cut(), white);
        piece.place(faces.cut_out(rows[n]));
        all.place(std::move(piece), (held ? place_in_hand : place_in_block)(n, rows.size(), pieces.size));
    }
    Panel panel{{}, all.bounds.size()};
    const Transform to_origin = Transform::move(all.bounds.origin() * -1);
    panel.picture.place(std::move(all), to_origin);
    return panel;
}

Panel on_white(Panel drawn) {
    Panel panel{{}, drawn.size};
    panel.picture.fill(rectangle(Rect::of(drawn.size)), white);
    panel.picture.place(std::move(drawn.picture));
    return panel;
}

std::string names_of_rows(const Component& component, const Game& game) {
    constexpr std::size_t most_names = 12;
    Strings names;
    if (const Rows* rows = component.rows()) {
        for (const std::size_t row : sample_of_rows(*rows, most_names)) {
            const std::string name = game.unit_name(rows->items[row].fields);
            if (!name.empty() && name != component.title && std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    return joined(names, ", ");
}

} // namespace

std::optional<Tag> show_part(const Component& component, const Workshop& workshop) {
    const auto draw = [&]<class Held>(const Held& held) -> Panel {
        if constexpr (std::is_same_v<Held, Pieces>) {
            return spread_of(held, workshop);
        } else if constexpr (std::is_same_v<Held, Board>) {
            return held.cells.empty() ? Panel{} : on_white(draw_board(component, workshop));
        } else if constexpr (CutOutWhole<Held>) {
            return held.rows.items.empty() ? Panel{} : draw_cutout(held, 0, component, workshop);
        } else {
            return {};
        }
    };
    Panel panel = std::visit(draw, component.content);
    if (panel.picture.empty()) {
        return std::nullopt;
    }
    // A lone marker would be lost in its frame, and a board is shown far smaller than it is.
    const double longer = std::max({panel.size.width, panel.size.height, 1e-3});
    const double most = std::holds_alternative<Board>(component.content) ? 200 : 110;
    const double scale = std::clamp(longer, std::min(longer * 1.3, 55.0), most) / longer;
    constexpr double cut_line = 0.3;
    Picture picture;
    picture.place(std::move(panel.picture), Transform::scale(scale));
    const std::string names =
        std::holds_alternative<Pieces>(component.content) ? names_of_rows(component, workshop.game()) : "";
    return figure_showing(std::move(picture), Transform::scale(scale)(Rect::of(panel.size)).grown(cut_line),
                          component.title + (names.empty() ? "" : ": " + names));
}

std::optional<Tag> show_cover(Colour colour, const Workshop& workshop) {
    constexpr double width = 135;
    const Game& game = workshop.game();
    std::vector<KitEntry> entries;
    for (const Component& component : game.components) {
        if (component.in_kit && component.scenario.empty() && (component.rows() == nullptr || component.count() > 0)) {
            entries.push_back({&component, &workshop});
        }
    }
    const SharedImage image = game.cover.image ? workshop.image(*game.cover.image) : nullptr;
    const Rect box{0, 0, width, width / std::clamp(image ? image->size.width / image->size.height : 1.4, 1.2, 1.8)};
    Picture picture = draw_cover_picture(entries, box, colour, workshop);
    return picture.empty() ? std::nullopt : std::optional(figure_showing(std::move(picture), box, game.title));
}

std::optional<Tag> show_logo(const Workshop& workshop) {
    const Museum& museum = workshop.game().museum;
    const SharedImage logo = museum.logo ? workshop.image(*museum.logo) : nullptr;
    if (!logo) {
        return std::nullopt;
    }
    const Rect box = Rect{0, 0, 30, 10}.fitting(logo->size);
    Picture picture;
    add_image(picture, logo, box);
    return figure_showing(std::move(picture), box, workshop.game().word("figure_logo"));
}

Tag show_title(Colour ground, const Workshop& workshop) {
    constexpr double size = 14;
    const Game& game = workshop.game();
    const std::string font = workshop.font(game.cover.font(workshop.scope()));
    TextBlock block = workshop.type().set(
        {{game.title}}, {.size = size, .weight = 700, .colour = ink_on(ground), .font = font, .line_height = 1.1},
        {size * 7, size * 3.3}, size / 3);
    const Rect box = block.picture.bounds.grown(size / 10);
    return figure_showing(std::move(block.picture), box, game.title);
}

SharedTag show_document(const Document& document, const Component& component, const Workshop& workshop) {
    auto tags = std::make_shared<Tag>(Tag{Tag::Kind::document});
    const auto rows = document.from ? select_rows(*document.from, document.where, workshop.game(), workshop.problems())
                                    : std::vector<Counted>(1);
    for (const Counted& row : rows.value_or(std::vector<Counted>{})) {
        HouseStyle house = house_style_of(document, component, row.fields, workshop);
        house.tag = add_tag(tags, {});
        house.on_paper = false;
        slice_document(document.passages, house);
    }
    return tags;
}

} // namespace pb
