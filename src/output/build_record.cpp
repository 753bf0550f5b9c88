#include "output/build_record.h"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <libdeflate.h>

namespace pb {
namespace {

std::uint64_t number_at(std::string_view text, int base) {
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number, base);
    return number;
}

std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return text;
}

} // namespace

BuildRecord read_build_record(const fs::path& folder) {
    BuildRecord record;
    for (const std::string& line : split(file_contents(folder / to_path(build_record_name)).value_or(""), '\n')) {
        const Strings parts = split(trimmed(line), '\t');
        if (parts.size() == 3 && to_path(parts[2]).filename() == to_path(parts[2]) &&
            is_file(folder / to_path(parts[2]))) {
            record.files[parts[2]] = {parts[0], parts[1]};
        } else if (parts.size() == 7 && parts[0] == "printed") {
            record.printed[parts[1]].push_back({number_at(parts[2], 16), number_at(parts[3], 10), parts[4], parts[5]});
        }
    }
    return record;
}

std::string build_record_text(const BuildRecord& record) {
    std::string text = "# The files that Punchboard wrote here. It removes no others.\n";
    for (const auto& [name, file] : record.files) {
        text += joined({file.edition, file.fingerprint, name}, "\t") + "\n";
    }
    for (const auto& [component, things] : record.printed) {
        for (const PrintedThing& thing : things) { // the last field keeps a blank name from being trimmed away
            text += fmt::format("printed\t{}\t{:x}\t{}\t{}\t{}\t.\n", component, thing.look, thing.count,
                                on_one_line(thing.part), on_one_line(thing.name));
        }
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
