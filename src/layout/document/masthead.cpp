#include "layout/document/slices.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {

Panel draw_masthead(const Spans& title, const Spans& subtitle, const Place& place, const HouseStyle& house) {
    const Workshop& workshop = house.workshop;
    const Museum& museum = workshop.game().museum;
    const double unit = std::min({house.body.size, house.area.width / 26, house.area.height / 24});
    const double padding = unit * std::min(1.5, house.area.height / unit / 28);
    const SharedImage logo = museum.logo ? workshop.image(*museum.logo) : nullptr;
    const double logo_size = std::min(unit * 6, std::min(house.area.width, house.area.height) * 0.2);
    const double width = house.area.width - 2 * padding - (logo ? logo_size + unit : 0);
    const Colour ink = ink_on(house.colour);
    Panel words;
    if (!museum.name.text.empty()) {
        words.append(house.set_part({Tag::Kind::paragraph, 0, {{museum.name.text}}},
                                    {.size = std::max(house.least_size, unit * 0.9),
                                     .weight = 600,
                                     .colour = ink,
                                     .letter_spacing = unit * 0.02},
                                    width, museum.name.place));
    }
    const double size = std::min(unit * 3.3, house.area.height / 11);
    const TextStyle style{.size = size, .weight = 700, .colour = ink, .font = house.heading_font, .line_height = 1.05};
    // One line, if that leaves the type large.
    TextBlock block = workshop.type().set(title, style, {width, size * 1.1}, size * 0.72);
    block = block.overflows ? workshop.type().set(title, style, {width, size * 2.2}, unit * 1.2) : block;
    workshop.report(block, place, say("the title"));
    words.append({tagged(std::move(block.picture), add_tag(house.tag, {Tag::Kind::heading, 1, title})),
                  {width, block.size.height}},
                 unit * 0.45);
    if (!subtitle.empty()) {
        words.append(
            house.set_part({Tag::Kind::paragraph, 0, subtitle},
                           {.size = std::max(house.least_size, unit * 1.25), .colour = ink, .font = house.body.font},
                           width, place),
            unit * 0.35);
    }
    Panel band{{}, {house.area.width, std::max(words.size.height, logo ? logo_size : 0) + 1.7 * padding}};
    band.picture.fill(rectangle(Rect::of(band.size)), house.colour, Role::background);
    band.picture.place(std::move(words.picture),
                       Transform::move({padding, (band.size.height - words.size.height) / 2}));
    if (logo) { // on white, since a logo is seldom drawn for a dark ground
        const Rect plate =
            Rect::around({band.size.width - padding - logo_size / 2, band.size.height / 2}, {logo_size, logo_size});
        band.picture.fill(rectangle(plate, logo_size / 12), white, Role::emblem);
        Picture emblem;
        add_image(emblem, logo, plate.grown(-logo_size / 12).fitting(logo->size));
        band.picture.place(tagged_figure(std::move(emblem), plate, workshop.game().word("figure_logo"), house.tag));
    }
    band.picture = with_ink(std::move(band.picture), workshop.game().print.ink);
    return band;
}

} // namespace pb
