#include "support/sandbox.h"

#include "app/command_line.h"
#include "base/handle.h"
#include "input/json.h"
#include "picture/raster/decode.h"

#include <glib.h>
#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>
#define POINTERHOLDER_TRANSITION 4
#include <qpdf/QPDF.hh>

#include <cstring>
#include <fstream>
#include <sstream>

namespace pb::test {
namespace {

std::unique_ptr<poppler::document> open_pdf(const std::string& bytes) {
    poppler::byte_array copy(bytes.begin(), bytes.end());
    std::unique_ptr<poppler::document> document(poppler::document::load_from_data(&copy));
    REQUIRE(document != nullptr);
    return document;
}

int channel_at(const Bitmap& bitmap, int x, int y, unsigned shift) {
    const long row = std::clamp(y, 0, bitmap.height - 1);
    const long index = row * bitmap.width + std::clamp(x, 0, bitmap.width - 1);
    return static_cast<int>((bitmap.pixels[static_cast<std::size_t>(index)] >> shift) & 255U);
}

/// Whether a pixel is no blend of those at and round it in `other`. Renderers smooth an edge each in its own way.
bool is_foreign(const Bitmap& own, const Bitmap& other, int x, int y) {
    constexpr int tolerance = 6;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int level = channel_at(own, x, y, shift);
        int least = channel_at(other, x, y, shift);
        int most = least;
        const auto is_within = [&] { return level >= least - tolerance && level <= most + tolerance; };
        for (int near = 0; near < 9 && !is_within(); ++near) {
            const int neighbour = channel_at(other, x + near % 3 - 1, y + near / 3 - 1, shift);
            least = std::min(least, neighbour);
            most = std::max(most, neighbour);
        }
        if (!is_within()) {
            return true;
        }
    }
    return false;
}

} // namespace

Node Result::json() const {
    Problems problems;
    const auto tree = read_json(make_source("output", out), problems);
    REQUIRE_MESSAGE(tree.has_value(), out, err);
    return tree.value_or(Node{});
}

unsigned Bitmap::at(Point mm) const {
    return pixels.at(static_cast<std::size_t>(std::floor(mm.y * per_mm) * width + std::floor(mm.x * per_mm))) &
           0xFFFFFFU;
}

double Bitmap::share_where(const std::function<bool(unsigned)>& test) const {
    return static_cast<double>(
               std::ranges::count_if(pixels, [&](std::uint32_t pixel) { return test(pixel & 0xFFFFFFU); })) /
           static_cast<double>(pixels.size());
}

double Bitmap::difference(const Bitmap& other, const Rect& window) const {
    double differing = 0;
    double all = 0;
    for (int y = 0; y < std::min(height, other.height); ++y) {
        for (int x = 0; x < std::min(width, other.width); ++x) {
            if (window.contains(Point{x / per_mm, y / per_mm})) {
                const bool same = pixels[static_cast<std::size_t>(1L * y * width + x)] ==
                                  other.pixels[static_cast<std::size_t>(1L * y * other.width + x)];
                differing += !same && (is_foreign(*this, other, x, y) || is_foreign(other, *this, x, y)) ? 1 : 0;
                ++all;
            }
        }
    }
    return differing / all;
}

Rect PdfPage::find(const std::string& word) const {
    const auto found = std::ranges::find(words, word, &Word::text);
    REQUIRE_MESSAGE(found != words.end(), word, " is not among: ", text);
    return found->box;
}

Sandbox::Sandbox(const std::string& game) {
    const Handle<char, g_free> made(g_dir_make_tmp("punchboard-test-XXXXXX", nullptr));
    REQUIRE(made.get() != nullptr);
    folder_ = to_path(made.get());
    if (!game.empty()) {
        write("game/game.toml", game);
    }
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
    make_folders((folder_ / to_path(name)).parent_path());
    write_file(folder_ / to_path(name), bytes);
}

