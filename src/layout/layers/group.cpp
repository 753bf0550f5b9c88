#include "layout/layers/paint.h"

namespace pb {
namespace {

Problem too_deep(const Value& name, const Frame& innermost) {
    for (const Frame* frame = innermost.outer; frame != nullptr; frame = frame->outer) {
        if (frame->layout == innermost.layout) {
            return {Severity::error, "cycle", name.place,
                    say("the template {0} ends up drawing itself", in_quotes(name.text)), say("remove this line")};
        }
    }
    return {Severity::error, "limit", name.place, say("templates are nested deeper than the limit of 64"),
            say("merge some of them")};
}

} // namespace

void draw(const GroupLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    paint_container(kind, placed, picture);
    Fields fields;
    for (const auto& [name, phrase] : kind.fields) {
        fields.set(name, phrase(scope));
    }
    Frame inner = placed.frame.with(fields);
    inner.box = kind.padding(scope, placed.box);
    ++inner.depth;
    inner.outer = &placed.frame;

    Picture content;
    if (const Value name = kind.layout(scope); !name.text.empty()) {
        const Template* layout = inner.layout = placed.workshop().game().layout(name, placed.problems());
        if (inner.depth > limits::nesting) {
            placed.problems().add(too_deep(name, inner));
            *inner.layers_left = -1;
        } else if (layout != nullptr) {
            draw_template(*layout, inner, content);
        }
    }
    draw_layers(kind.layers, inner, content);
    picture.add(Group{share(std::move(content)), {}, clip_path(kind, placed)});
}

Size room_needed(const GroupLayer&, const Placed& placed, bool) { return placed.square(); }

} // namespace pb
