// Putting a game's files in place, once the whole job is known to be sound.
#pragma once

#include "output/staging.h"
#include "produce/job.h"

namespace pb {

/// The files of one game, written under temporary names.
struct Delivery {
    std::unique_ptr<Staging> staging;
    Edition edition;
    Strings contents; ///< to tell the user of
    std::string news; ///< whole lines, likewise
};

Edition edition_of(const Job& job, const std::string& language);
/// `read` has every file that the job's games read. Returns what went wrong, and notes on stale files.
std::vector<Problem> deliver(const std::vector<Delivery>& deliveries, const FileLog& read, const Console& console);

} // namespace pb
