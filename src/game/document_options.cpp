#include "game/options.h"

namespace pb::options {

const Schema& document() {
    static const Schema schema{
        "`[document.NAME]` and `[layout.NAME]`",
        {
            {"source", Type::texts, "", "A Markdown file, or several in a row."},
            {"layout", Type::text, "rules",
             "Gives every key left out: rules, handout, worksheet, leaflet, booklet, panel, poster, labels, or a "
             "`[layout.NAME]` of the game."},
            {"size", Type::text, "",
             "Of the page: `a3`, `140x90` and the like. Without it, the paper's. Smaller pages are set side by side to "
             "be cut."},
            {"canvas", Type::text, "", "The size that the measures below are for. They are scaled to the page."},
            {"landscape", Type::flag, "false", "Turns the page."},
            {"fold", Type::choice, "none", "`leaflet` has six panels on one sheet; `booklet` is imposed for stapling.",
             "none leaflet booklet"},
            {"two_sided", Type::flag, "true", "Whether the kit has it printed on both sides."},
            {"columns", Type::count, "1", "From 1 to 3."},
            {"margin", Type::length, "16", "Round the text."},
            {"text_size", Type::extent, "10pt", "Of the body."},
            {"grow", Type::number, "1", "Lets the type grow up to this many times, to fill `pages`."},
            {"pages", Type::count, "", "How many pages it must fit."},
            {"large_print", Type::flag, "false", "18 pt, in as many pages as that takes."},
            {"justify", Type::flag, "true", "Both edges straight, with hyphenation."},
            {"font", Type::text, "Vollkorn", "Of the body."},
            {"heading_font", Type::text, "", "Without it, the museum's or the cover's."},
            {"colour", Type::colour, "",
             "Of the title's band and the headings. Without it, the museum's or the cover's."},
            {"contents", Type::flag, "", "Lists the headings under the title. On for more than eight pages."},
            {"answers", Type::flag, "false", "Prints each `{answer}` in place of its lines."},
            {"from", Type::text, "", "A table or a component. The source is set once for each row, with its fields."},
            {"where", Type::matcher, "", "Only these rows."},
        },
        &component()};
    return schema;
}

const Schema& figure() {
    static const Schema schema{
        "`[figure.NAME]`",
        {
            {"type", Type::choice, "",
             "`cutout` is a track or a net, `forces` an order of battle, and `chart` a bar chart.",
             "image pieces cutout board legend forces table odds timeline chart qr layers"},
            {"from", Type::text, "", "The component, table, board or odds that it shows."},
            {"where", Type::matcher, "", "Only these rows."},
            {"file", Type::text, "", "Of an image."},
            {"wide", Type::flag, "false", "Runs across the columns."},
            {"width", Type::extent, "100%", "The most that it takes."},
            {"height", Type::extent, "", "Likewise; of `layers`, the room for them."},
            {"scale", Type::number, "1", "Enlarges pieces."},
            {"face", Type::choice, "front", "Of pieces.", "front back"},
            {"callout", Type::tables, "", "Notes that point into the first piece."},
            {"crop", Type::texts, "", "Two opposite corner cells of the part of a board to show."},
            {"legend", Type::flag, "false", "Adds a board's legend."},
            {"setup", Type::choice, "", "How a board's places are shown here.", "dots counters none"},
            {"column", Type::tables, "", "A table's columns. Without them, every field is shown."},
            {"row_height", Type::length, "0", "The least height of a table's row."},
            {"text", Type::text, "",
             "A QR code's content; a timeline's entry (`{text}`); the name of a chart's bar (`{name}`)."},
            {"date", Type::text, "{date}", "Of a timeline's entry."},
            {"value", Type::text, "",
             "The length of a chart's bar. Without it, pieces are counted by type. Each `side` gets its own bar."},
            {"layer", Type::tables, "", "Template layers."},
        }};
    return schema;
}

const Schema& callout() {
    static const Schema schema{
        "`[[figure.NAME.callout]]`",
        {
            {"at", Type::point, "", "On the piece, from its top left. The note goes to the nearer side."},
            {"text", Type::text, "", "With markup and the piece's fields."},
        }};
    return schema;
}

const Schema& museum() {
    static const Schema schema{"`[museum]`",
                               {
                                   {"name", Type::text, "", "Above the title of every document."},
                                   {"logo", Type::text, "", "An image beside the title."},
                                   {"address", Type::text, "", "A line at the foot of the page."},
                                   {"colour", Type::colour, "", "Of bands and headings."},
                                   {"font", Type::text, "", "Of headings."},
                               }};
    return schema;
}

} // namespace pb::options
