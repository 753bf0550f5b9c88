#include "picture/font_faults.h"

#include "base/system.h"
#include "picture/font.h"

namespace pb {
namespace {

/// Big-endian. Zero beyond the end.
std::size_t number_in(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (const char byte : bytes.substr(std::min(at, bytes.size()), size)) {
        value = value * 256 + static_cast<unsigned char>(byte);
    }
    return value;
}

/// HarfBuzz takes a table that is cut short for a whole one, and then draws nothing.
bool has_all_its_tables(std::string_view bytes) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t record_size = 16;
    const bool collection = bytes.starts_with("ttcf");
    const std::size_t faces = collection ? std::min<std::size_t>(number_in(bytes, 8, 4), 256) : 1;
    for (std::size_t face = 0; face < faces; ++face) {
        const std::size_t start = collection ? number_in(bytes, header_size + 4 * face, 4) : 0;
        const std::size_t end = start + header_size + record_size * number_in(bytes, start + 4, 2);
        if (end > bytes.size()) {
            return false;
        }
        for (std::size_t record = start + header_size; record < end; record += record_size) {
            if (number_in(bytes, record + 8, 4) + number_in(bytes, record + 12, 4) > bytes.size()) {
                return false;
            }
        }
    }
    return true;
}

/// By fsType in the table OS/2, where the most generous of its permissions counts.
bool forbids_embedding(hb_font_t* font) {
    constexpr std::size_t permissions = 0xE;
    constexpr std::size_t restricted = 0x2;
    constexpr std::size_t bitmaps_only = 0x200;
    const std::size_t type = number_in(view_of(font_table(font, "OS/2")), 8, 2);
    return (type & permissions) == restricted || (type & bitmaps_only) != 0;
}

} // namespace

bool check_font(const fs::path& file, Problems& problems) {
    const FontFace face{text_for_system(file)};
    const Place place{make_source(file, "")};
    const OpenFont font = open_font(face);
    if (!has_table(font.get(), "cmap") || !has_all_its_tables(view_of(font_bytes(face.file)))) {
        problems.warning("bad-font", place, say("this font is damaged or cut short, and is not used"),
                         say("get a whole copy of its TTF or OTF file"));
        return false;
    }
    if (forbids_embedding(font.get())) {
        problems.warning("font-licence", place,
                         say("this font is marked as not to be embedded, but a PDF must hold its letters"),
                         say("ask its maker for a licence to embed it, or use another font"));
    }
    if (Font(face).loses_colours()) {
        problems.warning("colour-font", place, say("this font's colours are gradients or SVG, and will not print"),
                         say("use its plain or bitmap version; emoji print without any font of the game's"));
    }
    return true;
}

} // namespace pb
