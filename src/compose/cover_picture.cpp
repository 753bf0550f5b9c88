#include "compose/kit.h"

#include "layout/board/board_picture.h"
#include "layout/piece/faces.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

/// Round the set-up and the objectives. Nothing if the board has neither.
std::optional<Rect> scene_of_action(const Board& board) {
    constexpr double round_a_piece = 0.8; // cells, across
    constexpr double round_an_objective = 1.25;
    std::optional<Rect> scene;
    const auto add = [&](std::size_t cell, double across) {
        const Rect one = Rect::around(board.cells[cell].centre, {board.grid.size * across, board.grid.size * across});
        scene = scene.value_or(one).joined(one).within(board.extent());
    };
    for (const Placement& place : board.places) {
        add(place.cell, round_a_piece);
    }
    for (const Objective& objective : board.objectives) {
        std::ranges::for_each(objective.cells, [&](std::size_t cell) { add(cell, round_an_objective); });
    }
    return scene;
}

/// The part of the board where the pieces stand. It has them all, and the objectives, if that takes only a little more
/// than fills the box; a small board then shows the faded land round it.
Picture board_excerpt(const Component& component, const Rect& box, const Workshop& workshop) {
    constexpr double most_widening = 1.35;
    const auto& board = std::get<Board>(component.content);
    Rect cells = board.extent().grown(-board.grid.size / 4);
    const double width = std::min(cells.fitting(box.size()).width, box.width * 1.7);
    Size size{width, width * box.height / box.width};
    Point middle = cells.centre();
    for (const Placement& place : board.places) {
        middle = middle +
                 (board.cells[place.cell].centre - cells.centre()) * (1.0 / static_cast<double>(board.places.size()));
    }
    if (const std::optional<Rect> scene = scene_of_action(board)) {
        const double widening = std::max({1.0, scene->width / size.width, scene->height / size.height});
        if (widening <= most_widening) {
            size = {size.width * widening, size.height * widening};
            middle = scene->centre();
            cells = cells.joined(*scene);
        }
    }
    const Point slack{std::max(0.0, cells.width - size.width) / 2, std::max(0.0, cells.height - size.height) / 2};
    const Point offset = middle - cells.centre();
    const Rect part = Rect::around(
        cells.centre() + Point{std::clamp(offset.x, -slack.x, slack.x), std::clamp(offset.y, -slack.y, slack.y)}, size);
    Panel panel = draw_board(component, {box.size(), part}, workshop);
    Picture picture;
    picture.place(std::move(panel.picture), Transform::mapping(Rect::of(panel.size), box));
    return picture;
}

/// Some different pieces side by side, never smaller than they are. Tall ones rise from the bottom edge.
Picture piece_row(const Pieces& pieces, const Rect& box, const Workshop& workshop) {
    const double scale = std::clamp(box.height * 0.6 / pieces.size.height, 1.0, 2.2);
    const Size size{pieces.size.width * scale, pieces.size.height * scale};
    std::vector<std::size_t> printed;
    for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
        if (pieces.rows.items[row].count > 0) {
            printed.push_back(row);
        }
    }
    const std::size_t rows = printed.size();
    const std::size_t count = std::clamp<std::size_t>(
        static_cast<std::size_t>((box.width + size.width * (size.height > 60 ? 0.3 : -0.3)) / (size.width * 1.08)), 1,
        rows);
    const PieceFaces faces(pieces, workshop);
    Picture picture;
    for (std::size_t n = 0; n < count; ++n) {
        const double from_middle = static_cast<double>(n) - static_cast<double>(count - 1) / 2;
        const double y = size.height > box.height - 10 ? box.y + 5 + size.height / 2 : box.centre().y;
        const Point at{box.centre().x + from_middle * size.width * 1.08,
                       y + from_middle * from_middle * size.width * 0.025};
        picture.place(faces.cut_out(printed[n * rows / count]),
                      Transform::move(at) * Transform::rotate(from_middle * 2.5) * Transform::scale(scale) *
                          Transform::move(Rect::of(pieces.size).centre() * -1));
    }
    return picture;
}

} // namespace

Picture draw_cover_picture(const std::vector<KitEntry>& entries, const Rect& box, Colour colour,
                           const Workshop& workshop) {
    const Game& game = workshop.game();
    const std::optional<Value>& file = game.cover.image;
    const auto first = [&](const auto& test) {
        const auto found = std::ranges::find_if(entries, [&](const KitEntry& entry) { return test(*entry.component); });
        return found == entries.end() ? nullptr : &*found;
    };
    const KitEntry* map = first([](const Component& one) {
        const auto* board = std::get_if<Board>(&one.content);
        return board != nullptr && board->frame == BoardFrame::map;
    });
    const KitEntry* pieces = first([](const Component& one) {
        const auto* held = std::get_if<Pieces>(&one.content);
        return held != nullptr && held->kind != PieceKind::aid;
    });
    const KitEntry* board = map != nullptr || pieces != nullptr ? map : first([](const Component& one) {
        return std::holds_alternative<Board>(one.content);
    });
    Picture picture;
    picture.fill(rectangle(box), game.print.ink == Ink::full ? pale(colour) : white, Role::background);
    if (const SharedImage image = file ? workshop.image(*file) : nullptr) {
        const double scale = std::max(box.width / image->size.width, box.height / image->size.height);
        Picture drawn;
        const Size size{image->size.width * scale, image->size.height * scale};
        // Heads are at the top, so most of what must go is taken from the bottom.
        add_image(drawn, image, Rect::around(box.centre() + Point{0, (size.height - box.height) * 0.3}, size));
        picture.place(with_ink(std::move(drawn), game.print.ink));
    } else if (board != nullptr) {
        picture.place(board_excerpt(*board->component, box, *board->workshop));
    } else if (pieces != nullptr) {
        picture.place(piece_row(std::get<Pieces>(pieces->component->content), box, *pieces->workshop));
    } else {
        return {};
    }
    Picture clipped;
    clipped.add(Group{share(cull(picture, box)), {}, rectangle(box)});
    return clipped;
}

} // namespace pb
