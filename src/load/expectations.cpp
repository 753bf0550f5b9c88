#include "load/expectations.h"

namespace pb {

namespace {

constexpr std::array<Keyword<Mirror>, 3> mirrors{
    {{"left-right", Mirror::left_right}, {"top-bottom", Mirror::top_bottom}, {"turn", Mirror::turn}}};

struct ExpectationOptions {
    Expectation expectation;
    std::map<Expectation::Kind, std::optional<RowSource>> sources;
    Needed<Phrase> field;
    Needed<Value> equals;
    Needed<Written<std::vector<Value>>> through;
    std::optional<bool> unique;
};

void declare(Options& options, ExpectationOptions& own) {
    using Kind = Expectation::Kind;
    Expectation& expect = own.expectation;
    options.title("`[[expect]]`");
    expect.place = options.place();
    options.add("count", own.sources[Kind::count], types::row_source, "",
                "Counts a component's pieces, a table's rows, or a board's `map.cells`, `.places`, `.objectives`, "
                "`.landmarks` or `.lines`.");
    options.add("sum", own.sources[Kind::sum], types::row_source, "", "Adds up `field` over the same.");
    options.add("every", own.sources[Kind::every], types::row_source, "", "Tests `field` in each of the same.");
    options.add("symmetric", own.sources[Kind::symmetric], types::row_source, "",
                "A board whose cells, terrain, labels and links are the same for both players.");
    options.add("straight", own.sources[Kind::straight], types::row_source, "",
                "A board on which `through` is a straight run of neighbours. Its steps are counted.");
    options.add(
        "where", expect.where, types::matcher, "",
        "Only those that match. A cell has `id`, `column`, `row`, `terrain`, `label`, `area` and `neighbours`.");
    options.need("field", own.field, types::phrase, R"("attack")", "For `sum` and `every`: a field, or a formula.");
    options.add("that", expect.that, types::phrase, "",
                "A formula that must be true: of the game, or with `every` of each row.");
    options.need("equals", own.equals, types::value, "52", "The exact value.");
    options.add("min", expect.min, types::number, "", "The least.");
    options.add("max", expect.max, types::number, "", "The most.");
    options.add("one_of", expect.one_of, types::values, "", "The values allowed.");
    options.add("unique", own.unique, types::flag, "false", "No two rows have the same value.");
    options.add("across", expect.across, types::choice(mirrors), "left-right",
                "The mirror of `symmetric`, or a half turn.");
    options.need("through", own.through, types::values, R"(["0101", "0505"])",
                 "For `straight`: the ends, and any cells between that it must pass.");
    options.add("why", expect.why, types::text, "", "The reason, shown if it fails.");
}

bool complete_test(ExpectationOptions& own, Problems& problems) {
    using Kind = Expectation::Kind;
    Expectation& expect = own.expectation;
    const bool of_rows = own.sources.contains(Kind::every);
    const bool has_more = own.sources.size() > (of_rows ? 1U : 0U) || own.field.value || own.equals.value ||
                          own.unique || expect.min.given || expect.max.given || expect.one_of.given ||
                          (expect.where.given && !of_rows);
    if (has_more || !expect.that.calculates() || expect.that.parts.size() > 1) {
        problems.error("bad-value", expect.that.place(),
                       say("that is one formula, which stands alone or with every and where"),
                       say("write {0}", R"(that = "{= count(deck) = 52}")"));
        return false;
    }
    expect.kind = of_rows ? Kind::every : Kind::that;
    expect.source = own.sources[Kind::every].value_or(RowSource{});
    return true;
}

/// False, and reported, if it lacks what its kind needs.
bool complete_expectation(ExpectationOptions& own, Problems& problems) {
    using Kind = Expectation::Kind;
    Expectation& expect = own.expectation;
    std::erase_if(own.sources, [](const auto& entry) { return !entry.second; });
    if (expect.that.given) {
        return complete_test(own, problems);
    }
    if (own.sources.size() != 1) {
        problems.error("missing-key", expect.place,
                       say("an expectation has exactly one of count, sum, every, symmetric and straight"),
                       say(R"(write count = "deck", and below it equals = 52)"));
        return false;
    }
    expect.kind = own.sources.begin()->first;
    expect.source = own.sources.begin()->second.value_or(RowSource{});
    expect.equals = own.equals.value;
    expect.unique = own.unique.value_or(false);
    if (expect.kind == Kind::symmetric || expect.kind == Kind::straight) {
        return expect.kind == Kind::symmetric || own.through.take(expect.through, problems);
    }

    const bool limited = expect.min.given || expect.max.given || expect.one_of.given ||
                         (expect.kind == Kind::every && own.unique) || own.equals.get(problems) != nullptr;
    if (!limited || expect.kind == Kind::count) {
        return limited;
    }
    if (!own.field.take(expect.field, problems)) {
        return false;
    }
    if (!expect.field.varies()) {
        expect.field.written.text = folded(expect.field.written.text);
        expect.field.parts = {reference_to(expect.field.written.text)};
    }
    return true;
}

} // namespace

const Schema& expectation_schema() { return schema_of<ExpectationOptions>(); }

std::vector<Expectation> read_expectations(const Node& tables, const Loading& loading) {
    std::vector<Expectation> all;
    for (const Node& table : tables.items) {
        if (auto own = read_options<ExpectationOptions>(table, loading.reader());
            complete_expectation(own, loading.problems)) {
            all.push_back(std::move(own.expectation));
        }
    }
    return all;
}

} // namespace pb
