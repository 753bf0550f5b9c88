#include "load/components/combinations.h"
#include "load/components/rows.h"

namespace pb {

namespace {

std::optional<Subtree> parse_header(const Node& node, const Type<Subtree>&, const Asked& asked) {
    const auto is_name = [](const Node& name) { return name.is_value() && !trimmed(name.text).empty(); };
    if (node.kind == Node::Kind::boolean || (node.is_list() && std::ranges::all_of(node.items, is_name))) {
        return Subtree{&node};
    }
    return asked.reject(node, say(R"(write true, false, or ["name", "cost"])"));
}

std::optional<std::vector<ColumnType>> parse_column_types(const Node& node, const Type<std::vector<ColumnType>>&,
                                                          const Asked& asked) {
    using Kind = ColumnType::Kind;
    static constexpr std::array<Keyword<Kind>, 4> kinds{
        {{"number", Kind::number}, {"integer", Kind::integer}, {"colour", Kind::colour}, {"required", Kind::required}}};
    std::vector<ColumnType> types;
    for (const Node& entry : node.items) {
        if (entry.is_list()) {
            types.push_back({entry.key, entry.key_place, Kind::listed});
            std::ranges::transform(entry.items, std::back_inserter(types.back().allowed), &Node::text);
        } else if (const auto* kind = find_named(kinds, entry.text)) {
            types.push_back({entry.key, entry.key_place, kind->value});
        } else {
            asked.reader.problems.error("bad-value", entry.place, say("there is no type of column {0}", shown(entry)),
                                        suggestion(entry.text, names_in(kinds)));
        }
    }
    return types;
}

} // namespace

void declare(Options& options, RowOptions& rows) {
    constexpr Form header{"true, false or a list of names",
                          sentence("{0} must be true, false or a list of names, not {1}"), Holds::various};
    options.title("Rows of data");
    options.extend(rows.common);
    options.add("data", rows.data, types::value, "", "A CSV, XLSX or ODS file with a row that names the columns.");
    options.add("sheet", rows.sheet, types::value, "", "Of a workbook. Without it, the first visible one with cells.");
    options.add("header", rows.header, Type<Subtree>{header, parse_header, true}, "",
                "`true` or `false`, if the guess is wrong; or the names of the columns, for a file that has none.");
    options.add("encoding", rows.encoding, types::text, "",
                "The file's encoding, such as `Windows-1250`, if the guess is wrong.");
    options.add("rows", rows.rows, types::subtree(forms::tables), "", "Rows written in place.");
    options.add("combine", rows.combine, types::subtree(forms::table, combination_schema), "",
                "A row for every combination of the fields' values, each a list or a range.");
    options.need("from", rows.from, types::component, R"("units")",
                 "Takes the rows of a table or of another component. Pieces of the same kind also pass on their look.");
    options.add("games", rows.games, types::values, "",
                "Folders of other games: `from` names a component of each, and the rows are enough for any one.");
    options.add("fields", rows.fields, types::subtree(forms::table), "",
                "Values for fields that a row lacks or leaves blank. They may hold `{field}`s and formulas.");
    options.add("where", rows.where, types::matcher, "", "Keeps only the rows that match.");
    options.add("distinct", rows.distinct, types::value, "",
                "A field. Keeps only the first row with each of its values, with a quantity of 1.");
    options.add("objectives", rows.objectives, types::component, "",
                "A board. Adds a row with `for` and `points` for each of its objectives that the rows leave out.");
    options.add("roster", rows.roster, types::value, "",
                "The lookup of the kinds of unit. Headings and values may then be in the game's languages, and a row "
                "may bring a new side or type.");
    options.add("count_column", rows.count_column, types::value, "",
                "The column of quantities, if it has no usual name. `\"\"` means that there is none.");
    options.add("count", rows.count, types::count, "1", "The quantity of a row that gives none. It may be a formula.");
    options.add("types", rows.types, Type<std::vector<ColumnType>>{forms::table, parse_column_types}, "",
                "What each column holds: `number`, `integer`, `colour`, `required`, or a list of values. Blanks pass "
                "all but `required`.");
}

} // namespace pb
