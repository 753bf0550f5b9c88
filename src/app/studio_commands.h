// `studio`, for a terminal, and `open`, for an icon on the desktop.
#pragma once

#include "produce/job.h"

namespace pb {

/// Serves until the program is stopped.
int open_studio(const Job& job, const Console& console);
/// Shows the studio that is running on those paths, or else serves one until it is quit or left idle. With no paths, it
/// is on the folder Punchboard in the user's Documents.
int open_from_desktop(const Job& job, const Console& console);
/// Ends each studio that `open_from_desktop` serves, and waits for that.
int quit_studios(const Job& job, const Console& console);

} // namespace pb
