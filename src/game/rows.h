// A component's rows: from a file, from the game file itself, from combinations or from other components.
#pragma once

#include "game/game.h"
#include "game/language.h"
#include "game/settings.h"

namespace pb {

/// `inherited` are the rows that `from` brought, if any.
Rows load_rows(const Settings& settings, Rows inherited, const Game& game, const LanguageChoice& language);

/// For each distinct row, the most that any one of the sets has.
Rows enough_for_any(const std::vector<Rows>& sets);

/// Changes a row's quantity, in its column too.
void set_count(Row& row, int count, const Rows& rows);

} // namespace pb
