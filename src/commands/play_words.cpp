#include "base/quantity.h"
#include "commands/play_report.h"

namespace pb {
namespace {

using play::Battle;

/// To one decimal place. The sign is the messages' own, since the game may be in another language.
std::string tenths_in(double number, const Catalogue& messages) {
    const Strings parts = split(short_number(std::round(number * 10) / 10), '.');
    return parts.size() == 1 ? parts[0] : in_words(say("{0}.{1}", parts[0], parts[1]), messages);
}

/// With its side and its cell, which tell like units apart.
std::string unit_called(std::size_t unit, std::size_t cell, const Battle& battle) {
    const Fields& fields = battle.units[unit].place->fields;
    return battle.game->unit_name(fields) + " (" + battle.game->side_name(fields[column::side].text) + ", " +
           battle.board->cells[cell].id + ")";
}

Message verdict_on(const PlayReport& report) {
    switch (report.tally.balance()) {
    case play::Balance::unknown: return say("These are too few games to tell whether the battle is fair.");
    case play::Balance::one_sided:
        return say("The battle favours one side: {0}.", report.battle.armies[report.tally.ahead()].title);
    case play::Balance::drawish: return say("The battle often ends in a draw.");
    case play::Balance::fair: break;
    }
    return say("The battle is fair: neither side wins more than {0}% of the decided games.", play::fair_share);
}

Message skill_told(play::Skill skill, const std::string& side) {
    switch (skill) {
    case play::Skill::random: return say("{0}: played at random.", side);
    case play::Skill::strong: return say("{0}: played by the stronger player.", side);
    case play::Skill::usual: break;
    }
    return say("{0}: played by the usual player.", side);
}

void tell_results(const PlayReport& report, const Catalogue& messages, std::vector<Message>& lines) {
    const auto& [battle, trial, tally] = report;
    for (const std::size_t side : play::both_sides) {
        lines.push_back(say("{0}: {1}% of games won, give or take {2}.", battle.armies[side].title,
                            tally.percent(tally.wins[side]), tally.margin(tally.wins[side])));
    }
    lines.push_back(say("Draws: {0}%, give or take {1}.", tally.percent(tally.draws()), tally.margin(tally.draws())));
    lines.push_back(
        say("Turns played: {0} of {1}, on average.", tenths_in(tally.per_game(tally.turns), messages), battle.turns));
    const PlayPace& pace = battle.rules->pace;
    lines.push_back(say("Time: about {0} min, and nine games in ten end within {1} min.", std::lround(tally.minutes()),
                        tally.most_minutes()));
    lines.push_back(say("That reckons {0} min to set up, {1} s for a move and {2} s for an attack.",
                        tenths_in(pace.set_up_minutes, messages), tenths_in(pace.move_seconds, messages),
                        tenths_in(pace.attack_seconds, messages)));
    for (const std::size_t side : play::both_sides) {
        lines.push_back(say("{0}: {1} of {2} units lost, on average.", battle.armies[side].title,
                            tenths_in(tally.per_game(tally.units_lost[side]), messages), battle.units_of[side].size()));
    }
}

void tell_objectives(const PlayReport& report, std::vector<Message>& lines) {
    const auto& [battle, trial, tally] = report;
    for (std::size_t n = 0; n < battle.prizes.size(); ++n) {
        const play::PrizeTally& prize = tally.prizes[n];
        const std::string title = in_quotes(battle.prizes[n].title);
        lines.push_back(say("Objective {0}: fought over in {1}% of games. Held when scored: {2} {3}%, {4} {5}%.", title,
                            tally.percent(prize.fought_over), battle.armies[0].title, tally.percent(prize.held[0]),
                            battle.armies[1].title, tally.percent(prize.held[1])));
        if (prize.reached == 0) {
            lines.push_back(say("Objective {0} is never reached by a side that can score it.", title));
        }
    }
}

Message blow_told(const play::Blow& blow, const Battle& battle) {
    if (blow.destroyed) {
        return say("The target is destroyed.");
    }
    if (blow.retreat != play::none) {
        return say("The target retreats to {0}.", battle.board->cells[blow.retreat].id);
    }
    return blow.steps == 0 ? say("No effect.") : say("Hits: {0}.", blow.steps);
}

} // namespace

std::string title_of(const Battle& battle) {
    return battle.scenario.empty() ? battle.game->title : battle.game->title + ": " + battle.game->subtitle;
}

Strings report_lines(const PlayReport& report, const Catalogue& messages) {
    const auto& [battle, trial, tally] = report;
    std::vector<Message> lines{verdict_on(report)};
    tell_results(report, messages, lines);
    tell_objectives(report, lines);
    for (const std::size_t unit : tally.idle_units()) {
        lines.push_back(say("{0} never moves or attacks.", unit_called(unit, battle.units[unit].place->cell, battle)));
    }
    for (const std::size_t side : play::both_sides) {
        if (const int unplaced = unplaced_units(battle, side); unplaced > 0) {
            lines.push_back(
                say_count(static_cast<std::size_t>(unplaced), "{0}: {n} unit is not on the map, and is not played.",
                          "{0}: {n} units are not on the map, and are not played.", battle.armies[side].title));
        }
    }
    for (const std::string& rule : battle.left_out) {
        lines.push_back(say("The computer leaves out this rule: {0}", rule));
    }
    if (trial.skills != play::Trial{}.skills) {
        for (const std::size_t side : play::both_sides) {
            lines.push_back(skill_told(trial.skills[side], battle.armies[side].title));
        }
    }
    lines.push_back(say_count(static_cast<std::size_t>(tally.games),
                              "This is the computer's play, not people's: {n} game, with seed {0}.",
                              "This is the computer's play, not people's: {n} games, with seed {0}.", trial.seed));
    Strings words;
    std::ranges::transform(lines, std::back_inserter(words),
                           [&](const Message& line) { return in_words(line, messages); });
    return words;
}

std::string event_in_words(const play::Event& event, const Battle& battle, const Catalogue& messages) {
    if (event.from == play::none) {
        return in_words(say("{0} takes the field.", unit_called(event.unit, event.to, battle)), messages);
    }
    Strings parts;
    const auto add = [&](const Message& part) { parts.push_back(in_words(part, messages)); };
    if (event.to != event.from) {
        add(say("{0} moves to {1}.", unit_called(event.unit, event.from, battle), battle.board->cells[event.to].id));
    }
    if (const std::optional<play::Blow>& blow = event.blow) {
        Strings faces;
        std::ranges::transform(blow->faces, std::back_inserter(faces), [](int face) { return std::to_string(face); });
        add(say("{0} attacks {1}.", unit_called(event.unit, event.to, battle),
                unit_called(blow->target, blow->at, battle)));
        add(blow->dice.mechanic == Mechanic::under
                ? say("Roll: {0}; strength {1}.", joined(faces, ", "), blow->dice.strength)
                : say("Roll: {0}; strength {1} against {2}.", joined(faces, ", "), blow->dice.strength,
                      blow->dice.target));
        add(blow_told(*blow, battle));
        if (blow->advanced) {
            add(say("The attacker advances."));
        }
    }
    return joined(parts, " ");
}

std::string ending_in_words(const play::Record& record, const Catalogue& messages) {
    return in_words(record.winner == play::none
                        ? say("The game is a draw.")
                        : say("The winner: {0}.", record.end.battle().armies[record.winner].title),
                    messages);
}

} // namespace pb
