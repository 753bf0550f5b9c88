#pragma once

#include "base/geometry.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace pb {

/// What Cairo cannot write about a page.
struct PageExtras {
    Size size;
    std::optional<Rect> trim;
    std::vector<std::pair<Rect, std::string>> links;
};

/// Rewrites in place a PDF that Cairo wrote. Cairo 1.16 lists a repeated picture once for each use, which strict
/// readers object to; it also cannot state the language or the trim, write sound links, or ask viewers not to scale
/// the print.
void finish_pdf(const std::filesystem::path& file, const std::string& language, const std::vector<PageExtras>& pages);

} // namespace pb
