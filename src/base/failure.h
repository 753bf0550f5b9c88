// A problem that stops the work at hand, from where there is no list to add it to.
#pragma once

#include "base/problem.h"

#include <stdexcept>

namespace pb {

class Failure : public std::runtime_error {
public:
    explicit Failure(Problem problem) : std::runtime_error(in_words(problem)), problem_(std::move(problem)) {}
    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// What to report of an exception that stopped the making of files in `folder`. Only the file system's own errors
/// are failed writes.
Problem problem_of(const std::runtime_error& fault, const std::filesystem::path& folder);

} // namespace pb
