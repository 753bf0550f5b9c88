#include "picture/bend.h"

#include "base/curves.h"

#include <utility>

namespace pb {
namespace {

using Placing = std::function<Transform(Point)>;

void add_bent_letters(const Item& item, const GlyphRun& run, const Placing& placing, Picture& picture) {
    auto glyph = run.glyphs.begin();
    std::size_t byte = 0;
    for (const Cluster cluster : run.clusters) {
        const auto after = glyph + cluster.glyphs;
        const double left = glyph->at.x;
        const double right = after != run.glyphs.end() ? after->at.x : item.bounds.right();
        GlyphRun letter = run;
        letter.glyphs.assign(glyph, after);
        letter.text = run.text.substr(byte, static_cast<std::size_t>(cluster.bytes));
        letter.clusters = {cluster};
        const Rect bounds{left, item.bounds.y, right - left, item.bounds.height};
        Picture alone;
        alone.add({std::move(letter), bounds, Role::text, {}, item.allowed});
        picture.place(std::move(alone), placing(bounds.centre()));
        glyph = after;
        byte += static_cast<std::size_t>(cluster.bytes);
    }
}

Shape bent_line(Shape line, const Placing& placing) {
    constexpr double step = 0.3;
    for (const Points& straight : std::exchange(line.path, {}).flattened()) {
        Points curved = resampled(straight, step);
        std::ranges::transform(curved, curved.begin(), [&](Point point) { return placing(point)(point); });
        line.path.add(polyline(curved));
    }
    return line;
}

} // namespace

Picture bent(const Picture& text, const Placing& placing) {
    Picture picture;
    for (const Item& item : text.items) {
        if (const auto* run = std::get_if<GlyphRun>(&item.content)) {
            add_bent_letters(item, *run, placing, picture);
        } else if (const auto* line = std::get_if<Shape>(&item.content)) {
            picture.add(bent_line(*line, placing), item.role);
        } else {
            Picture alone;
            alone.add(item);
            picture.place(std::move(alone), placing(item.bounds.centre()));
        }
    }
    return picture;
}

} // namespace pb
