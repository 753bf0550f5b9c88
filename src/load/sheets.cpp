#include "load/sheets.h"

namespace pb {
namespace {

using Paper = std::optional<Size>;

constexpr Size letter_paper{215.9, 279.4};

// The measures are those that gLabels 3.4 gives.
constexpr std::array<Keyword<LabelStock>, 12> label_stocks{{
    {"none", {}},
    {"avery-l7160", {"Avery L7160", a4_paper, {64, 38.1}, Outline::rectangle, 3, 7, {7.48, 15.49}, {2.04, 0}}},
    {"avery-l7165", {"Avery L7165", a4_paper, {99.06, 67.73}, Outline::rectangle, 2, 4, {4.67, 13.04}, {2.58, 0}}},
    {"avery-l7169", {"Avery L7169", a4_paper, {99.1, 139}, Outline::rectangle, 2, 2, {5.01, 7.06}, {2.39, 0}}},
    {"avery-c32011", {"Avery C32011", a4_paper, {85, 54}, Outline::rectangle, 2, 5, {15, 13.5}, {10, 0}}},
    {"avery-c32015", {"Avery C32015", a4_paper, {85, 54}, Outline::rectangle, 2, 4, {17, 31.5}, {6, 6}}},
    {"avery-5160", {"Avery 5160", letter_paper, {66.675, 25.4}, Outline::rectangle, 3, 10, {3.969, 12.7}, {3.969, 0}}},
    {"avery-5163", {"Avery 5163", letter_paper, {101.6, 50.8}, Outline::rectangle, 2, 5, {4.128, 12.7}, {4.763, 0}}},
    {"avery-5164", {"Avery 5164", letter_paper, {101.6, 84.667}, Outline::rectangle, 2, 3, {3.969, 12.7}, {4.763, 0}}},
    {"avery-5371", {"Avery 5371", letter_paper, {88.9, 50.8}, Outline::rectangle, 2, 5, {19.05, 12.7}, {0, 0}}},
    {"avery-5193",
     {"Avery 5193", letter_paper, {41.275, 41.275}, Outline::round, 4, 6, {10.559, 13.945}, {9.893, 0.772}}},
    {"avery-5194", {"Avery 5194", letter_paper, {63.5, 63.5}, Outline::round, 3, 4, {5.334, 10.795}, {6.35, 0.381}}},
}};
constexpr std::array<Keyword<PageShape>, 3> page_shapes{
    {{"auto", PageShape::any}, {"portrait", PageShape::portrait}, {"landscape", PageShape::landscape}}};
constexpr std::array<Keyword<Marks>, 4> kinds_of_marks{
    {{"crop", Marks::crop}, {"corner", Marks::corner}, {"lines", Marks::lines}, {"none", Marks::none}}};

std::optional<Paper> parse_paper_or_fit(const Node& node, const Type<Paper>&, const Asked& asked) {
    const std::string name = folded(node.text);
    if (const Paper size = parse_paper(name); size || name == "fit") {
        return std::make_optional(size);
    }
    asked.reader.problems.error("bad-value", node.place, say("there is no paper {0}", in_quotes(name)),
                                suggestion(name, paper_names()));
    return std::nullopt;
}

std::optional<Paper> parse_punchboard(const Node& node, const Type<Paper>&, const Asked& asked) {
    if (const Paper size = parse_paper(folded(node.text)); size || is_one_of(folded(node.text), "none false")) {
        return std::make_optional(size);
    }
    return asked.reject(node, say(R"(give the board's size, such as "a4" or "280x280")"));
}

/// One length for both, or one across and one down.
std::optional<Point> parse_spacing(const Node& node, const Type<Point>&, const Asked& asked) {
    const auto each = node.each();
    if (each.empty() || each.size() > 2) {
        return asked.reject(node, say("write one length, or two in brackets: across and down"));
    }
    const auto across = types::length_mm.read(*each.front(), asked);
    const auto down = each.size() > 1 ? types::length_mm.read(*each.back(), asked) : across;
    return across && down ? std::optional(Point{*across, *down}) : std::nullopt;
}

void lay_on_stock(SheetLayout& layout, const LabelStock& stock) {
    const bool plain = stock.columns == 0;
    layout.paper = plain ? layout.paper : stock.paper;
    layout.shape = PageShape::any;
    layout.columns = stock.columns;
    layout.rows = stock.rows;
    layout.gap = plain ? std::nullopt : std::optional(stock.gap);
    layout.origin = plain ? std::nullopt : std::optional(stock.origin);
    layout.label = plain ? std::nullopt : std::optional(stock.label);
    layout.label_name = stock.name;
}

} // namespace

void declare_sheet(Options& options, SheetOptions& sheet) {
    constexpr Form lengths{"a length or a list of lengths",
                           sentence("{0} must be a length or a list of lengths, not {1}"), Holds::various};
    constexpr Type<Point> spacing{lengths, parse_spacing};
    const auto how_many = types::count_from(1, 1000, sentence("leave it out for as many as fit"));
    sheet.place = options.place();
    options.add("paper", sheet.paper, Type<Paper>{forms::text, parse_paper_or_fit, true}, "a4",
                "a0 to a6, letter, legal, tabloid, a size such as `200x300`, or `fit`.");
    options.add("orientation", sheet.shape, types::choice(page_shapes), "auto", "Of the page.");
    options.add("margin", sheet.margin, spacing, "5",
                "The least white round the pieces. Two lengths are across and down.");
    options.add("gap", sheet.gap, spacing, "", "Between the cuts of two pieces, likewise. Bleed may need more.");
    options.add("columns", sheet.columns, how_many, "", "Of pieces on a sheet. Without it, as many as fit.");
    options.add("rows", sheet.rows, how_many, "", "Likewise.");
    options.add("grid_origin", sheet.origin, spacing, "",
                "From the paper's left and top edges to the first piece. It makes the grid exact, as for a die.");
    options.add("grid", sheet.stock, types::choice(label_stocks), "none",
                "A sheet of labels or perforated card, with its paper and its exact grid.");
    options.add(
        "marks", sheet.marks, types::choice(kinds_of_marks), "crop",
        "Marks in the margins, crosses on the corners, or lines across the sheet. An exact grid has none unless told.");
    options.add("footer", sheet.footer, types::value, "",
                "What it says before the page's number, or `false` for none. An exact grid has none unless told.");
    options.add(
        "punchboard", sheet.punchboard, Type<Paper>{forms::text, parse_punchboard}, "",
        "A size, such as `a4` or `280x280`. A shop then gets counters, tokens and tiles on boards with a die line.");
    options.add("image_names", sheet.image_names, types::phrase, "",
                "A pattern for image files, with fields, `{number}`, `{face}` and `{component}`.");
}

void declare(Options& options, SheetOptions& sheet) {
    options.title("A component's own `print`");
    declare_sheet(options, sheet);
}

SheetLayout changed_by(SheetLayout layout, const SheetOptions& options) {
    layout.paper = options.paper.value_or(layout.paper);
    if (options.stock) {
        lay_on_stock(layout, *options.stock);
    }
    layout.origin = options.origin ? options.origin : layout.origin;
    if (options.stock || options.origin) {
        layout.marks = layout.origin ? Marks::none : Marks::crop;
        layout.has_footer = !layout.origin;
    }
    layout.shape = options.shape.value_or(layout.shape);
    layout.margin = options.margin.value_or(layout.margin);
    layout.gap = options.gap ? options.gap : layout.gap;
    layout.columns = options.columns.value_or(layout.columns);
    layout.rows = options.rows.value_or(layout.rows);
    layout.marks = options.marks.value_or(layout.marks);
    layout.punchboard = options.punchboard.value_or(layout.punchboard);
    if (options.footer) {
        const std::string word = folded(options.footer->text);
        layout.has_footer = options.footer->is_true() && word != "none";
        layout.footer = word == "true" ? "" : options.footer->text;
    }
    return layout;
}

SheetOptions for_all_kinds(SheetOptions options) {
    if (options.origin || options.stock) {
        options.gap.reset();
    }
    options.columns = options.rows = std::nullopt;
    options.origin.reset();
    options.stock.reset();
    options.punchboard.reset();
    return options;
}

SheetLayout fit_for(SheetLayout layout, Purpose purpose) {
    constexpr double rim_of_punchboard = 8;
    if (purpose != Purpose::home && layout.origin) {
        lay_on_stock(layout, {});
    }
    if (purpose == Purpose::cutter) {
        layout.shape = PageShape::portrait;
        layout.margin = {std::max(layout.margin.x, cutter_margin.x), std::max(layout.margin.y, cutter_margin.y)};
        layout.marks = Marks::none;
    }
    if (purpose != Purpose::shop || !layout.punchboard) {
        layout.punchboard.reset();
        return layout;
    }
    const Size board = *layout.punchboard;
    layout.paper = board;
    layout.shape = board.width > board.height ? PageShape::landscape : PageShape::portrait;
    layout.margin = layout.has_usual_margin() ? Point{rim_of_punchboard, rim_of_punchboard} : layout.margin;
    layout.marks = Marks::none;
    return layout;
}

} // namespace pb
