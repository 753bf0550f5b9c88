// A Word file (.docx) as the blocks that Markdown would give, with its tracked changes accepted.
#pragma once

#include "input/markdown.h"
#include "input/package.h"

namespace pb {

struct WordText {
    Source source; ///< has a line for each paragraph, so that a message can quote it
    std::vector<Block> blocks;
};

/// What is left out is reported. Nothing, and an error, if the file cannot be read.
std::optional<WordText> read_word(const std::string& bytes, const std::filesystem::path& path, Problems& problems);

struct WordParts {
    XmlLoader load;
    std::function<std::optional<std::string>(const std::string& name)> bytes_of;
};

/// The same, from the archive's parts. Throws a Failure.
WordText read_word_parts(const WordParts& parts, const std::filesystem::path& path, Problems& problems);

} // namespace pb
