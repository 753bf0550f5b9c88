// What the tests ask of the system that the program itself never does.
#pragma once

#include <functional>
#include <string>

namespace pb::test {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

void on_one_core(const std::function<void()>& work);
/// Only on Linux: no file can grow beyond 1,000 bytes meanwhile.
void on_full_disk(const std::function<void()>& work);
/// Only on Windows: as Excel and PDF viewers hold a file, so that others may read it but not change it.
void while_held_open(const std::string& file, const std::function<void()>& work);

} // namespace pb::test
