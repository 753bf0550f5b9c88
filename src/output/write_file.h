#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace pb {

/// These throw std::filesystem::filesystem_error if the file cannot be written whole.
void write_file(const std::filesystem::path& file, std::string_view bytes);
void stream_to_file(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

} // namespace pb
