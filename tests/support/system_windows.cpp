#include "base/system/windows_handle.h"
#include "support/system.h"

#include <doctest/doctest.h>

namespace pb::test {

void on_one_core(const std::function<void()>& work) {
    DWORD_PTR all = 0;
    DWORD_PTR in_system = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &all, &in_system);
    const DWORD_PTR lowest = all & ~(all - 1);
    REQUIRE(SetProcessAffinityMask(GetCurrentProcess(), lowest) != 0);
    work();
    SetProcessAffinityMask(GetCurrentProcess(), all);
}

void while_held_open(const std::string& file, const std::function<void()>& work) {
    const SystemHandle held =
        open_handle(to_path(file), GENERIC_READ | GENERIC_WRITE | DELETE, OPEN_EXISTING, FILE_SHARE_READ);
    REQUIRE(held.get() != nullptr);
    work();
}

} // namespace pb::test
