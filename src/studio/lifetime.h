// When a studio that has no terminal ends.
#pragma once

#include <atomic>
#include <chrono>

namespace pb {

class Lifetime {
public:
    /// A page is still open.
    void note_request() { silent_looks_ = 0; }
    void end() { ended_ = true; }

    static constexpr std::chrono::milliseconds between_looks{100};
    /// To be asked that often. Looks are counted and not the clock, so that a laptop's sleep is no silence.
    bool is_over(std::chrono::seconds most_silence) { return ended_ || ++silent_looks_ * between_looks > most_silence; }

private:
    std::atomic<std::int64_t> silent_looks_ = 0;
    std::atomic<bool> ended_ = false;
};

} // namespace pb
