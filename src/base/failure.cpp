#include "base/failure.h"

namespace pb {

Problem problem_of(const std::runtime_error& fault, const std::filesystem::path& folder) {
    const Place there{make_source(folder, "")};
    if (const auto* failure = dynamic_cast<const Failure*>(&fault)) {
        Problem problem = failure->problem();
        problem.place = problem.place.file ? problem.place : there;
        return problem;
    }
    if (const auto* refused = dynamic_cast<const std::filesystem::filesystem_error*>(&fault)) {
        return {Severity::error, "cannot-write", there, say("cannot write here: {0}", refused->code().message()),
                say("choose another folder, or free some space")};
    }
    return {Severity::error, "cannot-draw", there, say("a page cannot be drawn: {0}", fault.what()),
            say("this may be a fault of Punchboard's own; --only helps to find the part that causes it")};
}

} // namespace pb
