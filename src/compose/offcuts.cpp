#include "compose/offcuts.h"

#include "compose/margins.h"
#include "impose/sheets.h"

namespace pb {
namespace {

constexpr double offcut_heading = 9;

Rect shared_area(Size paper) { return Rect::of(paper).grown(-paper_margin - 5, -paper_margin - 7); }

double height_of(const Offcut& offcut) { return offcut.front->bounds.height + offcut_heading; }

Sides sides_of(const Offcuts& offcuts) {
    const auto backed = std::ranges::find_if(offcuts, [](const Offcut& offcut) { return offcut.back != nullptr; });
    return backed == offcuts.end() ? Sides::one : backed->sides;
}

void add_offcut_heading(Page& page, const Offcut& offcut, const Rect& area, double y, const Workshop& workshop) {
    const Colour colour = margin_colour(workshop);
    TextBlock heading =
        workshop.type().set({{offcut.title + "   ", true}, {offcut.note}},
                            {.size = points(9), .colour = colour, .wrap = false}, {area.width, 6}, points(5.5));
    page.picture.place(std::move(heading.picture), Transform::move({area.x, y + 1.2}));
    page.picture.stroke(segment({area.x, y + 5.6}, {area.right(), y + 5.6}), {colour, 0.1});
}

Page shared_page(const Offcuts& offcuts, bool reverse, Folio folio, const Workshop& workshop) {
    Page page{workshop.game().print.usual_paper(), {}, {}};
    const Rect area = shared_area(page.size);
    const bool backs_move_alike = mirrors_across(page.size, sides_of(offcuts) == Sides::short_edge);
    double spare = area.height;
    for (const Offcut& offcut : offcuts) {
        spare -= height_of(offcut);
    }
    Strings titles;
    double y = area.y;
    for (const Offcut& offcut : offcuts) {
        titles.push_back(offcut.title);
        const double shift = y + offcut_heading - 1 - offcut.front->bounds.y;
        if (!reverse) {
            add_offcut_heading(page, offcut, area, y, workshop);
            page.picture.add(Group{offcut.front, Transform::move({0, shift})});
        } else if (offcut.back) {
            page.picture.add(Group{offcut.back, Transform::move({0, backs_move_alike ? shift : -shift})});
        }
        y += height_of(offcut) + std::min(7.0, spare / static_cast<double>(offcuts.size()));
    }
    const std::string all = joined(titles, ", ");
    page.bookmark = reverse ? "" : all;
    add_margins(page, area, {reverse ? workshop.game().word("backs", {{"name", all}}) : all, "", folio}, workshop);
    return page;
}

} // namespace

std::optional<Offcut> last_sheet_of(const Section& section, const Workshop& workshop) {
    const Component& component = *section.component;
    const std::optional<Size> paper = workshop.game().print.paper;
    if (!paper || !component.handling.shares_sheet || section.sides == Sides::folded) {
        return std::nullopt;
    }
    const std::size_t last = section.pages - (section.two_sided() ? 2 : 1);
    Page front = section.draw(last, {0, 0});
    Offcut offcut{&component,    component.title,
                  section.note,  component.handling.stock,
                  section.sides, share(std::move(front.picture))};
    if (front.size != *paper || height_of(offcut) >= shared_area(*paper).height) {
        return std::nullopt;
    }
    offcut.back = section.two_sided() ? share(section.draw(last + 1, {0, 0}).picture) : nullptr;
    return offcut;
}

std::vector<Offcuts> sharing_sheets(Offcuts offcuts, const Workshop& workshop) {
    std::vector<Offcuts> sheets;
    for (Offcut& offcut : offcuts) {
        const auto takes_it = [&](const Offcuts& sheet) {
            double room = shared_area(workshop.game().print.usual_paper()).height;
            for (const Offcut& other : sheet) {
                room -= height_of(other);
            }
            const bool turned_alike = !offcut.back || sides_of(sheet) == Sides::one || sides_of(sheet) == offcut.sides;
            return room >= height_of(offcut) && sheet.front().stock == offcut.stock && turned_alike;
        };
        const auto sheet = std::ranges::find_if(sheets, takes_it);
        (sheet != sheets.end() ? *sheet : sheets.emplace_back()).push_back(std::move(offcut));
    }
    std::erase_if(sheets, [](const Offcuts& sheet) { return sheet.size() < 2; });
    return sheets;
}

Section shared_sheet(const Offcuts& offcuts, const Workshop& workshop) {
    const Sides sides = sides_of(offcuts);
    return {nullptr, sides, sides == Sides::one ? 1U : 2U, [offcuts, &workshop](std::size_t index, Folio folio) {
                return shared_page(offcuts, index == 1, folio, workshop);
            }};
}

} // namespace pb
