#include "output/write_file.h"

#include <fstream>

namespace pb {

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    stream_to_file(file, [&](std::ostream& stream) { stream << bytes; });
}

void stream_to_file(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write) {
    std::ofstream stream(file, std::ios::binary);
    if (stream) {
        write(stream);
        stream.close();
    }
    if (!stream) {
        throw std::filesystem::filesystem_error("cannot write", file, std::error_code(errno, std::generic_category()));
    }
}

} // namespace pb
