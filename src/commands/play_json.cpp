#include "commands/play_report.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using PlayJson = nlohmann::ordered_json;

double to_hundredths(double number) { return std::round(number * 100) / 100; }

template <class Of> PlayJson by_side(const play::Battle& battle, const Of& value_for) {
    PlayJson both = PlayJson::object();
    for (const std::size_t side : play::both_sides) {
        both[battle.armies[side].id] = value_for(side);
    }
    return both;
}

const char* balance_code(play::Balance balance) {
    switch (balance) {
    case play::Balance::fair: return "fair";
    case play::Balance::one_sided: return "one_sided";
    case play::Balance::drawish: return "drawish";
    case play::Balance::unknown: break;
    }
    return "unknown";
}

PlayJson cell_or_null(std::size_t cell, const play::Battle& battle) {
    return cell == play::none ? PlayJson() : PlayJson(battle.board->cells[cell].id);
}

PlayJson unit_json(const play::Unit& unit, const play::Battle& battle) {
    return {{"name", battle.game->unit_name(unit.place->fields)},
            {"side", battle.armies[unit.side].id},
            {"cell", cell_or_null(unit.place->cell, battle)},
            {"component", unit.place->component},
            {"row", unit.place->row},
            {"steps", unit.steps}};
}

PlayJson objectives_json(const PlayReport& report) {
    PlayJson all = PlayJson::array();
    for (std::size_t n = 0; n < report.battle.prizes.size(); ++n) {
        const play::PrizeTally& prize = report.tally.prizes[n];
        all.push_back({{"name", report.battle.prizes[n].title},
                       {"held", by_side(report.battle, [&](std::size_t side) { return prize.held[side]; })},
                       {"reached", prize.reached},
                       {"fought_over", prize.fought_over}});
    }
    return all;
}

PlayJson blow_json(const play::Blow& blow, const play::Battle& battle) {
    return {{"unit", blow.target},         {"cell", cell_or_null(blow.at, battle)},
            {"faces", blow.faces},         {"strength", blow.dice.strength},
            {"target", blow.dice.target},  {"hits", blow.steps},
            {"destroyed", blow.destroyed}, {"retreat", cell_or_null(blow.retreat, battle)},
            {"advanced", blow.advanced}};
}

} // namespace

PlayJson report_json(const PlayReport& report) {
    const play::Battle& battle = report.battle;
    const play::Tally& tally = report.tally;
    const auto average = [&](std::int64_t total) { return to_hundredths(tally.per_game(total)); };
    const auto skill_of = [&](std::size_t side) {
        return std::ranges::find(play::skill_words, report.trial.skills[side], &Keyword<play::Skill>::value)->name;
    };
    PlayJson idle = PlayJson::array();
    for (const std::size_t unit : tally.idle_units()) {
        idle.push_back(unit_json(battle.units[unit], battle));
    }
    PlayJson fighting = PlayJson::object();
    for (std::size_t cell = 0; cell < tally.fighting.size(); ++cell) {
        if (tally.fighting[cell] > 0) {
            fighting[battle.board->cells[cell].id] = tally.fighting[cell];
        }
    }
    return {{"game", battle.game->name},
            {"scenario", battle.scenario},
            {"played", tally.games},
            {"wins", by_side(battle, [&](std::size_t side) { return tally.wins[side]; })},
            {"draws", tally.draws()},
            {"balance", balance_code(tally.balance())},
            {"turns", average(tally.turns)},
            {"minutes", to_hundredths(tally.minutes())},
            {"most_minutes", tally.most_minutes()},
            {"margins", by_side(battle, [&](std::size_t side) { return tally.margin(tally.wins[side]); })},
            {"seed", report.trial.seed},
            {"skills", by_side(battle, skill_of)},
            {"units_lost", by_side(battle, [&](std::size_t side) { return average(tally.units_lost[side]); })},
            {"steps_lost", by_side(battle, [&](std::size_t side) { return average(tally.steps_lost[side]); })},
            {"objectives", objectives_json(report)},
            {"idle", idle},
            {"unplaced", by_side(battle, [&](std::size_t side) { return unplaced_units(battle, side); })},
            {"left_out", battle.left_out},
            {"board", battle.board_name},
            {"fighting", fighting}};
}

PlayJson record_json(const play::Record& record, const Catalogue& messages) {
    const play::Battle& battle = record.end.battle();
    PlayJson units = PlayJson::array();
    for (const play::Unit& unit : battle.units) {
        units.push_back(unit_json(unit, battle));
    }
    PlayJson events = PlayJson::array();
    for (const play::Event& event : record.events) {
        events.push_back({{"turn", event.turn},
                          {"unit", event.unit},
                          {"from", cell_or_null(event.from, battle)},
                          {"to", cell_or_null(event.to, battle)},
                          {"attack", event.blow ? blow_json(*event.blow, battle) : PlayJson()},
                          {"text", event_in_words(event, battle, messages)}});
    }
    return {{"units", units},
            {"events", events},
            {"turns", record.end.turn},
            {"winner", record.winner == play::none ? PlayJson() : PlayJson(battle.armies[record.winner].id)},
            {"text", ending_in_words(record, messages)}};
}

} // namespace pb
