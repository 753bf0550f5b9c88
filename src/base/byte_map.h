// Where each byte of a decoded text stood in its file.
#pragma once

#include <cstdint>
#include <vector>

namespace pb {

class ByteMap {
public:
    /// For a text that is the file's own bytes, from `start` on.
    explicit ByteMap(std::uint32_t start = 0) : checkpoints_{start} {}
    /// `widths` has, for each byte of the text, the number of the file's bytes that it stands for.
    ByteMap(std::uint32_t start, std::vector<std::uint8_t> widths);
    /// For a text that cannot be traced back. Every offset is 0.
    static ByteMap none() { return {0, {0}}; }

    [[nodiscard]] std::uint32_t in_file(std::size_t text_offset) const;

private:
    std::vector<std::uint8_t> widths_;
    std::vector<std::uint32_t> checkpoints_; ///< the offsets in the file of evenly spaced bytes of the text
};

} // namespace pb
