#pragma once

#include "studio/studio.h"

namespace pb {

/// What the command that serves a studio adds to it.
struct Host {
    /// Hears what is wrong with the paths or the port.
    std::function<void(const std::vector<Problem>&)> tell;
    /// Hears the address, once there is one. What it throws ends the studio.
    std::function<void(const std::string&)> listening;
    /// Asked at each of Lifetime's looks. Without it, the studio is served until the program is stopped.
    std::function<bool(Lifetime&)> is_over = {};
};

/// Returns the exit status.
int serve_studio(const Job& job, const Host& host, const Catalogue& messages);

} // namespace pb
