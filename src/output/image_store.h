#pragma once

#include "base/scratch_file.h"
#include "output/packed_image.h"

#include <mutex>

namespace pb {

/// The pictures of one game's PDFs, each packed once for all the files. All but the first few wait on disk, so memory
/// does not grow with their number. Any thread may use it.
class ImageStore {
public:
    /// Pictures finer than `dpi` are reduced. Without it, they stay as they are. With a `separator`, which must
    /// outlive the store, they and the files that hold them are in a press's inks.
    explicit ImageStore(std::optional<int> dpi, const Separator* separator = nullptr)
        : dpi_(dpi), separator_(separator) {}

    [[nodiscard]] const Separator* separator() const { return separator_; }

    struct Request {
        SharedImage image;
        Size printed; ///< in millimetres, at its largest
    };

    /// Where some bytes are kept.
    struct Shelf {
        std::size_t start = 0;
        std::size_t length = 0;
    };

    struct Entry {
        RasterHeader header;
        Orientation orientation;
        Shelf colours;
        Shelf alpha;
    };

    /// Packs on all cores whichever are new. The entries live as long as the store.
    std::vector<const Entry*> get(const std::vector<Request>& requests);
    [[nodiscard]] std::string read(Shelf shelf);

private:
    Shelf keep(std::string_view bytes);

    std::optional<int> dpi_;
    const Separator* separator_;
    std::mutex packing_; ///< one file's pictures at a time, which bounds the pixels that are held
    std::map<std::pair<std::string, PixelSize>, Entry> entries_;
    std::mutex keeping_;
    std::string first_;
    std::optional<ScratchFile> rest_;
};

} // namespace pb
