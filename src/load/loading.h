#pragma once

// Reading one draft into a game.
#include "load/lenders.h"
#include "load/sheets.h"

#include <map>

namespace pb {

/// A scenario's new values for some rows. With no component named, they replace the columns of those names everywhere.
struct RowChange {
    std::string component;
    Matcher where;
    Subtree fields;
};

/// What each part of a game is read with.
struct Loading {
    Game& game; ///< as far as it has been read
    const Draft& draft;
    const Lenders& lenders;
    Problems& problems;
    Node& themes; ///< the stock ones, under the game's own
    std::vector<RowChange>& changes;
    std::map<std::string, Node>& heritable; ///< by component: the keys that `from` passes on
    const SheetOptions& sheet;              ///< of `[print]`
    bool decimal_comma = false;
    bool declares_sides = false; ///< or else each side gets a colour when it is first met

    [[nodiscard]] Loading reporting_to(Problems& other) const {
        return {game, draft, lenders, other, themes, changes, heritable, sheet, decimal_comma, declares_sides};
    }

    [[nodiscard]] const Files& files() const { return draft.files(); }
    [[nodiscard]] Includes& includes() const { return draft.written->includes; }
    [[nodiscard]] Reader reader() const { return {problems, nullptr, decimal_comma, game.pixel, &game}; }
    [[nodiscard]] Scope scope() const { return game.scope(problems); }
    /// In which a formula may also count the rows that `totals` has, before they are the game's.
    [[nodiscard]] Scope scope(const Totals& totals) const {
        Scope own = scope();
        own.totals = &totals;
        return own;
    }

    /// The text of a file that the game names. Null, and reported, if it cannot be read.
    [[nodiscard]] Source text_of(const Value& name) const {
        const auto path = files().find(node_of(name), problems);
        return path ? files().read_text(*path, name.place, problems) : nullptr;
    }
};

/// Without its scenarios, which are drafts of their own.
Game read_game(const Draft& draft, const Lenders& lenders, Problems& problems);

/// "My game" for "my-game".
std::string title_from(const std::string& name);

} // namespace pb
