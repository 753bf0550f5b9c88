#include "layout/verdict.h"

#include "base/quantity.h"

namespace pb {

const play::Tally& tally_for_print(const play::Battle& battle, const Workshop& workshop) {
    return workshop.once("playtest " + battle.scenario + " " + battle.board_name,
                         [&] { return play::playtest(battle, play::short_trial); });
}

std::string balance_in_words(const play::Tally& tally, const play::Battle& battle) {
    if (tally.balance() == play::Balance::one_sided) {
        return battle.game->word("play_one_sided", {{"side", battle.armies[tally.ahead()].title}});
    }
    return battle.game->word(tally.balance() == play::Balance::drawish ? "play_drawish" : "play_fair");
}

std::string time_in_words(const play::Tally& tally, const Game& game) {
    return game.word("play_time", {{"minutes", std::to_string(std::lround(tally.minutes()))},
                                   {"most", std::to_string(tally.most_minutes())}});
}

std::string caveat_in_words(const play::Battle& battle) {
    const PlayPace& pace = battle.rules->pace;
    const std::string caveat = battle.game->word("play_caveat", {{"games", std::to_string(play::short_trial.games)},
                                                                 {"set_up", short_number(pace.set_up_minutes)},
                                                                 {"move", short_number(pace.move_seconds)},
                                                                 {"attack", short_number(pace.attack_seconds)}});
    return battle.left_out.empty() ? caveat : caveat + " " + battle.game->word("play_left_out");
}

Strings playing_times(const Workshop& workshop) {
    Problems for_playtest; // a battle that the computer cannot play can still be printed
    const std::vector<play::Battle> battles = play::battles_of(workshop.game(), for_playtest);
    Strings paragraphs;
    for (const play::Battle& battle : battles) {
        const std::string name = battle.scenario.empty() ? "" : "**" + battle.game->subtitle + ".** ";
        paragraphs.push_back(name + time_in_words(tally_for_print(battle, workshop), *battle.game));
    }
    if (!battles.empty()) {
        paragraphs.push_back(caveat_in_words(
            *std::ranges::max_element(battles, {}, [](const auto& one) { return one.left_out.size(); })));
    }
    return paragraphs;
}

} // namespace pb
