#include "game/options.h"

namespace pb::options {

const Schema& game() {
    static const Schema schema{
        "The top of `game.toml`",
        {
            {"format", Type::count, "1", "The version of the file format."},
            {"title", Type::text, "", "The game's name. Without it, the folder's name is used."},
            {"subtitle", Type::text, "", "A line under the title."},
            {"credits", Type::text, "", "Who made the game."},
            {"languages", Type::texts, "", "Language codes. The first is the default."},
            {"include", Type::texts, "",
             "Stock names or paths of files to build on. Later ones override earlier ones."},
            {"print", Type::table, "", "Paper and printer settings."},
            {"fields", Type::table, "", "Fields that every template can use."},
            {"lookup", Type::table, "", "`[lookup.NAME]`: entries that `{NAME.key}` reads."},
            {"icons", Type::table, "", "Image files by name, for `:name:` in text and for image layers."},
            {"words", Type::table, "", "Replacements for the words that the program prints."},
            {"template", Type::table, "", "`[template.NAME]`: layouts."},
            {"cards", Type::table, "", "`[cards.NAME]`: pieces, 63 × 88 mm unless told."},
            {"counters", Type::table, "", "`[counters.NAME]`: pieces, 15 mm and grouped by side unless told."},
            {"tokens", Type::table, "", "`[tokens.NAME]`: pieces, 20 mm and round unless told."},
            {"tiles", Type::table, "", "`[tiles.NAME]`: pieces, 40 mm and hexagonal unless told."},
        }};
    return schema;
}

const Schema& print() {
    static const Schema schema{
        "`[print]`",
        {
            {"paper", Type::text, "a4", "a0 to a6, letter, legal, tabloid, a size such as `200x300`, or `fit`."},
            {"duplex", Type::choice, "long",
             "The edge on which the sheet is turned over, or `fold`, or `none` for no backs.", "long short fold none"},
            {"bleed", Type::length, "0", "How far each piece's background runs past its cut."},
            {"ink", Type::choice, "full", "`low` drops large fills; `mono` is black on white.", "full low mono"},
            {"back_offset", Type::point, "",
             "Moves every back right and down, by 5 mm at most, for a printer that drifts."},
        }};
    return schema;
}

const Schema& component() {
    static const Schema schema{"Every component",
                               {
                                   {"title", Type::text, "", "Its name on the page. Without it, its key is used."},
                                   {"kit", Type::flag, "true", "Whether it belongs in `kit.pdf`."},
                                   {"note", Type::text, "", "A line printed in the margin of its pages."},
                               }};
    return schema;
}

const Schema& rows() {
    static const Schema schema{
        "Rows of data",
        {
            {"data", Type::text, "", "A CSV file whose first row names the columns."},
            {"encoding", Type::text, "", "The file's encoding, such as `Windows-1250`, if the guess is wrong."},
            {"rows", Type::tables, "", "Rows written in place."},
            {"combine", Type::table, "", "A row for every combination of the fields' values, each a list or a range."},
            {"from", Type::text, "", "Takes the rows, and any setting not given here, from another component."},
            {"games", Type::texts, "",
             "Folders of other games: `from` names a component of each, and the rows are enough for any one."},
            {"fields", Type::table, "", "Values for fields that a row leaves blank."},
            {"where", Type::matcher, "", "Keeps only the rows that match."},
            {"count_column", Type::text, "",
             "The column of quantities, if it has no usual name. `\"\"` means that there is none."},
            {"count", Type::count, "1", "The quantity of a row that gives none."},
        },
        &component()};
    return schema;
}

const Schema& pieces() {
    static const Schema schema{
        "`[cards.NAME]`, `[counters.NAME]`, `[tokens.NAME]`, `[tiles.NAME]`",
        {
            {"size", Type::size, "",
             "poker, us-poker, bridge, tarot, mini, mini-euro, euro, square, one length, or `[width, height]`. One "
             "length is across a hexagon's flats."},
            {"shape", Type::choice, "", "The outline that is cut.", "rectangle rounded round hexagon"},
            {"radius", Type::length, "3", "Of a rounded piece's corners."},
            {"top", Type::choice, "flat", "Of a hexagon.", "flat pointy"},
            {"template", Type::text, "",
             "The front's template; `\"{kind}\"` lets each row pick. Cards without one are laid out automatically."},
            {"back", Type::text, "", "The back's template, likewise. Blank means no back."},
            {"copies", Type::count, "",
             "Makes one sheet to print this many times: each quantity is divided and rounded up, with no backs or "
             "bleed."},
            {"group_by", Type::text, "", "A field. Each of its values gets strips of its own."},
            {"cut_lines", Type::flag, "", "Draws each outline. On for everything but rectangular cards."},
            {"duplex", Type::choice, "", "Overrides `[print]`.", "long short fold none"},
            {"bleed", Type::length, "", "Overrides `[print]`."},
        },
        &rows()};
    return schema;
}

const Schema& range() {
    static const Schema schema{"A range in `combine`",
                               {
                                   {"from", Type::number, "1", "The first value."},
                                   {"to", Type::number, "", "The last value."},
                                   {"step", Type::number, "1", "The difference between values."},
                               }};
    return schema;
}

} // namespace pb::options
