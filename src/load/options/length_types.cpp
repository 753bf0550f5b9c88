// Lengths, and the points, boxes and sizes that are made of them.
#include "load/options/types.h"

namespace pb {
namespace {

constexpr double least_extent = 0.01;
constexpr Form shift_form{"a length", sentence("{0} must be a length, not {1}")};
constexpr Form length_form{"a length, zero or more", sentence("{0} must be a length, zero or more, not {1}")};
constexpr Form extent_form{"a length above zero", sentence("{0} must be a length above zero, not {1}")};
constexpr Form lengths_form{"a length or a list of lengths",
                            sentence("{0} must be a length or a list of lengths, not {1}"), Holds::various};

std::optional<Message> hint_on_pixels(const Node& node, const Asked& asked) {
    if (asked.reader.pixel > 0 || !folded(node.text).ends_with("px")) {
        return std::nullopt;
    }
    return say("say how many pixels make an inch: write resolution = 300 at the top of the game's file");
}

/// A length that is `least` or more in some room.
std::optional<Length> length_in(const Node& node, double least, double room, const Asked& asked) {
    const bool bare_number = node.number && node.text.find_first_not_of("0123456789.,- ") == std::string::npos;
    const auto length = bare_number ? Length{*node.number} : parse_relative_length(node.text, asked.reader.pixel);
    const Message hint =
        hint_on_pixels(node, asked).value_or(say(R"(write millimetres as 12, or give a unit: "9pt", "2.5in", "50%")"));
    if (length && std::abs(length->mm) > limits::length_mm) {
        asked.reader.problems.error("bad-value", node.place,
                                    say("{0} may be 20 m at most, and {1} is more", asked.key, shown(node)), hint);
        return std::nullopt;
    }
    if (length && least > 0 && length->of(room) > 0 && length->of(room) < least) {
        asked.reader.problems.error(
            "bad-value", node.place,
            say("{0} must be {1} mm at least, and {2} is less", asked.key, short_number(least), shown(node)), hint);
        return std::nullopt;
    }
    if (!length) {
        asked.reader.problems.error("bad-value", node.place,
                                    say("{0} is not a length, which {1} needs", shown(node), asked.key), hint);
        return std::nullopt;
    }
    if (least >= 0 && length->of(room) < least) {
        return asked.reject(node, hint);
    }
    return length;
}

std::optional<Length> parse_relative(const Node& node, const Type<Length>& type, const Asked& asked) {
    constexpr double ample_room = 10'000; // shares of it are positive after any subtraction
    return length_in(node, type.least, ample_room, asked);
}

std::optional<double> parse_mm(const Node& node, const Type<double>& type, const Asked& asked) {
    const auto length = length_in(node, type.least, 0, asked);
    return length ? std::optional(length->mm) : std::nullopt;
}

constexpr Type<Length> coordinate{
    .form = shift_form, .parse = parse_relative, .parses_blank = true, .least = -limits::length_mm};

Offset offset_of(const Node& x, const Node& y, const Asked& asked) {
    return {{formula_of<Length>(x, coordinate, asked)}, {formula_of<Length>(y, coordinate, asked)}};
}

bool is_pair(const Node& node, const Asked& asked) {
    if (!node.is_list() || node.items.size() != 2) {
        asked.reject(node, say("a point is two lengths in brackets, such as [10, 5]"));
        return false;
    }
    return true;
}

std::optional<Offset> parse_offset(const Node& node, const Type<Offset>&, const Asked& asked) {
    return is_pair(node, asked) ? std::optional(offset_of(node.items[0], node.items[1], asked)) : std::nullopt;
}

std::optional<Point> parse_point(const Node& node, const Type<Point>&, const Asked& asked) {
    if (!is_pair(node, asked)) {
        return std::nullopt;
    }
    const auto mm = [&](const Node& part) { return parse_relative(part, coordinate, asked).value_or(Length{}).mm; };
    return Point{mm(node.items[0]), mm(node.items[1])};
}

std::optional<std::vector<Offset>> parse_points(const Node& node, const Type<std::vector<Offset>>& type,
                                                const Asked& asked) {
    std::vector<Offset> all;
    for (const Node* item : node.each()) {
        all.push_back(types::point.read(*item, asked).value_or(Offset{}));
    }
    if (static_cast<double>(all.size()) < type.least) {
        return asked.reject(node, say("give {0} points at least", short_number(type.least)));
    }
    return all;
}

std::optional<Box> parse_box(const Node& node, const Type<Box>&, const Asked& asked) {
    if (!node.is_list() || node.items.size() != 4) {
        return asked.reject(node, say("write four lengths in brackets, such as [4, 4, 55, 10]"));
    }
    const Box box{offset_of(node.items[0], node.items[1], asked), offset_of(node.items[2], node.items[3], asked),
                  node.place};
    const auto is_negative = [](const Measure& side) {
        return side.length.constant.mm < 0 && side.length.constant.percent <= 0;
    };
    if (is_negative(box.size.x) || is_negative(box.size.y)) {
        return asked.reject(node, say("neither the width nor the height may be negative"));
    }
    return box;
}

std::vector<Measure> measures_of(const Node& node, const Asked& asked) {
    std::vector<Measure> all;
    for (const Node* item : node.each()) {
        all.push_back({formula_of<Length>(*item, types::shift, asked)});
    }
    return all;
}

std::optional<Insets> parse_insets(const Node& node, const Type<Insets>&, const Asked& asked) {
    Insets insets{measures_of(node, asked)};
    if (insets.sides.size() == 3 || insets.sides.size() > 4) {
        return asked.reject(node, say("give one length, [down, across] or [top, right, bottom, left]"));
    }
    return insets;
}

std::optional<Size> parse_size(const Node& node, const Type<Size>&, const Asked& asked) {
    std::optional<Size> size = parse_piece_size(node.text, asked.reader.pixel);
    if (node.is_list() && node.items.size() == 2) {
        const Point both = types::point_mm.read(node, asked).value_or(Point{});
        size = Size{both.x, both.y};
    } else if (const auto side = parse_length(node.text, 0, asked.reader.pixel)) {
        size = Size{*side, *side};
    }
    if (!size || size->shorter() < 1) {
        if (auto hint = hint_on_pixels(node, asked)) {
            return asked.reject(node, std::move(*hint));
        }
        const Strings names = piece_size_names();
        return asked.reject(
            node, did_you_mean(node.text, names)
                      .value_or(say("write [width, height], 1 mm at least, or choose from: {0}", joined(names, ", "))));
    }
    return size;
}

} // namespace

namespace types {

constexpr Type<Length> shift{.form = shift_form, .parse = parse_relative, .least = -limits::length_mm};
constexpr Type<Length> length{.form = length_form, .parse = parse_relative};
constexpr Type<Length> extent{.form = extent_form, .parse = parse_relative, .least = least_extent};
constexpr Type<double> length_mm{.form = length_form, .parse = parse_mm};
constexpr Type<double> extent_mm{.form = extent_form, .parse = parse_mm, .least = least_extent};
constexpr Type<Point> point_mm{forms::point, parse_point, true};
constexpr Type<Size> size{forms::size, parse_size};
constexpr Type<Offset> point{forms::point, parse_offset, true};
constexpr Type<Box> box{
    {"[x, y, width, height]", sentence("{0} must be [x, y, width, height], not {1}"), Holds::list}, parse_box, true};
constexpr Type<Insets> insets{lengths_form, parse_insets, true};
constexpr Type<Dashes> dashes{lengths_form, [](const Node& node, const auto&, const Asked& asked) {
                                  return std::optional(Dashes{measures_of(node, asked), node.place});
                              }};

Type<std::vector<Offset>> points(int least) {
    return {.form = {"a list of [x, y]", sentence("{0} must be a list of [x, y], not {1}"), Holds::list},
            .parse = parse_points,
            .parses_blank = true,
            .least = 1.0 * least};
}

} // namespace types

} // namespace pb
