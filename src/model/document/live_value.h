// What stands between braces in a document.
#pragma once

#include "model/selection.h"

namespace pb {

/// `{turns}`, `{terrain.wood.defence}`, `{deck.count}` or `{units[infantry].attack}`. Which of these it is depends on
/// the names that the game and the row have, so it is kept in each reading.
struct LiveValue {
    enum class Fact { none, count, title, columns, rows };

    Place place;
    std::optional<Calculation> formula; ///< in place of all the rest
    Reference field;
    Strings steps;       ///< as typed
    Reference entry_key; ///< of three steps, the first and the last
    RowSource source;
    std::optional<std::vector<Pick>> picks;
    Reference column;
    Fact fact = Fact::none; ///< what `column` asks of a component as a whole

    [[nodiscard]] std::string text(const Scope& scope, const Game& game) const;
};

} // namespace pb
