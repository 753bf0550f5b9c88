#pragma once

#include "picture/look.h"

#include <mutex>

namespace pb {

/// Draws pages for someone who is waiting: on all cores, and only where one differs from the one before.
/// It must not outlive a change to a font's or an image's file. Any thread may use it.
class Easel {
public:
    /// It is not packed.
    std::string png_of(const Page& page, int dpi);

private:
    std::mutex mutex_;
    int dpi_ = 0;
    Pixels pixels_;
    std::vector<Look> looks_; ///< of the tiles of `pixels_`
};

} // namespace pb
