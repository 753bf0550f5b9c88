// Images from files. Opening one reads only what it says of itself: its pixels wait until a page is written.
#pragma once

#include "picture/picture.h"

namespace pb {

class Fonts;

/// What a game's images share.
struct ImageContext {
    std::shared_ptr<PixelCache> cache;
    const Fonts* fonts = nullptr; ///< for an SVG's text
    bool verify = false;          ///< no page will be written, so damage among the pixels is looked for at once
};

struct OpenedImage {
    SharedImage image; ///< null if it cannot be read
    /// The error that says why not; or else warnings of what will not print as drawn. They have no place yet.
    std::vector<Problem> problems;
};

/// SVG, PNG, JPEG or WebP, told apart by content. The file is read again whenever its pixels are needed.
/// `part` is the id of the one element of an SVG that is wanted.
OpenedImage open_image(const std::filesystem::path& file, const ImageContext& context, const std::string& part = {});
/// An image that has no file of its own.
OpenedImage open_image(const std::string& name, std::string bytes, const ImageContext& context = {});

/// The image stretched over `box`.
void add_image(Picture& picture, const SharedImage& image, const Rect& box, std::optional<Colour> tint = {});

/// `wanted` in whole pixels, but no more than an image of pixels has.
PixelSize size_within(const ImageData& image, Size wanted);
/// Of an image that is not `shapes`, at any size. Throws a Failure if its file proves to be damaged.
Pixels pixels_of(const ImageData& image, PixelSize size);

} // namespace pb
