#include "output/image_store.h"

#include "base/parallel.h"

namespace pb {

std::vector<const ImageStore::Entry*> ImageStore::get(const std::vector<Request>& requests) {
    if (requests.empty()) {
        return {};
    }
    const auto key_of = [&](const Request& request) {
        return std::pair(request.image->identity, stored_size(*request.image, request.printed, dpi_));
    };
    const std::scoped_lock lock(packing_);
    std::vector<Request> missing;
    std::ranges::copy_if(requests, std::back_inserter(missing),
                         [&](const Request& request) { return !entries_.contains(key_of(request)); });
    run_in_order(missing.size(), [&](std::size_t n) -> Sequel {
        const auto key = key_of(missing[n]);
        return [this, key, packed = pack_image(*missing[n].image, key.second, !dpi_, separator_)] {
            entries_[key] = {packed.header, packed.orientation, keep(packed.colours), keep(packed.alpha)};
        };
    });
    std::vector<const Entry*> found;
    std::ranges::transform(requests, std::back_inserter(found),
                           [&](const Request& request) { return &entries_.at(key_of(request)); });
    return found;
}

ImageStore::Shelf ImageStore::keep(std::string_view bytes) {
    constexpr std::size_t most_in_memory = std::size_t{32} << 20U;
    const std::scoped_lock lock(keeping_);
    if (!rest_ && first_.size() + bytes.size() <= most_in_memory) {
        first_.reserve(most_in_memory); // only what is written to counts, and nothing is ever moved
        first_ += bytes;
        return {first_.size() - bytes.size(), bytes.size()};
    }
    if (!rest_) {
        rest_.emplace();
    }
    return {first_.size() + rest_->append(bytes), bytes.size()};
}

std::string ImageStore::read(Shelf shelf) {
    const std::scoped_lock lock(keeping_);
    if (rest_ && shelf.start >= first_.size()) {
        return rest_->read(shelf.start - first_.size(), shelf.length);
    }
    return first_.substr(shelf.start, shelf.length);
}

} // namespace pb
