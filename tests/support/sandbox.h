// A scratch folder in which the whole program is run, and its real output read back.
#pragma once

#include "base/geometry.h"
#include "base/system.h"
#include "input/node.h"
#include "support/system.h"

#include <doctest/doctest.h>

#include <functional>

namespace pb::test {

namespace fs = std::filesystem;

struct Result {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] Node json() const;
};

struct Word {
    std::string text;
    Rect box; ///< in millimetres
};

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
    double per_mm = 0;

    [[nodiscard]] unsigned at(Point mm) const;
    [[nodiscard]] double share_where(const std::function<bool(unsigned rgb)>& test) const;
    /// The share of the pixels in `window` that differ by more than the smoothing of an edge.
    [[nodiscard]] double difference(const Bitmap& other, const Rect& window = {0, 0, 1e4, 1e4}) const;
};

struct PdfPage {
    Size size;
    std::vector<Word> words;
    std::string text; ///< the words with spaces between

    /// The box of the first such word.
    [[nodiscard]] Rect find(const std::string& word) const;
};

class Sandbox {
public:
    /// With `game`, if given, as game/game.toml.
    explicit Sandbox(const std::string& game = "");
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::string path(const std::string& name) const { return to_text(folder_ / to_path(name)); }
    void write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const { return is_taken(folder_ / to_path(name)); }

    /// `command` on `target` with further arguments, split at spaces. `build` writes into out/.
    [[nodiscard]] Result run(const std::string& command, const std::string& more = "",
                             const std::string& target = "game") const;
    /// Builds, and requires a clean run.
    void build(const std::string& more = "") const;
    /// The component's entry in `list --json`.
    [[nodiscard]] Node listed(const std::string& component, const std::string& more = "",
                              const std::string& target = "game") const;

    /// Of out/game/NAME.pdf.
    [[nodiscard]] std::vector<PdfPage> pages(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] Bitmap render(const std::string& name, int page = 0, double dpi = 100) const;
    /// The PDF with its objects unpacked, to search.
    [[nodiscard]] std::string objects(const std::string& name) const;
    [[nodiscard]] Bitmap png(const std::string& name) const;

private:
    fs::path folder_;
};

Result run_program(const Strings& arguments);
/// Of a PNG, a JPEG or a WebP.
Bitmap bitmap_of(const std::string& file, double dpi = mm_per_inch);
Bitmap render_pdf(const std::string& bytes, int page, double dpi);
std::string read_file(const fs::path& file);
int occurrences(const std::string& text, const std::string& part);
inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }
inline fs::path source_folder() { return PUNCHBOARD_SOURCE; }

} // namespace pb::test
