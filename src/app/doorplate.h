// How a studio that was opened from the desktop is found again, or asked to quit: by files in the user's cache.
#pragma once

#include "base/system.h"

namespace pb {

/// It throws WriteFault.
class Doorplate {
public:
    /// Of the studio on these games, however their paths are spelt.
    static Doorplate of(const std::vector<fs::path>& paths);
    /// Of each studio that has ever run.
    static std::vector<Doorplate> all();

    /// Makes this process that studio, for as long as the lock is kept. Null if another is.
    [[nodiscard]] FileLock claim() const;
    /// Blank while the studio starts or ends.
    [[nodiscard]] std::string address() const;
    void show_address(const std::string& address) const;
    void take_down_address() const;

    void ask_to_quit() const;
    [[nodiscard]] bool is_asked_to_quit() const;

private:
    explicit Doorplate(fs::path folder) : folder_(std::move(folder)) {}

    fs::path folder_;
};

} // namespace pb
