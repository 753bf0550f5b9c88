#include "layout/piece/proof.h"

#include "base/quantity.h"

#include "layout/piece/filled_area.h"
#include "layout/piece/hidden_text.h"
#include "layout/piece/seen.h"

#include <set>

namespace pb {
namespace {

constexpr double least_contrast = 2.5;
constexpr double least_dpi = 150;

/// The things that text may stand on, as far as a face has been drawn.
class Grounds {
public:
    void add(const Seen& seen) { grounds_.push_back({&seen, seen.to_face(seen.item->bounds)}); }

    /// Nothing if it is no plain colour.
    std::optional<Colour> colour_at(Point at) {
        for (auto ground = grounds_.rbegin(); ground != grounds_.rend(); ++ground) {
            const Seen& seen = *ground->seen;
            if (!ground->bounds.contains(at)) {
                continue;
            }
            const Point own = seen.to_face.inverse()(at);
            const auto* shape = std::get_if<Shape>(&seen.item->content);
            if (shape == nullptr && seen.item->bounds.contains(own)) {
                return std::nullopt;
            }
            if (shape == nullptr || !shape->fill) {
                continue;
            }
            if (!ground->area) {
                ground->area.emplace(shape->path, shape->even_odd);
            }
            if (ground->area->contains(own)) {
                return seen.opaque && !shape->gradient && shape->fill->alpha == 1 ? shape->fill : std::nullopt;
            }
        }
        return white;
    }

private:
    struct Ground {
        const Seen* seen = nullptr;
        Rect bounds;
        std::optional<FilledArea> area = {};
    };
    std::vector<Ground> grounds_;
};

using LayerPlaces = std::set<std::tuple<const SourceFile*, int, int>>;

/// Those whose text is read against its own outline, shadow or glow.
LayerPlaces sources_of_outlined_text(const std::vector<Seen>& items) {
    LayerPlaces sources;
    for (const Seen& seen : items) {
        if (const auto* run = std::get_if<GlyphRun>(&seen.item->content);
            (run != nullptr && !run->filled) || seen.item->role == Role::shadow) {
            sources.emplace(seen.source->file.get(), seen.source->line, seen.source->column);
        }
    }
    return sources;
}

void proof_image(const Seen& seen, const Workshop& workshop) {
    const auto* image = std::get_if<Image>(&seen.item->content);
    if (image == nullptr || image->data->pixels.empty() || image->data->pixels.dots ||
        seen.item->role == Role::shadow || seen.allowed.has("low-resolution")) {
        return;
    }
    const double dpi = image->data->size.width / (image->box.width * seen.to_face.magnification()) * mm_per_inch;
    if (dpi < least_dpi - 0.5 && image->data->of_font) {
        workshop.problems().warning(
            "low-resolution", *seen.source,
            say("an emoji this large prints at {0} dpi, and will look coarse", short_number(std::round(dpi))),
            say("print it smaller, or draw it as an SVG image"));
    } else if (dpi < least_dpi - 0.5) {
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
    const FilledArea zone(pieces.base > 0 ? rectangle(Rect::of(pieces.size).grown(slack - safe))
                                          : pieces.cut(slack - safe));
    const std::vector<Seen> items = items_of(face, row);
    const LayerPlaces outlined = sources_of_outlined_text(items);
    Grounds grounds;
    for (const Place& cover : covers_of_text(face)) {
        workshop.warn("hidden-text", cover, whose, say("this layer covers text that was drawn before it"),
                      say("move one of them, or put the text's layer after this one"));
    }
    for (const Seen& seen : items) {
        if (seen.item->role != Role::text && seen.item->role != Role::shadow) {
            grounds.add(seen);
        }
        const auto* run = std::get_if<GlyphRun>(&seen.item->content);
        proof_image(seen, workshop);
        if (run == nullptr || !run->filled || trimmed(run->text).empty()) {
            continue;
        }
        const auto warn = [&](const char* code, Message fault, Message hint) {
            if (!seen.allowed.has(code)) {
                workshop.warn(code, *seen.source, whose, std::move(fault), std::move(hint));
            }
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
        const bool plain = seen.opaque &&
                           !outlined.contains({seen.source->file.get(), seen.source->line, seen.source->column}) &&
                           run->colour.alpha == 1;
        const auto ground = plain ? grounds.colour_at(seen.to_face(letters.centre())) : std::nullopt;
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
