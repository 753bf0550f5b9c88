#pragma once

// `[net.NAME]`.
#include "load/components/component.h"

namespace pb {

const Schema& nets_schema();
Component read_nets(const Node& table, Loading& loading);

} // namespace pb
