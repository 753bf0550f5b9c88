#include "input/tiled.h"

#include <glib.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace pb {
namespace {

/// Never more than `size`, however much the data holds.
std::string unpacked(std::string bytes, const std::string& compression, std::size_t size) {
    std::string result(size, '\0');
    if (compression == "zstd") {
        return ZSTD_decompress(result.data(), size, bytes.data(), bytes.size()) == size ? result : "";
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    const bool whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                       stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? result : "";
}

} // namespace

std::optional<std::vector<unsigned>> decode_tiles(const std::string& data, const std::string& encoding,
                                                  const std::string& compression, std::size_t count) {
    std::vector<unsigned> ids;
    if (encoding == "base64") {
        std::string bytes(data.size() / 4 * 3 + 3, '\0');
        gint state = 0;
        guint saved = 0;
        bytes.resize(
            g_base64_decode_step(data.data(), data.size(), reinterpret_cast<guchar*>(bytes.data()), &state, &saved));
        bytes = compression.empty() ? bytes : unpacked(bytes, compression, 4 * count);
        for (std::size_t at = 0; bytes.size() == 4 * count && at < bytes.size(); at += 4) {
            const auto byte = [&](unsigned n) {
                return unsigned{static_cast<unsigned char>(bytes[at + n])} << (8 * n);
            };
            ids.push_back(byte(0) | byte(1) | byte(2) | byte(3));
        }
    }
    constexpr const char* gaps = ", \t\r\n";
    for (std::size_t at = data.find_first_not_of(gaps);
         encoding == "csv" && at != std::string::npos && ids.size() <= count;) {
        const auto [end, fault] = std::from_chars(data.data() + at, data.data() + data.size(), ids.emplace_back());
        if (fault != std::errc()) {
            return std::nullopt;
        }
        at = data.find_first_not_of(gaps, static_cast<std::size_t>(end - data.data()));
    }
    return ids.size() == count ? std::optional(std::move(ids)) : std::nullopt;
}

} // namespace pb
