#pragma once

// Drawing layers. Each kind draws itself, in a file of this folder.
#include "layout/workshop.h"

namespace pb {

/// The surroundings in which layers are drawn.
struct Frame {
    Workshop workshop;
    Scope scope;
    Rect box;                       ///< of the piece, or of the group that holds the layers
    Rect face;                      ///< of the piece, in the same coordinates
    const Message* whose = nullptr; ///< the row, for messages
    int* layers_left = nullptr;     ///< guards against repeats within repeats
    double bleed = 0;
    int nesting = 0;                  ///< how many pieces or boards this one is shown in
    double scale = 1;                 ///< printed millimetres to one of these coordinates
    int depth = 0;                    ///< how many groups it lies in
    const Frame* outer = nullptr;     ///< in which the innermost of those is drawn
    const Template* layout = nullptr; ///< that this group draws
    const Layers* layers = nullptr;   ///< that are being drawn in it
    bool in_the_way = false;          ///< a layer is drawn only to learn its shape, for text to keep clear of

    /// With `fields` in its scope. They and this frame must outlive it.
    [[nodiscard]] Frame with(const Fields& fields) const;
    [[nodiscard]] Frame reporting_to(Problems& problems) const;
};

/// The nesting of all that is drawn on a board. No board is shown that deep, so none can show itself.
inline constexpr int board_nesting = 2;

/// One layer in its place.
struct Placed {
    const Layer& layer;
    const Frame& frame;
    Rect box;

    [[nodiscard]] const Workshop& workshop() const { return frame.workshop; }
    [[nodiscard]] const Scope& scope() const { return frame.scope; }
    [[nodiscard]] Problems& problems() const { return frame.workshop.problems(); }

    /// The box, carried on into the bleed on each side where it reaches the cut.
    [[nodiscard]] Rect bleeding_box() const;
    [[nodiscard]] Role role() const;

    /// The largest square in the box: what a layer takes in a stack if it has no proportions of its own.
    [[nodiscard]] Size square() const { return box.fitting({1, 1}).size(); }
};

// `draw` paints a kind of layer in `placed.box`. `room_needed` says what it takes of that box in a stack, which is a
// row or else a column; nothing along the stack takes it out.
// NOLINTBEGIN(bugprone-macro-parentheses): a type
#define PB_DECLARE_DRAWING(Kind)                                                                                       \
    void draw(const Kind& kind, const Placed& placed, Picture& picture);                                               \
    Size room_needed(const Kind& kind, const Placed& placed, bool in_row);
// NOLINTEND(bugprone-macro-parentheses)
PB_EACH_LAYER_KIND(PB_DECLARE_DRAWING)
#undef PB_DECLARE_DRAWING

/// False if `when` or `unless` leaves it out. The fields that it names are checked all the same.
bool is_drawn(const Layer& layer, const Scope& scope);

/// The fields that the n-th drawing of a repeated layer sees, counting from 0.
Fields repeat_fields(const Layer& layer, int n);

/// Draws the layer once, in its box, with its rotation, its opacity and its shadow.
void draw_layer(const Placed& placed, Picture& picture);

/// As often as it is to be drawn, which may be never.
void draw_in_frame(const Layer& layer, const Frame& frame, Picture& picture);

void draw_layers(const Layers& layers, const Frame& frame, Picture& picture);

/// Draws a template in the frame's box, with its defaults and at its own scale.
void draw_template(const Template& layout, const Frame& frame, Picture& picture);

} // namespace pb
