// Hands of cards, and a deck's make-up.
#include "rules/dice.h"
#include "support/property.h"
#include "support/sandbox.h"

#include <bit>

namespace pb::test {

TEST_CASE("the chances of a hand agree with dealing every one") {
    holds([] {
        const int deck = any(1, 12);
        const Dice hand{Mechanic::draw, any(1, deck), deck, any(0, deck)};
        std::vector<Wide> ways(static_cast<std::size_t>(hand.count) + 1);
        Wide all = 0;
        for (unsigned dealt = 0; dealt < 1U << deck; ++dealt) {
            if (std::popcount(dealt) == hand.count) {
                ++ways[static_cast<std::size_t>(std::popcount(dealt % (1U << hand.strength)))];
                ++all;
            }
        }
        const Outcomes outcomes = outcomes_of(hand);
        RC_ASSERT(outcomes.size() == ways.size());
        for (std::size_t n = 0; n < ways.size(); ++n) {
            RC_ASSERT((outcomes[n].second.text() == Chance{ways[n], all}.text()));
        }
    });
    CHECK(outcomes_of({Mechanic::draw, 65, 130, 65}).front().second.text() ==
          "1/95067625827960698145584333020095113100");
    CHECK(Dice{Mechanic::draw, 65, 130}.countable());
    CHECK(Dice{Mechanic::draw, 18, 1000}.countable());
    CHECK_FALSE(Dice{Mechanic::draw, 19, 1000}.countable());
}

TEST_CASE("odds tell a hand and a make-up, in words, in JSON and on the page") {
    const Sandbox box(R"([cards.deck]
rows = [{ name = "A", type = "shot", cost = 10, count = 2 }, { name = "B", type = "pass", cost = 9, count = 3 },
  { name = "C", type = "save", cost = 2, count = 5 }]
[odds.opening]
mechanic = "draw"
from = "deck"
hand = 2
where = { type = "pass" }
[figure]
bars = { type = "chart", from = "deck", by = "type" }
costs = { type = "table", from = "deck", by = "cost" }
[document.notes]
source = "notes.md"
)");
    box.write("game/notes.md", "![](opening)\n\n![](bars)\n\n![](costs)");
    const Node answer = box.run("odds", "--json").json();
    const Node& outcomes = answer["rows"].items.at(0)["outcomes"];
    CHECK(joined({outcomes["0"].text, outcomes["1"].text, outcomes["2"].text}, " ") == "7/15 7/15 1/15");
    CHECK(has(box.run("odds").out, "1: 7/15 (46.67%); so many or more: 53.33%"));
    CHECK(has(box.run("odds", "--by type").out, "save  5   50%"));
    CHECK(box.run("odds", "--by cost --json").json()["make_up"].items.at(0)["values"].items.at(2)["value"].text ==
          "10");
    CHECK(has(box.run("odds", "--by tpye").err, "did you mean \"type\""));
    CHECK(has(box.run("check", "--set odds.opening.hand=11").err, "cannot be drawn from a deck of 10"));
    CHECK(has(box.run("check", "--json --set odds.opening.where.type=pas").out, "no-match"));
    box.build();
    const PdfPage page = box.pages("notes").front();
    CHECK(has(page.text, "53%"));
    CHECK(has(page.text, "30%"));
    CHECK(page.find("save").y < page.find("pass").y);
    CHECK(page.find("pass").y < page.find("shot").y);
}

} // namespace pb::test
