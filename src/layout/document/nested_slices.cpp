#include "layout/document/nested_slices.h"

namespace pb {
namespace {

/// What is left of an indent once the text is as narrow as it may be.
double indent_within(double wanted, const HouseStyle& house) {
    constexpr double narrowest_ems = 6;
    return std::clamp(house.column_width - house.body.size * narrowest_ems, 0.0, wanted);
}

Slices indented(const Passages& blocks, double left, double right, HouseStyle house) {
    const double width = house.column_width;
    left = indent_within(left, house);
    house.area.width = house.column_width = width - indent_within(left + right, house);
    Slices slices = slice_blocks(blocks, house);
    for (Slice& slice : slices) {
        Panel moved{{}, {width, slice.panel.size.height}};
        moved.picture.place(std::move(slice.panel.picture), Transform::move({left, 0}));
        slice = {std::move(moved), slice.gap, slice.keep};
    }
    return slices;
}

/// The room that a list's numbers, letters or boxes need.
double marker_room(const Passage& list, const TextStyle& style, const HouseStyle& house) {
    constexpr double box_room = 1.7; // ems, as is the other
    constexpr double marker_gap = 0.5;
    const std::size_t digits = std::to_string(list.number + std::ssize(list.children) - 1).size();
    double room = style.size * (list.number < 0 ? 1.1 : 1 + 0.5 * static_cast<double>(digits));
    for (const Passage& item : list.children) {
        if (has_tick_box(item)) {
            room = std::max(room, style.size * box_room);
        } else if (!item.marker.empty()) {
            room = std::max(room, house.workshop.type().width_of(item.marker, style) + style.size * marker_gap);
        }
    }
    return room;
}

} // namespace

bool has_tick_box(const Passage& item) { return is_one_of(item.marker, "☐ ☑ ☒"); }

Slices list_of(const Passage& block, const HouseStyle& house) {
    const double size = house.body.size;
    const TextStyle style{.size = size, .weight = 700, .colour = house.pen(house.accent()), .font = house.body.font};
    const double indent = marker_room(block, style, house);
    const double left = indent_within(indent, house) - indent;
    Slices all;
    int number = block.number;
    const HouseStyle list = house.within({Tag::Kind::list, block.number});
    for (const Passage& item : block.children) {
        const HouseStyle entry = list.within({Tag::Kind::item});
        const SharedTag label = add_tag(entry.tag, {Tag::Kind::label});
        Slices slices = indented(item.children, indent, 0, entry.within({Tag::Kind::item_body}));
        slices.resize(std::max<std::size_t>(1, slices.size()),
                      {{{}, {house.column_width, size * house.body.line_height}}});
        const std::string usual = number < 0 ? "•" : std::to_string(number++) + ".";
        Picture marker;
        if (has_tick_box(item)) {
            TextStyle plain = house.body;
            plain.align = Align::left;
            marker.place(house.set(with_tick_boxes({{item.marker}}, house), plain, indent, item.place).picture,
                         Transform::move({left, 0}));
        } else {
            marker = house.workshop.type().label(item.marker.empty() ? usual : item.marker, style,
                                                 {left, size * house.body.line_height / 2});
        }
        Picture line = tagged(std::move(marker), label);
        line.place(std::move(slices.front().panel.picture));
        slices.front().panel.picture = std::move(line);
        const double item_gap = item.children.size() > 1 ? 0.7 : 0.25;
        slices.front().gap = size * (all.empty() || has_tick_box(item) ? 0.4 : item_gap);
        if (has_tick_box(item) && !all.empty()) { // the choices are seen together
            all.back().keep = true;
        }
        append(all, std::move(slices));
    }
    return all;
}

Slices quote_of(const Passage& block, HouseStyle house) {
    const double size = house.body.size;
    const bool boxed = !block.children.empty() && block.children.front().kind == Passage::Kind::heading;
    Passages inside = block.children;
    if (boxed) {
        inside.front().number = 3;
        house.body.font = "Lato";
        house.body.size = std::max(house.least_size, size * 0.94);
    }
    house.tag = add_tag(house.tag, {boxed ? Tag::Kind::side_box : Tag::Kind::quote});
    house.body.italic = !boxed && !house.large_print;
    house.body.align = Align::left;
    Slices slices = indented(inside, size * 1.1, boxed ? size * 0.8 : size, house);
    const double padding = boxed ? size * 0.65 : 0;
    constexpr double tallest_part = 0.55; // of the page's area
    Slices parts;
    for (Slice& slice : slices) { // in one piece, unless that is too tall to place
        if (parts.empty() ||
            (parts.back().panel.size.height > house.area.height * tallest_part && !(&slice - 1)->keep)) {
            parts.push_back({{{}, {house.column_width, padding + 1e-9}}, size * 0.9});
            slice.gap = 0;
        }
        parts.back().panel.append(std::move(slice.panel), slice.gap);
    }
    for (Slice& part : parts) {
        const Rect box{0, 0, house.column_width, part.panel.size.height + padding};
        Picture picture;
        if (boxed) {
            const bool tinted = house.workshop.game().print.ink == Ink::full;
            picture.add(Shape{rectangle(box), tinted ? std::optional(mix(house.colour, white, 0.9)) : std::nullopt,
                              tinted ? std::nullopt : std::optional(Stroke{black, 0.15})},
                        Role::background);
        }
        picture.fill(rectangle({0, 0, size * (boxed ? 0.3 : 0.15), box.height}), house.pen(house.colour));
        picture.place(std::move(part.panel.picture));
        part.panel = {std::move(picture), {box.width, box.height + size * 0.4}};
        part.floats = boxed && parts.size() == 1;
    }
    return parts;
}

} // namespace pb
