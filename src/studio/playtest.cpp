// The computer's play of the open game's battles.
#include "commands/play_report.h"
#include "studio/studio.h"

namespace pb {
namespace {

/// What the page needs to draw on the board's picture.
PageJson playing_field_json(const Board& board) {
    PageJson centres = PageJson::object();
    for (const BoardCell& cell : board.cells) {
        centres[cell.id] = {cell.centre.x, cell.centre.y};
    }
    return {{"cell_mm", board.grid.size}, {"centres", centres}};
}

PageJson played_battle_json(const play::Battle& battle, const play::Trial& trial, const Catalogue& messages) {
    const PlayReport report{battle, trial, play::playtest(battle, trial)};
    PageJson entry = report_json(report);
    entry["title"] = battle.scenario.empty() ? battle.game->title : battle.game->subtitle;
    entry["lines"] = report_lines(report, messages);
    entry["record"] = record_json(play::first_game(battle, trial), messages);
    entry["field"] = playing_field_json(*battle.board);
    for (const play::Army& army : battle.armies) {
        const Colour colour = battle.game->side_colour(army.id).value_or(palette_colour(entry["sides"].size()));
        entry["sides"].push_back({{"id", army.id}, {"title", army.title}, {"colour", to_hex(colour)}});
    }
    return entry;
}

} // namespace

Reply get_playtest(Studio& studio, const Query& query) {
    const std::optional<play::SkillChoice> choice =
        play::read_skill(query.has("skill") ? query.text("skill") : "usual");
    if (!choice) {
        throw request_not_understood();
    }
    const play::Trial trial{.skills = {choice->skill, choice->skill}};
    const Snapshot now = studio.snapshot(query);
    if (!now.latest->game || now.latest->problems.has(Severity::error)) {
        throw Refusal{409, say("the computer cannot play while the game has an error")};
    }
    Problems problems;
    PageJson battles = PageJson::array();
    for (const play::Battle& battle : play::battles_of(*now.latest->game, problems)) {
        battles.push_back(played_battle_json(battle, trial, query.messages));
    }
    Strings faults;
    for (const Problem& problem : problems.sorted()) {
        faults.push_back(describe(problem, query.messages));
    }
    return json_reply({{"battles", battles}, {"problems", faults}});
}

} // namespace pb
