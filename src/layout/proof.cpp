#include "layout/proof.h"

#include "base/quantity.h"
#include "layout/faces.h"

namespace pb {
namespace {

constexpr double least_contrast = 2.5;
constexpr double least_dpi = 150;

struct Seen {
    const Item* item = nullptr;
    Transform to_face;
    const Place* source = nullptr;
    bool opaque = true;
};

void flatten(const Picture& picture, const Seen& outer, std::vector<Seen>& all) {
    for (const Item& item : picture.items) {
        Seen seen{&item, outer.to_face, item.source.file ? &item.source : outer.source, outer.opaque};
        if (const auto* group = std::get_if<Group>(&item.content)) {
            seen.to_face = outer.to_face * group->transform;
            seen.opaque = outer.opaque && group->opacity == 1;
            flatten(*group->picture, seen, all);
        } else {
            all.push_back(seen);
        }
    }
}

std::vector<Seen> items_of(const Picture& picture, const Place& place) {
    std::vector<Seen> all;
    flatten(picture, {nullptr, {}, &place}, all);
    return all;
}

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

void proof_image(const Seen& seen, const Studio& studio) {
    const auto* image = std::get_if<Image>(&seen.item->content);
    if (image == nullptr || image->data->pixels.empty()) {
        return;
    }
    const double dpi = image->data->size.width / (image->box.width * seen.to_face.magnification()) * mm_per_inch;
    if (dpi < least_dpi - 0.5) {
        studio.problems().warning(
            "low-resolution", *seen.source,
            "this image prints at " + short_number(std::round(dpi)) + " dpi, and will look coarse",
            "use one at least " + short_number(std::ceil(image->data->size.width * least_dpi / dpi)) +
                " pixels wide, or print it smaller");
    }
}

/// What a face looks like without its colours, and those colours in order.
struct Look {
    std::vector<double> drawing;
    std::string words;
    std::vector<Colour> colours;
};

Look look_of(const Node& fields, const Pieces& pieces, const Studio& studio) {
    const Scope outer = studio.game().scope();
    const Scope scope = outer.with(fields);
    Problems ignored;
    const auto layout = studio.game().templates.find(folded(interpolate(pieces.front, scope, ignored).text));
    const Picture face = layout == studio.game().templates.end()
                             ? Picture{}
                             : draw_face(layout->second, pieces.size, 0, scope, describe_row(fields), studio);
    Look look;
    for (const Seen& seen : items_of(face, fields.place)) {
        if (const auto* run = std::get_if<GlyphRun>(&seen.item->content)) {
            look.words += run->text;
            look.colours.push_back(run->colour);
            continue;
        }
        const Rect box = seen.to_face(seen.item->bounds);
        const auto* shape = std::get_if<Shape>(&seen.item->content);
        const auto* image = std::get_if<Image>(&seen.item->content);
        look.drawing.insert(look.drawing.end(),
                            {box.x, box.y, box.width, box.height, shape != nullptr ? shape->path.area() : 0});
        look.words += image != nullptr ? std::to_string(std::hash<SharedImage>()(image->data)) : "";
        look.colours.push_back(shape == nullptr ? white
                               : shape->fill    ? *shape->fill
                                                : shape->stroke.value_or(Stroke{}).colour);
    }
    return look;
}

/// How the two would be confused, if they would.
std::string confusion(const Look& a, const Look& b) {
    const auto alike = [&](const auto& same) { return std::ranges::equal(a.colours, b.colours, same); };
    const auto alike_without = [&](bool red) {
        return alike([&](Colour x, Colour y) {
            x = colour_blind(x, red);
            y = colour_blind(y, red);
            return std::hypot(x.red - y.red, x.green - y.green, x.blue - y.blue) < 0.2;
        });
    };
    if (a.drawing != b.drawing || a.words != b.words || a.colours == b.colours) {
        return "";
    }
    return alike([](Colour x, Colour y) { return contrast(x, y) < 1.35; }) ? "in grey"
           : alike_without(true) || alike_without(false)                   ? "to a colour-blind player"
                                                                           : "";
}

} // namespace

void proof_face(const Picture& face, const Pieces& pieces, const Node& row, const Studio& studio) {
    const double safe = pieces.safe_margin();
    constexpr double slack = 0.25; // a letter's ink starts inside its own width
    const Path zone = pieces.base > 0 ? rectangle(Rect::of(pieces.size).grown(slack - safe)) : pieces.cut(slack - safe);
    const std::vector<Seen> items = items_of(face, row.place);
    for (std::size_t n = 0; n < items.size(); ++n) {
        const Seen& seen = items[n];
        const auto* run = std::get_if<GlyphRun>(&seen.item->content);
        proof_image(seen, studio);
        if (run == nullptr || !run->filled || trimmed(run->text).empty()) {
            continue;
        }
        const auto warn = [&](const char* code, const std::string& fault, const std::string& hint) {
            studio.problems().warning(code, *seen.source, "text of " + describe_row(row) + " " + fault, hint);
        };
        const double size = run->size * seen.to_face.magnification() / mm_per_point;
        const Rect& bounds = seen.item->bounds;
        const Rect letters{bounds.x + run->size * 0.04, run->glyphs.front().at.y - run->size * 0.66,
                           bounds.width - run->size * 0.08, run->size * 0.66};
        // A board or a piece that is shown inside another was proofed at its own size.
        if (size < 5.95 && !pieces.whole_page) {
            warn("small-text", "prints at " + short_number(std::round(size * 10) / 10) + " pt, under 6 pt",
                 "shorten it, or give it more room");
        }
        if (safe > 0 && std::ranges::any_of(rectangle(letters).points,
                                            [&](Point corner) { return !zone.contains(seen.to_face(corner)); })) {
            warn("unsafe-text", "lies within " + short_number(safe) + " mm of the cut", "move its box further in");
        }
        const bool haloed = std::ranges::any_of(items, [&](const Seen& other) {
            return other.source == seen.source && other.item->role == Role::text &&
                   !std::get<GlyphRun>(other.item->content).filled;
        });
        const auto ground = seen.opaque && !haloed && run->colour.alpha == 1
                                ? ground_under(items, n, seen.to_face(letters.centre()))
                                : std::nullopt;
        if (ground && contrast(*ground, run->colour) < least_contrast) {
            warn("low-contrast", "is " + to_hex(run->colour) + " on " + to_hex(*ground) + ", which is hard to read",
                 "darken one and lighten the other, or give the text an outline");
        }
    }
}

void proof_images(const Picture& picture, const Place& place, const Studio& studio) {
    for (const Seen& seen : items_of(picture, place)) {
        proof_image(seen, studio);
    }
}

void proof_sides(const Pieces& pieces, const Component& component, const Studio& studio) {
    constexpr std::size_t most_sides = 8;
    std::vector<const Node*> firsts;
    for (const Row& row : pieces.rows.items) {
        const auto same_side = [&](const Node* other) {
            return same_key((*other)["side"].text, row.fields["side"].text);
        };
        if (!row.fields["side"].text.empty() && firsts.size() < most_sides && std::ranges::none_of(firsts, same_side)) {
            firsts.push_back(&row.fields);
        }
    }
    for (std::size_t a = 0; a + 1 < firsts.size() && component.kind != "cards"; ++a) {
        const Look own = look_of(*firsts[a], pieces, studio);
        for (std::size_t b = a + 1; b < firsts.size(); ++b) {
            Node turncoat = *firsts[a]; // the same piece, on the other side
            for (const char* key : {"side", "colour", "image", "icon", "art", "mark", "template"}) {
                if (const Node* field = firsts[b]->find(key)) {
                    turncoat.set(*field);
                }
            }
            if (const std::string how = confusion(own, look_of(turncoat, pieces, studio)); !how.empty()) {
                const Node& side = (*firsts[b])["side"];
                const Node* colour = studio.game().tree["lookup"]["side"][side.text].find("colour");
                studio.problems().warning(
                    "sides-alike", colour != nullptr && colour->place.file ? colour->place : side.place,
                    "only colour tells " + in_quotes((*firsts[a])["side"].text) + " from " + in_quotes(side.text) +
                        " in " + in_quotes(component.name) + ", and they look alike " + how,
                    "make one much lighter, or add the stock template side-mark");
            }
        }
    }
}

} // namespace pb
