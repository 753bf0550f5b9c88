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
            {"icon_sets", Type::texts, "", "Iconify JSON files, whose icons are then known by name."},
            {"words", Type::table, "", "Replacements for the words that the program prints."},
            {"template", Type::table, "", "`[template.NAME]`: layouts."},
            {"cards", Type::table, "", "`[cards.NAME]`: pieces, 63 × 88 mm unless told."},
            {"counters", Type::table, "", "`[counters.NAME]`: pieces, 15 mm and grouped by side unless told."},
            {"tokens", Type::table, "", "`[tokens.NAME]`: pieces, 20 mm and round unless told."},
            {"tiles", Type::table, "", "`[tiles.NAME]`: pieces, 40 mm and hexagonal unless told."},
            {"standees", Type::table, "",
             "`[standees.NAME]`: pieces that fold and stand, each side 20 × 28 mm unless told."},
            {"aid", Type::table, "", "`[aid.NAME]`: pieces as large as the page, to read rather than cut."},
            {"board", Type::table, "", "`[board.NAME]`: maps, pitches and other boards."},
            {"track", Type::table, "", "`[track.NAME]`: numbered spaces."},
            {"net", Type::table, "", "`[net.NAME]`: dice, boxes and towers to fold."},
            {"table", Type::table, "",
             "`[table.NAME]`: rows that others take `from`, and that are not printed themselves."},
            {"terrain", Type::table, "", "`[terrain.NAME]`: kinds of ground. Also a lookup."},
            {"landmark", Type::table, "", "Kinds of landmark, each with a `file` and a `name`."},
            {"theme", Type::table, "", "`[theme.NAME]`: the colours of a map."},
            {"scenario", Type::table, "", "`[scenario.NAME]`: a way to play, with a kit of its own."},
            {"campaign", Type::table, "", "`[campaign.NAME]`: what several scenarios share."},
            {"cover", Type::table, "", "The first page of `kit.pdf`."},
            {"expect", Type::tables, "", "`[[expect]]`: facts that `check` holds the game to."},
            {"odds", Type::table, "", "`[odds.NAME]`: a way that dice decide things."},
            {"document", Type::table, "", "`[document.NAME]`: rules, handouts and panels, from Markdown."},
            {"layout", Type::table, "", "`[layout.NAME]`: keys that several documents share."},
            {"figure", Type::table, "", "`[figure.NAME]`: a picture that documents place by name."},
            {"museum", Type::table, "", "Whose documents these are."},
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
            {"scale_x", Type::number, "1",
             "How much the printer stretches a page across, as `calibrate` shows. Pages are corrected for it."},
            {"scale_y", Type::number, "1", "Likewise, down."},
            {"back_offset", Type::point, "",
             "Moves every back right and down, by 5 mm at most, for a printer that drifts."},
        }};
    return schema;
}

const Schema& component() {
    static const Schema schema{
        "Every component",
        {
            {"title", Type::text, "", "Its name on the page. Without it, its key is used."},
            {"kit", Type::flag, "true", "Whether it belongs in `kit.pdf`."},
            {"scenario", Type::text, "", "The scenario that it belongs to, and whose values it shows."},
            {"note", Type::text, "", "A line printed in the margin of its pages."},
            {"figure", Type::flag, "false", "It is only shown on other pages, and gets no file of its own."},
            {"stock", Type::text, "", "What the cover says to print it on."},
        }};
    return schema;
}

const Schema& rows() {
    static const Schema schema{
        "Rows of data",
        {
            {"data", Type::text, "", "A CSV, XLSX or ODS file with a row that names the columns."},
            {"sheet", Type::text, "", "Of a workbook. Without it, the first."},
            {"header", Type::any, "",
             "`true` or `false`, if the guess is wrong; or the names of the columns, for a file that has none."},
            {"encoding", Type::text, "", "The file's encoding, such as `Windows-1250`, if the guess is wrong."},
            {"rows", Type::tables, "", "Rows written in place."},
            {"combine", Type::table, "", "A row for every combination of the fields' values, each a list or a range."},
            {"from", Type::text, "", "Takes the rows, and any setting not given here, from another component."},
            {"games", Type::texts, "",
             "Folders of other games: `from` names a component of each, and the rows are enough for any one."},
            {"fields", Type::table, "",
             "Values for fields that a row lacks or leaves blank. They may hold `{field}`s."},
            {"where", Type::matcher, "", "Keeps only the rows that match."},
            {"count_column", Type::text, "",
             "The column of quantities, if it has no usual name. `\"\"` means that there is none."},
            {"count", Type::count, "1", "The quantity of a row that gives none."},
            {"types", Type::table, "",
             "What each column holds: `number`, `integer`, `colour`, `required`, or a list of values. Blanks pass all "
             "but `required`."},
        },
        &component()};
    return schema;
}

