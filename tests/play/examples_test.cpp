// The worked examples of the two rulebooks, with the dice that they print.
#include "input/toml.h"
#include "load/load.h"
#include "play/referee.h"
#include "support/sandbox.h"

#include <deque>

namespace pb::test {
namespace {

/// A game's battle, set up for its first turn. A unit is known by the cell that it starts on.
class Example {
public:
    explicit Example(const fs::path& file, const Strings& settings = {})
        : game_(loaded(file, settings)), battle_(battle_of(game_)), stakes_(battle_),
          referee_(battle_, stakes_, {play::Skill::usual, play::Skill::usual}, 0, 0) {
        referee_.begin_turn(1);
        referee_.roll = [this](int) {
            REQUIRE(!dice_.empty());
            const int face = dice_.front();
            dice_.pop_front();
            return face;
        };
    }

    /// Nothing if the rules refuse it. Otherwise it uses up the dice.
    std::optional<play::Event> order(const std::string& unit, const std::string& to, const std::string& target = "",
                                     std::deque<int> dice = {}) {
        dice_ = std::move(dice);
        auto event = referee_.carry_out({unit_from(unit), cell(to), target.empty() ? play::none : unit_from(target)});
        CHECK((!event || dice_.empty()));
        return event;
    }

    /// Of an attack that the rules must allow.
    play::Blow blow(const std::string& unit, const std::string& to, const std::string& target, std::deque<int> dice) {
        const std::optional<play::Blow> struck = order(unit, to, target, std::move(dice)).value_or(play::Event{}).blow;
        REQUIRE(struck);
        return struck.value_or(play::Blow{});
    }

    [[nodiscard]] std::size_t cell(const std::string& id) const {
        const std::vector<BoardCell>& cells = battle_.board->cells;
        return static_cast<std::size_t>(std::ranges::find(cells, id, &BoardCell::id) - cells.begin());
    }

private:
    static Game loaded(const fs::path& file, const Strings& settings) {
        LoadOptions options;
        options.stock = fs::path(PUNCHBOARD_SHARE) / "templates";
        for (const std::string& setting : settings) {
            options.overrides.push_back(read_assignment(setting).value_or(Node{}));
        }
        Problems problems;
        return load_game(file, options, problems).value_or(Game{});
    }

    static play::Battle battle_of(const Game& game) {
        Problems problems;
        std::vector<play::Battle> battles = play::battles_of(game, problems);
        REQUIRE(!battles.empty());
        return std::move(battles.front());
    }

    [[nodiscard]] std::size_t unit_from(const std::string& id) const {
        const auto starts_there = [&](const play::Unit& unit) { return unit.place->cell == cell(id); };
        return static_cast<std::size_t>(std::ranges::find_if(battle_.units, starts_there) - battle_.units.begin());
    }

    Game game_;
    play::Battle battle_;
    play::Stakes stakes_;
    play::Referee referee_;
    std::deque<int> dice_;
};

/// One row of hexes, with a Polish unit on the first and Russian infantry on another.
std::string row_battle(const std::string& type, const std::string& terrain, const std::string& enemy,
                       const std::string& more = "") {
    return "include = ['battles']\ncounters.units.rows = [{ side = 'poles', type = '" + type +
           "' }, { side = 'russians', type = 'infantry' }]\n[board.map]\nterrain = '" + terrain +
           "'\nplace = [{ from = 'units', where.side = 'poles', at = ['0101'] }, "
           "{ from = 'units', where.side = 'russians', at = ['" +
           enemy + "'] }]\n" + more;
}

/// One of the boards that the rulebook draws.
Example dzikie_pola(const std::string& board) {
    return Example(source_folder() / "scenarios/dzikie-pola/game.toml",
                   {"play.board=" + board, "play.starter=commonwealth"});
}

} // namespace

TEST_CASE("battles: a move of 3 is one hex of wood, three of open ground or four of highway") {
    const std::string highway = "line = [{ type = 'road', through = ['0101', '0701'] }]";
    for (const auto& [terrain, line, farthest, too_far] :
         {std::array<std::string, 4>{". w . . . . .", "", "0201", "0301"},
          {". . . . . . .", "", "0401", "0501"},
          {". . . . . . .", highway, "0501", "0601"}}) {
        const Sandbox box(row_battle("infantry", terrain, "0701", line));
        Example example(box.path("game/game.toml"));
        CHECK(!example.order("0101", too_far));
        CHECK(example.order("0101", farthest));
    }
}

TEST_CASE("battles: a 5 against infantry in a wood is a retreat of one hex, and a 6 destroys it") {
    const Sandbox box(row_battle("infantry", ". . w w . .", "0301"));
    Example example(box.path("game/game.toml"));
    const play::Blow equal = example.blow("0101", "0101", "0301", {5});
    CHECK(equal.dice.target == 9);
    CHECK(equal.retreat == example.cell("0401"));
    CHECK(Example(box.path("game/game.toml")).blow("0101", "0101", "0301", {6}).destroyed);
    const play::Blow lower = Example(box.path("game/game.toml")).blow("0101", "0101", "0301", {4});
    CHECK((!lower.destroyed && lower.retreat == play::none));
}

TEST_CASE("battles: guns on a hill fire over a village, but not deep into a wood") {
    const auto strength = [](const std::string& terrain, const std::string& enemy) {
        const Sandbox box(row_battle("artillery", terrain, enemy));
        const auto event = Example(box.path("game/game.toml")).order("0101", "0101", enemy, {1});
        return event && event->blow ? event->blow->dice.strength : 0;
    };
    CHECK(strength("h . v . . .", "0501") == 4);
    CHECK(strength(". . . . . .", "0501") == 3);
    CHECK(strength(". . v . . .", "0501") == 0);
    CHECK(strength("h . . . . .", "0601") == 3);
    CHECK(strength("h . . . . h", "0601") == 0);
    CHECK(strength("h . . w w .", "0501") == 0);
}

TEST_CASE("Dzikie Pola: the example turn") {
    Example example = dzikie_pola("play-example");
    const play::Blow charge = example.blow("0102", "0402", "0502", {4, 11, 19});
    CHECK(charge.dice.strength == 19);
    CHECK(charge.steps == 2);
    const play::Blow reply = example.blow("0502", "0502", "0102", {20});
    CHECK(reply.dice.strength == 11);
    CHECK(reply.steps == 0);
    const play::Blow shot = example.blow("0304", "0304", "0604", {8, 9, 12, 17});
    CHECK(shot.dice.target == 8);
    CHECK(shot.steps == 2);
    CHECK(example.order("0604", "0704"));
    CHECK(!example.order("0604", "0704"));
}

TEST_CASE("Dzikie Pola: dragoons may shoot into a wood, but not through one") {
    Example example = dzikie_pola("sight-example");
    CHECK(!example.order("0401", "0401", "0101"));
    CHECK(example.order("0401", "0401", "0702", {1, 1, 1, 1}));
}

} // namespace pb::test
