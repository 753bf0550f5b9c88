// Kinds of ground and of landmark.
#pragma once

#include "base/colour.h"
#include "base/quantity.h"
#include "model/board/kinds.h"
#include "model/measures.h"

namespace pb {

enum class TerrainLook { none, wood, hill, marsh, water, field, village, town };
enum class Pattern { none, dots, hatch, cross, lines, waves };

/// The terrain of a cell that names none.
inline constexpr std::string_view open_ground = "clear";

/// One of the strokes that a line of the game's own is drawn with. Lengths are for the usual cell.
struct LineStroke {
    enum class Motif { line, ticks, hachures, teeth, dots, crosses, zigzag, battlements };

    Motif motif = Motif::line;
    std::optional<Colour> colour;
    double width = 0;
    Dashes dashes;
    double size = 0;
    double gap = 0;
    Length offset; ///< to the right of its course
};

struct Terrain {
    std::string name;
    std::string title; ///< in the legend
    Value key;         ///< its letter in a board's block
    std::optional<TerrainLook> look;
    std::optional<int> level;
    std::vector<Value> with; ///< the terrains that its cells also are
    std::optional<Colour> fill;
    Pattern pattern = Pattern::none;
    std::optional<Value> symbol;
    Length symbol_size;
    std::optional<Colour> colour;
    bool impassable = false;
    std::optional<double> move;
    Fields traits; ///< every key, the game's own too
    Written<std::vector<LineStroke>> strokes;
    bool along_edges = false; ///< its lines, unless they say otherwise

    /// Whether lines can have it as their type.
    [[nodiscard]] bool is_line() const { return !strokes.value.empty(); }
    [[nodiscard]] bool is_settlement() const { return look == TerrainLook::village || look == TerrainLook::town; }
};

struct LandmarkType {
    std::string name;
    std::string title;
    Value file;
};

/// One thing that a legend can show: a terrain or a landmark, with the line or the crossing that has the same name.
struct Sample {
    std::string name;
    std::optional<LineType> line = {};
    std::optional<CrossingType> crossing = {};
};

} // namespace pb
