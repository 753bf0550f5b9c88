#include "load/play.h"

namespace pb {

static void declare(Options& options, AttackRule& attack) {
    options.title("`[play.attack.NAME]`");
    options.need("odds", attack.odds, types::value, R"("fire")",
                 "The `[odds.NAME]` that gives its dice. A `higher` total, a hit or a success takes a step.");
    options.add("where", attack.where, types::matcher, "", "The units that have it. Without it, all.");
    options.add("range", attack.range, types::count, "1", "In cells. It may be a `{field}`; with 0 a unit lacks it.");
    options.add("by_distance", attack.by_distance, types::value, "",
                "The column of the odds' `cases` that holds the distance.");
    options.add("downhill", attack.downhill, types::flag, "false", "Only at a target on a lower `level`.");
    options.add("run_up", attack.run_up, types::count, "0",
                "Makes it a charge: the unit starts next to no enemy, and first moves so many cells away.");
    options.add("onto", attack.onto, types::value, "", "A trait that the target's terrain must have.");
}

static void declare(Options& options, WinRule& win) {
    options.title("`[[play.win]]`");
    win.place = options.place();
    options.add("side", win.side, types::phrase, "", "The side that can win so. Without it, either.");
    options.add("destroyed", win.destroyed, types::count, "0",
                "So many enemy units are destroyed. If it asks for no more, it wins at once.");
    options.add("held", win.objectives, types::count, "0", "It holds so many objectives at the end of a turn.");
    options.add("turn", win.turn, types::count, "0", "This turn is over.");
}

static void declare(Options& options, PlayRules& play) {
    const auto duration = types::number_from(0, 1000, sentence("write a time from 0 to 1,000"));
    options.title("`[play]`");
    play.place = options.place();
    options.add("board", play.board, types::phrase, "map",
                "Its places are the units. With a blank there is no battle.");
    options.add("starter", play.first, types::phrase, "", "The side that starts. Without it, that of the first unit.");
    options.add("allies", play.allies, types::values, "", "Sides that one player leads.");
    options.add("orders", play.orders, types::count, "0",
                "How many units a side uses in its go. With 0 the sides alternate, unit by unit, until both pass.");
    options.add("move_and_attack", play.move_and_attack, types::flag, "false",
                "A unit may attack after moving. Otherwise it does one or the other.");
    options.add("steps", play.steps, types::value, "",
                "The column that says how many hits destroy a unit; the odds see what is left. Without it, one.");
    options.add("arrives", play.arrives, types::count, "1",
                "The turn in which a unit is put on its cell, or the nearest free one. It may be a `{field}`.");
    options.add("one_step", play.one_step, types::flag, "false", "A unit may go one cell, whatever that costs.");
    options.add("retreat", play.retreat, types::flag, "false",
                "On an `equal` total the target moves as far from the attacker as it can, or is destroyed.");
    options.add("advance", play.advance, types::flag, "false",
                "An attacker may enter the next cell once it has destroyed the unit there.");
    options.add("traits", play.traits, types::value, "",
                "A table or a component whose rows override the traits of their `terrain`.");
    options.add("slowing", play.slowing, types::value, "", "The trait of terrain that is left by one cell only.");
    options.add("road_bonus", play.road_bonus, types::value, "",
                "The trait of a line that is added to a move made wholly along it.");
    options.add("blocking", play.blocking, types::value, "", "The trait of terrain that blocks sight, as units do.");
    options.add("concealing", play.concealing, types::value, "",
                "The trait of terrain in which a unit behind another such cell is seen only from the next.");
    options.add("heights", play.heights, types::flag, "false", "Nothing on a lower `level` than the attacker blocks.");
    options.add("markers", play.markers, types::value, "",
                "A component whose pieces on the board mark objectives, each worth its `points`.");
    options.add("standing", play.standing, types::flag, "false",
                "A cell is held only while a unit is on it. Otherwise, by the side that last stood there.");
    options.add("unit_points", play.unit_points, types::number, "0", "For each enemy unit destroyed.");
    options.add("step_points", play.step_points, types::number, "0", "For each step that the enemy has lost.");
    options.add("attack", play.attacks, types::list_of<AttackRule>(forms::named_tables), "",
                "`[play.attack.NAME]`: the ways to attack. A unit takes the best that it has.");
    options.add(
        "win", play.wins, types::list_of<WinRule>(), "",
        "Ways to win, tried in order before the points. With none, the game also ends with a side's last unit.");
    options.add("left_out", play.left_out, types::phrases, "",
                "Rules that the computer does not play, for the report.");
    options.add("set_up_minutes", play.pace.set_up_minutes, duration, "5",
                "What people are reckoned to take to set up.");
    options.add("move_seconds", play.pace.move_seconds, duration, "20", "Likewise, for each move.");
    options.add("attack_seconds", play.pace.attack_seconds, duration, "30", "Likewise, for each attack.");
}

const Schema& play_schema() { return schema_of<PlayRules>(); }

PlayRules read_play(const Node& table, const Loading& loading) {
    return read_options<PlayRules>(table, loading.reader());
}

} // namespace pb
