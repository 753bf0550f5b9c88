#include "compose/kit.h"

#include "compose/margins.h"
#include "compose/offcuts.h"

#include <utility>

namespace pb {
namespace {

/// The first shows the parts. Another is seldom needed, and is for notes.
Section filler_page(bool first, const Sections& parts, const Workshop& workshop) {
    return {nullptr, Sides::one, 1, [first, parts, &workshop](std::size_t, Folio folio) {
                const Game& game = workshop.game();
                std::optional<Page> page = first ? draw_parts_page(parts, workshop) : std::nullopt;
                const std::string subject = game.word(page ? "parts" : "notes");
                const std::string note = page ? "" : game.word("notes_why");
                if (!page) {
                    page = draw_notes_page(game.print.usual_paper(), workshop);
                }
                add_margins(*page, Rect(page->picture.bounds), {subject, note, folio}, workshop);
                return std::move(*page);
            }};
}

bool is_alternative(const Component& component, const Sections& parts) {
    return !component.instead_of.blank() || std::ranges::any_of(parts, [&](const Section& part) {
        return same_key(part.component->instead_of.text, component.name);
    });
}

/// The small components, by the sheet that they will share.
std::vector<Offcuts> gather_offcuts(const Sections& parts, const Workshop& workshop) {
    Offcuts all;
    for (const Section& part : parts) {
        const Component& component = *part.component;
        const bool alone = part.pages == 1 && part.sides == Sides::one &&
                           std::ranges::count(parts, &component, &Section::component) == 1;
        if (auto offcut = alone && !is_alternative(component, parts) ? last_sheet_of(part, workshop) : std::nullopt) {
            all.push_back(std::move(*offcut));
        }
    }
    return sharing_sheets(std::move(all), workshop);
}

/// The pages behind a cover of `skipped` pages.
Sections arrange(const Sections& parts, const std::vector<Offcuts>& shared, std::size_t skipped,
                 std::vector<KitEntry>& entries, const Workshop& workshop) {
    Sections kit;
    entries.clear();
    std::map<const Offcuts*, std::size_t> pages;
    bool filled = false;
    for (const Section& part : parts) {
        if (part.two_sided() && (skipped + page_count(kit)) % 2 == 1) {
            kit.push_back(filler_page(!std::exchange(filled, true), parts, workshop));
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
            kit.push_back(shared_sheet(*sheet, workshop));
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
    const std::vector<Offcuts> shared = gather_offcuts(parts, workshop);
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
