#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr std::array<Keyword<bool>, 2> row_words{{{"column", false}, {"row", true}}};
constexpr std::array<Keyword<double>, 3> shares_left{{{"left", 0}, {"centre", 0.5}, {"right", 1}}};
constexpr std::array<Keyword<double>, 3> shares_above{{{"top", 0}, {"middle", 0.5}, {"bottom", 1}}};

void declare_container(Options& options, Container& layer) {
    options.add("layer", layer.layers, types::layers, "", "The layers inside, placed from this one's corner.");
    options.add("padding", layer.padding, types::insets, "", "Room inside the box, written like `inset`.");
    declare_clip(options, layer.clip);
    declare_paint(options, layer.paint);
    declare_radius(options, layer.radius);
}

} // namespace

void declare(Options& options, GroupLayer& layer) {
    options.add("template", layer.layout, types::phrase, "", "A template to draw in the box, under its layers.");
    options.add("fields", layer.fields, types::named_phrases, "", "Fields for the layers inside.");
    options.add("each", layer.each, types::phrase, "",
                "A table or a component. The group is drawn for each row, with its fields, side by side in the box.");
    options.add("across", layer.across, types::count, "4", "With `each`: the most in a line.");
    options.add("line_height", layer.line_height, types::extent, "",
                "With `each`: of a line, so that more run on below the box. Without it, they share the box.");
    declare_container(options, layer);
    if (FieldUses* uses = options.reader().uses) {
        uses->any = uses->any || layer.layout.given;
        if (!layer.fields.empty() || layer.each.given) {
            uses->make_uncertain();
        }
    }
}

void declare(Options& options, StackLayer& layer) {
    options.add("direction", layer.is_row, types::choice(row_words), "column",
                "Which way the layers follow each other.");
    options.add("gap", layer.gap, types::length, "0", "Between layers.");
    options.add("align", layer.share_left, types::choice(shares_left), "",
                "Across: left for a row, centre for a column, unless told.");
    options.add("valign", layer.share_above, types::choice(shares_above), "",
                "Down: top for a column, middle for a row, unless told.");
    declare_container(options, layer);
}

} // namespace pb
