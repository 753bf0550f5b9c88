// What a document's parts are, in the order that they are read. A PDF's tags and a web page are both made from this.
#pragma once

#include "picture/text.h"

namespace pb {

struct Tag;
using SharedTag = std::shared_ptr<Tag>;

struct Tag {
    enum class Kind : std::uint8_t {
        part, ///< only keeps a place in the order: what it holds is its parent's
        document,
        masthead,
        heading,
        paragraph,
        quote,
        side_box,
        list,
        timeline,
        roster, ///< a list of pictures, each with its name
        item,
        label,
        item_body,
        table,
        row,
        header_cell,
        cell,
        plate, ///< a figure, a table or some lists, with any caption
        figure,
        map,  ///< a figure whose letters are not for copying
        icon, ///< among words; it belongs to the tag round it
        caption,
        contents,
        entry,
        writing_lines,
        rule,
        repeat ///< printed again only for the eye, as a table's heading is
    };

    Kind kind = Kind::part;
    int number = 0; ///< a heading's level; a list's first number, or -1 for bullets; how many lines to write on
    Spans words = {};
    std::string description = {}; ///< of a picture, for those who cannot see it
    SharedPicture picture = {};
    Rect box = {}; ///< the part of the picture that is shown
    Align align = Align::left;
    std::optional<Colour> fill = {};
    std::vector<SharedTag> children = {};

    [[nodiscard]] bool is_picture() const { return kind == Kind::figure || kind == Kind::map || kind == Kind::icon; }
};

/// Makes it the parent's last child. Without a parent there is nothing to tag, and this gives null.
SharedTag add_tag(const SharedTag& parent, Tag child);
/// What no tag holds is decoration.
Picture tagged(Picture picture, SharedTag tag);
/// Adds a figure or a map that shows `box` of the picture.
Picture tagged_figure(Picture picture, const Rect& box, std::string description, const SharedTag& parent,
                      Tag::Kind kind = Tag::Kind::figure);

/// Each paragraph or label that the picture has, in the order that they are drawn.
Strings texts_in(const Picture& picture);

/// Numbers headings so that no level is skipped, which would tell a listener that one was missed.
class HeadingDepths {
public:
    /// Of the next heading, from 1.
    int depth_of(int level);

private:
    std::vector<int> open_;
};

} // namespace pb
