#include "base/parallel.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace pb {

void run_in_order(std::size_t count, const std::function<Sequel(std::size_t)>& prepare) {
    const std::size_t ahead = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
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
