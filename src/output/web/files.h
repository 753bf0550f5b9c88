// The pictures and the font that a web page loads.
#pragma once

#include "picture/tag.h"

#include <map>

namespace pb {

/// Bytes by file name. A name is made from the bytes, so pages share what is alike and no cache shows an old picture.
using WebFiles = std::map<std::string, std::string>;

struct WebPicture {
    std::string file;
    PixelSize size; ///< at which a browser shows it, in its own pixels
};
/// `box` of the picture, fine enough for a phone's screen. What is not drawn on stays clear.
WebPicture add_web_picture(const Picture& picture, const Rect& box, WebFiles& files);

struct WebFont {
    std::string file;
    std::string notice; ///< the file with its copyright and licence
};
/// The whole file, unchanged, as open licences ask. Nothing unless the font itself says that it has one of those.
std::optional<WebFont> add_web_font(const FontFace& face, WebFiles& files);

} // namespace pb
