#include "compose/kit.h"

#include "compose/margins.h"

namespace pb {
namespace {

Section notes_page(const Workshop& workshop) {
    return {
        nullptr, Sides::one, 1, [&workshop](std::size_t, Folio folio) {
            const Game& game = workshop.game();
            Page page = draw_notes_page(game.print.usual_paper(), workshop);
            add_margins(page, Rect(page.picture.bounds), {game.word("notes"), game.word("notes_why"), folio}, workshop);
            return page;
        }};
}

/// A component that leaves most of its one page empty.
struct Offcut {
    const Component* component = nullptr;
    std::string note;
    SharedPicture picture;
};

constexpr double offcut_heading = 9;

Rect shared_area(Size paper) { return Rect::of(paper).grown(-paper_margin - 5, -paper_margin - 7); }

/// Groups the small components by the sheet that they will share.
std::vector<std::vector<Offcut>> gather_offcuts(const Sections& parts, const Workshop& workshop) {
    const std::optional<Size> paper = workshop.game().print.paper;
    std::vector<std::vector<Offcut>> sheets;
    std::vector<double> room;
    for (const Section& part : parts) {
        const Component& component = *part.component;
        if (!paper || part.pages != 1 || part.sides != Sides::one || !component.handling.shares_sheet ||
            std::ranges::count(parts, &component, &Section::component) > 1) {
            continue;
        }
        Page page = part.draw(0, {0, 0});
        const double height = page.picture.bounds.height + offcut_heading;
        if (page.size == *paper && height < shared_area(*paper).height) {
            std::size_t n = 0;
            while (n < sheets.size() &&
                   (room[n] < height || sheets[n].front().component->handling.stock != component.handling.stock)) {
                ++n;
            }
            sheets.resize(std::max(sheets.size(), n + 1));
            room.resize(sheets.size(), shared_area(*paper).height);
            room[n] -= height;
            sheets[n].push_back({&component, part.note, share(std::move(page.picture))});
        }
    }
    std::erase_if(sheets, [](const std::vector<Offcut>& sheet) { return sheet.size() < 2; });
    return sheets;
}

Page shared_page(const std::vector<Offcut>& offcuts, Folio folio, const Workshop& workshop) {
    Page page{workshop.game().print.paper.value_or(Size{}), {}, {}};
    const Rect area = shared_area(page.size);
    const Colour colour = margin_colour(workshop);
    double spare = area.height;
    for (const Offcut& offcut : offcuts) {
        spare -= offcut.picture->bounds.height + offcut_heading;
    }
    Strings titles;
    double y = area.y;
    for (const Offcut& offcut : offcuts) {
        titles.push_back(offcut.component->title);
        TextBlock heading =
            workshop.type().set({{titles.back() + "   ", true}, {offcut.note}},
                                {.size = points(9), .colour = colour, .wrap = false}, {area.width, 6}, points(5.5));
        page.picture.place(std::move(heading.picture), Transform::move({area.x, y + 1.2}));
        page.picture.stroke(segment({area.x, y + 5.6}, {area.right(), y + 5.6}), {colour, 0.1});
        page.picture.add(
            Group{offcut.picture, Transform::move({0, y + offcut_heading - 1 - offcut.picture->bounds.y})});
        y +=
            offcut.picture->bounds.height + offcut_heading + std::min(7.0, spare / static_cast<double>(offcuts.size()));
    }
    page.bookmark = joined(titles, ", ");
    add_margins(page, area, {page.bookmark, "", folio}, workshop);
    return page;
}

/// The pages behind a cover of `skipped` pages.
Sections arrange(const Sections& parts, const std::vector<std::vector<Offcut>>& shared, std::size_t skipped,
                 std::vector<KitEntry>& entries, const Workshop& workshop) {
    Sections kit;
    entries.clear();
    std::map<const std::vector<Offcut>*, std::size_t> pages;
    for (const Section& part : parts) {
        if (part.two_sided() && (skipped + page_count(kit)) % 2 == 1) {
            kit.push_back(notes_page(workshop));
        }
        const std::size_t next = skipped + page_count(kit) + 1;
        const auto sheet = std::ranges::find_if(shared, [&](const auto& offcuts) {
            return std::ranges::count(offcuts, part.component, &Offcut::component) > 0;
        });
        if (sheet == shared.end()) {
            entries.push_back({part.component, part.workshop, part.sides, next, next + part.pages - 1});
            kit.push_back(part);
            continue;
        }
        const auto [page, added] = pages.try_emplace(&*sheet, next);
        entries.push_back({part.component, part.workshop, part.sides, page->second, page->second});
        if (added) {

            kit.push_back({nullptr, Sides::one, 1, [offcuts = *sheet, &workshop](std::size_t, Folio folio) {
                               return shared_page(offcuts, folio, workshop);
                           }});
        }
    }
    return kit;
}

} // namespace

std::string KitEntry::pages() const { return std::to_string(first) + (last > first ? "–" + std::to_string(last) : ""); }

Sections compose_kit(const Sections& parts, const Workshop& workshop) {
    return compose_behind([&](const std::vector<KitEntry>& entries) { return draw_cover(entries, workshop); }, parts,
                          workshop);
}

Sections compose_behind(const DrawFront& draw_front, const Sections& parts, const Workshop& workshop) {
    const std::vector<std::vector<Offcut>> shared = gather_offcuts(parts, workshop);
    std::vector<KitEntry> entries;
    Sections kit = arrange(parts, shared, 1, entries, workshop);
    auto cover = std::make_shared<std::vector<Page>>(draw_front(entries));
    if (cover->size() > 1) {
        kit = arrange(parts, shared, cover->size(), entries, workshop);
        *cover = draw_front(entries);
    }
    kit.insert(kit.begin(), {nullptr, Sides::one, cover->size(), [cover, &workshop](std::size_t index, Folio folio) {
                                 Page page = (*cover)[index];
                                 add_margins(page, Rect(page.picture.bounds), {"", "", folio}, workshop);
                                 return page;
                             }});
    return kit;
}

} // namespace pb
