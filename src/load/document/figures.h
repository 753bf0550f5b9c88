#pragma once

// `[figure.NAME]`, and the pictures that a document names.
#include "load/loading.h"

namespace pb {

const Schema& figure_schema();
std::vector<Figure> read_figures(const Node& tables, const Loading& loading);

/// What `![caption](name "options")` shows.
Illustration read_illustration(const std::string& name, const std::string& options, const Place& place,
                               const Reader& reader);

/// "side=poles,infantry".
std::vector<Pick> read_picks(std::string_view text);

} // namespace pb
