#include "output/pdf/content.h"

#include <libdeflate.h>
#include <zlib.h>

namespace pb {
namespace {

/// qpdf 11.3, with which files are checked, reads a stream 10,240 bytes at a time, and calls it damaged if one such
/// part unpacks to a multiple of 64 KiB.
bool trips_checkers(std::string& bytes) {
    constexpr std::size_t part = 10'240;
    std::vector<Bytef> room(1U << 16U);
    z_stream stream{};
    bool trips = false;
    inflateInit(&stream);
    for (std::size_t at = 0; at + part < bytes.size(); at += part) {
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data() + at);
        stream.avail_in = part;
        for (stream.avail_out = 0; stream.avail_out == 0;) {
            stream.next_out = room.data();
            stream.avail_out = static_cast<uInt>(room.size());
            trips = inflate(&stream, Z_SYNC_FLUSH) == Z_BUF_ERROR || trips;
        }
    }
    inflateEnd(&stream);
    return trips;
}

} // namespace

std::string packed(std::string_view bytes, int level) {
    const Handle<libdeflate_compressor, libdeflate_free_compressor> packer(libdeflate_alloc_compressor(level));
    std::string result(libdeflate_zlib_compress_bound(packer.get(), bytes.size()), '\0');
    result.resize(libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), result.data(), result.size()));
    result.shrink_to_fit();
    return level > 1 && result.size() > 10'240 && trips_checkers(result) ? packed(bytes, level - 1) : result;
}

} // namespace pb
