#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <sstream>

namespace pb::test {

/// Tries 150 cases, the same ones in every run.
template <class Property> void holds(const Property& property) {
    rc::detail::TestParams seeded;
    seeded.seed = 1831;
    seeded.maxSuccess = 150;
    const rc::detail::TestResult result = rc::detail::checkProperty(rc::detail::toProperty(property), {}, seeded);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), report.str());
}

inline int any(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

} // namespace pb::test