const Schema& pieces() {
    static const Schema schema{
        "Pieces: `cards`, `counters`, `tokens`, `tiles`, `standees` and `aid`",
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
            {"board", Type::text, "", "Makes tiles the size of this board's cell, showing each row's `terrain`."},
            {"base", Type::extent, "", "The depth of a standee's base. Without it, two fifths of the height."},
            {"landscape", Type::flag, "false", "Turns an aid's page."},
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

const Schema& track() {
    static const Schema schema{
        "`[track.NAME]`, where each row is a track",
        {
            {"first", Type::number, "1", "The first space's number."},
            {"last", Type::number, "10", "The last one's. It may be the lower."},
            {"shape", Type::choice, "row", "How the spaces lie.", "row snake ring"},
            {"columns", Type::count, "5", "Spaces in each row of a snake."},
            {"turns", Type::flag, "",
             "Whether it counts turns, and so must reach the field `turns`. On for a track named `turns`."},
            {"marker", Type::text, "", "The pieces that move on it. They set the spaces' size."},
            {"size", Type::extent, "20", "The side of a space."},
            {"heading", Type::text, "", "Printed on the track. Without it, the component's title."},
            {"colour", Type::colour, "#24508f", "Of its ground."},
            {"font", Type::text, "Lato", "Of its heading and numbers."},
            {"space", Type::tables, "", "Marked spaces and events."},
        },
        &rows()};
    return schema;
}

const Schema& track_space() {
    static const Schema schema{"`[[track.NAME.space]]`",
                               {
                                   {"at", Type::texts, "", "The numbers of the spaces."},
                                   {"text", Type::text, "", "Printed under the number."},
                                   {"icon", Type::text, "", "A one-colour image, likewise."},
                                   {"colour", Type::colour, "#f6d878", "Of the space."},
                                   {"when", Type::matcher, "", "Only on the tracks that match."},
                               }};
    return schema;
}

const Schema& net() {
    static const Schema schema{
        "`[net.NAME]`, where each row is a die's face, or else a whole net",
        {
            {"shape", Type::choice, "", "What it folds into.", "d6 d20 box tower"},
            {"size", Type::extent, "", "A die's edge (20 mm, or 22 for a D20), or a tower's width (42 mm)."},
            {"for", Type::text, "", "The deck that a box holds."},
            {"thickness", Type::extent, "0.32", "Of one card."},
            {"template", Type::text, "",
             "Drawn on each face. It sees `{face}`: a die's number, or front, back, left, right, top, bottom, baffle, "
             "ramp."},
        },
        &rows()};
    return schema;
}

const Schema& campaign() {
    static const Schema schema{
        "`[campaign.NAME]`",
        {
            {"title", Type::text, "", "Its name, which templates see as `{campaign.title}` or `{scenario.title}`."},
            {"fields", Type::table, "", "Override the game's `fields`, and any column of the same name."},
            {"change", Type::tables, "", "New values for some rows."},
            {"set", Type::table, "", "Overrides any key of the game, as `--set` does."},
            {"part", Type::tables, "", "What its kit holds. With none, everything that is shared."},
        }};
    return schema;
}

const Schema& scenario() {
    static const Schema schema{"`[scenario.NAME]`",
                               {{"campaign", Type::text, "", "The campaign that it is part of, and overrides."}},
                               &campaign()};
    return schema;
}

const Schema& scenario_part() {
    static const Schema schema{"`[[scenario.NAME.part]]`",
                               {
                                   {"from", Type::text, "", "A component."},
                                   {"where", Type::matcher, "", "Only these of its rows."},
                                   {"count", Type::count, "", "How many of each. Without it, as many as the game has."},
                               }};
    return schema;
}

const Schema& scenario_change() {
    static const Schema schema{"`[[scenario.NAME.change]]`",
                               {
                                   {"from", Type::text, "", "A component or a table."},
                                   {"where", Type::matcher, "", "Only these of its rows."},
                                   {"fields", Type::table, "", "Their new values."},
                               }};
    return schema;
}

const Schema& cover() {
    static const Schema schema{
        "`[cover]`",
        {
            {"colour", Type::colour, "#24364f", "Of the title's band and the headings."},
            {"font", Type::text, "Roboto Slab", "Of the title and the headings."},
            {"image", Type::text, "", "A picture under the title. Without it, some of the game's own parts are shown."},
            {"text", Type::text, "", "A paragraph about the game, with markup."},
            {"needs", Type::text, "", "What players must find for themselves, such as dice."},
        }};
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
