#include "compose/section.h"

#include "base/limits.h"

namespace pb {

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
    }
    return sections;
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
