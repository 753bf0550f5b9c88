#include "output/deflate.h"

#include "base/handle.h"

#include <libdeflate.h>

namespace pb {

std::string deflated(std::string_view bytes, int level) {
    const Handle<libdeflate_compressor, libdeflate_free_compressor> packer(libdeflate_alloc_compressor(level));
    const std::size_t room = libdeflate_zlib_compress_bound(packer.get(), bytes.size());
    const auto data = std::make_unique_for_overwrite<char[]>(room); // most of it is never touched
    return {data.get(), libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), data.get(), room)};
}

} // namespace pb
