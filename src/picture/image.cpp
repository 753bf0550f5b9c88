#include "picture/image.h"

#include "base/failure.h"
#include "base/limits.h"
#include "base/system.h"
#include "picture/cairo_handles.h"
#include "picture/pixel_cache.h"
#include "picture/raster/colours.h"
#include "picture/raster/decode.h"
#include "picture/raster/orientation.h"
#include "picture/svg_art.h"

#include <libdeflate.h>

namespace pb {
namespace {

struct ImageFile {
    std::string name;
    fs::path path; ///< empty if it has none
    std::function<std::optional<std::string>()> read;
    std::string part = {};
};

std::optional<std::string> bytes_of_image(const fs::path& file) {
    return size_of(file) > limits::file_bytes ? std::nullopt : file_contents(file);
}

Problem damaged_image(const std::string& name) {
    return {Severity::error,
            "bad-image",
            {},
            say("the image {0} is damaged or cut short", in_quotes(name)),
            say("copy it or save it again")};
}

/// Runs `use` on the file's bytes. By now the line that named the file is out of reach, so a fault is the file's own.
template <class Use> auto with_bytes_of(const ImageFile& file, const Use& use) {
    try {
        return use(file.read().value_or(""));
    } catch (const DamagedRaster&) {
        Problem problem = damaged_image(file.name);
        problem.place.file = file.path.empty() ? nullptr : make_source(file.path, "");
        throw Failure(std::move(problem));
    }
}

std::vector<Problem> open_raster(const ImageFile& file, const std::string& bytes, bool verify, ImageData& image) {
    const RasterHeader header = inspect_raster(bytes);
    const PixelSize size = orientation_in(header.exif).turned(header.size);
    if (static_cast<double>(size.count()) > limits::pixels || std::max(size.width, size.height) > longest_bitmap_side) {
        return {{Severity::error,
                 "bad-image",
                 {},
                 say("the image {0} is larger than the limit of 200 megapixels, or of 32,767 pixels a side",
                     in_quotes(file.name)),
                 say("save it smaller; 300 pixels to an inch are enough for print")}};
    }
    if (header.held_whole && static_cast<double>(size.count()) > most_pixels_held) {
        return {{Severity::error,
                 "bad-image",
                 {},
                 say("the image {0} is larger than the limit of 64 megapixels for a WebP, a progressive JPEG or an "
                     "interlaced PNG",
                     in_quotes(file.name)),
                 say("save it smaller, or as an ordinary JPEG or PNG")}};
    }
    if (verify) {
        verify_raster(bytes);
    }
    image.size = {1.0 * size.width, 1.0 * size.height};
    image.pixels.opaque = !header.has_alpha;
    image.pixels.decode = [file](PixelSize wanted) {
        return with_bytes_of(file, [&](const std::string& now) { return decode_raster(now, wanted); });
    };
    if (header.packing != Packing::other) {
        image.pixels.original = [file] {
            return with_bytes_of(file, [&](std::string now) {
                verify_raster(now);
                return now;
            });
        };
    }
    image.pixels.lossy = codec_of(bytes) == &jpeg_codec;
    if (!header.profile.empty() && !has_usable_profile(header)) {
        return {{Severity::warning,
                 "image-detail",
                 {},
                 say("the image {0} has a colour profile that cannot be used, so its colours may be wrong",
                     in_quotes(file.name)),
                 say("save it again in sRGB")}};
    }
    return {};
}

/// By what it holds, so that it is known again in a later build. These two checksums are as quick as reading it.
std::string identity_of(const ImageFile& file, const std::string& bytes) {
    return joined({std::to_string(bytes.size()), std::to_string(libdeflate_crc32(0, bytes.data(), bytes.size())),
                   std::to_string(libdeflate_adler32(1, bytes.data(), bytes.size())), file.part},
                  "-");
}

OpenedImage open_any_image(const ImageFile& file, const ImageContext& context) {
    const std::optional<std::string> bytes = file.read();
    if (!bytes) {
        return {nullptr,
                {{Severity::error,
                  "bad-image",
                  {},
                  say("the image {0} cannot be read, or is larger than the limit of 64 MiB", in_quotes(file.name)),
                  say("check its permissions, or save it smaller")}}};
    }
    const auto image = std::make_shared<ImageData>();
    image->identity = identity_of(file, *bytes);
    image->cache = context.cache ? context.cache : std::make_shared<PixelCache>();
    std::vector<Problem> problems;
    try {
        problems = codec_of(*bytes) != nullptr ? open_raster(file, *bytes, context.verify, *image)
                                               : open_svg(file.name, *bytes, file.part, context.fonts, *image);
    } catch (const DamagedRaster&) {
        problems = {damaged_image(file.name)};
    }
    const bool refused = std::ranges::count(problems, Severity::error, &Problem::severity) > 0;
    return {refused ? nullptr : image, std::move(problems)};
}

} // namespace

OpenedImage open_image(const fs::path& file, const ImageContext& context, const std::string& part) {
    return open_any_image({to_text(file.filename()), file, [file] { return bytes_of_image(file); }, part}, context);
}

OpenedImage open_image(const std::string& name, std::string bytes, const ImageContext& context) {
    return open_any_image({name, {}, [held = std::make_shared<const std::string>(std::move(bytes))] { return *held; }},
                          context);
}

void add_image(Picture& picture, const SharedImage& image, const Rect& box, std::optional<Colour> tint) {
    if (box.size().shorter() < 1e-3) {
        return;
    }
    if (!image->shapes) {
        picture.add({Image{image, box, tint}, box});
        return;
    }
    const Rect own = Rect::of(image->size);
    const auto clip = own.contains(image->shapes->bounds) ? std::nullopt : std::optional(rectangle(own));
    picture.add(Group{tint ? share(tinted(*image->shapes, *tint)) : image->shapes, Transform::mapping(own, box), clip,
                      1, !tint});
}

PixelSize size_within(const ImageData& image, Size wanted) {
    const Size most = image.pixels.empty() ? Size{longest_bitmap_side, longest_bitmap_side} : image.size;
    const auto whole = [](double count, double limit) {
        return static_cast<int>(count < limit ? std::max(1.0, std::round(count)) : limit);
    };
    return {whole(wanted.width, most.width), whole(wanted.height, most.height)};
}

Pixels pixels_of(const ImageData& image, PixelSize size) {
    const Size wanted{1.0 * size.width, 1.0 * size.height};
    Pixels decoded = image.pixels.empty() ? Pixels() : image.pixels.decode(size_within(image, wanted));
    if (decoded.size == size) {
        return decoded;
    }
    Pixels result(size, 0);
    const Surface surface = pixel_surface(result);
    const Canvas canvas(cairo_create(surface.get()));
    if (image.pixels.empty()) {
        cairo_scale(canvas.get(), wanted.width / image.size.width, wanted.height / image.size.height);
        paint_svg(canvas.get(), image);
    } else {
        cairo_scale(canvas.get(), wanted.width / decoded.size.width, wanted.height / decoded.size.height);
        cairo_set_source_surface(canvas.get(), pixel_surface(decoded).get(), 0, 0);
        cairo_pattern_set_extend(cairo_get_source(canvas.get()), CAIRO_EXTEND_PAD);
        cairo_paint(canvas.get());
    }
    return result;
}

} // namespace pb
