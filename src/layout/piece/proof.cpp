#include "layout/piece/proof.h"

#include "base/quantity.h"

#include "layout/piece/seen.h"

namespace pb {
namespace {

constexpr double least_contrast = 2.5;
constexpr double least_dpi = 150;

/// Nothing if it is no plain colour.
std::optional<Colour> ground_under(const std::vector<Seen>& items, std::size_t above, Point at) {
    while (above-- > 0) {
        const Seen& seen = items[above];
        const auto* shape = std::get_if<Shape>(&seen.item->content);
        const Point own = seen.item->role == Role::text ? Point{} : seen.to_face.inverse()(at);
        if (seen.item->role != Role::text && seen.item->bounds.contains(own) &&
            (shape == nullptr || (shape->fill && shape->path.contains(own)))) {
            return shape != nullptr && seen.opaque && !shape->gradient && shape->fill.value_or(white).alpha == 1
                       ? shape->fill
                       : std::nullopt;
        }
    }
    return white;
}

void proof_image(const Seen& seen, const Workshop& workshop) {
    const auto* image = std::get_if<Image>(&seen.item->content);
    if (image == nullptr || image->data->pixels.empty()) {
        return;
    }
    const double dpi = image->data->size.width / (image->box.width * seen.to_face.magnification()) * mm_per_inch;
    if (dpi < least_dpi - 0.5) {
        workshop.problems().warning(
            "low-resolution", *seen.source,
            say("this image prints at {0} dpi, and will look coarse", short_number(std::round(dpi))),
            say("use one at least {0} pixels wide, or print it smaller",
                short_number(std::ceil(image->data->size.width * least_dpi / dpi))));
    }
}

} // namespace

void proof_face(const Picture& face, const Pieces& pieces, const Place& row, const Message& whose,
                const Workshop& workshop) {
    const double safe = pieces.safe_margin();
    constexpr double slack = 0.25; // a letter's ink starts inside its own width
    const Path zone = pieces.base > 0 ? rectangle(Rect::of(pieces.size).grown(slack - safe)) : pieces.cut(slack - safe);
    const std::vector<Seen> items = items_of(face, row);
    for (std::size_t n = 0; n < items.size(); ++n) {
        const Seen& seen = items[n];
        const auto* run = std::get_if<GlyphRun>(&seen.item->content);
        proof_image(seen, workshop);
        if (run == nullptr || !run->filled || trimmed(run->text).empty()) {
            continue;
        }
        const auto warn = [&](const char* code, Message fault, Message hint) {
            workshop.warn(code, *seen.source, whose, std::move(fault), std::move(hint));
        };
        const double size = run->size * seen.to_face.magnification() / mm_per_point;
        const Rect& bounds = seen.item->bounds;
        const Rect letters{bounds.x + run->size * 0.04, run->glyphs.front().at.y - run->size * 0.66,
                           bounds.width - run->size * 0.08, run->size * 0.66};
        // A board or a piece that is shown inside another was proofed at its own size.
        if (size < 5.95 && !pieces.whole_page) {
            warn("small-text", say("text prints at {0} pt, under 6 pt", short_number(std::round(size * 10) / 10)),
                 say("shorten it, or give it more room"));
        }
        if (safe > 0 && std::ranges::any_of(rectangle(letters).points,
                                            [&](Point corner) { return !zone.contains(seen.to_face(corner)); })) {
            warn("unsafe-text", say("text lies within {0} mm of the cut", short_number(safe)),
                 say("move its box further in"));
        }
        const bool haloed = std::ranges::any_of(items, [&](const Seen& other) {
            return other.source == seen.source && other.item->role == Role::text &&
                   !std::get<GlyphRun>(other.item->content).filled;
        });
        const auto ground = seen.opaque && !haloed && run->colour.alpha == 1
                                ? ground_under(items, n, seen.to_face(letters.centre()))
                                : std::nullopt;
        if (ground && contrast(*ground, run->colour) < least_contrast) {
            warn("low-contrast", say("text is {0} on {1}, which is hard to read", to_hex(run->colour), to_hex(*ground)),
                 say("darken one and lighten the other, or give the text an outline"));
        }
    }
}

void proof_images(const Picture& picture, const Place& place, const Workshop& workshop) {
    for (const Seen& seen : items_of(picture, place)) {
        proof_image(seen, workshop);
    }
}

} // namespace pb
