// The Markdown that a person would type for a text that came from Word.
#pragma once

#include "input/markdown.h"

#include <functional>
#include <map>

namespace pb {

struct MarkdownCopy {
    std::string text;
    std::map<std::string, std::shared_ptr<const std::string>> pictures; ///< by the names that the text gives them
};

/// `name_picture` gives a file's name to each picture in turn, from its ending. A picture is copied whole and upright.
MarkdownCopy markdown_of(const std::vector<Block>& blocks,
                         const std::function<std::string(const std::string& ending)>& name_picture);

} // namespace pb
