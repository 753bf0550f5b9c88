// Formulas, from the parser to the printed page.
#include "load/options/type.h"
#include "model/game.h"
#include "support/property.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// The result for one row, or the first problem's column and words.
std::string calculated(const std::string& formula) {
    const Game game;
    const Fields row{{{"name", value_of("Żubr Król")},
                      {"cost", value_of("3")},
                      {"hit points", value_of("2,5")},
                      {"none", value_of("")},
                      {"trap", value_of("{= 1 / 0}")}},
                     {},
                     7,
                     40};
    const std::string text = "{= " + formula + "}";
    Problems problems;
    const Value result = phrase_of(Node::of_text("", text), {problems})(game.scope(problems).with(row));
    const std::vector<Problem> found = problems.sorted();
    return found.empty() ? result.text
                         : "! " + in_words(found.front().message, {}) + ": " + in_words(found.front().hint, {});
}

struct Sum {
    std::string text;
    std::int64_t value = 0;
    int rank = 2; ///< of its outermost operator
};

/// With no more brackets than it needs.
Sum random_sum(int depth) {
    const int kind = depth == 0 ? 0 : any(0, 5);
    if (kind == 0) {
        const int number = any(-9, 9);
        return number == 3 ? Sum{"cost", 3} : Sum{std::to_string(number), number};
    }
    const Sum left = random_sum(depth - 1);
    const Sum right = random_sum(depth - 1);
    const auto within = [](const Sum& part, int rank) { return part.rank < rank ? "(" + part.text + ")" : part.text; };
    switch (kind) {
    case 1: return {left.text + "+" + right.text, left.value + right.value, 0};
    case 2: return {left.text + " - " + within(right, 1), left.value - right.value, 0};
    case 3: return {within(left, 1) + "*" + within(right, 1), left.value * right.value, 1};
    case 4: return {"MAX(" + left.text + "; " + right.text + ")", std::max(left.value, right.value)};
    default: return {"if(not " + left.text + " < " + right.text + ", 1, 0)", left.value >= right.value ? 1 : 0};
    }
}

const std::string formula_deck = R"(
[cards.deck]
template = "card"
rows = [
  { name = "Wolf", cost = 2, type = "beast", count = 3 },
  { name = "Bolt", cost = 1, type = "spell" },
  { name = "Bear", cost = 4, type = "beast", count = 2 },
]
)";

std::string showing(const std::string& text) {
    return "[template.card]\nlayer = [{ type = 'text', inset = 5, text = '" + text + "' }]\n";
}

Strings column_of(const Sandbox& box, const std::string& column, const std::string& component = "deck") {
    Strings texts;
    const Node listed = box.listed(component);
    for (const Node& piece : listed["pieces"].items) {
        texts.push_back(piece["fields"][column].text);
    }
    return texts;
}

} // namespace

TEST_CASE("formulas read like a spreadsheet's") {
    for (const auto& [formula, result] : std::vector<std::pair<std::string, std::string>>{
             {"cost * 2 + [hit points]", "8.5"},
             {"10 / 4 - -1", "3.5"},
             {"10 / 3", "3.333333333"},
             {"0.1 + 0.2 = 0.3", "true"},
             {"0.3 - 0.1 - 0.2", "0"},
             {"none + 1 & none", "1"},
             {"none = 0 and none = \"\" and not 0 = \"\"", "true"},
             {"name = \"ŻUBR KRÓL\"", "true"},
             {"\"apple\" < \"Bean\"", "true"},
             {"or(cost > 5, cost <> 3) or and(true, false)", "false"},
             {"none <> 0 and 1 / none > 1", "false"},
             {"if(cost > 2, \"dear\", \"cheap\")", "dear"},
             {"if(cost = 1, 'a', cost = 3, 'b', 'c') & if(false, 'x')", "b"},
             {"upper(name) & lower(name)", "ŻUBR KRÓLżubr król"},
             {"slug(name)", "zubr-krol"},
             {"slug(\" Łódź: l'Œuf & Straße! \")", "lodz-loeuf-strasse"},
             {"slug(\"火 の 玉\")", "火-の-玉"},
             {"pad(row.number, 3) & \"/\" & row.total & pad(-5, 2) & pad(1234, 2)", "007/40-051234"},
             {"replace(\"a{T}b{T}\", \"{T}\", \"\"\"\")", "a\"b\""},
             {"round(2.675, 2) & \" \" & round(-2.5) & \" \" & round(1250, -2)", "2.68 -3 1300"},
             {"floor(0.1 * 30) & ceiling(0.1 * 30) & abs(-2) & mod(-1, 3)", "3322"},
             {"min(cost, none, 5) & max(-1, -2)", "3-1"},
             {"rept(\"ab\", cost) & left(name, 1) & right(name, 2) & len(name)", "abababŻól9"},
             {"contains(name, \"KRÓ\") and isnumber(cost) and not isnumber(name)", "true"},
             {"IF(cost ≥ 3; „tak”; “nie”) & 2 × 3 – 1", "tak5"},
             {"trap", "{= 1 / 0}"}}) {
        const std::string& written = formula; // Clang 14 cannot capture a binding
        CHECK_MESSAGE(calculated(written) == result, written);
    }
}

