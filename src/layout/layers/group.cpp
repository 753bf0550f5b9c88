#include "layout/layers/paint.h"

namespace pb {
namespace {

Problem too_deep(const Value& name, const Frame& innermost) {
    for (const Frame* frame = innermost.outer; frame != nullptr; frame = frame->outer) {
        if (frame->layout == innermost.layout && frame->depth < innermost.depth) {
            return {Severity::error, "cycle", name.place,
                    say("the template {0} ends up drawing itself", in_quotes(name.text)), say("remove this line")};
        }
    }
    return {Severity::error, "limit", name.place, say("templates are nested deeper than the limit of 64"),
            say("merge some of them")};
}

void draw_contents(const GroupLayer& kind, const Frame& frame, const Rect& box, Picture& content) {
    Problems& problems = frame.workshop.problems();
    Fields fields;
    for (const auto& [name, phrase] : kind.fields) {
        fields.set(name, phrase(frame.scope));
    }
    Frame inner = frame.with(fields);
    inner.box = box;
    ++inner.depth;
    inner.outer = &frame;

    if (const Value name = kind.layout(frame.scope); !name.text.empty()) {
        const Template* layout = inner.layout = frame.workshop.game().layout(name, problems);
        if (inner.depth > limits::nesting) {
            problems.add(too_deep(name, inner));
            *inner.layers_left = -1;
        } else if (layout != nullptr) {
            draw_template(*layout, inner, content);
        }
    }
    draw_layers(kind.layers, inner, content);
}

/// In lines that are as even as they can be.
void draw_for_each(const GroupLayer& kind, const Rows& rows, const Frame& frame, const Rect& box, Picture& content) {
    const std::size_t count = rows.items.size();
    const auto most_across = static_cast<std::size_t>(std::max(1, kind.across(frame.scope)));
    const std::size_t lines = std::max<std::size_t>(1, (count + most_across - 1) / most_across);
    const std::size_t across = std::max<std::size_t>(1, (count + lines - 1) / lines);
    const Size cell{box.width / static_cast<double>(across), kind.line_height.given()
                                                                 ? kind.line_height(frame.scope, box.height)
                                                                 : box.height / static_cast<double>(lines)};
    for (std::size_t n = 0; n != count && *frame.layers_left > 0; ++n) {
        const std::size_t line = n / across;
        const Point corner{cell.width * static_cast<double>(n % across), cell.height * static_cast<double>(line)};
        draw_contents(kind, frame.with(rows.items[n].fields), Rect::of(cell).moved(box.origin() + corner), content);
    }
}

} // namespace

void draw(const GroupLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    paint_container(kind, placed, picture);
    const Rect box = kind.padding(scope, placed.box);
    Picture content;
    if (!kind.each.given) {
        draw_contents(kind, placed.frame, box, content);
    } else if (const Rows* rows = placed.workshop().game().rows(kind.each(scope), placed.problems())) {
        draw_for_each(kind, *rows, placed.frame, box, content);
    }
    picture.add(Group{share(std::move(content)), {}, clip_path(kind, placed)});
}

Size room_needed(const GroupLayer&, const Placed& placed, bool) { return placed.square(); }

} // namespace pb
