#include "app/json.h"
#include "app/report.h"
#include "base/quantity.h"

#include <ostream>

namespace pb {
namespace {

std::string summary(const Pieces& pieces) {
    return std::to_string(pieces.rows.total()) + " of " + describe(pieces.size);
}

std::string summary(const Board& board) {
    return std::to_string(board.cells.size()) + (board.of_points ? " points" : " cells");
}
std::string summary(const Tracks& tracks) {
    return std::to_string(tracks.rows.total()) + " with spaces of " + short_number(tracks.space) + " mm";
}
std::string summary(const Document& document) { return "pages of " + describe(document.page); }
std::string summary(const Nets& nets) { return nets.shape; }

std::string game_text(const Game& game) {
    std::string text = game.name + ": " + game.title + " (" + joined(game.languages, ", ") + ")\n";
    for (const Component& component : game.components) {
        text += "  " + component.name + ": " + component.kind + ", " +
                std::visit([](const auto& content) { return summary(content); }, component.content) + "\n";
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
        return [&, text = job.json ? game_json(game) : game_text(game)] { games.push_back(text); };
    });
    print_problems(problems, job, console);
    console.out << (job.json ? "{\"games\": [" + joined(games, ", ") + "]}\n" : joined(games, ""));
    return exit_status(problems);
}

} // namespace pb
