// Paints images with Cairo.
#pragma once

#include "picture/cairo_handles.h"
#include "picture/pixel_cache.h"

namespace pb {

/// Keeps the images of one file, so that each is stored in it once.
class ImagePainter {
public:
    explicit ImagePainter(bool on_bitmap) : on_bitmap_(on_bitmap) {}

    /// Leaves the canvas's transform, clip and source changed.
    void paint(cairo_t* canvas, const Image& image);

private:
    struct Kept {
        Pixels pixels;
        std::string jpeg;
        Surface surface;
    };

    cairo_surface_t* whole_surface(const ImageData& image, PixelSize size);

    bool on_bitmap_;
    std::map<std::string, Kept> kept_; ///< by identity
};

} // namespace pb
