#include "rules/dice.h"
#include "support/property.h"
#include "support/sandbox.h"

#include <numeric>

namespace pb::test {

TEST_CASE("odds agree with rolling every way that the dice can fall") {
    holds([] {
        const Dice dice{static_cast<Mechanic>(any(0, 2)), any(1, 3), any(2, 20), any(-2, 22), any(-2, 30)};
        std::map<std::string, long> counted;
        const long all = std::lround(std::pow(dice.sides, dice.count));
        for (long fall = 0; fall < all; ++fall) {
            int sum = 0;
            int hits = 0;
            for (long rest = fall, n = 0; n < dice.count; ++n, rest /= dice.sides) {
                const int die = static_cast<int>(rest % dice.sides) + 1;
                sum += die;
                hits += die > dice.target && die <= dice.strength ? 1 : 0;
            }
            const int total = sum + dice.strength;
            ++counted[dice.mechanic == Mechanic::window  ? std::to_string(hits)
                      : dice.mechanic == Mechanic::under ? (sum <= dice.strength ? "success" : "failure")
                      : total == dice.target             ? "equal"
                                                         : (total > dice.target ? "higher" : "lower")];
        }
        long covered = 0;
        for (const auto& [name, chance] : outcomes_of(dice)) {
            const long divisor = std::gcd(counted[name], all);
            RC_ASSERT(chance.text() == std::to_string(counted[name] / divisor) + "/" + std::to_string(all / divisor));
            covered += counted[name];
        }
        RC_ASSERT(covered == all);
    });
}

TEST_CASE("twenty D20 are still exact") {
    CHECK(outcomes_of({Mechanic::window, 20, 20, 1, 0}).back().second.text() == "1/104857600000000000000000000");
}

TEST_CASE("the published example of the battles comes out") {
    int found = 0;
    const Node odds = run_program({"odds", (source_folder() / "scenarios/grochow-1831").string(), "--json"}).json();
    for (const Node& row : odds["rows"].items) {
        if (row["strength"].text == "4" && row["target"].text == "9" && row["terrain"].text == "wood") {
            ++found;
            CHECK(row["outcomes"]["higher"].text + " " + row["outcomes"]["equal"].text + " " +
                      row["outcomes"]["lower"].text ==
                  "1/6 1/6 2/3");
        }
    }
    CHECK(found > 0);
}

TEST_CASE("cases add their modifiers, a dash is no roll, and the table prints") {
    const Sandbox box(R"(
table.roles.rows = [{ name = "Striker", shot = 5 }, { name = "Keeper", shot = "–" }]
table.range.rows = [{ name = "near", penalty = 0 }, { name = "far", penalty = -3 }]
odds.shot = { mechanic = "under", from = "roles", cases = "range", strength = ["{shot}", "{penalty}"] }
aid.chances.template = "chances"
template.chances.layer = [{ type = "odds", from = "shot" }]
)");
    const Node rows = box.run("odds", "--json").json()["rows"];
    REQUIRE(rows.items.size() == 2);
    CHECK(rows.items[1]["strength"].text == "2");
    CHECK(rows.items[1]["outcomes"]["success"].text == "1/3");
    box.build();
    const PdfPage page = box.pages("chances").at(0);
    CHECK(page.find("83%").centre().x == doctest::Approx(page.find("near").centre().x).epsilon(0.01));
    const Bitmap image = box.render("chances");
    CHECK(image.at(page.find("83%").at(-0.5, 0.5)) < image.at(page.find("33%").at(-0.5, 0.5)));
}

TEST_CASE("a ratio is rounded down to a column, which terrain and cases shift") {
    const Sandbox box(R"(include = ["terrain", "lines"]
terrain = { wood.shift = 1, ridge.shift = 5 }
table.units.rows = [{ name = "Guard", side = "a", attack = 7 }, { name = "Levy", side = "b", defence = 4 }]
table.support.rows = [{ name = "alone", bonus = 0 }, { name = "with guns", bonus = 3 }]
table.crt.data = "crt.csv"
board.map = { terrain = ". w", line = [{ type = "ridge", through = ["0101 ne", "0101 se"] }] }
[odds.combat]
mechanic = "ratio"
from = "units"
dice = 2
strength = "{attack}"
target = "{defence}"
terrain = "shift"
cases = "support"
shift = "{bonus}"
results = "crt"
)");
    box.write("game/crt.csv", "roll,1:2,1:1,3:2,2:1\n2-6,AE,AR,AR,DR\n7,AR,AR,DR,DR\n8-12,AR,DR,DE,DE\n");
    const Node odds = box.run("odds", "--json").json();
    Strings columns;
    for (const Node& row : odds["rows"].items) {
        columns.push_back(row["terrain"].text + " " + row["column"].text);
    }
    CHECK(joined(columns, ", ") == "clear 3:2, wood 1:1, ridge 1:2, clear 2:1, wood 2:1, ridge 1:2");
    const Node& chances = odds["rows"].items.at(0)["outcomes"];
    CHECK(chances["AR"].text + " " + chances["DR"].text + " " + chances["DE"].text == "5/12 1/6 5/12");
    CHECK(odds["tables"].items.at(0)["columns"].items.at(3)["outcomes"]["DR"].text == "7/12");
    CHECK(has(box.run("odds").out, "7 to 4, shifted by -1, is column 1:1: AR 7/12, DR 5/12"));
    CHECK(has(box.run("check", "--set odds.combat.sides=8").err, "no row for a roll of 13"));
    box.write("game/crt.csv", "roll,1:2,1:1\n2-7,AE,AR\n8+,AR,DE\n");
    CHECK(has(box.run("odds", "--set odds.combat.sides=8").out, "AR 21/64, DE 43/64"));
}

} // namespace pb::test
