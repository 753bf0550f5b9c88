#include "load/layers/layer.h"
#include "load/options/keywords.h"

namespace pb {

void declare(Options& options, PieceLayer& layer) {
    options.need("from", layer.from, types::phrase, R"("units")", "The component that has it.");
    options.add("where", layer.where, types::matcher, "", "The first row that matches is drawn, as large as the box.");
    options.add("face", layer.reverse, types::choice(reverse_words), "front", "Which side.");
}

void declare(Options& options, BoardLayer& layer) {
    options.need("from", layer.from, types::phrase, R"("map")", "The board to draw, as large as the box.");
    options.add("legend", layer.legend, types::flag, "false", "Adds its legend below.");
    options.add("setup", layer.set_up, types::choice(set_up_words), "", "How a board's places are shown here.");
}

void declare(Options& options, TerrainLayer& layer) {
    options.need("terrain", layer.terrain, types::phrase, R"("wood")",
                 "A terrain, or river, stream, road, track, railway, bridge or ford.");
    options.add("board", layer.board, types::phrase, "", "The board whose theme and shape of cell it has.");
}

} // namespace pb
