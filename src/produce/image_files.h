// Pages as SVG, PNG and JPEG files, and a cutting machine's lines.
#pragma once

#include "produce/outputs.h"

namespace pb {

/// For each output, a name for each page, with no ending. Each is safe on any system, and no two are alike.
std::vector<Strings> names_of_images(const Plan& plan);

std::string image_of(Page page, const Job& job);

/// Nothing for a page from which nothing is cut, or that is a back.
std::optional<std::string> cut_file_of(const Page& page);

} // namespace pb
