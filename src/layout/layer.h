// What the drawing of every kind of layer shares.
#pragma once

#include "game/settings.h"
#include "layout/studio.h"

namespace pb {

/// The surroundings in which layers are drawn.
struct Frame {
    const Studio* studio = nullptr;
    const Scope* scope = nullptr;
    Rect box;  ///< of the piece, or of the group that holds the layers
    Rect face; ///< of the piece, in the same coordinates
    double bleed = 0;
    double scale = 1;  ///< printed millimetres to one of these coordinates
    std::string whose; ///< the row, for messages
    int depth = 0;
    int* layers_left = nullptr; ///< guards against repeats within repeats
    int nesting = 0;            ///< how many pieces or boards this one is shown in
};

/// The nesting of all that is drawn on a board. No board is shown that deep, so none can show itself.
inline constexpr int board_nesting = 2;

/// One layer in its place.
struct Layer {
    Settings settings;
    std::string type;
    const Frame* frame = nullptr;
    Rect box;

    [[nodiscard]] const Studio& studio() const { return *frame->studio; }
    /// The box, carried on into the bleed on each side where it reaches the cut.
    [[nodiscard]] Rect bleeding_box() const;
    [[nodiscard]] Role role() const;
};

/// Nothing for a layer that `when` or `unless` leaves out, or that has no valid type.
std::optional<Layer> open_layer(const Node& table, const Frame& frame);
/// How often the layer is drawn.
int repeats_of(const Layer& layer);
/// The fields that the n-th of those drawings sees, counting from 0.
Node repeat_fields(int n);
/// Draws the layer once, in its box, with its rotation and opacity.
void draw_layer(const Layer& layer, Picture& picture);

void draw_layers(const std::vector<Node>& layers, const Frame& frame, Picture& picture);
/// Draws a template in the frame's box, with its defaults and at its own scale.
void draw_template(const Template& layout, const Frame& frame, Picture& picture);

// The kinds of layer.
void draw_shape(const Layer& layer, Picture& picture);
/// A group's or a stack's own fill and stroke.
void draw_panel(const Layer& layer, Picture& picture);
std::optional<Path> clip_of(const Layer& layer);
void draw_text(const Layer& layer, Picture& picture);
void draw_image(const Layer& layer, Picture& picture);
void draw_symbol(const Layer& layer, Picture& picture);
void draw_stack(const Layer& layer, Picture& picture);
void draw_table_layer(const Layer& layer, Picture& picture);
void draw_piece_layer(const Layer& layer, Picture& picture);
void draw_board_layer(const Layer& layer, Picture& picture);
void draw_terrain_layer(const Layer& layer, Picture& picture);
/// The room that a table, odds or a board take of their box.
Size figure_size(const Layer& layer);

/// The room that the layer's text needs in the width of its box.
Size text_size(const Layer& layer);

} // namespace pb
