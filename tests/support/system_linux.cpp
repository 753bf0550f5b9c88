#include "support/system.h"

#include <csignal>
#include <doctest/doctest.h>
#include <sched.h>
#include <sys/resource.h>
#include <tuple>

namespace pb::test {

void on_one_core(const std::function<void()>& work) {
    cpu_set_t all{};
    cpu_set_t one{};
    sched_getaffinity(0, sizeof all, &all);
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
    work();
    sched_setaffinity(0, sizeof all, &all);
}

void on_full_disk(const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{1000, usual.rlim_max};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
}

} // namespace pb::test
