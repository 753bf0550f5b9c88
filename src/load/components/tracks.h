#pragma once

// `[track.NAME]`.
#include "load/components/component.h"

namespace pb {

const Schema& tracks_schema();
Component read_tracks(const Node& table, Loading& loading);

} // namespace pb
