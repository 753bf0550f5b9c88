#include "play/battle.h"

#include "base/limits.h"
#include "base/quantity.h"

namespace pb::play {
namespace {

bool is_marker(const Placement& place, const PlayRules& rules) {
    return rules.markers && same_key(place.component, rules.markers->text);
}

/// The id of a side, however the game's language calls it.
std::string side_id(const std::string& called, const Game& game) {
    const Lookup* sides = find_named(game.lookups, column::side);
    if (sides == nullptr || called.empty()) {
        return folded(called);
    }
    if (const LookupEntry* entry = sides->entry(called)) {
        return entry->name;
    }
    const auto titled = std::ranges::find_if(
        sides->entries, [&](const LookupEntry& side) { return same_key(side.fields[column::name].text, called); });
    return titled != sides->entries.end() ? titled->name : folded(called);
}

template <class Armies> std::size_t army_of(const std::string& side, const Armies& armies, const Game& game) {
    const std::string id = side_id(side, game);
    const auto found =
        std::ranges::find_if(armies, [&](const Army& army) { return std::ranges::count(army.sides, id) > 0; });
    return found == armies.end() ? none : static_cast<std::size_t>(found - armies.begin());
}

/// In the order of their first units.
std::vector<Army> armies_on(const Board& board, const PlayRules& rules, const Game& game) {
    const auto is_ally = [&](const std::string& id) {
        return std::ranges::any_of(rules.allies, [&](const Value& ally) { return side_id(ally.text, game) == id; });
    };
    std::vector<Army> armies;
    for (const Placement& place : board.places) {
        const std::string id = side_id(place.fields[column::side].text, game);
        if (id.empty() || is_marker(place, rules) || army_of(id, armies, game) != none) {
            continue;
        }
        const auto friends = std::ranges::find_if(armies, is_ally, &Army::id);
        if (is_ally(id) && friends != armies.end()) {
            friends->sides.push_back(id);
            friends->title += " + " + game.side_name(id);
        } else {
            armies.push_back({id, {id}, game.side_name(id)});
        }
    }
    return armies;
}

/// `none` for a blank, and for a side that is not in the battle, which is reported.
std::size_t side_named(const Value& name, const Battle& battle, Problems& problems) {
    const std::size_t side = name.blank() ? none : side_called(name.text, battle);
    if (side == none && !name.blank()) {
        problems.error("unknown-entry", name.place, say("no unit belongs to the side {0}", in_quotes(name.text)),
                       suggestion(name.text, {battle.armies[0].id, battle.armies[1].id}));
    }
    return side;
}

int steps_of(const Scope& unit, const PlayRules& rules, Problems& problems) {
    if (rules.steps.blank()) {
        return 1;
    }
    const Value* written = unit.find(rules.steps.text);
    if (written == nullptr) {
        unit.report_unknown(rules.steps.text, rules.steps.place);
        return 1;
    }
    const int steps = written->blank() ? 1 : as_count(written->number).value_or(0);
    if (steps < 1 || steps > limits::battle_steps) {
        problems.error("bad-value", written->place, say("a unit cannot have {0} steps", in_quotes(written->text)),
                       say("give a number from 1 to {0}", limits::battle_steps));
    }
    return std::clamp(steps, 1, limits::battle_steps);
}

void add_units(Battle& battle, Problems& problems) {
    const PlayRules& rules = *battle.rules;
    for (const Placement& place : battle.board->places) {
        const std::size_t side = army_of(place.fields[column::side].text, battle.armies, *battle.game);
        if (side != none && !is_marker(place, rules)) {
            const Scope scope = battle.game->scope(problems).with(place.fields);
            battle.units_of[side].push_back(battle.units.size());
            battle.units.push_back({&place, side, std::max(0.0, place.fields[column::move].number.value_or(0)),
                                    steps_of(scope, rules, problems), std::max(1, rules.arrives(scope))});
        }
    }
}

void add_prizes(Battle& battle, Problems& problems) {
    const Board& board = *battle.board;
    const Game& game = *battle.game;
    for (const Objective& objective : board.objectives) {
        const std::size_t side = side_named({objective.side, objective.place}, battle, problems);
        battle.prizes.push_back({objective.title, objective.cells, objective.points.number.value_or(0), side,
                                 std::min(objective.turn, battle.turns)});
    }
    if (battle.rules->markers && game.pieces(*battle.rules->markers, problems) != nullptr) {
        for (const Placement& place : board.places) {
            if (is_marker(place, *battle.rules)) {
                const std::string title = game.word("points_cell", {{"list", board.cells[place.cell].id}});
                battle.prizes.push_back({capitalised(title), {place.cell}, place.fields["points"].number.value_or(0)});
            }
        }
    }
}

void add_wins(Battle& battle, const Scope& scope, Problems& problems) {
    for (const WinRule& rule : battle.rules->wins) {
        const std::size_t only = side_named(rule.side(scope), battle, problems);
        Win win{0, rule.destroyed(scope), rule.objectives(scope), rule.turn(scope)};
        if (win.destroyed == 0 && win.objectives == 0 && win.turn == 0) {
            problems.error("missing-key", rule.place, say("this way to win asks for nothing"),
                           say("add destroyed, held or turn"));
        }
        for (const std::size_t side : both_sides) {
            win.side = side;
            if (only == none || only == side) {
                battle.wins.push_back(win);
            }
        }
    }
}

void add_left_out(Battle& battle, const Scope& scope) {
    for (const Phrase& rule : battle.rules->left_out) {
        if (const Value text = rule(scope); !text.blank()) {
            battle.left_out.push_back(replaced(replaced(text.text, "*", ""), "\n", " "));
        }
    }
}

void check_size(const Battle& battle, Problems& problems) {
    const Grid& grid = battle.board->grid;
    std::size_t prize_cells = 0;
    std::ranges::for_each(battle.prizes, [&](const Prize& prize) { prize_cells += prize.cells.size(); });
    if (static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows) > limits::battle_cells ||
        battle.units.size() > limits::battle_units || prize_cells > limits::battle_objective_cells) {
        problems.error("limit", battle.game->component(battle.board_name)->place,
                       say("the computer plays up to {0} cells, {1} units and {2} cells of objectives",
                           limits::battle_cells, limits::battle_units, limits::battle_objective_cells),
                       say("make the battle smaller"));
    }
    if (battle.turns < 1 || battle.turns > limits::battle_turns) {
        const Value& turns = battle.game->turns;
        problems.error("bad-value", turns.place.file ? turns.place : battle.rules->place,
                       say("the computer must know how many turns the battle lasts"),
                       say("under [fields], set turns to a number from 1 to {0}", limits::battle_turns));
    }
}

void add_ground(Battle& battle, Problems& problems) {
    battle.hexes = survey_ground(*battle.board, *battle.rules, *battle.game, problems);
    std::set<double> bonuses{0};
    for (const Hex& hex : battle.hexes) {
        std::ranges::for_each(hex.steps, [&](const Step& step) { bonuses.insert(step.bonus); });
    }
    battle.road_bonuses.assign(bonuses.begin(), bonuses.end());
    arm_units(battle.units, battle.hexes, *battle.rules, *battle.game, problems);
    battle.lines = Sightlines(*battle.board, std::ranges::max_element(battle.units, {}, &Unit::range)->range);
}

/// Nothing unless two armies are set up on a grid.
std::optional<Battle> battle_in(const Game& game, const PlayRules& rules, const Value& name, Problems& problems) {
    const Board* board = game.board(name, problems);
    if (board == nullptr || board->of_points) {
        return std::nullopt;
    }
    const std::vector<Army> armies = armies_on(*board, rules, game);
    if (armies.size() < 2) {
        return std::nullopt;
    }
    if (armies.size() > 2) {
        problems.error("bad-value", rules.place,
                       say("the computer plays two sides, and {0} is a third", armies[2].title),
                       say("under [play], list as allies the sides that one player leads"));
        return std::nullopt;
    }
    const Scope scope = game.scope(problems);
    Battle battle;
    battle.game = &game;
    battle.rules = &rules;
    battle.board = board;
    battle.board_name = game.component(name.text)->name;
    battle.armies = {armies[0], armies[1]};
    if (side_named(rules.first(scope), battle, problems) == 1) {
        std::swap(battle.armies[0], battle.armies[1]);
    }
    battle.turns = as_count(game.turns.number).value_or(0);
    battle.orders = rules.orders(scope);
    battle.unit_points = rules.unit_points(scope);
    battle.step_points = rules.step_points(scope);
    add_units(battle, problems);
    add_prizes(battle, problems);
    add_wins(battle, scope, problems);
    add_left_out(battle, scope);
    check_size(battle, problems);
    if (!problems.has(Severity::error)) {
        add_ground(battle, problems);
    }
    return problems.has(Severity::error) ? std::nullopt : std::optional(std::move(battle));
}

} // namespace

std::size_t side_called(const std::string& name, const Battle& battle) {
    return army_of(name, battle.armies, *battle.game);
}

std::vector<Battle> battles_of(const Game& game, Problems& problems, const std::string& board) {
    std::vector<Battle> battles;
    const auto add = [&](const Game& variant, const std::string& scenario) {
        Problems own; // so that one battle's error does not stop the next
        const Value name = variant.play ? variant.play->board(variant.scope(own)) : Value{};
        if (variant.play && !name.blank() && (board.empty() || same_key(board, name.text))) {
            if (auto battle = battle_in(variant, *variant.play, name, own)) {
                battles.push_back(std::move(*battle));
                battles.back().scenario = scenario;
            }
        }
        std::ranges::for_each(own.sorted(), [&](const Problem& problem) { problems.add(problem); });
    };
    add(game, "");
    for (const Scenario& scenario : game.scenarios) {
        add(*scenario.game, scenario.name);
    }
    return battles;
}

} // namespace pb::play
