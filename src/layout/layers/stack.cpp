// A row or a column whose layers take the room that they need and push the next along.
#include "layout/layers/paint.h"

#include <deque>

namespace pb {

namespace {

/// The n-th drawing of one layer. Its frame points into it, so it stays where it was made.
struct Member {
    Member(const Layer& drawn, int n, const Frame& stack, const Rect& room)
        : layer(drawn), fields(repeat_fields(drawn, n)),
          problems(stack.workshop.problems(), {.layer = drawn.name}, drawn.allowed),
          frame(stack.with(fields).reporting_to(problems)) {
        frame.box = room;
        frame.layers = nullptr; // its own have no place but the one that the stack gives them
        frame.outer = &stack;
    }

    const Layer& layer;
    Fields fields;
    Problems problems;
    Frame frame;
    Size size;
    bool grows = false;
};

struct Arrangement {
    std::deque<Member> members;
    bool row = false;
    double gap = 0;

    [[nodiscard]] double& along(Size& size) const { return row ? size.width : size.height; }
    [[nodiscard]] double& across(Size& size) const { return row ? size.height : size.width; }

    /// Along the stack with its gaps, and across its broadest member.
    Size extent() {
        Size total;
        for (Member& member : members) {
            along(total) += along(member.size) + (&member == &members.front() ? 0 : gap);
            across(total) = std::max(across(total), across(member.size));
        }
        return total;
    }
};

void measure(Member& member, bool row) {
    const Layer& layer = member.layer;
    const Scope& scope = member.frame.scope;
    const Rect& room = member.frame.box;
    Rect outer = layer.box ? (*layer.box)(scope, room) : room;
    outer.width = layer.width.given() ? layer.width(scope, room.width) : outer.width;
    outer.height = layer.height.given() ? layer.height(scope, room.height) : outer.height;
    member.size = outer.size();
    member.grows = layer.grow(scope);

    const bool fixed_along = layer.box || (row ? layer.width : layer.height).given();
    const bool fixed_across = layer.box || (row ? layer.height : layer.width).given();
    if (!fixed_along && member.grows) {
        (row ? member.size.width : member.size.height) = 0;
    } else if (!fixed_along) {
        const Placed placed{layer, member.frame, layer.inset(scope, outer)};
        const Size needed = std::visit([&](const auto& kind) { return room_needed(kind, placed, row); }, layer.kind);
        member.size = needed.shorter() > 0 ? Size{needed.width + outer.width - placed.box.width,
                                                  needed.height + outer.height - placed.box.height}
                                           : Size{};
    } else if (!fixed_across && !member.grows &&
               std::visit([](const auto& kind) { return kind.stays_square; }, layer.kind)) {
        member.size = {member.size.shorter(), member.size.shorter()};
    }
}

Arrangement arrange(const StackLayer& stack, const Placed& placed) {
    Arrangement arrangement{{}, stack.is_row(placed.scope()), stack.gap(placed.scope())};
    const Rect room = stack.padding(placed.scope(), placed.box);
    for (const Layer& layer : stack.layers) {
        for (int n = 0, count = 1; n<count&& * placed.frame.layers_left> 0; ++n) {
            Member& member = arrangement.members.emplace_back(layer, n, placed.frame, room);
            const bool drawn = is_drawn(layer, member.frame.scope);
            count = drawn ? layer.repeat(member.frame.scope) : count;
            if (drawn && n < count) {
                measure(member, arrangement.row);
            }
            if (!member.grows && arrangement.along(member.size) <= 0) {
                arrangement.members.pop_back();
            }
        }
    }
    return arrangement;
}

/// Gives spare room to the members that grow, or takes what is lacking from texts that shrink. Returns what is left.
double share_out(Arrangement& arrangement, double spare) {
    const auto weight = [&](Member& member) {
        if (spare >= 0) {
            return member.grows ? 1.0 : 0.0;
        }
        const auto* text = std::get_if<TextLayer>(&member.layer.kind);
        return text != nullptr && text->shrinks(member.frame.scope) ? arrangement.along(member.size) : 0;
    };
    double total = 0;
    for (Member& member : arrangement.members) {
        total += weight(member);
    }
    if (total <= 0 || total + spare <= 0) {
        return spare;
    }
    for (Member& member : arrangement.members) {
        arrangement.along(member.size) += spare * weight(member) / total;
    }
    return 0;
}

} // namespace

void draw(const StackLayer& kind, const Placed& placed, Picture& picture) {
    constexpr double slack = 0.3;
    const Scope& scope = placed.scope();
    paint_container(kind, placed, picture);
    Arrangement arrangement = arrange(kind, placed);
    const bool row = arrangement.row;
    const Rect room = kind.padding(scope, placed.box);
    const Size extent = arrangement.extent();
    const double spare = share_out(arrangement, row ? room.width - extent.width : room.height - extent.height);
    if (spare < -slack) {
        placed.workshop().warn("text-overflow", placed.layer.place, *placed.frame.whose,
                               say("the layers overflow this stack"),
                               say(R"(shorten the text, enlarge the stack, or give its text fit = "shrink")"));
    }

    const Point shares{kind.share_left(scope).value_or(row ? 0 : 0.5), kind.share_above(scope).value_or(row ? 0.5 : 0)};
    double at = spare * (row ? shares.x : shares.y);
    Picture content;
    for (Member& member : arrangement.members) {
        const Point corner = row ? Point{at, (room.height - member.size.height) * shares.y}
                                 : Point{(room.width - member.size.width) * shares.x, at};
        const Rect outer = Rect::of(member.size).moved(room.origin() + corner);
        draw_layer({member.layer, member.frame, member.layer.inset(member.frame.scope, outer)}, content);
        at += arrangement.along(member.size) + arrangement.gap;
    }
    picture.add(Group{share(std::move(content)), {}, clip_path(kind, placed)});
}

Size room_needed(const StackLayer& kind, const Placed& placed, bool in_row) {
    const Size room = placed.box.size();
    const Size inner = kind.padding(placed.scope(), placed.box).size();
    const Size content = arrange(kind, placed).extent();
    if (content.shorter() <= 0) {
        return {};
    }
    return in_row ? Size{content.width + room.width - inner.width, room.height}
                  : Size{room.width, content.height + room.height - inner.height};
}

} // namespace pb
