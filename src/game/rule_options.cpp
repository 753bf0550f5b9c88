#include "game/options.h"

namespace pb::options {

const Schema& expect() {
    static const Schema schema{
        "`[[expect]]`",
        {
            {"count", Type::text, "",
             "Counts a component's pieces, a table's rows, or a board's `map.cells`, `.places`, `.objectives`, "
             "`.landmarks` or `.lines`."},
            {"sum", Type::text, "", "Adds up `field` over the same."},
            {"every", Type::text, "", "Tests `field` in each of the same."},
            {"symmetric", Type::text, "",
             "A board whose cells, terrain, labels and links are the same for both players."},
            {"straight", Type::text, "",
             "A board on which `through` is a straight run of neighbours. Its steps are counted."},
            {"where", Type::matcher, "",
             "Only those that match. A cell has `id`, `column`, `row`, `terrain`, `label`, `area` and `neighbours`."},
            {"field", Type::text, "", "For `sum` and `every`."},
            {"equals", Type::text, "", "The exact value."},
            {"min", Type::number, "", "The least."},
            {"max", Type::number, "", "The most."},
            {"one_of", Type::texts, "", "The values allowed."},
            {"unique", Type::flag, "false", "No two rows have the same value."},
            {"across", Type::choice, "left-right", "The mirror of `symmetric`, or a half turn.",
             "left-right top-bottom turn"},
            {"through", Type::texts, "", "For `straight`: the ends, and any cells between that it must pass."},
            {"why", Type::text, "", "The reason, shown if it fails."},
        }};
    return schema;
}

const Schema& odds() {
    static const Schema schema{
        "`[odds.NAME]`",
        {
            {"mechanic", Type::choice, "",
             "`compare`: dice + strength against target. `window`: each die hits if target < die ≤ strength. `under`: "
             "dice ≤ strength.",
             "compare window under"},
            {"title", Type::text, "", "Its name in print."},
            {"from", Type::text, "", "The component or table whose rows roll."},
            {"where", Type::matcher, "", "Only these of them."},
            {"against", Type::text, "", "The rows rolled against, of another `side`. Without it, those of `from`."},
            {"dice", Type::count, "1", "How many. It may be a `{field}`."},
            {"sides", Type::count, "6", "Of each die."},
            {"strength", Type::texts, "",
             "Numbers or `{field}`s of the attacker and the case, added up. With no number in the first there is no "
             "roll."},
            {"target", Type::texts, "", "Likewise, of the defender."},
            {"terrain", Type::text, "", "The trait of each terrain that is added to the target."},
            {"cases", Type::text, "", "A table with a row for each circumstance, such as distance."},
            {"name", Type::text, "",
             "What an attacker is called in print. Rows that are alike in this and in their dice are merged."},
            {"case", Type::text, "{name}", "What each is called."},
        }};
    return schema;
}

} // namespace pb::options
