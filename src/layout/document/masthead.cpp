#include "layout/document/slices.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {

Panel draw_masthead(const Spans& title, const Spans& subtitle, const Place& place, const Setting& setting) {
    const Studio& studio = *setting.studio;
    const Node& museum = studio.game().tree["museum"];
    const double unit = std::min({setting.body.size, setting.area.width / 26, setting.area.height / 24});
    const double padding = unit * std::min(1.5, setting.area.height / unit / 28);
    const SharedImage logo = museum.find("logo") != nullptr ? studio.image(museum["logo"]) : nullptr;
    const double logo_size = std::min(unit * 6, std::min(setting.area.width, setting.area.height) * 0.2);
    const double width = setting.area.width - 2 * padding - (logo ? logo_size + unit : 0);
    const Colour ink = ink_on(setting.colour);
    Panel words;
    if (!museum["name"].text.empty()) {
        words.append(setting.set({{museum["name"].text}},
                                 {.size = std::max(setting.least_size, unit * 0.9),
                                  .weight = 600,
                                  .colour = ink,
                                  .letter_spacing = unit * 0.02},
                                 width, museum["name"].place));
    }
    const double size = std::min(unit * 3.3, setting.area.height / 11);
    const TextStyle style{
        .size = size, .weight = 700, .colour = ink, .font = setting.heading_font, .line_height = 1.05};
    // One line, if that leaves the type large.
    TextBlock block = studio.type().set(title, style, {width, size * 1.1}, size * 0.72);
    block = block.overflows ? studio.type().set(title, style, {width, size * 2.2}, unit * 1.2) : block;
    studio.report(block, place, "the title");
    words.append({std::move(block.picture), {width, block.size.height}}, unit * 0.45);
    if (!subtitle.empty()) {
        words.append(
            setting.set(subtitle,
                        {.size = std::max(setting.least_size, unit * 1.25), .colour = ink, .font = setting.body.font},
                        width, place),
            unit * 0.35);
    }
    Panel band{{}, {setting.area.width, std::max(words.size.height, logo ? logo_size : 0) + 1.7 * padding}};
    band.picture.fill(rectangle(Rect::of(band.size)), setting.colour, Role::background);
    band.picture.place(std::move(words.picture),
                       Transform::move({padding, (band.size.height - words.size.height) / 2}));
    if (logo) { // on white, since a logo is seldom drawn for a dark ground
        const Rect plate =
            Rect::around({band.size.width - padding - logo_size / 2, band.size.height / 2}, {logo_size, logo_size});
        band.picture.fill(rectangle(plate, logo_size / 12), white, Role::emblem);
        add_image(band.picture, logo, plate.grown(-logo_size / 12).fitting(logo->size));
    }
    band.picture = with_ink(std::move(band.picture), studio.game().print.ink);
    return band;
}

} // namespace pb
