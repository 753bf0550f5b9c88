#include "compose/margins.h"

namespace pb {
namespace {

constexpr double ruler_length = 50;

double tick_top(int mm) {
    if (mm % 10 == 0) {
        return -1.2;
    }
    return mm % 5 == 0 ? -0.4 : 0.3;
}

/// Ends at `right`. Whoever measures it knows whether the printer scaled the page.
Picture ruler(double right, Colour colour, const Workshop& workshop) {
    const double left = right - ruler_length;
    Path lines = segment({left, 1.1}, {right, 1.1});
    for (int mm = 0; mm <= ruler_length; ++mm) {
        lines.add(segment({left + mm, 1.1}, {left + mm, tick_top(mm)}));
    }
    Picture picture =
        workshop.type().label("50 mm", {.size = points(6.5), .colour = colour, .align = Align::right}, {left - 1.5, 0});
    picture.stroke(std::move(lines), {colour, 0.12, Cap::square});
    return picture;
}

} // namespace

Picture line_label(std::string_view word, const Workshop& workshop) {
    const TextStyle style{.size = points(6.5), .weight = 700, .colour = black, .align = Align::centre};
    const std::string words = workshop.game().word(word);
    Picture label;
    label.fill(rectangle(Rect::around({}, {workshop.type().width_of(words, style) + 3, 2.9})), white);
    label.place(workshop.type().label(words, style, {}));
    return label;
}

Picture footer(double length, const MarginText& text, const Workshop& workshop) {
    if (!text.sheet.has_footer) {
        return {};
    }
    const Game& game = workshop.game();
    const TextStyle style{.size = points(7), .colour = margin_colour(workshop)};
    const std::string number =
        game.word("page", {{"n", std::to_string(text.folio.number)}, {"total", std::to_string(text.folio.total)}});
    const bool has_ruler = length > ruler_length + 45;
    const double room = length - (has_ruler ? ruler_length + 14 : 0);
    const bool title_alone = text.subject.empty() || folded(text.subject) == folded(game.title);
    const std::string usual = title_alone ? game.title : game.title + "  ·  " + text.subject;
    std::u32string names = characters(text.sheet.footer.empty() ? usual : text.sheet.footer).substr(0, 200);
    Picture picture = has_ruler ? ruler(length, style.colour, workshop) : Picture{};
    for (const char* ending = "  ·  "; !names.empty(); names.pop_back(), ending = "…  ·  ") {
        std::string line;
        for (const char32_t character : names) {
            line += utf8(character);
        }
        if (line.append(ending).append(number); workshop.type().width_of(line, style) <= room) {
            picture.place(workshop.type().label(line, style, {}));
            break;
        }
    }
    return picture;
}

Colour margin_colour(const Workshop& workshop) {
    return workshop.game().print.ink == Ink::mono ? black : Colour::hex(0x55524d);
}

void add_marks(Picture& picture, const std::vector<Mark>& marks, const Stroke& pen) {
    Path lines;
    for (const Mark& mark : marks) {
        lines.add(segment(mark.from, mark.to));
    }
    picture.stroke(std::move(lines), pen);
}

Rect add_margins(Page& page, const Rect& printed, const MarginText& text, const Workshop& workshop) {
    const double room_for_marks = text.sheet.marks == Marks::none ? 0.5 : 2.5;
    // A cutter's sensor must see nothing else inside its marks.
    const Rect content =
        workshop.game().print.purpose == Purpose::cutter ? Rect::of(page.size).grown(-registration_inset) : printed;
    Rect area = Rect::of(page.size).grown(-paper_margin - 0.1);
    if (text.folio.total == 0) {
        return area;
    }
    if (!text.note.empty()) {
        auto band = find_band(area, content, {Edge::top, Edge::right}, room_for_marks);
        band = band ? band : find_band(area, content, {Edge::top, Edge::bottom}, 0);
        if (band) {
            const TextStyle style{.size = points(8), .weight = 600, .colour = black, .align = Align::centre};
            TextBlock block = workshop.type().set({{text.note}}, style, {band->length + 8, band_height}, points(6));
            workshop.report(block, workshop.game().place, say("the note {0}", in_quotes(text.note)));
            page.picture.place(std::move(block.picture), band->placing * Transform::move({-4, -block.size.height / 2}));
            area = band->rest;
        }
    }
    if (const auto band = find_band(area, content, {Edge::bottom, Edge::left, Edge::right}, room_for_marks);
        band && text.sheet.has_footer) {
        page.picture.place(footer(band->length, text, workshop), band->placing);
        area = band->rest;
    }
    return area;
}

Page draw_notes_page(Size size, const Workshop& workshop) {
    Page page{size, {}, {}};
    const Rect area = Rect::of(size).grown(-std::min(20.0, size.shorter() / 8));
    const Colour colour = margin_colour(workshop);
    page.picture.place(workshop.type().label(workshop.game().word("notes"),
                                             {.size = points(20), .weight = 700, .colour = colour},
                                             area.origin() + Point{0, 4}, area.width));
    Path rules;
    for (int line = 0; 19 + line * 9 < area.height; ++line) {
        rules.add(segment(area.origin() + Point{0, 19.0 + line * 9}, area.at(1, 0) + Point{0, 19.0 + line * 9}));
    }
    page.picture.stroke(std::move(rules), {colour, 0.1});
    return page;
}

} // namespace pb
