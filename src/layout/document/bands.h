// Cutting across what is too tall for a column.
#pragma once

#include "layout/panel.h"

namespace pb {

/// The panel as bands no taller than `room`, cut between its lines and pictures. A picture that is taller is shrunk.
std::vector<Panel> cut_into_bands(const Panel& panel, double room);

} // namespace pb
