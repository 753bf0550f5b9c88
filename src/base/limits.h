// The largest jobs that are accepted. docs/limits.md states them.
#pragma once

#include <cstddef>

namespace pb::limits {

inline constexpr std::size_t file_bytes = std::size_t{64} << 20U;
inline constexpr int lines = 2'000'000;
inline constexpr std::size_t cell_characters = 100'000;
inline constexpr std::size_t unpacked_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t xml_nodes = 8'000'000; ///< tags, attributes and texts in one file
inline constexpr std::size_t sheets = 1000;
inline constexpr std::size_t columns = 1000;
inline constexpr std::size_t table_cells = 4'000'000;
inline constexpr std::size_t sheet_cells = 1'000'000; ///< filled ones, and values in JSON, TOML, a map or Markdown
inline constexpr int pieces = 100'000;
inline constexpr int cells = 250'000;
inline constexpr std::size_t pages = 20'000;
inline constexpr double pixels = 200e6;
inline constexpr double svg_copies = 100'000;
inline constexpr double svg_filter_steps = 200;
inline constexpr std::size_t formula_tokens = 1000;
inline constexpr int nesting = 64;
inline constexpr int repeats = 1000;
inline constexpr int layers_per_face = 50'000;
inline constexpr double length_mm = 20'000;
// Of a battle that the computer plays.
inline constexpr std::size_t battle_cells = 10'000;
inline constexpr std::size_t battle_units = 200;
inline constexpr std::size_t battle_objective_cells = 200;
inline constexpr int battle_turns = 200;
inline constexpr int battle_range = 30;
inline constexpr int battle_steps = 20;
inline constexpr int battle_games = 1'000'000;

} // namespace pb::limits
