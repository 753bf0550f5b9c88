// Markdown as a tree of blocks that know their place.
#pragma once

#include "base/embedded_picture.h"
#include "base/problem.h"

namespace pb {

struct Inline {
    std::string text; ///< of a picture, its caption
    bool bold = false;
    bool italic = false;
    bool code = false;
    std::string link = {};
    std::string picture = {}; ///< what `![caption](this "options")` shows
    std::string options = {};
    std::size_t offset = 0; ///< in the source, at or before its text
    std::shared_ptr<const EmbeddedPicture> embedded = {};
};
using Inlines = std::vector<Inline>;

struct Block {
    enum class Kind { paragraph, heading, list, item, quote, table, row, cell, rule, code };

    Kind kind = Kind::paragraph;
    int number =
        0; ///< a heading's level; a list's first number, or -1 for bullets; a cell's 1 for centred, 2 for right
    Inlines text = {};
    std::vector<Block> children = {};
    Source source = {};
    std::string marker = {}; ///< of an item that has its own, such as "a)" or a tick box
};

/// CommonMark with tables and tick lists. Of HTML, comments are hidden and <br> breaks a line; the rest stays as it was
/// typed.
std::vector<Block> read_markdown(const Source& source, Problems& problems);
/// Where `text` next stands in the source, from `offset` on.
Place place_in(const Source& source, std::size_t offset, std::string_view text = {});

} // namespace pb
