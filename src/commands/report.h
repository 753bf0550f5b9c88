// Going through a job's games, and telling the user what was wrong with them.
#pragma once

#include "base/failure.h"
#include "base/parallel.h"
#include "commands/commands.h"

#include <functional>

namespace pb {

/// A stock file is not the user's to mend, so what shows there is told at the row or the component that caused it, or
/// else where the file was included.
Problem in_own_file(Problem problem, const Game& game);

/// What a command does with one game, on any thread. Its sequel runs in the games' order.
using GameWork = std::function<Sequel(const Game&, Problems&)>;
/// Loads each game and hands it to `use`. Returns every problem found, each game's in order; `--strict` has made
/// errors of the warnings. With `own_folders`, two games may not share a name.
std::vector<Problem> for_each_game(const Job& job, const GameWork& use, bool own_folders = false);

/// Errors and warnings go to standard error, and notes to standard output unless that carries JSON.
void print_problems(const std::vector<Problem>& problems, const Job& job, const Console& console);
int exit_status(const std::vector<Problem>& problems);

} // namespace pb
