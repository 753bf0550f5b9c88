// Layers that show other parts of the game: its pieces, boards and terrain.
#include "layout/board/board_picture.h"
#include "layout/layers/layer.h"
#include "layout/piece/faces.h"
#include "picture/tag.h"

namespace pb {

namespace {

bool may_nest(const Placed& placed, const Phrase& from, int deepest) {
    if (placed.frame.nesting >= deepest) {
        placed.problems().error("cycle", from.place(), say("this layer ends up drawing what it is a part of"),
                                say("show another piece or board here"));
    }
    return placed.frame.nesting < deepest;
}

Panel panel_of(const BoardLayer& layer, const Placed& placed) {
    const Scope& scope = placed.scope();
    const Game& game = placed.workshop().game();
    const Phrase* from = layer.from.get(placed.problems());
    const Value name = from != nullptr ? (*from)(scope) : Value{};
    if (from == nullptr || game.board(name, placed.problems()) == nullptr || !may_nest(placed, *from, board_nesting)) {
        return {};
    }
    return draw_board(*game.component(name.text), {placed.box.size(), {}, layer.legend(scope), layer.set_up(scope)},
                      placed.workshop());
}

Strings sample_names(const Game& game) {
    Strings names = names_in(game.terrains);
    std::ranges::move(names_in(game.landmarks), std::back_inserter(names));
    for (const auto& [name, type] : line_types) {
        names.push_back(name_of(type));
    }
    names.insert(names.end(), {name_of(CrossingType::bridge), name_of(CrossingType::ford)});
    return names;
}

} // namespace

void draw(const BoardLayer& kind, const Placed& placed, Picture& picture) {
    Panel board = panel_of(kind, placed);
    picture.place(tagged(std::move(board.picture), std::make_shared<Tag>(Tag{Tag::Kind::map})),
                  Transform::move(Rect::around(placed.box.centre(), board.size).origin()));
}

Size room_needed(const BoardLayer& kind, const Placed& placed, bool) { return panel_of(kind, placed).size; }

void draw(const PieceLayer& kind, const Placed& placed, Picture& picture) {
    const Workshop& workshop = placed.workshop();
    const Phrase* from = kind.from.get(placed.problems());
    const Pieces* pieces =
        from != nullptr ? workshop.game().pieces((*from)(placed.scope()), placed.problems()) : nullptr;
    if (pieces == nullptr || !may_nest(placed, *from, board_nesting + 2)) {
        return;
    }
    for (std::size_t row = 0; row < pieces->rows.items.size(); ++row) {
        if (kind.where.matches(workshop.scope().with(pieces->rows.items[row].fields), placed.scope())) {
            picture.place(
                PieceFaces(*pieces, workshop, placed.frame.nesting + 1).cut_out(row, kind.reverse(placed.scope())),
                Transform::mapping(Rect::of(pieces->size), placed.box.fitting(pieces->size)));
            return;
        }
    }
    report_no_piece(pieces->rows.owner, kind.where.place, placed.problems());
}

Size room_needed(const PieceLayer&, const Placed& placed, bool) { return placed.square(); }

void draw(const TerrainLayer& kind, const Placed& placed, Picture& picture) {
    constexpr double slack = 0.01;
    const Game& game = placed.workshop().game();
    const Phrase* terrain = kind.terrain.get(placed.problems());
    if (terrain == nullptr) {
        return;
    }
    const Value name = (*terrain)(placed.scope());
    if (const Strings known = sample_names(game); std::ranges::count(known, folded(name.text), folded) == 0) {
        placed.problems().error("unknown-terrain", name.place, say("there is no terrain {0}", in_quotes(name.text)),
                                suggestion(name.text, known));
    }
    Board usual;
    usual.ink = game.print.ink;
    usual.theme = game.usual_theme;
    const Value board = kind.board(placed.scope());
    const Board* like = board.text.empty() ? &usual : game.board(board, placed.problems());
    if (like != nullptr && placed.box.area() > 0) {
        const bool fills_piece = placed.box.grown(slack).contains(placed.frame.face);
        picture.place(draw_sample(game.sample(folded(name.text)), *like, placed.box, !fills_piece, placed.workshop()));
    }
}

Size room_needed(const TerrainLayer&, const Placed& placed, bool) { return placed.square(); }

} // namespace pb
