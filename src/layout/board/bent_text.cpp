#include "layout/board/bent_text.h"

#include "base/curves.h"

namespace pb {
namespace {

/// From the text's baseline to the line, for the letter whose middle is at `x`.
Transform onto_line(const Points& line, double x, double width) {
    constexpr double short_of_end = 0.999; // so that there is always a next point
    const double along = std::clamp(x / width, 0.0, short_of_end) * static_cast<double>(line.size() - 1);
    const auto n = static_cast<std::size_t>(along);
    return Transform::move(between(line[n], line[n + 1], along - static_cast<double>(n))) *
           Transform::rotate(angle_of(direction_at(line, n, 2))) * Transform::move({-x, 0});
}

} // namespace

Picture bent_along(const Picture& text, const Points& line, double width) {
    Picture picture;
    for (const Item& item : text.items) {
        const auto* run = std::get_if<GlyphRun>(&item.content);
        if (run == nullptr) {
            continue;
        }
        std::size_t glyph = 0;
        std::size_t byte = 0;
        for (const Cluster cluster : run->clusters) {
            const std::size_t after = glyph + static_cast<std::size_t>(cluster.glyphs);
            const double left = run->glyphs[glyph].at.x;
            const double right = after < run->glyphs.size() ? run->glyphs[after].at.x : item.bounds.right();
            GlyphRun letter = *run;
            letter.glyphs.assign(run->glyphs.begin() + static_cast<long>(glyph),
                                 run->glyphs.begin() + static_cast<long>(after));
            letter.text = run->text.substr(byte, static_cast<std::size_t>(cluster.bytes));
            letter.clusters = {cluster};
            Picture alone;
            alone.add({std::move(letter), {left, item.bounds.y, right - left, item.bounds.height}, Role::text});
            picture.place(std::move(alone), onto_line(line, (left + right) / 2, width));
            glyph = after;
            byte += static_cast<std::size_t>(cluster.bytes);
        }
    }
    return picture;
}

} // namespace pb
