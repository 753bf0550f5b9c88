#include "rules/check.h"

#include "rules/odds.h"

namespace pb {

namespace {

void check_sides(const Rows& rows, const Game& game, Problems& problems) {
    for (std::size_t n = 0; n < rows.items.size() && !game.sides.empty() && !game.bare; ++n) {
        if (const Value& side = rows.items[n].fields[column::side]; !side.blank()) {
            Problems of_row(problems, rows.subject(n));
            game.side(side, of_row);
        }
    }
}

void check_turn_track(const Tracks& tracks, const Game& game, Problems& problems) {
    const std::optional<double>& turns = game.turns.number;
    if (!turns || !tracks.counts_turns) {
        return;
    }
    double reach = 0;
    for (const Row& row : tracks.rows.items) {
        const Scope scope = game.scope(problems).with(row.fields);
        reach = row.count > 0 ? std::max({reach, tracks.first(scope), tracks.last(scope)}) : reach;
    }
    if (reach < *turns) {
        problems.warning("short-track", game.turns.place,
                         say("the game lasts {0} turns, but the track {1} ends at {2}", short_number(*turns),
                             in_quotes(tracks.rows.owner), short_number(reach)),
                         say("raise the track's last, or shorten the game"));
    }
}

/// A scenario's own components are checked with that scenario's values.
void check_components(const Game& game, const std::string& scenario, Problems& all) {
    for (const Component& component : game.components) {
        Problems problems(all, {component.name});
        const auto* tracks = std::get_if<Tracks>(&component.content);
        if (tracks != nullptr && component.in_kit && (!scenario.empty() || game.scenarios.empty())) {
            check_turn_track(*tracks, game, problems);
        }
        if (!same_key(component.scenario, scenario)) {
            continue;
        }
        if (const auto* board = std::get_if<Board>(&component.content)) {
            const Battlefield field(*board, game);
            check_board(field, component, game, problems);
            check_objectives(field, game, problems);
        } else if (const Rows* rows = component.rows()) {
            check_column_types(*rows, problems);
            if (component.handling.divisible) {
                check_sides(*rows, game, problems);
            }
        }
    }
}

} // namespace

void check_game(const Game& game, Problems& problems) {
    if (!problems.has(Severity::error)) { // or whatever a mistyped name meant would seem unused
        std::ranges::for_each(game.unused, [&](const Problem& unused) { problems.add(unused); });
    }
    check_components(game, "", problems);
    for (const Scenario& scenario : game.scenarios) {
        check_components(*scenario.game, scenario.name, problems);
    }
    for (const Rows& table : game.tables) {
        check_column_types(table, problems);
    }
    check_expectations(game, problems);
    check_odds(game, problems);
}

} // namespace pb
