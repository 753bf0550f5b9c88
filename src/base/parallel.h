#pragma once

#include <cstddef>
#include <functional>

namespace pb {

/// What remains to do with a result, once those before it are done.
using Sequel = std::function<void()>;

/// Calls `prepare(0)` to `prepare(count - 1)` on all cores, a few ahead at most, and runs their sequels in order on
/// the calling thread. An exception from either reaches the caller.
void run_in_order(std::size_t count, const std::function<Sequel(std::size_t)>& prepare);

} // namespace pb
