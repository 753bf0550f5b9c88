#pragma once

#include "base/message.h"

namespace pb {

/// What is thrown for an edit that cannot be made. No file has changed.
struct EditRefusal {
    Message message;
    bool stale = false; ///< it was planned on an older file than the disk has
};

} // namespace pb
