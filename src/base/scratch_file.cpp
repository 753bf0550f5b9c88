#include "base/scratch_file.h"

#include "base/failure.h"

namespace pb {
namespace {

void require_of_scratch_file(bool done) {
    if (!done) {
        throw Failure({Severity::error,
                       "cannot-write",
                       {},
                       say("cannot keep a temporary file: {0}", std::generic_category().message(errno)),
                       say("free some space in the system's temporary folder")});
    }
}

} // namespace

ScratchFile::ScratchFile() : file_(open_temporary_file()) { require_of_scratch_file(file_ != nullptr); }

std::size_t ScratchFile::append(std::string_view bytes) {
    require_of_scratch_file(fseeko(file_.get(), 0, SEEK_END) == 0 &&
                            std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
                            std::fflush(file_.get()) == 0);
    size_ += bytes.size();
    return size_ - bytes.size();
}

std::string ScratchFile::read(std::size_t start, std::size_t length) {
    std::string bytes(length, '\0');
    require_of_scratch_file(fseeko(file_.get(), static_cast<off_t>(start), SEEK_SET) == 0 &&
                            std::fread(bytes.data(), 1, length, file_.get()) == length);
    return bytes;
}

} // namespace pb
