#include "output/image_store.h"
#include "output/writers.h"
#include "picture/cairo_svg.h"
#include "picture/image.h"
#include "support/sandbox.h"

#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

namespace pb::test {
namespace {

constexpr int cell_pixels = 150;
constexpr int cells_across = 10;

std::string svg_holding(const std::string& body, int side = 100) {
    const std::string box = std::to_string(side);
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + box + " " + box + "'>" + body + "</svg>";
}

/// At `place` in one cell. A program for Windows cannot wait for rsvg-convert, so its tests pass these over.
Bitmap drawn_by_rsvg(const std::string& svg, const Rect& place, const Sandbox& box) {
    box.write("art.svg", svg);
    std::ostringstream command;
    command << "rsvg-convert -b white --page-width " << cell_pixels << " --page-height " << cell_pixels << " --left "
            << std::max(place.x, 0.0) << " --top " << std::max(place.y, 0.0) << " -a -w " << cell_pixels << " -h "
            << cell_pixels << " -o " << std::quoted(box.path("art.png")) << " " << std::quoted(box.path("art.svg"));
    REQUIRE(std::system(command.str().c_str()) == 0);
    return bitmap_of(box.read("art.png"));
}

/// The share of the pixels in `window` that are plainly unlike all those at and round their place in the other bitmap.
double share_astray(const Bitmap& one, const Bitmap& other, const Rect& window) {
    constexpr int plainly = 48;
    const auto at = [](const Bitmap& bitmap, int x, int y, unsigned shift) {
        const int index = std::clamp(y, 0, bitmap.height - 1) * bitmap.width + std::clamp(x, 0, bitmap.width - 1);
        return static_cast<int>((bitmap.pixels[static_cast<std::size_t>(index)] >> shift) & 255U);
    };
    const auto strays = [&](const Bitmap& a, const Bitmap& b, int x, int y, unsigned shift) {
        int least = 255;
        int most = 0;
        for (int n = 0; n < 9; ++n) {
            least = std::min(least, at(b, x + n % 3 - 1, y + n / 3 - 1, shift));
            most = std::max(most, at(b, x + n % 3 - 1, y + n / 3 - 1, shift));
        }
        return at(a, x, y, shift) < least - plainly || at(a, x, y, shift) > most + plainly;
    };
    int count = 0;
    for (int y = static_cast<int>(window.y); y < window.bottom(); ++y) {
        for (int x = static_cast<int>(window.x); x < window.right(); ++x) {
            for (const unsigned shift : {0U, 8U, 16U}) {
                if (std::abs(at(one, x, y, shift) - at(other, x, y, shift)) > plainly &&
                    (strays(one, other, x, y, shift) || strays(other, one, x, y, shift))) {
                    ++count;
                    break;
                }
            }
        }
    }
    return count / window.area();
}

/// Lays the files out on one sheet, and compares our PNG and our PDF of it with what rsvg-convert draws.
void check_against_rsvg(const std::map<std::string, std::string>& files, bool all_plain) {
    constexpr int dpi = 254;
    constexpr double mm_per_pixel = mm_per_inch / dpi;
    const Sandbox box;
    const int width = cells_across * cell_pixels;
    const int height = (static_cast<int>(files.size()) / cells_across + 1) * cell_pixels;
    Picture picture;
    const Bitmap blank{width, height, std::vector(static_cast<std::size_t>(width * height), 0xFFFFFFFFU), 1};
    Bitmap expected = blank;
    std::map<std::string, Rect> cells;
    for (const auto& [name, text] : files) {
        const int n = static_cast<int>(cells.size());
        const int row = n / cells_across;
        const SharedImage image = open_image(name, text).image;
        const std::string about = name;
        REQUIRE_MESSAGE(image != nullptr, about);
        CHECK_MESSAGE((image->shapes != nullptr) == (all_plain && !has(text, "Gradient")), about);
        const Rect cell{1.0 * cell_pixels * (n % cells_across), 1.0 * cell_pixels * row, cell_pixels, cell_pixels};
        cells[name] = cell.fitting(image->size).grown(-2); // rsvg-convert does not clip to the view box
        add_image(picture, image, cell.fitting(image->size));
        const Bitmap drawn = drawn_by_rsvg(text, cell.fitting(image->size).moved(cell.origin() * -1), box);
        for (std::ptrdiff_t y = 0; y < cell_pixels; ++y) {
            std::copy_n(drawn.pixels.begin() + y * cell_pixels, cell_pixels,
                        expected.pixels.begin() + (std::lround(cell.y) + y) * width + std::lround(cell.x));
        }
    }
    Page page{{width * mm_per_pixel, height * mm_per_pixel}, {}, {}};
    page.picture.place(std::move(picture), Transform::scale(mm_per_pixel));
    ImageStore images(dpi);
    PdfWriter writer("", "en", images);
    writer.prepare(page)();
    stream_to_file(box.path("sheet.pdf"), [&](std::ostream& file) { writer.finish(file); });
    // Poppler draws every hairline a whole pixel wide, so MuPDF reads this one. Without -D, its version 1.25 cuts the
    // corners off square caps.
    const std::string command = "mutool draw -q -N -D -r " + std::to_string(dpi) + " -o '" + box.path("sheet.png") +
                                "' '" + box.path("sheet.pdf") + "'";
    REQUIRE(std::system(command.c_str()) == 0);
    const Bitmap as_pdf = bitmap_of(box.read("sheet.png"));
    const Bitmap as_png = bitmap_of(png_of(page, dpi));
    for (const auto& [name, cell] : cells) {
        const std::string about = name;
        INFO(about);
        CHECK(share_astray(expected, as_png, cell) < 0.0005);
        CHECK(share_astray(expected, as_pdf, cell) < 0.002);
    }
    CHECK(share_astray(expected, blank, cells.begin()->second) > 0.01);
}

} // namespace

TEST_CASE("all shipped SVG art draws as rsvg-convert draws it" * doctest::skip(on_windows)) {
    std::map<std::string, std::string> files;
    for (const char* folder : {"scenarios", "templates"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_folder() / folder)) {
            // A sheet of many drawings would shrink to hairlines, which each reader draws its own way.
            if (entry.path().extension() == ".svg" && entry.path().filename() != "lines.svg") {
                files[entry.path().string()] = read_file(entry.path());
            }
        }
    }
    REQUIRE(files.size() > 100);
    check_against_rsvg(files, true);
}

