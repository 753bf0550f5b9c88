#include "output/web/files.h"

#include "output/packed_image.h"
#include "output/writers.h"
#include "picture/painter.h"

#include <fmt/format.h>
#include <hb-ot.h>
#include <libdeflate.h>
#include <webp/encode.h>

namespace pb {
namespace {

std::string add_web_file(std::string_view kind, std::string_view extension, std::string bytes, WebFiles& files) {
    std::string name =
        fmt::format("{}-{:08x}{:x}.{}", kind, libdeflate_crc32(0, bytes.data(), bytes.size()), bytes.size(), extension);
    files.try_emplace(name, std::move(bytes));
    return name;
}

std::string webp_of(Pixels pixels) {
    constexpr float quality = 84;
    constexpr int effort = 2; // of 6; more takes twice as long, to save a twentieth
    divide_by_alpha(pixels);
    WebPConfig config{};
    WebPPicture picture{};
    WebPMemoryWriter memory{};
    WebPMemoryWriterInit(&memory);
    const Handle<WebPMemoryWriter, WebPMemoryWriterClear> written(&memory);
    if (WebPConfigPreset(&config, WEBP_PRESET_DRAWING, quality) == 0 || WebPPictureInit(&picture) == 0) {
        throw std::runtime_error("libwebp is of another version");
    }
    const Handle<WebPPicture, WebPPictureFree> converted(&picture);
    config.method = effort;
    picture.use_argb = 1;
    picture.width = picture.argb_stride = pixels.size.width;
    picture.height = pixels.size.height;
    picture.argb = pixels.values.data();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &memory;
    if (WebPEncode(&config, &picture) == 0) {
        throw std::bad_alloc(); // the size and the settings are within its limits
    }
    return {reinterpret_cast<const char*>(memory.mem), memory.size};
}

std::string font_says(hb_face_t* face, hb_ot_name_id_t what) {
    unsigned size = hb_ot_name_get_utf8(face, what, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1;
    std::string text(size, '\0');
    hb_ot_name_get_utf8(face, what, HB_LANGUAGE_INVALID, &size, text.data());
    text.resize(size);
    return text;
}

bool is_open_licence(const std::string& terms) {
    const std::string text = lower_case(terms);
    return std::ranges::any_of(std::array{"open font license", "scripts.sil.org/ofl", "openfontlicense.org",
                                          "apache license", "apache.org/licenses"},
                               [&](const char* mark) { return text.find(mark) != std::string::npos; });
}

} // namespace

WebPicture add_web_picture(const Picture& picture, const Rect& box, WebFiles& files) {
    constexpr double shown_per_mm = 5.2; // 9 pt in a figure is then as large as the page's small print
    constexpr double most_pixels = 2000; // along a side
    const auto pixels_at = [&](double per_mm) {
        const double scale = std::min(per_mm, most_pixels / std::max({box.width, box.height, 1e-3}));
        return PixelSize{static_cast<int>(std::max(1.0, std::round(box.width * scale))),
                         static_cast<int>(std::max(1.0, std::round(box.height * scale)))};
    };
    Pixels pixels(pixels_at(2 * shown_per_mm), 0);
    Page page{box.size(), {}, {}};
    page.picture.add(Group{SharedPicture(SharedPicture(), &picture), Transform::move(box.origin() * -1)});
    Painter(Medium::bitmap)
        .paint_page(pixel_surface(pixels).get(), page, pixels.size.width / std::max(box.width, 1e-3));
    return {add_web_file("picture", "webp", webp_of(std::move(pixels)), files), pixels_at(shown_per_mm)};
}

std::optional<WebFont> add_web_font(const FontFace& face, WebFiles& files) {
    const FontFile font(face);
    const std::string terms =
        font_says(font.face(), HB_OT_NAME_ID_LICENSE) + "\n" + font_says(font.face(), HB_OT_NAME_ID_LICENSE_URL);
    const std::string copyright = font_says(font.face(), HB_OT_NAME_ID_COPYRIGHT);
    const std::string extension = extension_of(to_path(face.file));
    std::optional<std::string> bytes = file_contents(to_path(face.file));
    if (!bytes || !is_open_licence(terms + copyright) || !is_one_of(extension, ".ttf .otf .woff .woff2")) {
        return std::nullopt; // browsers read no collections
    }
    const std::string notice = joined({font_says(font.face(), HB_OT_NAME_ID_FULL_NAME), copyright, terms}, "\n\n");
    return WebFont{add_web_file("font", extension.substr(1), std::move(*bytes), files),
                   add_web_file("font-licence", "txt", "\uFEFF" + notice + "\n", files)}; // the mark says UTF-8
}

} // namespace pb
