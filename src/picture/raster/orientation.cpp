#include "picture/raster/orientation.h"

#include "base/handle.h"

#include <array>
#include <libexif/exif-data.h>
#include <string>

namespace pb {

Transform Orientation::transform() const {
    const Transform flips{flipped_across ? -1.0 : 1.0, 0, 0, flipped_down ? -1.0 : 1.0, flipped_across ? 1.0 : 0.0,
                          flipped_down ? 1.0 : 0.0};
    return transposed ? flips * Transform{0, 1, 1, 0, 0, 0} : flips;
}

Orientation orientation_in(std::string_view exif) {
    if (exif.empty()) {
        return {};
    }
    constexpr std::string_view name("Exif\0\0", 6); // libexif wants it, and only some files have it
    const std::string named = std::string(exif.starts_with(name) ? "" : name).append(exif);
    const Handle<ExifData, exif_data_unref> data(exif_data_new_from_data(
        reinterpret_cast<const unsigned char*>(named.data()), static_cast<unsigned>(named.size())));
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) {
        return {};
    }
    constexpr std::array<Orientation, 8> by_number{{{false, false, false},
                                                    {false, true, false},
                                                    {false, true, true},
                                                    {false, false, true},
                                                    {true, false, false},
                                                    {true, true, false},
                                                    {true, true, true},
                                                    {true, false, true}}};
    const std::size_t number = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return number >= 1 && number <= by_number.size() ? by_number[number - 1] : Orientation{};
}

Pixels upright(Pixels stored, Orientation orientation) {
    if (orientation == Orientation{}) {
        return stored;
    }
    Pixels result(orientation.turned(stored.size), 0);
    auto to = result.values.begin();
    for (int y = 0; y < result.size.height; ++y) {
        const int down = orientation.flipped_down ? result.size.height - 1 - y : y;
        for (int x = 0; x < result.size.width; ++x) {
            const int across = orientation.flipped_across ? result.size.width - 1 - x : x;
            *to++ = orientation.transposed ? stored.at(down, across) : stored.at(across, down);
        }
    }
    return result;
}

} // namespace pb
