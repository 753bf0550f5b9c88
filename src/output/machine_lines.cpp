// The SVG that a cutting machine's own program opens. Those heed no transforms or classes reliably, so it has none.
#include "output/writers.h"

#include <fmt/format.h>

namespace pb {
namespace {

std::string path_data(const Path& path) {
    constexpr std::array points_of_verb{1, 1, 3, 0};
    std::string data;
    const Point* at = path.points.data();
    for (const Path::Verb verb : path.verbs) {
        data += "MLCZ"[static_cast<int>(verb)];
        for (int n = points_of_verb.at(static_cast<std::size_t>(verb)); n > 0; --n, ++at) {
            data += fmt::format(" {:.3f} {:.3f} ", at->x, at->y);
        }
    }
    return data;
}

std::string layer_of(std::string_view name, const Path& path, std::string_view paint) {
    std::string paths;
    path.for_each_part(
        [&](const Path& part) { paths += fmt::format("<path {} d=\"{}\"/>\n", paint, path_data(part)); });
    if (paths.empty()) {
        return "";
    }
    return fmt::format("<g id=\"{0}\" inkscape:groupmode=\"layer\" inkscape:label=\"{0}\">\n{1}</g>\n", name, paths);
}

std::string line_in(std::string_view colour) {
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="0.1")", colour);
}

} // namespace

// Creases come first, since a piece that has been cut out may slip.
std::string svg_of(const MachineLines& lines) {
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
                       "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
                       "width=\"{0:g}mm\" height=\"{1:g}mm\" viewBox=\"0 0 {0:g} {1:g}\">\n",
                       lines.page.width, lines.page.height) +
           layer_of("registration", lines.registration, R"(fill="#000000")") +
           layer_of("score", lines.scores, line_in("#00a000")) + layer_of("fold", lines.folds, line_in("#0000ff")) +
           layer_of("cut", lines.cuts, line_in("#ff0000")) + "</svg>\n";
}

} // namespace pb
