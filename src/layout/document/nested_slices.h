// Lists, quotations and side boxes, which hold other passages.
#pragma once

#include "layout/document/slices.h"

namespace pb {

bool has_tick_box(const Passage& item);
Slices list_of(const Passage& block, const HouseStyle& house);
/// A quotation that opens with a heading is a side box.
Slices quote_of(const Passage& block, HouseStyle house);

} // namespace pb
