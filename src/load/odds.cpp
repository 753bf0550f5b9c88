#include "load/odds.h"

#include "load/results_table.h"

namespace pb {

namespace {

using Term = std::optional<int>;

std::optional<Term> parse_term(const Node& node, const Type<Term>&, const Asked& asked) {
    constexpr double largest = 1e6;
    if (is_blank_or_dash(node)) {
        return std::make_optional(Term());
    }
    const auto number = number_in(node);
    if (!number || *number != std::floor(*number) || std::abs(*number) > largest) {
        asked.reader.problems.error(
            "bad-value", node.place, say("{0} is not a whole number, which the odds need", in_quotes(node.text)),
            say(R"(write digits, a field in braces such as "{attack}", or a blank for no roll)"));
        return Term(0);
    }
    return Term(static_cast<int>(*number));
}

std::optional<Terms> parse_terms(const Node& node, const Type<Terms>&, const Asked& asked) {
    constexpr Type<Term> term{forms::number, parse_term, true};
    Terms terms;
    for (const Node* item : node.each()) {
        terms.push_back(formula_of<Term>(*item, term, asked));
    }
    return terms;
}

struct OddsOptions {
    Odds odds;
    Needed<Mechanic> mechanic;
    Needed<Value> from;
    Needed<Terms> strength;
    Needed<Terms> target;
    Needed<Written<int>> hand;
    Needed<Value> results;
    std::optional<Value> meanings;
};

void declare(Options& options, OddsOptions& own) {
    constexpr Type<Terms> terms{forms::texts, parse_terms, true};
    Odds& odds = own.odds;
    options.title("`[odds.NAME]`");
    options.need("mechanic", own.mechanic, types::choice(mechanics), R"("compare")",
                 "`compare`: dice + strength against target. `window`: each die hits if target < die ≤ strength. "
                 "`under`: dice ≤ strength. `ratio`: strength to target picks a column of `results`. "
                 "`draw`: how many in a `hand` match `where`.");
    options.add("title", odds.title, types::text, "", "Its name in print.");
    options.need("from", own.from, types::value, R"("units")", "The component or table whose rows roll.");
    options.add("where", odds.where, types::matcher, "",
                "Only these of them. Of a `draw`, the cards that are hoped for.");
    options.need("hand", own.hand, types::count, "7", "Of a `draw`, how many cards are drawn.");
    options.add("against", odds.against, types::value, "",
                "The rows rolled against, of another `side`. Without it, those of `from`.");
    options.add("dice", odds.dice, types::count, "1", "How many. It may be a `{field}`.");
    options.add("sides", odds.sides, types::count, "6", "Of each die.");
    options.need("strength", own.strength, terms, R"("{attack}")",
                 "Numbers or `{field}`s of the attacker and the case, added up. With no number in the first there is "
                 "no roll.");
    options.need("target", own.target, terms, R"("{defence}")", "Likewise, of the defender.");
    options.add("terrain", odds.trait, types::value, "",
                "The trait of each terrain that is added to the target; of a `ratio`, that shifts it to the left.");
    options.need("results", own.results, types::value, R"("combat")",
                 "A table with a row for each roll of a `ratio`: the roll, and then a column for each ratio.");
    options.add("meanings", own.meanings, types::value, "",
                "A table with a row for each result: that first, and its `name` and `colour`.");
    options.add("shift", odds.shift, terms, "",
                "Columns by which a `ratio` moves to the right: numbers or `{field}`s of the attacker and the case.");
    options.add("cases", odds.cases, types::value, "", "A table with a row for each circumstance, such as distance.");
    options.add("name", odds.attacker_name, types::phrase, "",
                "What an attacker is called in print. Rows that are alike in this and in their dice are merged.");
    options.add("case", odds.case_name, types::phrase, "{name}", "What each is called.");
    options.add("example", odds.example, types::value, "",
                "A terrain. Of `compare`: works out one attack on it, for documents to quote as `{NAME.roll}` and "
                "the like.");
}

void refuse_keys(const Node& written, std::string_view keys, const Odds& odds, Problems& problems) {
    for (const Node& entry : written.items) {
        if (is_one_of(folded(entry.key), keys)) {
            problems.error(
                "unknown-key", entry.key_place,
                say("the mechanic {0} has no use for {1}", in_quotes(name_of(odds.mechanic)), in_quotes(entry.key)),
                say("remove this line"));
        }
    }
}

void read_ratio(Odds& odds, const OddsOptions& own, const Node& written, const Loading& loading) {
    if (odds.mechanic == Mechanic::ratio) {
        const Value* results = own.results.get(loading.problems);
        auto table = results != nullptr ? read_results_table(odds, *results, own.meanings, loading) : std::nullopt;
        odds.complete = table.has_value();
        odds.table = std::move(table).value_or(ResultsTable{});
        return;
    }
    refuse_keys(written, "results meanings shift", odds, loading.problems);
}

} // namespace

const Schema& odds_schema() { return schema_of<OddsOptions>(); }

std::vector<Odds> read_odds(const Node& tables, const Loading& loading) {
    Problems& problems = loading.problems;
    std::vector<Odds> all;
    for (const Node& table : tables.items) {
        auto own = read_options<OddsOptions>(table, loading.reader());
        Odds& odds = all.emplace_back(std::move(own.odds));
        odds.name = table.key;
        odds.place = table.key_place;
        odds.complete = own.mechanic.take(odds.mechanic, problems) && own.from.take(odds.from, problems);
        if (odds.mechanic == Mechanic::draw) {
            odds.complete = odds.complete && own.hand.take(odds.hand, problems);
            refuse_keys(table, "against dice sides strength target terrain cases name case example", odds, problems);
        } else {
            odds.complete = odds.complete && own.strength.take(odds.strength, problems) &&
                            (odds.mechanic == Mechanic::under || own.target.take(odds.target, problems));
            refuse_keys(table, "hand", odds, problems);
        }
        if (odds.complete) {
            read_ratio(odds, own, table, loading);
        }
    }
    return all;
}

} // namespace pb
