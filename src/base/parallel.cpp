#include "base/parallel.h"

#include "base/system.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace pb {

void run_in_order(std::size_t count, const std::function<Sequel(std::size_t)>& prepare) {
    if (count == 1) {
        prepare(0)();
        return;
    }
    constexpr std::size_t most_cores = 8;
    const std::size_t cores = std::min(core_count(), most_cores);
    const std::size_t ahead = cores == 1 ? 1 : cores + 1;
    std::deque<std::future<Sequel>> pending;
    for (std::size_t next = 0; next < count || !pending.empty();) {
        for (; next < count && pending.size() < ahead; ++next) {
            pending.push_back(std::async(std::launch::async, prepare, next));
        }
        const Sequel sequel = pending.front().get();
        pending.pop_front();
        sequel();
    }
}

} // namespace pb
