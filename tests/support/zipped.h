#pragma once

#include <doctest/doctest.h>

#include <map>
#include <string>
#include <zip.h>

namespace pb::test {

using Parts = std::map<std::string, std::string>;

inline void write_zipped(const std::string& path, const Parts& parts) {
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    REQUIRE(zip_close(archive) == 0);
}

} // namespace pb::test
