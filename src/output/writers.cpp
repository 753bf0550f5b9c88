#include "output/writers.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "output/painter.h"
#include "output/pdf_finish.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cstring>
#include <fstream>
#include <spng.h>

namespace pb {
namespace {

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(cairo_status_to_string(status));
    }
}

void paint_page(cairo_surface_t* surface, Painter& painter, const Page& page, double units_per_mm) {
    const Canvas canvas(cairo_create(surface));
    cairo_scale(canvas.get(), units_per_mm, units_per_mm);
    painter.paint(canvas.get(), page.picture);
    check(cairo_status(canvas.get()));
}

/// Cairo numbers surfaces across the whole process, so the same page would differ from run to run.
std::string renumbered(const std::string& svg) {
    std::map<std::string, std::size_t> numbers;
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = svg.find_first_of("\"#"); at != std::string::npos; at = svg.find_first_of("\"#", at + 1)) {
        for (const std::string_view kind : {"surface", "image"}) {
            const std::size_t digits = at + 1 + kind.size();
            if (svg.compare(at + 1, kind.size(), kind) == 0 && svg[digits] >= '0' && svg[digits] <= '9') {
                result.append(svg, copied, digits - copied);
                copied = svg.find_first_not_of("0123456789", digits);
                result += std::to_string(
                    numbers.try_emplace(svg.substr(at + 1, copied - at - 1), numbers.size() + 1).first->second);
            }
        }
    }
    return result.append(svg, copied);
}

std::string encode_png(const std::vector<std::uint32_t>& pixels, std::uint32_t width, int dpi) {
    std::vector<std::uint8_t> rgb;
    rgb.reserve(pixels.size() * 3);
    for (const std::uint32_t pixel : pixels) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            rgb.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    const Handle<spng_ctx, spng_ctx_free> encoder(spng_ctx_new(SPNG_CTX_ENCODER));
    spng_ihdr header{width, static_cast<std::uint32_t>(pixels.size() / width), 8, SPNG_COLOR_TYPE_TRUECOLOR, 0, 0, 0};
    const auto per_metre = static_cast<std::uint32_t>(std::lround(dpi * 1000 / mm_per_inch));
    spng_phys resolution{per_metre, per_metre, 1};
    spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 4);
    spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_ihdr(encoder.get(), &header);
    spng_set_phys(encoder.get(), &resolution);
    int fault = spng_encode_image(encoder.get(), rgb.data(), rgb.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const Handle<void, std::free> bytes(fault == 0 ? spng_get_png_buffer(encoder.get(), &size, &fault) : nullptr);
    if (!bytes) {
        throw std::runtime_error(spng_strerror(fault));
    }
    return {static_cast<const char*>(bytes.get()), size};
}

cairo_status_t write_to_stream(void* closure, const unsigned char* bytes, unsigned int count) {
    return static_cast<std::ofstream*>(closure)->write(reinterpret_cast<const char*>(bytes), count)
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

/// Only addresses on the web and of mail, so that a stranger's game can open nothing else.
void collect_links(const Picture& picture, const Transform& to_page, PageExtras& extras) {
    for (const Item& item : picture.items) {
        const auto* run = std::get_if<GlyphRun>(&item.content);
        if (run != nullptr && (run->link.starts_with("https://") || run->link.starts_with("http://") ||
                               run->link.starts_with("mailto:"))) {
            extras.links.emplace_back(to_page(item.bounds), run->link);
        } else if (const auto* group = std::get_if<Group>(&item.content); group != nullptr && !group->repeated) {
            collect_links(*group->picture, to_page * group->transform, extras);
        }
    }
}

void close_or_throw(std::ofstream& stream) {
    stream.close();
    if (!stream) {
        throw std::runtime_error(std::generic_category().message(errno));
    }
}

} // namespace

struct PdfWriter::State {
    std::filesystem::path file;
    std::string language;
    std::ofstream stream;
    Painter painter{Format::pdf};
    Surface surface;
    std::vector<PageExtras> pages;
    int bookmark = CAIRO_PDF_OUTLINE_ROOT;
};

PdfWriter::PdfWriter(const std::filesystem::path& file, const std::string& title, const std::string& language)
    : state_(std::make_unique<State>()) {
    state_->file = file;
    state_->language = language;
    state_->stream.open(file, std::ios::binary);
    state_->surface.reset(cairo_pdf_surface_create_for_stream(write_to_stream, &state_->stream, 1, 1));
    cairo_surface_t* surface = state_->surface.get();
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Punchboard");
}

PdfWriter::~PdfWriter() = default;

void PdfWriter::add(const Page& page) {
    cairo_surface_t* surface = state_->surface.get();
    cairo_pdf_surface_set_size(surface, page.size.width / mm_per_point, page.size.height / mm_per_point);
    paint_page(surface, state_->painter, page, 1 / mm_per_point);
    collect_links(page.picture, {}, state_->pages.emplace_back(PageExtras{page.size, page.trim, {}}));
    const std::string target = "page=" + std::to_string(state_->pages.size()) + " pos=[0 0]";
    if (!page.bookmark.empty()) {
        state_->bookmark = cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, page.bookmark.c_str(),
                                                         target.c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
    }
    for (const std::string& heading : page.headings) {
        cairo_pdf_surface_add_outline(surface, state_->bookmark, heading.c_str(), target.c_str(), {});
    }
    cairo_surface_show_page(surface);
    check(cairo_surface_status(surface));
}

void PdfWriter::finish() {
    cairo_surface_finish(state_->surface.get());
    check(cairo_surface_status(state_->surface.get()));
    close_or_throw(state_->stream);
    finish_pdf(state_->file, state_->language, state_->pages);
}

std::string svg_of(const Page& page) {
    std::string text;
    Painter painter(Format::svg);
    const Surface surface(cairo_svg_surface_create_for_stream(append_to_string, &text, page.size.width / mm_per_point,
                                                              page.size.height / mm_per_point));
    paint_page(surface.get(), painter, page, 1 / mm_per_point);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return renumbered(text);
}

std::string png_of(const Page& page, int dpi) {
    const double scale = dpi / mm_per_inch;
    ImageData image;
    image.size = {std::max(1.0, std::round(page.size.width * scale)),
                  std::max(1.0, std::round(page.size.height * scale))};
    if (image.size.width * image.size.height > limits::pixels) {
        throw std::runtime_error("a page of " + describe(page.size) + " at " + std::to_string(dpi) +
                                 " dpi passes the limit of 200 megapixels");
    }
    image.pixels.assign(static_cast<std::size_t>(image.size.width * image.size.height), 0xFFFFFFFFU);
    Painter painter(Format::png);
    paint_page(pixel_surface(image).get(), painter, page, scale);
    return encode_png(image.pixels, static_cast<std::uint32_t>(image.size.width), dpi);
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream << bytes;
    close_or_throw(stream);
}

} // namespace pb
