#include "output/pdf/content.h"

#include "output/deflate.h"

#include <zlib.h>

namespace pb {
namespace {

/// qpdf 11.3, with which files are checked, reads a stream 10,240 bytes at a time, and calls it damaged if one such
/// part unpacks to a multiple of 64 KiB.
bool trips_checkers(std::string& bytes) {
    constexpr std::size_t part = 10'240;
    if (bytes.size() <= part) {
        return false;
    }
    std::vector<Bytef> room(1U << 16U);
    z_stream stream{};
    bool trips = false;
    inflateInit(&stream);
    const Handle<z_stream, inflateEnd> closing(&stream);
    for (std::size_t at = 0; at + part < bytes.size(); at += part) {
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data() + at);
        stream.avail_in = part;
        for (stream.avail_out = 0; stream.avail_out == 0;) {
            stream.next_out = room.data();
            stream.avail_out = static_cast<uInt>(room.size());
            trips = inflate(&stream, Z_SYNC_FLUSH) == Z_BUF_ERROR || trips;
        }
    }
    return trips;
}

} // namespace

std::string packed(std::string_view bytes, int level) {
    std::string result = deflated(bytes, level);
    return level > 1 && trips_checkers(result) ? packed(bytes, level - 1) : result;
}

} // namespace pb