std::string Sandbox::read(const std::string& name) const { return read_file(folder_ / to_path(name)); }

Result Sandbox::run(const std::string& command, const std::string& more, const std::string& target) const {
    Strings arguments{command, path(target)};
    if (command == "build") {
        arguments.insert(arguments.end(), {"-o", path("out")});
    }
    std::ranges::copy(more.empty() ? Strings{} : split(more, ' '), std::back_inserter(arguments));
    return run_program(arguments);
}

void Sandbox::build(const std::string& more) const {
    const Result result = run("build", more);
    REQUIRE(result.err == std::string());
    REQUIRE(result.status == 0);
}

Node Sandbox::listed(const std::string& component, const std::string& more, const std::string& target) const {
    const Result result = run("list", more.empty() ? "--json" : "--json " + more, target);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    const Node all = result.json()["games"].items.at(0)["components"];
    const auto found = std::ranges::find(all.items, component, [](const Node& entry) { return entry["name"].text; });
    REQUIRE(found != all.items.end());
    return *found;
}

std::vector<PdfPage> Sandbox::pages(const std::string& name) const {
    const auto document = open_pdf(read("out/game/" + name + ".pdf"));
    std::vector<PdfPage> all;
    for (int n = 0; n < document->pages(); ++n) {
        const std::unique_ptr<poppler::page> page(document->create_page(n));
        PdfPage& own =
            all.emplace_back(PdfPage{{points(page->page_rect().width()), points(page->page_rect().height())}, {}, {}});
        for (const poppler::text_box& word : page->text_list()) {
            const poppler::byte_array bytes = word.text().to_utf8();
            const poppler::rectf box = word.bbox();
            own.words.push_back({{bytes.begin(), bytes.end()},
                                 {points(box.x()), points(box.y()), points(box.width()), points(box.height())}});
            own.text += own.words.back().text + " ";
        }
    }
    return all;
}

std::string Sandbox::text(const std::string& name) const {
    std::string all;
    for (const PdfPage& page : pages(name)) {
        all += page.text;
    }
    return all;
}

Bitmap Sandbox::render(const std::string& name, int page, double dpi) const {
    return render_pdf(read("out/game/" + name + ".pdf"), page, dpi);
}

std::string Sandbox::objects(const std::string& name) const {
    QPDF pdf;
    pdf.processFile(path("out/game/" + name + ".pdf").c_str());
    std::string all;
    for (QPDFObjectHandle object : pdf.getAllObjects()) {
        all += (object.isStream() ? object.getDict() : object).unparseResolved() + "\n";
    }
    CHECK_FALSE(pdf.anyWarnings());
    return all;
}

Bitmap Sandbox::png(const std::string& name) const { return bitmap_of(read("out/game/" + name + ".png"), 300); }

Bitmap bitmap_of(const std::string& file, double dpi) {
    Pixels pixels = decode_raster(file);
    return {pixels.size.width, pixels.size.height, std::move(pixels.values), dpi / mm_per_inch};
}

Result run_program(const Strings& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = pb::run(arguments, PUNCHBOARD_SHARE, {out, err});
    return {status, out.str(), err.str()};
}

Bitmap render_pdf(const std::string& bytes, int page, double dpi) {
    const auto document = open_pdf(bytes);
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image =
        renderer.render_page(std::unique_ptr<poppler::page>(document->create_page(page)).get(), dpi, dpi);
    Bitmap bitmap{image.width(), image.height(), {}, dpi / mm_per_inch};
    bitmap.pixels.resize(static_cast<std::size_t>(1L * image.width() * image.height()));
    std::memcpy(bitmap.pixels.data(), image.const_data(), bitmap.pixels.size() * 4);
    return bitmap;
}

std::string read_file(const fs::path& file) {
    std::ifstream stream(name_for_system(file), std::ios::binary);
    REQUIRE_MESSAGE(stream.is_open(), to_text(file));
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

} // namespace pb::test
