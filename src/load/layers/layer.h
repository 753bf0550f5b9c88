// Reading layers. Each kind declares its own options, in a file of this folder.
#pragma once

#include "load/options/options.h"
#include "model/template.h"

namespace pb {

#define PB_DECLARE_OPTIONS(Kind) void declare(Options& options, Kind& layer); // NOLINT(bugprone-macro-parentheses)
PB_EACH_LAYER_KIND(PB_DECLARE_OPTIONS)
#undef PB_DECLARE_OPTIONS

/// Nothing, and reported, if it has no known type.
std::optional<Layer> read_layer(const Node& table, const Reader& reader);
const Schema& layer_schema();

/// Whether a `symbol` layer can draw it.
bool is_unit_symbol(std::string_view text);

namespace types {
extern const Type<Layers> layers;
extern const Type<std::vector<DataColumn>> data_columns;
extern const Type<Path> path;
} // namespace types

// Options that several kinds have.
void declare_paint(Options& options, Paint& paint);
void declare_line_style(Options& options, Pen& pen);
void declare_halos(Options& options, Layer& layer);
void declare_radius(Options& options, Measure& radius);
void declare_clip(Options& options, Formula<Clip>& clip);

} // namespace pb
