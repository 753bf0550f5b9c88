// A problem that stops the work at hand, from where there is no list to add it to.
#pragma once

#include "base/problem.h"
#include "base/system.h"

#include <functional>
#include <stdexcept>

namespace pb {

class Failure : public std::runtime_error {
public:
    explicit Failure(Problem problem) : std::runtime_error(in_words(problem, {})), problem_(std::move(problem)) {}
    /// An error whose place is left to whoever catches it.
    Failure(std::string code, Message message, Message hint)
        : Failure(Problem{Severity::error, std::move(code), {}, std::move(message), std::move(hint)}) {}
    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// Runs `work`. If that cannot go on, the reason becomes a problem, at `place` unless it has its own. Only the file
/// system's own errors are failed writes.
void report_failure(const Place& place, Problems& problems, const std::function<void()>& work);
Problem out_of_memory(const Place& place);
/// Why a file could not be written.
Message cannot_write(const WriteFault& fault);

} // namespace pb
