// Pages as one printer or shop needs them.
#include "base/quantity.h"
#include "produce/outputs.h"
#include "produce/shop_presets.h"

#include <utility>

namespace pb {
namespace {

Page unstretched(Page page, Point scale) {
    const Rect paper = Rect::of(page.size);
    scale = paper.width > paper.height ? Point{scale.y, scale.x} : scale; // the printer takes every sheet upright
    Picture drawn = std::exchange(page.picture, {});
    page.picture.place(
        std::move(drawn),
        Transform::mapping(paper, Rect::around(paper.centre(), {paper.width / scale.x, paper.height / scale.y})));
    return page;
}

void warn_if_oversized(const Page& page, const Place& place, Problems& problems) {
    constexpr double longest_side = 200 * mm_per_inch;
    if (std::max(page.size.width, page.size.height) > longest_side) {
        problems.warning("too-large", place,
                         say("a page of {0} passes the 5,080 mm that PDF readers allow", describe(page.size)),
                         say("make it smaller, or name a paper so that it is tiled, or use --format svg"));
    }
}

/// Only a colour that was given in inks can pass the limit.
void warn_of_heavy_ink(const Picture& picture, double limit, const Place& place, Problems& problems) {
    for (const Item& item : picture.items) {
        const Place& own = item.source.file ? item.source : place;
        if (const auto* group = std::get_if<Group>(&item.content)) {
            if (!item.allowed.has("ink-limit")) {
                warn_of_heavy_ink(*group->picture, limit, own, problems);
            }
            continue;
        }
        for (const Colour& colour : colours_of(item)) {
            if (colour.has_inks() && coverage_of(colour.inks) > limit && !item.allowed.has("ink-limit")) {
                problems.warning("ink-limit", own,
                                 say("a colour has {0}% of ink in all, and the limit is {1}%",
                                     short_number(coverage_of(colour.inks)), short_number(limit)),
                                 say("use less, or set ink_limit under [print] to what the shop allows"));
            }
        }
    }
}

} // namespace

void fit_to_printer(Output& output, const PrintSettings& print, const Job& job) {
    const bool stretches = print.purpose == Purpose::home && print.scale != Point{1, 1};
    Problems& problems = output.workshop->problems();
    for (Section& section : output.sections) {
        const Component* component = section.component;
        const auto* pieces = component != nullptr ? std::get_if<Pieces>(&component->content) : nullptr;
        if (pieces != nullptr && !job.preset.empty()) {
            section = in_preset(std::move(section), *pieces, job.preset, problems);
        }
        const bool measured = component != nullptr && job.format == Format::pdf && print.purpose != Purpose::tabletop;
        section.draw = [=, draw = section.draw, scale = print.scale, &problems,
                        ink_limit = job.press_profile.empty() ? 0 : print.ink_limit](std::size_t index, Folio folio) {
            Page page = draw(index, folio);
            if (measured) {
                warn_if_oversized(page, component->place, problems);
            }
            if (ink_limit > 0) {
                warn_of_heavy_ink(page.picture, ink_limit, component->place, problems);
            }
            return stretches ? unstretched(std::move(page), scale) : std::move(page);
        };
    }
}

} // namespace pb
