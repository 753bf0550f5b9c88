#include "layout/layers/flow.h"
#include "layout/markup.h"
#include "picture/bend.h"

namespace pb {

namespace {

TextStyle style_of(const TextLayer& text, const Placed& placed) {
    const Scope& scope = placed.scope();
    TextStyle style;
    style.font = placed.workshop().font(text.font(scope));
    style.size = text.size(scope, placed.box.height);
    style.weight = text.weight(scope);
    style.italic = text.italic(scope);
    style.colour = text.colour(scope).value_or(soft_black);
    style.align = text.align(scope);
    style.line_height = text.line_height(scope);
    style.letter_spacing = text.letter_spacing(scope, style.size);
    style.paragraph_spacing = text.paragraph_spacing(scope, style.size) / style.size;
    style.wrap = text.wrap(scope);
    style.hyphenate = text.hyphenate(scope).value_or(style.align == Align::justify);
    style.language = folded(text.language(scope).text);
    if (const auto outline = text.outline(scope)) {
        style.outline = Stroke{*outline, 2 * text.outline_width(scope, style.size), Cap::round};
    }
    return style;
}

/// Each grows about its own middle. `size` and `offset` are in ems.
void resize_icons(Spans& spans, double size, double offset) {
    constexpr double largest = 20;
    size = std::min(size, largest);
    for (Span& span : spans) {
        if (span.icon) {
            Picture moved;
            moved.add(Group{span.icon, Transform::move({0, (1 - size) / 2 + offset}) * Transform::scale(size)});
            span.icon = share(std::move(moved));
            span.icon_width *= size;
        }
    }
}

Spans spans_of(const TextLayer& text, const Value& words, const TextStyle& style, const Placed& placed) {
    const Scope& scope = placed.scope();
    Spans spans =
        parse_markup(words, style.colour, placed.workshop(), text.markup(scope) ? Markup::full : Markup::none);
    if (const Value bullet = text.bullet(scope); !bullet.blank()) {
        spans = with_hanging_bullets(std::move(spans), parse_markup(bullet, style.colour, placed.workshop()));
    }
    if (text.icon_size.given() || text.icon_offset.given()) {
        resize_icons(spans, text.icon_size(scope, style.size) / style.size,
                     text.icon_offset(scope, style.size) / style.size);
    }
    if (const LetterCase letters = text.letter_case(placed.scope()); letters != LetterCase::typed) {
        for (Span& span : spans) {
            span.text = letters == LetterCase::upper ? upper_case(span.text) : lower_case(span.text);
        }
    }
    return spans;
}

Value words_of(const TextLayer& text, const Placed& placed) {
    const Phrase* phrase = text.text.get(placed.problems());
    return phrase != nullptr ? (*phrase)(placed.scope()) : Value{};
}

double share_above(VerticalAlign align) {
    if (align == VerticalAlign::middle) {
        return 0.5;
    }
    return align == VerticalAlign::bottom ? 1 : 0;
}

/// How long a line may be on a circle, within a box of that width.
double length_of_arc(double radius, double width) {
    constexpr double most_of_a_circle = radians(330);
    constexpr double slack = 0.01;
    return radius * (width + slack >= 2 * radius ? most_of_a_circle : 2 * std::asin(width / (2 * radius)));
}

/// Sets a text in a box, or in what is left of it.
struct TextSetting {
    const Spans& spans;
    TextStyle style;
    std::optional<double> smallest;
    const Placed& placed;

    [[nodiscard]] TextBlock in(Size box) const { return placed.workshop().type().set(spans, style, box, smallest); }

    [[nodiscard]] TextBlock flowing(const TextObstacles& obstacles, double above) {
        style.room = [&obstacles, above](double top, double bottom) {
            return obstacles.room(top + above, bottom + above);
        };
        return in({placed.box.width, placed.box.height - above});
    }
};

/// Lower down it meets other obstacles, so it is set again at each height that is tried. Returns that height.
double lower_among(const TextObstacles& obstacles, TextSetting& setting, double share, TextBlock& block) {
    constexpr int halvings = 5;
    double above = 0;
    double too_low = setting.placed.box.height;
    for (int n = 0; n < halvings && share > 0 && !block.overflows; ++n) {
        const double tried = n == 0 ? (too_low - block.size.height) * share : (above + too_low) / 2;
        TextBlock lower = setting.flowing(obstacles, tried);
        const double wanted = (setting.placed.box.height - lower.size.height) * share;
        if (tried > 0 && !lower.overflows && lower.type_size >= block.type_size && tried <= wanted + 1e-6) {
            block = std::move(lower);
            above = tried;
        } else {
            too_low = tried;
        }
    }
    return above;
}

/// The circle touches the top of the text, or its bottom if the radius is negative.
Picture round_circle(const TextBlock& block, double width, double radius) {
    const Point centre{width / 2, radius > 0 ? radius : block.size.height + radius};
    return bent(block.picture, [&](Point middle) {
        const double reach = std::copysign(std::max(std::abs(centre.y - middle.y), block.type_size / 2), radius);
        return Transform::rotate((middle.x - centre.x) / reach / radians(1), centre) *
               Transform::move({centre.x - middle.x, 0});
    });
}

} // namespace

void draw(const TextLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const Value words = words_of(kind, placed);
    const TextStyle style = style_of(kind, placed);
    if (words.blank()) {
        return;
    }
    const auto smallest =
        kind.shrinks(scope) ? std::optional(kind.least_size(scope, style.size) / placed.frame.scale) : std::nullopt;
    const Spans spans = spans_of(kind, words, style, placed);
    TextSetting setting{spans, style, smallest, placed};
    const double radius = kind.arc(scope, placed.box.width);
    const TextObstacles obstacles(kind.around, kind.around_gap(scope), placed);
    const bool flows = !obstacles.empty() && radius == 0;
    Size room = placed.box.size();
    if (radius != 0) {
        setting.style.wrap = false;
        room.width =
            length_of_arc(std::max(std::abs(radius) - style.size * style.line_height / 2, style.size), room.width);
    }
    TextBlock block = flows ? setting.flowing(obstacles, 0) : setting.in(room);

    // Text that fits but for its line spacing is centred, so that the letters stay in the box.
    const double spare = room.height - block.size.height;
    const double share =
        share_above(spare < 0 && !block.overflows ? VerticalAlign::middle : kind.vertical_align(scope));
    const double above = flows && spare > 0 ? lower_among(obstacles, setting, share, block) : spare * share;
    if (radius != 0) {
        block.picture = round_circle(block, room.width, radius);
    }
    block.type_size *= placed.frame.scale;
    placed.workshop().report(block, words.place, *placed.frame.whose);
    picture.place(std::move(block.picture),
                  Transform::move(placed.box.origin() + Point{(placed.box.width - room.width) / 2, above}));
}

Size room_needed(const TextLayer& kind, const Placed& placed, bool in_row) {
    const Value words = words_of(kind, placed);
    if (words.blank()) {
        return {};
    }
    const TextStyle style = style_of(kind, placed);
    const Rect& room = placed.box;
    const Size size =
        placed.workshop().type().set(spans_of(kind, words, style, placed), style, {room.width, any_height}).size;
    return in_row ? Size{size.width, room.height} : Size{room.width, size.height};
}

} // namespace pb
