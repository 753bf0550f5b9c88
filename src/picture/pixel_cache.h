#pragma once

#include "picture/picture.h"

#include <future>
#include <list>

namespace pb {

using SharedPixels = std::shared_ptr<const Pixels>;

/// The pictures that were decoded last, up to a fixed number of pixels. Any thread may use it.
class PixelCache {
public:
    /// Threads that want the same pixels at once wait for one of them to decode.
    SharedPixels get(const std::string& identity, PixelSize size, const std::function<Pixels()>& decode);

private:
    struct Entry {
        std::string identity;
        PixelSize size;
        std::shared_future<SharedPixels> pixels;
    };

    std::mutex mutex_;
    std::list<Entry> newest_first_;
};

/// `pixels_of`, through the image's cache.
SharedPixels cached_pixels(const ImageData& image, PixelSize size);

} // namespace pb
