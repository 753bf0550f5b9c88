// Texts that are one paragraph after another, as Word files and plain text are, and the tree that they stand for.
#pragma once

#include "input/markdown.h"

namespace pb {

struct TypedParagraph {
    enum class Role { body, title, subtitle, heading, item, quote, caption, picture, block };

    Role role = Role::body;
    Inlines text = {};
    int level = 0;           ///< of a heading, from 1; of an item, from 0
    int number = -1;         ///< of an item, or -1 for a bullet
    std::string marker = {}; ///< of an item, as its list shows it
    bool stands_out = false; ///< nothing in its look speaks against its being a heading
    Block block = {};        ///< a table or the like, which is ready as it is
};
using TypedParagraphs = std::vector<TypedParagraph>;

/// Nests the lists, gives pictures their captions, and reads what was typed by hand: bullets, numbers, dotted lines
/// and `![figures](map)`. In a text with no headings, short lines that stand out become its title and headings.
std::vector<Block> outline_of(TypedParagraphs paragraphs);
/// The same for a box or a note, which has no title.
std::vector<Block> blocks_of(TypedParagraphs paragraphs);

std::string words_in(const Inlines& text);

/// Each line is a paragraph. A text that has Markdown's marks is read as that.
std::vector<Block> read_plain_text(const Source& source, Problems& problems);

} // namespace pb
