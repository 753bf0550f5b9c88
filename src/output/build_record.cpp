#include "output/build_record.h"

#include <fmt/core.h>
#include <libdeflate.h>

namespace pb {

BuildRecord read_build_record(const fs::path& folder) {
    BuildRecord record;
    for (const std::string& line : split(file_contents(folder / to_path(build_record_name)).value_or(""), '\n')) {
        const Strings parts = split(trimmed(line), '\t');
        if (parts.size() == 3 && to_path(parts[2]).filename() == to_path(parts[2]) &&
            is_file(folder / to_path(parts[2]))) {
            record[parts[2]] = {parts[0], parts[1]};
        }
    }
    return record;
}

std::string build_record_text(const BuildRecord& record) {
    std::string text = "# The files that Punchboard wrote here. It removes no others.\n";
    for (const auto& [name, file] : record) {
        text += joined({file.edition, file.fingerprint, name}, "\t") + "\n";
    }
    return text;
}

std::string fingerprint_of(const fs::path& file) {
    std::uint32_t checksum = 0;
    std::uint64_t size = 0;
    const bool read = read_in_pieces(file, [&](std::string_view piece) {
        checksum = libdeflate_crc32(checksum, piece.data(), piece.size());
        size += piece.size();
    });
    return read ? fmt::format("{}-{:08x}", size, checksum) : "";
}

} // namespace pb
