#pragma once

#include "base/system.h"

namespace pb {

/// A temporary file with no name, which goes with the process however that ends. A fault is thrown as a Failure.
class ScratchFile {
public:
    ScratchFile();

    /// Returns where the bytes start.
    std::size_t append(std::string_view bytes);
    std::string read(std::size_t start, std::size_t length);

private:
    FileStream file_;
    std::size_t size_ = 0;
};

} // namespace pb
