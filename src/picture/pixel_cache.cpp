#include "picture/pixel_cache.h"

#include "picture/image.h"

namespace pb {

SharedPixels PixelCache::get(const std::string& identity, PixelSize size, const std::function<Pixels()>& decode) {
    constexpr std::size_t most_pixels = 12'000'000;
    constexpr std::size_t most_entries = 500;
    std::unique_lock lock(mutex_);
    const auto known = std::ranges::find_if(
        newest_first_, [&](const Entry& entry) { return entry.size == size && entry.identity == identity; });
    if (known != newest_first_.end()) {
        newest_first_.splice(newest_first_.begin(), newest_first_, known);
    } else {
        const auto shared = [&decode] { return std::make_shared<const Pixels>(decode()); };
        newest_first_.push_front({identity, size, std::async(std::launch::deferred, shared)});
    }
    std::size_t held = 0;
    for (const Entry& entry : newest_first_) {
        held += entry.size.count();
    }
    while ((held > most_pixels && newest_first_.size() > 1) || newest_first_.size() > most_entries) {
        held -= newest_first_.back().size.count();
        newest_first_.pop_back();
    }
    const std::shared_future<SharedPixels> pixels = newest_first_.front().pixels;
    lock.unlock();
    return pixels.get();
}

SharedPixels cached_pixels(const ImageData& image, PixelSize size) {
    return image.cache->get(image.identity, size, [&] { return pixels_of(image, size); });
}

} // namespace pb
