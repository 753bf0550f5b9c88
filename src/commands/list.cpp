#include "base/quantity.h"
#include "commands/json.h"
#include "commands/report.h"

#include <ostream>

namespace pb {
namespace {

Message summary(const Pieces& pieces) { return say("{0} of {1}", pieces.rows.total(), describe(pieces.size)); }

Message summary(const Board& board) {
    return board.of_points ? say_count(board.cells.size(), "{n} point", "{n} points")
                           : say_count(board.cells.size(), "{n} cell", "{n} cells");
}
Message summary(const Tracks& tracks) {
    return say("{0} with spaces of {1} mm", tracks.rows.total(), short_number(tracks.space));
}
Message summary(const Document& document) { return say("pages of {0}", describe(document.page)); }
Message summary(const Nets& nets) { return say("{0}", nets.shape); }

std::string game_text(const Game& game, const Console& console) {
    std::string text = game.name + ": " + game.title + " (" + joined(game.languages, ", ") + ")\n";
    for (const Component& component : game.components) {
        text += "  " + component.name + ": " + component.kind + ", " +
                std::visit([&](const auto& content) { return console.words(summary(content)); }, component.content) +
                "\n";
        if (const Rows* rows = component.rows(); rows != nullptr && !rows->count_column.empty()) {
            text +=
                "    " + console.words(say("quantities are from the column {0}", in_quotes(rows->count_column))) + "\n";
        }
    }
    return text;
}

} // namespace

int list(const Job& job, const Console& console) {
    Strings games;
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        if (fails(found, job)) {
            return [] {};
        }
        return [&, text = job.json ? game_json(game) : game_text(game, console)] { games.push_back(text); };
    });
    print_problems(problems, job, console);
    console.out << (job.json ? "{\"games\": [" + joined(games, ", ") +
                                   "], \"notes\": " + notes_json(problems, console.messages) + "}\n"
                             : joined(games, ""));
    return exit_status(problems);
}

} // namespace pb