TEST_CASE("a mistake in a formula is told with a way to mend it") {
    for (const auto& [formula, words] : std::vector<std::pair<std::string, std::string>>{
             {"uper(name)", "did you mean \"upper\""},
             {"substitute(name, 'a', 'b')", "did you mean \"replace\""},
             {"cots * 2", "did you mean \"cost\""},
             {"if(true, 1, cots)", "did you mean \"cost\""},
             {"hit points", "[hit points]"},
             {"cost * 1,5", "decimal point"},
             {"{cost} * 2", "without braces"},
             {"1 < cost < 5", "and"},
             {"(cost + 1", "end it with )"},
             {"cost +", "a value is missing"},
             {"pad(cost)", "pad(row.number, 3)"},
             {"name * 2", "\"Żubr Król\" is not a number"},
             {"name > 2", "is not a number"},
             {"cost / none", "divides by zero"},
             {"rept(rept('x', 1000), 1000)", "limit"},
             {"99999999 * 99999999", "too large"},
             {std::string(100, '(') + "1" + std::string(100, ')'), "limit of 64"},
             {"sum(deck, count(deck))", "within another"}}) {
        const std::string& written = formula;
        const std::string told = calculated(written);
        CHECK_MESSAGE((told.starts_with("! ") && has(told, words)), written, " gives ", told);
    }
}

TEST_CASE("any sum gives what arithmetic does") {
    holds([] {
        const Sum sum = random_sum(3);
        RC_ASSERT(calculated(sum.text) == std::to_string(sum.value));
    });
}

TEST_CASE("any text passes through quotation marks whole, and any jumble is read or refused") {
    const Strings bits = split("\" ' } { {= ( ) [ ] , + - * / & < = if( sum( not or ż 1 . cost row.number", ' ');
    holds([&] {
        std::string text;
        for (int n = any(1, 12); n > 0; --n) {
            text +=
                bits[static_cast<std::size_t>(any(0, static_cast<int>(bits.size()) - 1))] + (any(0, 1) == 0 ? " " : "");
        }
        RC_ASSERT(calculated("\"" + replaced(text, "\"", "\"\"") + "\"") == text);
        const std::string told = calculated(text);
        RC_ASSERT(!told.starts_with("! ") || !told.ends_with(": "));
    });
}

TEST_CASE("formulas print on cards and backs, count by quantity, and are never run in a cell") {
    const Sandbox box(
        replaced(formula_deck, "\"Bolt\"", "'{=1+1}'") + "back = 'back'\n" +
        showing("{= pad(row.number, 2)}/{= row.total} {= sum(deck, cost)} {= count(deck, type = row.type)}x{name}") +
        "[template.back]\nlayer = [{ type = 'text', inset = 5, text = 'b{= row.number}' }]\n");
    box.build();
    const std::string text = box.text("deck");
    CHECK(occurrences(text, "01/3 15 5xWolf") == 3);
    CHECK(occurrences(text, "02/3 15 1x{=1+1}") == 1);
    CHECK(occurrences(text, "b3") == 2);
    box.build("--only deck:3");
    CHECK(has(box.text("deck"), "03/3 15 5xBear"));
}

