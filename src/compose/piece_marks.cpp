#include "compose/piece_marks.h"

#include "base/quantity.h"
#include "compose/margins.h"

namespace pb {
namespace {

bool has_straight_cuts(const Pieces& pieces) {
    return pieces.outline == Outline::rectangle || pieces.outline == Outline::rounded;
}

void add_outlines(Page& page, const Pieces& pieces, bool plain_paper) {
    Path outlines;
    for (const Cutting& cutting : page.cuttings) {
        outlines.add(cutting.cut.transformed(cutting.placing));
    }
    if (has_straight_cuts(pieces) && !plain_paper && pieces.base == 0) {
        page.picture.stroke(outlines, {white, 0.3});
    }
    page.picture.stroke(std::move(outlines),
                        {plain_paper || pieces.base > 0 ? black : Colour::hex(0x77736c), pieces.base > 0 ? 0.2 : 0.1});
}

std::vector<Mark> marks_round(const std::vector<Rect>& boxes, const Pieces& pieces, const GuideStyle& style) {
    if (style.marks == Marks::none || (style.marks == Marks::corner && style.on_back)) {
        return {};
    }
    if (style.marks == Marks::corner) {
        return corner_crosses(boxes);
    }
    if (style.marks == Marks::lines && !style.on_back) {
        return full_lines(boxes, style.allowed);
    }
    std::vector<Mark> marks = crop_marks(boxes, pieces.bleed, style.allowed);
    const bool ruled_counters = pieces.cut_lines && pieces.size.shorter() < 30; // ticks would crowd them
    if (!style.on_back && !ruled_counters && pieces.bleed == 0) {
        std::ranges::move(corner_ticks(boxes), std::back_inserter(marks));
    }
    return marks;
}

std::string rounded_up(double mm) { return short_number(std::ceil(mm * 10 - 1e-6) / 10); }

Message grid_too_large(const SheetRequest& request, Size lack) {
    const std::string grid =
        std::to_string(std::max(1, request.layout.columns)) + " × " + std::to_string(std::max(1, request.layout.rows));
    const std::string piece = describe(request.piece);
    if (lack.width > 0 && lack.height > 0) {
        return say("a grid of {0} pieces of {1} is {2} mm too wide and {3} mm too tall for the paper", grid, piece,
                   rounded_up(lack.width), rounded_up(lack.height));
    }
    return lack.width > 0 ? say("a grid of {0} pieces of {1} is {2} mm too wide for the paper", grid, piece,
                                rounded_up(lack.width))
                          : say("a grid of {0} pieces of {1} is {2} mm too tall for the paper", grid, piece,
                                rounded_up(lack.height));
}

} // namespace

// One cuts from the front. On the back, a line that the printer has shifted would only spoil the face.
void add_cutting_guides(Page& page, const Pieces& pieces, const GuideStyle& style) {
    if (pieces.cut_lines && !style.on_back && (pieces.bleed == 0 || pieces.outline != Outline::rectangle)) {
        add_outlines(page, pieces, style.ink != Ink::full);
    }
    if (!has_straight_cuts(pieces)) {
        return;
    }
    std::vector<Rect> boxes;
    boxes.reserve(page.cuttings.size());
    for (const Cutting& cutting : page.cuttings) {
        boxes.push_back(cutting.placing(Rect::of(pieces.flat_size())));
    }
    const std::vector<Mark> marks = marks_round(boxes, pieces, style);
    add_marks(page.picture, marks, {white, 0.36});
    add_marks(page.picture, marks, {black, 0.14});
}

void report_misfit(const SheetRequest& request, const Pieces& pieces, const Component& component, Problems& problems) {
    const SheetLayout& layout = request.layout;
    const Size lack = shortfall_of(request);
    if (layout.columns > 0 || layout.rows > 0 || layout.origin) {
        problems.error("too-large", component.sheet_place, grid_too_large(request, lack),
                       say("ask for fewer columns or rows, or for less margin, gap or bleed"));
        return;
    }
    const std::string piece = describe(request.piece);
    const std::string room =
        describe(Rect::of(layout.paper.value_or(Size{})).grown(-layout.margin.x, -layout.margin.y).size());
    const std::string excess = rounded_up(std::max(lack.width, lack.height));
    Message message = say("a piece of {0} does not fit the paper, which has {1} to print on: it is {2} mm too large",
                          piece, room, excess);
    if (request.duplex == Duplex::fold) {
        message = say(
            "a piece of {0} beside its back does not fit the paper, which has {1} to print on: it is {2} mm too large",
            piece, room, excess);
    } else if (request.bleed > 0) {
        message = say(
            "a piece of {0} with its bleed does not fit the paper, which has {1} to print on: it is {2} mm too large",
            piece, room, excess);
    }
    problems.error("too-large", pieces.size_place, message,
                   layout.has_usual_margin()
                       ? say("make it smaller, or choose larger paper: --paper a3, or --paper fit")
                       : say("make it or the margin smaller, or choose larger paper"));
}

} // namespace pb
