#include "compose/section.h"

#include "base/limits.h"
#include "impose/cuts.h"

namespace pb {
namespace {

Page with_registration(Page page) {
    if (std::ranges::any_of(page.cuttings, [](const Cutting& cutting) { return !cutting.reverse; })) {
        page.picture.fill(registration_marks(page.size), black, Role::emblem);
    }
    return page;
}

} // namespace

Sections compose(const Component& component, const Workshop& workshop) {
    Sections sections =
        workshop.game().print.purpose == Purpose::shop
            ? compose_for_shop(component, workshop)
            : std::visit([&](const auto& content) { return compose(content, component, workshop); }, component.content);
    if (page_count(sections) > limits::pages) {
        workshop.problems().error("limit", component.place,
                                  say("{0} needs more than the limit of 20,000 pages", in_quotes(component.name)),
                                  say("use larger paper, or print fewer"));
        return {};
    }
    std::erase_if(sections, [](const Section& section) { return section.pages == 0; });
    for (Section& section : sections) {
        section.workshop = &workshop;
        if (workshop.game().print.purpose == Purpose::cutter) {
            section.draw = [draw = section.draw](std::size_t index, Folio folio) {
                return with_registration(draw(index, folio));
            };
        }
    }
    return sections;
}

std::vector<std::size_t> rows_to_print(const Rows& rows, int sets, std::size_t rows_each) {
    std::vector<std::size_t> all;
    for (std::size_t row = 0; row < rows.items.size() && all.size() <= limits::pieces; row += rows_each) {
        const auto copies = static_cast<std::size_t>(rows.items[row].count) * static_cast<std::size_t>(sets);
        all.insert(all.end(), std::min<std::size_t>(copies, limits::pieces + 1), row);
    }
    return all;
}

Section some_pages(Section section, std::vector<std::size_t> pages) {
    section.pages = pages.size();
    section.tags = nullptr;
    section.face_on = nullptr;
    section.draw = [draw = section.draw, pages = std::move(pages)](std::size_t index, Folio folio) {
        return draw(pages[index], folio);
    };
    return section;
}

std::size_t page_count(const Sections& sections) {
    std::size_t count = 0;
    for (const Section& section : sections) {
        count += section.pages;
    }
    return count;
}

Page draw_page(const Sections& sections, std::size_t index) {
    const Folio folio{index + 1, page_count(sections)};
    std::size_t at = 0;
    for (; index >= sections[at].pages; ++at) {
        index -= sections[at].pages;
    }
    const Section& section = sections[at];
    Page page = section.draw(index, folio);
    if (index == 0 && section.component != nullptr && (at == 0 || sections[at - 1].component != section.component)) {
        page.bookmark = section.component->title;
    }
    return page;
}

} // namespace pb