TEST_CASE("formulas choose rows, layers, quantities, sizes and files") {
    const Sandbox box("fields = { copies = '{= players - 1}', players = 3 }\n" + formula_deck + R"(
[tokens.dear]
from = "deck"
template = "card"
size = ["{= 20 * 2}", 30]
shape = "rectangle"
where = "{= cost > 1}"
count_column = ""
count = "{= cost * copies}"
[template.card]
layer = [
  { type = "text", inset = 5, text = "dear", when = "{= cost >= 4}" },
  { type = "text", box = [5, "{= 5 + cost * 2}", 25, 6], text = '{= if(exists("art/" & slug(name) & ".svg"), "art", "bare")}' },
]
)");
    box.write("game/art/wolf.svg", "<svg/>");
    box.build();
    CHECK(occurrences(box.text("deck"), "dear") == 2);
    CHECK(occurrences(box.text("deck"), "art") == 3);
    CHECK(occurrences(box.text("deck"), "bare") == 3);
    CHECK(box.listed("dear")["count"].text == "12");
    CHECK(box.listed("dear")["size_mm"].items.at(0).number == 40);
}

TEST_CASE("fields wait for those that they read, in any order and across tables") {
    const Sandbox box(R"(
subtitle = "{= count(deck)} cards"
fields = { mean = "{= sum(deck, worth) / count(deck)}" }
[cards.aid]
fields = { name = "{= mean} {game.subtitle}" }
)" + formula_deck + "fields = { share = '{= round(worth / sum(deck, worth) * 100)}%', worth = '{= cost * 2}' }\n" +
                      showing("{worth}") +
                      "[[scenario.war.change]]\nfrom = 'deck'\nfields = { cost = '{= cost + 100}' }\n");
    CHECK(column_of(box, "share") == Strings{"13%", "7%", "27%"});
    CHECK(column_of(box, "name", "aid") == Strings{"5 6 cards"});
    box.build();
    CHECK(has(box.text("kit-war"), "208"));
}

TEST_CASE("a division by zero and a cycle name their row") {
    const Sandbox box(formula_deck + "fields = { each = '{= 8 / (cost - 4)}' }\n" + showing("{each}"));
    CHECK(has(box.run("check").err, "game.toml:9:25: error: the row \"Bear\" (game.toml:7): this divides by zero"));
    box.write("game/game.toml", "[cards.a]\nfields = { a = '{= b + 1}', b = '{= a - 1}' }\n"
                                "rows = [{ name = 'One', a = 1 }, { name = 'Two', b = 1 }, { name = 'Three' }]");
    const std::string told = box.run("check").err;
    CHECK(has(told, "the row \"Three\" (game.toml:3): \"a\" ends up being made from itself"));
    CHECK(occurrences(told, "error:") == 1);
}

TEST_CASE("expectations and documents take formulas") {
    const std::string game = "languages = ['pl']\n" + formula_deck + showing("{name}") + R"(
[document.rules]
source = "rules.md"
[[expect]]
that = '{= count(deck, type = "beast") = 5}'
[[expect]]
sum = "deck"
field = "{= cost * 2}"
equals = "{= 5 * count(deck)}"
[[expect]]
every = "deck"
that = "{= cost < 5}"
)";
    const Sandbox box(game);
    box.write("game/rules.md",
              "# Rules\n\n*Mean* {= sum(deck, cost)*1/count(deck)} and {= 2*3} \"{= upper(\"a\")}\".\n\n"
              "{if = 2*count(deck) > 2*6}\n\nMany\n\n{else}\n\nFew\n\n{end}\n");
    box.build();
    CHECK(has(box.text("rules"), "2,5 and 6 „A”."));
    CHECK(has(box.text("rules"), "Few"));
    box.write("game/game.toml", replaced(game, "cost < 5", "cost < 4"));
    CHECK(has(box.run("check").err, "the row \"Bear\" (game.toml:8): expected {= cost < 4} to be true"));
    box.write("game/rules.md", "Take\nthen {= 1 + uper(2)}");
    CHECK(has(box.run("check").err, "rules.md:2:13: error: there is no function"));
}

} // namespace pb::test
