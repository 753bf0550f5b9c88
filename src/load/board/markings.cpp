// Where each marking of a pitch lies. What its places mean depends on its type.
#include "load/board/features.h"
#include "load/board/positions.h"

namespace pb {

namespace {

std::optional<Rect> marking_box(const Board& board, const MarkingOptions& options, Problems& problems) {
    const Subtree* first = options.from.get(problems);
    const Subtree* second = first != nullptr ? options.to.get(problems) : nullptr;
    if (second == nullptr) {
        return std::nullopt;
    }
    const auto from = position_on(board, **first, problems);
    const auto to = position_on(board, **second, problems);
    return from && to ? std::optional(Rect::spanning(*from, *to)) : std::nullopt;
}

} // namespace

void add_marking(Board& board, const MarkingOptions& options, Problems& problems) {
    using Kind = Marking::Type;
    Marking marking = options.marking;
    const auto needed = [&](const Needed<Subtree>& places) -> const Node& {
        const Subtree* given = places.get(problems);
        return *(given != nullptr ? *given : Subtree{});
    };
    const Kind kind = marking.type;
    if (kind == Kind::line) {
        marking.points = positions_on(board, needed(options.through), problems);
    } else if (kind == Kind::arc || kind == Kind::spot) {
        marking.points = positions_on(board, needed(options.at), problems);
    } else if (kind == Kind::cells || (kind == Kind::layer && options.at.value)) {
        marking.cells = cells_on(board, needed(options.at), problems);
    } else if (kind != Kind::stripes || options.from.value) {
        marking.box = marking_box(board, options, problems);
    }
    board.markings.push_back(std::move(marking));
}

} // namespace pb
