#pragma once

#include "produce/job.h"

namespace pb {

/// The whole program. `arguments` leaves out the program's own name.
int run(const Strings& arguments, const fs::path& share, const Console& console);

} // namespace pb
