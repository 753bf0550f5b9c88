// Picking rows, or the parts of a board, to count or to show.
#pragma once

#include "model/matcher.h"

namespace pb {

struct Game;

enum class BoardPart { cells, places, objectives, landmarks, lines };
inline constexpr std::array<Keyword<BoardPart>, 5> board_parts{{{"cells", BoardPart::cells},
                                                                {"places", BoardPart::places},
                                                                {"objectives", BoardPart::objectives},
                                                                {"landmarks", BoardPart::landmarks},
                                                                {"lines", BoardPart::lines}}};

/// "deck" or "map.cells".
struct RowSource {
    struct OfBoard {
        std::string board;
        std::string written;
        std::optional<BoardPart> part; ///< nothing if `written` is none of them
    };

    Value name;
    std::optional<OfBoard> of_board = {}; ///< what it means, if it has a dot and is no component's name
};

struct Counted {
    Fields fields;
    int count = 1;
};

/// Those that match. Nothing, and reported, if there is no such source.
std::optional<std::vector<Counted>> select_rows(const RowSource& source, const Matcher& where, const Game& game,
                                                Problems& problems);

/// For a `where` that picks none of a component's rows.
void report_no_piece(const std::string& component, const Place& place, Problems& problems);

/// One item of "side=poles,infantry". A bare value is sought in every column.
struct Pick {
    std::optional<Reference> field;
    std::string value;
};

Matcher matcher_of(const std::vector<Pick>& picks, const RowSource& source, const Game& game, Problems& problems);

} // namespace pb
