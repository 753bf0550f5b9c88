#include "rules/check.h"

#include "base/quantity.h"
#include "game/options.h"
#include "game/settings.h"
#include "rules/odds.h"

namespace pb {
namespace {

void check_sides(const Rows& rows, const Game& game, Problems& problems) {
    const Node& sides = game.tree["lookup"]["side"];
    for (const Row& row : rows.items) {
        const Node& side = row.fields["side"];
        if (!sides.items.empty() && !trimmed(side.text).empty() && sides.find(side.text) == nullptr) {
            problems.error("unknown-entry", side.place, "[lookup.side] has no entry " + in_quotes(side.text),
                           suggestion(side.text, sides.keys()));
        }
    }
}

bool is_of_type(const std::string& text, const Node& type) {
    if (type.is_list()) {
        return std::ranges::count(type.items, folded(text), [](const Node& value) { return folded(value.text); }) > 0;
    }
    const auto number = parse_number(text);
    return type.text == "required" || (type.text == "number" && number) ||
           (type.text == "integer" && number && *number == std::floor(*number)) ||
           (is_one_of(type.text, "colour color") && parse_colour(text));
}

void check_types(const Node& table, const Rows& rows, Problems& problems) {
    for (const Node& type : table["types"].items) {
        Strings allowed;
        std::ranges::transform(type.items, std::back_inserter(allowed), &Node::text);
        if (std::ranges::none_of(rows.columns, [&](const std::string& column) { return same_key(column, type.key); })) {
            problems.error("unknown-field", type.key_place, "there is no column " + in_quotes(type.key),
                           suggestion(type.key, rows.columns));
            continue;
        }
        if (!type.is_list() && !is_one_of(type.text, "number integer colour color required")) {
            problems.error("bad-value", type.place, "there is no type of column " + in_quotes(type.text),
                           suggestion(type.text, {"number", "integer", "colour", "required"}));
            continue;
        }
        for (const Row& row : rows.items) {
            const Node& cell = row.fields[type.key];
            if (cell.text.empty() ? type.text == "required" : !is_of_type(cell.text, type)) {
                const std::string wanted = type.is_list()            ? "one of " + joined(allowed, ", ")
                                           : type.text == "required" ? "filled in"
                                           : type.text == "integer"  ? "a whole number"
                                                                     : "a " + type.text;
                problems.error("wrong-type", cell.place,
                               in_quotes(type.key) + " must be " + wanted + ", but " + describe_row(row.fields) +
                                   " has " + (cell.text.empty() ? "nothing" : in_quotes(cell.text)),
                               type.is_list() ? suggestion(cell.text, allowed)
                                              : "correct the cell, or the column's entry in types");
            }
        }
    }
}

void check_turn_track(const Component& component, const Game& game, Problems& problems) {
    const auto turns = parse_number(game.fields["turns"].text);
    if (!turns || !component.in_kit ||
        !Settings(component.table, options::track(), problems)
             .flag("turns", is_one_of(folded(component.name), "turns turn"))) {
        return;
    }
    const Scope outer = game.scope();
    double reach = 0;
    for (const Row& row : component.rows()->items) {
        const Scope scope = outer.with(row.fields);
        const Settings track(component.table, options::track(), problems, &scope);
        reach = row.count > 0 ? std::max({reach, track.number("first"), track.number("last")}) : reach;
    }
    if (reach < *turns) {
        problems.warning("short-track", game.fields["turns"].place,
                         "the game lasts " + short_number(*turns) + " turns, but the track " +
                             in_quotes(component.name) + " ends at " + short_number(reach),
                         "raise the track's last, or shorten the game");
    }
}

/// A scenario's own components are checked with that scenario's values.
void check_components(const Game& game, const std::string& scenario, Problems& problems) {
    for (const Component& component : game.components) {
        if (component.kind == "track" && (!scenario.empty() || game.scenarios.empty())) {
            check_turn_track(component, game, problems);
        }
        if (!same_key(component.scenario, scenario)) {
            continue;
        }
        if (const auto* board = std::get_if<Board>(&component.content)) {
            check_board(component, game, problems);
            check_objectives(*board, game, problems);
        } else if (const Rows* rows = component.rows()) {
            check_types(component.table, *rows, problems);
            check_sides(component.kind == "net" || game.bare ? Rows{} : *rows, game, problems);
        }
    }
}

} // namespace

void check_game(const Game& game, Problems& problems) {
    const bool read_whole = !problems.has(Severity::error);
    check_components(game, "", problems);
    for (const Scenario& scenario : game.scenarios) {
        check_components(*scenario.game, scenario.name, problems);
    }
    for (const auto& [name, rows] : game.tables) {
        check_types(game.tree["table"][name], rows, problems);
    }
    check_expectations(game, problems);
    check_odds(game, problems);
    if (read_whole) { // or whatever a mistyped name meant would seem unused
        check_unused(game, problems);
    }
}

} // namespace pb
