#include "layout/layers/paint.h"

namespace pb {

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

    Picture content;
    if (const Value name = kind.layout(scope); !name.text.empty()) {
        if (inner.depth > limits::nesting) {
            placed.problems().error("cycle", name.place,
                                    say("the template {0} ends up drawing itself", in_quotes(name.text)),
                                    say("remove this line"));
            *inner.layers_left = -1;
        } else if (const Template* layout = placed.workshop().game().layout(name, placed.problems())) {
            draw_template(*layout, inner, content);
        }
    }
    draw_layers(kind.layers, inner, content);
    picture.add(Group{share(std::move(content)), {}, clip_path(kind, placed)});
}

Size room_needed(const GroupLayer&, const Placed& placed, bool) { return placed.square(); }

} // namespace pb
