// Pages to bytes. Each of these throws std::runtime_error if it cannot finish.
#pragma once

#include "base/system.h"
#include "picture/picture.h"

#include <functional>

namespace pb {

enum class Format { pdf, svg, png, jpeg };

class ImageStore;

class PdfWriter {
public:
    /// With the tags of the `document` that its pages show, the file is PDF/UA. With `images` in a press's inks, it is
    /// PDF/X-4 instead.
    PdfWriter(const std::string& title, const std::string& language, ImageStore& images,
              std::shared_ptr<const Tag> document = {});
    ~PdfWriter();
    PdfWriter(const PdfWriter&) = delete;
    PdfWriter& operator=(const PdfWriter&) = delete;

    /// Does the heavy work, on any thread. Calling the result adds the page, which one thread must do, in order.
    [[nodiscard]] std::function<void()> prepare(const Page& page) const;
    /// Packs the images, and writes the whole file.
    void finish(std::ostream& file);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The plain way to a PDF, which the fast one is tested against and leaves rare things to.
std::string cairo_pdf_of(const Page& page);
std::string svg_of(const Page& page);
/// Only to be looked at: a browser shows it sooner.
std::string quick_svg_of(const Page& page);
std::string png_of(const Page& page, int dpi);
/// Where nothing is drawn, it is clear.
std::string transparent_png_of(const Page& page, int dpi);
/// The same, only to be looked at: it is packed less.
std::string quick_png_of(const Page& page, int dpi);
std::string jpeg_of(const Page& page, int dpi);

/// What a cutting machine is to do with a page.
struct MachineLines {
    Size page;
    Path registration;
    Path cuts;
    Path folds;
    Path scores;
};
/// At true size, with each kind of line in a layer.
std::string svg_of(const MachineLines& lines);

} // namespace pb
