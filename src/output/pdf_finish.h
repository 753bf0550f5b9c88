#pragma once

#include <filesystem>
#include <string>

namespace pb {

/// Rewrites in place a PDF that Cairo wrote. Cairo 1.16 lists a repeated picture once for each use, which strict
/// readers object to; it also cannot state the language, or ask viewers not to scale the print.
void finish_pdf(const std::filesystem::path& file, const std::string& language);

} // namespace pb
