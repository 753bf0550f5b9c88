// The few kinds of each thing on a board, and the words for them.
#pragma once

#include "base/names.h"

#include <array>
#include <optional>

namespace pb {

enum class BoardFrame { map, plain, join };
enum class SetUp { dots, counters, none };
enum class CellIds { cells, edges, none };

/// A line of the game's `own` is drawn with the strokes of a terrain.
enum class LineType { river, stream, road, track, railway, own };
inline constexpr std::array<Keyword<LineType>, 6> line_types{{{"river", LineType::river},
                                                              {"stream", LineType::stream},
                                                              {"road", LineType::road},
                                                              {"highway", LineType::road},
                                                              {"track", LineType::track},
                                                              {"railway", LineType::railway}}};

enum class CrossingType { bridge, ford, none };
inline constexpr std::array<Keyword<CrossingType>, 3> crossing_types{
    {{"bridge", CrossingType::bridge}, {"ford", CrossingType::ford}, {"none", CrossingType::none}}};

enum class ArrowType { attack, retreat, front };
inline constexpr std::array<Keyword<ArrowType>, 3> arrow_types{
    {{"attack", ArrowType::attack}, {"retreat", ArrowType::retreat}, {"front", ArrowType::front}}};

inline std::string name_of(LineType type) { return keyword_for(line_types, type); }
inline std::string name_of(CrossingType type) { return keyword_for(crossing_types, type); }
inline std::string name_of(ArrowType type) { return keyword_for(arrow_types, type); }

} // namespace pb
