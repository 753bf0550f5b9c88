// What a game holds but does not print, or prints but does not reckon with, stops nothing.
#include "support/sandbox.h"

namespace pb::test {

TEST_CASE("a placeholder in a layer is an error only where the layer is drawn") {
    for (const std::string layer : {"type = 'symbol', symbol = 'TODO'", "type = 'symbol', echelon = 'TODO'",
                                    "type = 'path', d = 'TODO'", "type = 'rect', fill = { angle = 0 }"}) {
        const Sandbox box("cards.deck = { template = 't', rows = [{ kind = 'a' }] }\ntemplate.t.layer = [{ " + layer +
                          ", when = { kind = 'b' } }]");
        CHECK(box.run("check", "--strict").err == std::string());
        CHECK(has(box.run("check", "--set cards.deck.rows.1.kind=b").err, "game.toml:2:"));
    }
}

TEST_CASE("a terrain's cost may be a fraction, and its defence any text until odds add it") {
    const Sandbox box(R"(include = ["terrain"]
fields.turns = 1
terrain.wood.defence = "×2"
counters.u.rows = [{ side = "a", type = "infantry", move = 1 }, { side = "b", type = "cavalry" }]
board.m = { terrain = "..w", place = [{ from = "u", where = { side = "a" }, at = ["0101"] }] }
board.far = { terrain = "...", line = [{ type = "road", through = ["0101", "0301"] }], place = [{ from = "u", where = { side = "a" }, at = ["0101"] }], objective = [{ at = "0301" }] }
)");
    for (const std::string cost : {"1/2", "½"}) {
        CHECK(box.run("check", "--set terrain.road.move='" + cost + "'").err == std::string());
    }
    CHECK(has(box.run("check", "--set terrain.road.move='1½'").err, "the fastest needs"));
    CHECK(has(box.run("check", "--set terrain.road.move='1/0'").err, "move must be a number"));
    const std::string odds = "--set odds.o={mechanic='compare',from='u',strength='1',target='1',terrain='defence'}";
    CHECK(has(box.run("check", odds).err, "\"×2\" is not a number"));
}

} // namespace pb::test