TEST_CASE("three hundred icons draw as rsvg-convert draws them" * doctest::skip(on_windows)) {
    const auto set =
        nlohmann::json::parse(read_file(source_folder() / "node_modules/@iconify-json/game-icons/icons.json"));
    const std::size_t step = set["icons"].size() / 300;
    std::map<std::string, std::string> files;
    std::size_t n = 0;
    for (const auto& icon : set["icons"].items()) {
        if (n++ % step == 0) {
            files[icon.key()] = svg_holding(icon.value()["body"], 512);
        }
    }
    REQUIRE(files.size() >= 300);
    check_against_rsvg(files, true);
}

TEST_CASE("an SVG's joins, caps, mitre limits, dash offsets and clips are its own" * doctest::skip(on_windows)) {
    std::map<std::string, std::string> files;
    for (const std::string join : {"miter", "round", "bevel", "miter' stroke-miterlimit='1.5"}) {
        for (const std::string cap : {"butt", "round", "square"}) {
            for (const std::string path :
                 {"M20 80 45 35 70 80", "M20 80 45 35 70 80z", "M20 50h60",
                  "M20 80 45 35 70 80z' stroke-dasharray='50 45' stroke-dashoffset='-30",
                  "M20 80 45 35 70 80' stroke-dasharray='30 50' stroke-dashoffset='35' transform='skewX(9)"}) {
                const std::string body = joined({"<path fill='none' stroke='red' stroke-width='20' stroke-linejoin='",
                                                 join, "' stroke-linecap='", cap, "' d='", path, "'/>"},
                                                "");
                files[body] = svg_holding(body);
            }
        }
    }
    files["hole"] = svg_holding("<path fill-rule='evenodd' d='M9 9h80v80H9zM30 30h30v30H30z'/>");
    files["clip"] = svg_holding("<svg width='50' height='50'><circle r='60' fill='blue' fill-opacity='.6'/></svg>");
    check_against_rsvg(files, true);
}

TEST_CASE("an SVG that is more than plain shapes takes the general path, and still draws" * doctest::skip(on_windows)) {
    check_against_rsvg(
        {{"faded", svg_holding("<g opacity='.5'><rect width='60' height='60'/><circle cx='60' cy='60' r='30'/></g>")},
         {"gradient", svg_holding("<linearGradient id='g'><stop stop-color='red'/><stop offset='1'/></linearGradient>"
                                  "<rect width='90' height='90' fill='url(#g)'/>")},
         {"holed clip",
          svg_holding("<clipPath id='c'><path clip-rule='evenodd' d='M9 9 89 12v80H9zM30 30h30v30H30z'/></clipPath>"
                      "<circle cx='50' cy='50' r='45' clip-path='url(#c)'/>")}},
        false);
}

TEST_CASE("flat SVG is read in either spelling, and whatever else is in it is left to the general path") {
    for (const char* body :
         {"<g id='surface1'><path style=' stroke:none;fill:rgb(100%,0%,0%);fill-opacity:0.5;' d='M0 0h9v9z'/></g>",
          "<path fill-rule='nonzero' fill='rgb(100%, 0%, 0%)' fill-opacity='0.5' d='M0 0h9v9z'/>",
          "<rect width='9' height='9' fill='blue' style='fill: rgb(255 0 0)' fill-opacity='.5'/>"}) {
        const Picture picture = read_cairo_svg(svg_holding(body)).value_or(Picture{});
        REQUIRE_MESSAGE(picture.items.size() == 1, body);
        CHECK(std::get<Shape>(picture.items[0].content).fill == Colour{1, 0, 0, 0.5});
        CHECK(picture.bounds.size() == Size{9, 9});
    }
    const std::string known = "<path d='M0 0h9v9z'/>";
    for (const std::string unknown :
         {"<circle r='4'/>", "<path d='M0 0h9v9z' opacity='.5'/>",
          "<path d='M0 0h9v9z' style='mix-blend-mode:darken'/>", "<path d='M0 0h9v9z' fill='url(#g)'/>",
          "<path d='M0 0h9v9z' transform='scale(2)'/>", "<path d='M0 0h9v9z' stroke-linejoin='arcs'/>",
          "<path d='M0 0h9v9z' stroke-width='1em'/>", "<g fill='rgb(9,9,9)'><path d='M0 0h9v9z'/></g>",
          "<g clip-path='url(#c)'><path d='M0 0h9v9z'/></g>", "<defs><style>path{fill:red}</style></defs>"}) {
        CHECK_MESSAGE(!read_cairo_svg(svg_holding(known + unknown)), unknown);
    }
    CHECK_FALSE(read_cairo_svg(svg_holding("")));
}

} // namespace pb::test
