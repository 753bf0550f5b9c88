// A row or a column whose layers take the room that they need and push the next along.
#include "layout/layer.h"

#include <deque>

namespace pb {
namespace {

/// One drawing of one layer, with the scope that it points to.
struct Member {
    Node fields;
    Scope scope;
    Frame frame;
    std::optional<Layer> layer;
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

Arrangement arrange(const Layer& stack);

/// What a layer needs of `layer.box`, which is all the room on offer. Zero along the stack takes it out.
Size needed_size(const Layer& layer, bool row) {
    const Size room = layer.box.size();
    if (layer.type == "text") {
        const Size size = text_size(layer);
        return row ? Size{size.width, size.width > 0 ? room.height : 0} : Size{room.width, size.height};
    }
    if (layer.type == "stack") {
        const Size inner = layer.settings.inset("padding", layer.box).size();
        const Size content = arrange(layer).extent();
        const Size padded = content.shorter() > 0 ? Size{content.width + room.width - inner.width,
                                                         content.height + room.height - inner.height}
                                                  : Size{};
        return row ? Size{padded.width, room.height} : Size{room.width, padded.height};
    }
    if (layer.type == "image") {
        const Node file = layer.settings.value("file");
        const SharedImage image = trimmed(file.text).empty() ? nullptr : layer.studio().image(file);
        return image ? layer.box.fitting(image->size).size() : Size{};
    }
    if (is_one_of(layer.type, "table odds board")) {
        return figure_size(layer);
    }
    if (layer.type == "line") {
        const double width = layer.settings.length("stroke_width");
        return row ? Size{width, room.height} : Size{room.width, width};
    }
    return layer.box.fitting(layer.type == "symbol" ? Size{3, 2} : Size{1, 1}).size();
}

void measure(Member& member, Layer& layer, bool row) {
    const Settings& settings = layer.settings;
    const Rect& room = member.frame.box;
    member.grows = settings.flag("grow");
    Rect outer = settings.box("box", room);
    outer.width = settings.has("width") ? settings.length("width", room.width) : outer.width;
    outer.height = settings.has("height") ? settings.length("height", room.height) : outer.height;
    member.size = outer.size();
    const bool fixed = settings.has("box") || settings.has(row ? "width" : "height");
    if (!fixed && member.grows) {
        (row ? member.size.width : member.size.height) = 0;
    } else if (!fixed) {
        layer.box = settings.inset("inset", outer);
        const Size needed = needed_size(layer, row);
        member.size = needed.shorter() > 0 ? Size{needed.width + outer.width - layer.box.width,
                                                  needed.height + outer.height - layer.box.height}
                                           : Size{};
    } else if (!settings.has("box") && !settings.has(row ? "height" : "width") && !member.grows &&
               is_one_of(layer.type, "ellipse circle polygon")) {
        member.size = {member.size.shorter(), member.size.shorter()};
    }
}

/// Returns how many times the layer repeats, once that is known.
std::optional<int> add_member(Arrangement& arrangement, const Node& table, int n, const Layer& stack) {
    Member& member = arrangement.members.emplace_back();
    member.fields = table.find("repeat") != nullptr ? repeat_fields(n) : Node{};
    member.scope = stack.frame->scope->with(member.fields);
    member.frame = *stack.frame;
    member.frame.scope = &member.scope;
    member.frame.box = stack.settings.inset("padding", stack.box);
    member.layer = open_layer(table, member.frame);
    const auto count = member.layer ? std::optional(repeats_of(*member.layer)) : std::nullopt;
    if (member.layer && n < count) {
        measure(member, *member.layer, arrangement.row);
    }
    if (!member.grows && arrangement.along(member.size) <= 0) {
        arrangement.members.pop_back();
    }
    return count;
}

Arrangement arrange(const Layer& stack) {
    Arrangement arrangement;
    arrangement.row = stack.settings.choice("direction") == "row";
    arrangement.gap = stack.settings.length("gap");
    for (const Node& table : stack.settings.raw("layer").items) {
        for (int n = 0, count = 1; n<count&& * stack.frame->layers_left> 0; ++n) {
            count = add_member(arrangement, table, n, stack).value_or(count);
        }
    }
    return arrangement;
}

/// Gives spare room to the members that grow, or takes what is lacking from texts that shrink. Returns what is left.
double share_out(Arrangement& arrangement, double spare) {
    const auto takes_part = [&](const Member& member) {
        return spare >= 0
                   ? member.grows
                   : member.layer && member.layer->type == "text" && member.layer->settings.choice("fit") == "shrink";
    };
    const auto weight = [&](Member& member) {
        return !takes_part(member) ? 0 : spare >= 0 ? 1 : arrangement.along(member.size);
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

double share_before(const std::string& alignment, double otherwise) {
    return alignment.empty()                       ? otherwise
           : is_one_of(alignment, "left top")      ? 0
           : is_one_of(alignment, "centre middle") ? 0.5
                                                   : 1;
}

} // namespace

void draw_stack(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    draw_panel(layer, picture);
    Arrangement arrangement = arrange(layer);
    const bool row = arrangement.row;
    const Rect room = settings.inset("padding", layer.box);
    const Size extent = arrangement.extent();
    const double spare = share_out(arrangement, row ? room.width - extent.width : room.height - extent.height);
    if (spare < -0.3) {
        settings.problems().warning("text-overflow", settings.table().place,
                                    "the layers of " + layer.frame->whose + " overflow this stack",
                                    "shorten the text, enlarge the stack, or give its text fit = \"shrink\"");
    }
    const Point shares{share_before(settings.choice("align"), row ? 0 : 0.5),
                       share_before(settings.choice("valign"), row ? 0.5 : 0)};
    double at = spare * (row ? shares.x : shares.y);
    Picture content;
    for (Member& member : arrangement.members) {
        const Point corner = row ? Point{at, (room.height - member.size.height) * shares.y}
                                 : Point{(room.width - member.size.width) * shares.x, at};
        if (member.layer) {
            member.layer->box =
                member.layer->settings.inset("inset", Rect::of(member.size).moved(room.origin() + corner));
            draw_layer(*member.layer, content);
        }
        at += arrangement.along(member.size) + arrangement.gap;
    }
    picture.add(Group{share(std::move(content)), {}, clip_of(layer)});
}

} // namespace pb
