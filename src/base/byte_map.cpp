#include "base/byte_map.h"

#include <algorithm>
#include <numeric>

namespace pb {
namespace {

constexpr std::size_t checkpoint_spacing = 32;

} // namespace

ByteMap::ByteMap(std::uint32_t start, std::vector<std::uint8_t> widths)
    : widths_(std::move(widths)), checkpoints_{start} {
    std::uint32_t offset = start;
    for (std::size_t n = 0; n < widths_.size(); ++n) {
        offset += widths_[n];
        if ((n + 1) % checkpoint_spacing == 0) {
            checkpoints_.push_back(offset);
        }
    }
}

std::uint32_t ByteMap::in_file(std::size_t text_offset) const {
    if (widths_.empty()) {
        return checkpoints_.front() + static_cast<std::uint32_t>(text_offset);
    }
    const std::size_t end = std::min(text_offset, widths_.size());
    const std::size_t checkpoint = end / checkpoint_spacing;
    return std::accumulate(widths_.data() + checkpoint * checkpoint_spacing, widths_.data() + end,
                           checkpoints_[checkpoint]);
}

} // namespace pb
