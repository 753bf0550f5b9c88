#include "base/address.h"
#include "layout/document/house_style.h"
#include "layout/markup.h"
#include "picture/ink.h"

#include <utility>

namespace pb {

namespace {

/// A value is printed as it stands in the data.
std::string filled(const Run& run, const HouseStyle& house) {
    std::string words;
    for (const auto& part : run.parts) {
        const auto* live = std::get_if<LiveValue>(&part);
        words += live != nullptr ? live->text(house.scope, house.workshop.game()) : std::get<std::string>(part);
    }
    return words;
}

/// Paper cannot be clicked, so a link also shows its address.
std::string shown_address(const std::string& link) {
    const std::size_t start = link.find("://");
    std::string address = start != std::string::npos ? link.substr(start + 3) : replaced(link, "mailto:", "");
    return address.ends_with('/') ? address.substr(0, address.size() - 1) : address;
}

/// A little taller than a capital, with room after it.
Span tick_box(std::string_view sign, Colour colour) {
    constexpr Rect box{0.04, -0.04, 1.02, 1.02};
    Picture icon;
    icon.stroke(rectangle(box, 0.08), {colour, 0.075});
    const Stroke pen{colour, 0.13, Cap::round};
    if (sign == "☑") {
        icon.stroke(polyline({box.at(0.22, 0.52), box.at(0.43, 0.75), box.at(0.8, 0.25)}), pen);
    } else if (sign == "☒") {
        icon.stroke(
            segment(box.at(0.25, 0.25), box.at(0.75, 0.75)).add(segment(box.at(0.75, 0.25), box.at(0.25, 0.75))), pen);
    }
    return {"", false, false, share(std::move(icon)), 1.2};
}

} // namespace

Spans with_tick_boxes(Spans spans, const HouseStyle& house) {
    const bool shows_marks = !house.worksheet || house.answers;
    constexpr std::string_view empty_box = "☐";
    constexpr std::string_view lead = empty_box.substr(0, 2); // all three begin with these bytes
    Spans drawn;
    for (Span& span : spans) {
        const std::string text = std::exchange(span.text, {});
        std::size_t done = 0;
        for (std::size_t at = text.find(lead); at != std::string::npos; at = text.find(lead, at + 1)) {
            if (const std::string sign = text.substr(at, empty_box.size()); is_one_of(sign, "☐ ☑ ☒")) {
                // A box stays with the words after it, and stands well clear of the choice before it.
                const bool follows = at > 0 && text[at - 1] == ' ';
                drawn.emplace_back(span).text += text.substr(done, at - done) + (follows ? "\u2003" : "");
                drawn.push_back(tick_box(shows_marks ? sign : empty_box, house.body.colour));
                done = at + sign.size();
                span.text = text.compare(done, 1, " ") == 0 ? "\u00A0" : "";
                done += span.text.empty() ? 0 : 1;
            }
        }
        span.text += text.substr(done);
        drawn.push_back(std::move(span));
    }
    return drawn;
}

Panel HouseStyle::set(const Spans& spans, const TextStyle& style, double width, const Place& place) const {
    TextBlock block = workshop.type().set(spans, style, {width, any_height});
    if (std::exchange(block.overflows, false)) {
        workshop.problems().warning("text-overflow", place,
                                    say("a word here is wider than its {0} mm", short_number(width)),
                                    say("shorten it, or give it more room"));
    }
    workshop.report(block, place, {});
    const bool may_have_colour = std::ranges::any_of(spans, [](const Span& span) { return span.style || span.icon; });
    const bool photocopied = may_have_colour && workshop.game().print.ink == Ink::mono;
    return {with_ink(std::move(block.picture), photocopied ? Ink::mono : Ink::full), {width, block.size.height}};
}

Panel HouseStyle::set_part(Tag part, const TextStyle& style, double width, const Place& place) const {
    Panel panel = set(part.words, style, width, place);
    if (!panel.picture.empty()) {
        panel.picture = tagged(std::move(panel.picture), add_tag(tag, std::move(part)));
    }
    return panel;
}

HouseStyle HouseStyle::within(Tag part) const {
    HouseStyle inner = *this;
    inner.tag = add_tag(tag, std::move(part));
    return inner;
}

Spans spans_of(std::span<const Run> text, const HouseStyle& house) {
    Spans spans;
    for (const Run& run : text) {
        const std::string words = filled(run, house);
        const bool has_icons = !run.code && std::ranges::count(words, ':') > 1 && words.find('*') == std::string::npos;
        const Game& game = house.workshop.game();
        const bool has_marks = has_icons || (!run.code && !(game.styles.empty() && game.replacements.empty()));
        for (Span span : has_marks ? parse_markup({words, run.place}, house.body.colour, house.workshop, Markup::prose)
                                   : Spans{{words}}) {
            span.bold = run.bold || run.code || (house.on_paper && !run.link.empty());
            span.italic = span.italic != run.italic;
            span.link = as_uri(run.link);
            spans.push_back(std::move(span));
        }
        const bool ends_link = !run.link.empty() && (&run == &text.back() || (&run + 1)->link != run.link);
        if (ends_link && house.on_paper && words.find(shown_address(run.link)) == std::string::npos) {
            spans.push_back({" (" + shown_address(run.link) + ")", false, run.italic, {}, 1, as_uri(run.link)});
        }
    }
    return with_tick_boxes(std::move(spans), house);
}

std::string plain_text(const Spans& spans) { return replaced(replaced(text_of(spans), "\n", " "), "\u00A0", " "); }

} // namespace pb
