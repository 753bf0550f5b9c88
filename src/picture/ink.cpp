#include "picture/ink.h"

#include "picture/dither.h"
#include "picture/image.h"
#include "picture/pixel_cache.h"

#include <utility>

namespace pb {
namespace {

constexpr double large_area = 120;   // mm²: a fill above this is dropped
constexpr double pip_area = 45;      // a light mark below this is filled in rather than outlined
constexpr double largest_icon = 625; // mm²
constexpr double faded_image = 0.4;
constexpr double outline_width = 0.25;

bool is_dark(Colour colour) { return luminance(colour) < 0.3; }

/// Whether all that shows of it is nearly white, as in an icon made for a dark card.
bool is_white_on_clear(const ImageData& image) {
    constexpr double sample = 32;           // pixels
    constexpr std::uint32_t whiteness = 80; // per cent
    if (image.pixels.opaque) {
        return false;
    }
    const SharedPixels pixels = cached_pixels(image, size_within(image, {sample, sample}));
    return std::ranges::any_of(pixels->values, [](std::uint32_t pixel) { return pixel < opaque_black; }) &&
           std::ranges::all_of(pixels->values, [](std::uint32_t pixel) {
               const std::uint32_t darkest = std::min({pixel & 255U, pixel >> 8U & 255U, pixel >> 16U & 255U});
               return (darkest + 1) * 100 >= (pixel >> 24U) * whiteness;
           });
}

/// Something already painted, that later items may lie on.
struct Ground {
    Path path;
    Rect bounds;
    Colour was = white;
    bool dark_now = false;
    bool photograph = false;

    [[nodiscard]] bool flipped() const { return is_dark(was) != dark_now; }
};

class InkSaver {
public:
    explicit InkSaver(Ink ink) : mono_(ink == Ink::mono) {}

    Picture convert(const Picture& picture, const Transform& to_page) {
        Picture result;
        Picture parts; // of one image: the strips of its bleed, and then itself
        for (Item item : picture.items) {
            if (item.role == Role::shadow) {
                continue;
            }
            if (auto* group = std::get_if<Group>(&item.content)) {
                if (!mono_ && group->picture->faded) {
                    result.add(std::move(*group));
                    continue;
                }
                if (mono_ && group->opacity < 0.35) {
                    continue; // a watermark: in solid black it would hide what is over it
                }
                group->picture = share(convert(*group->picture, to_page * group->transform));
                group->opacity = mono_ ? 1 : group->opacity;
                group->repeated = false;
                result.add(std::move(*group));
                continue;
            }
            const Ground under = ground_under(to_page(item.bounds));
            if (auto* shape = std::get_if<Shape>(&item.content)) {
                convert_shape(*shape, item.role, under, to_page);
                result.add(std::move(*shape), item.role);
            } else if (auto* run = std::get_if<GlyphRun>(&item.content)) {
                convert_text(*run, under);
                result.add(std::move(item));
            } else {
                const bool last = !std::get<Image>(item.content).bleed_of;
                parts.add(std::move(item));
                if (last) {
                    result.place(convert_image(std::exchange(parts, {}), under, to_page));
                }
            }
        }
        if (!parts.empty()) {
            result.place(convert_image(std::move(parts), {}, to_page));
        }
        return result;
    }

private:
    [[nodiscard]] Ground ground_under(const Rect& box) const {
        for (auto ground = grounds_.rbegin(); ground != grounds_.rend(); ++ground) {
            if (ground->bounds.contains(box.centre()) && ground->bounds.within(box).area() >= box.area() * 0.5 &&
                ground->path.contains(box.centre())) {
                return *ground;
            }
        }
        return {};
    }

    [[nodiscard]] Colour strong(Colour colour) const {
        if (mono_) {
            return black;
        }
        return is_dark(colour) ? colour : dark(colour);
    }

    /// The colour that keeps a line or a small mark as visible as it was.
    [[nodiscard]] Colour mark_colour(Colour colour, const Ground& under) const {
        const bool stood_out = is_dark(colour) != is_dark(under.was);
        if (under.dark_now && stood_out && (mono_ || under.flipped())) {
            return white;
        }
        if (under.dark_now) {
            return mono_ ? black : colour;
        }
        if (stood_out && under.flipped()) {
            return strong(under.was);
        }
        if (!mono_) {
            return colour;
        }
        return luminance(colour) > 0.9 ? white : black;
    }

    void convert_text(GlyphRun& run, const Ground& under) const {
        if (under.dark_now) {
            run.colour = mono_ || under.flipped() ? white : run.colour;
        } else if (mono_ || (!is_dark(run.colour) && luminance(run.colour) >= luminance(under.was))) {
            const Colour legible = luminance(run.colour) > 0.6 ? black : run.colour;
            run.colour = strong(under.flipped() ? under.was : legible);
        }
        if (run.outline || (mono_ && under.photograph)) {
            run.outline =
                Stroke{under.dark_now ? black : white, run.outline ? run.outline->width : run.size / 4, Cap::round};
        }
    }

    void convert_shape(Shape& shape, Role role, const Ground& under, const Transform& to_page) {
        const bool had_stroke = shape.stroke.has_value();
        if (shape.stroke) {
            // A white line alone was drawn to be seen, even where its middle lies off its ground.
            const bool chalk =
                !shape.fill && !under.dark_now && under.path.empty() && !grounds_.empty() && grounds_.front().flipped();
            shape.stroke->colour = mark_colour(shape.stroke->colour, chalk ? grounds_.front() : under);
        }
        if (!shape.fill) {
            return;
        }
        const Colour was = *shape.fill;
        Path on_page = shape.path.transformed(to_page);
        const double area = on_page.area();
        const bool dropped = role == Role::background || (role != Role::emblem && area > large_area);
        const bool light_on_dropped = !is_dark(was) && under.flipped() && !under.dark_now;
        if (dropped) {
            shape.fill = white;
        } else if (is_dark(was) || under.dark_now || (light_on_dropped && !had_stroke && area < pip_area)) {
            shape.fill = mark_colour(was, under);
        } else {
            shape.fill = mono_ ? white : was;
        }
        const bool dark_now = is_dark(*shape.fill);
        const bool was_seen =
            std::abs(luminance(was) - luminance(under.was)) > 0.3 || is_dark(was) != is_dark(under.was);
        if (!had_stroke && !dark_now && !under.dark_now && was_seen && (light_on_dropped || shape.fill != was)) {
            shape.stroke =
                Stroke{strong(light_on_dropped ? under.was : was), outline_width / to_page.magnification(), Cap::round};
        }
        shape.gradient = shape.fill == was && !mono_ ? shape.gradient : nullptr;
        if (was.alpha < 0.5 && !dark_now) {
            shape.fill.reset();
        } else {
            const Rect bounds = on_page.bounds();
            grounds_.push_back({std::move(on_page), bounds, was, dark_now});
        }
    }

    /// Its parts fade as one, or their overlap would show.
    Picture convert_image(Picture parts, const Ground& under, const Transform& to_page) {
        const Image whole = std::get<Image>(parts.items.back().content);
        const Role role = parts.items.back().role;
        const bool large = to_page(whole.bleed_of.value_or(whole.box)).area() > large_area;
        std::optional<Colour> tint = whole.tint;
        const bool icon = to_page(parts.bounds).area() < largest_icon;
        if (!tint && icon && under.flipped() && !under.dark_now && is_white_on_clear(*whole.data)) {
            tint = white;
        }
        const bool fades = !tint && !mono_ && large && role != Role::emblem;
        // It fades to the paper, and not to what it was hiding.
        Picture result;
        if (fades && whole.data->pixels.opaque) {
            result.fill(rectangle(parts.bounds), white, role);
        }
        Picture converted;
        for (Item& item : parts.items) {
            auto& image = std::get<Image>(item.content);
            if (fades && !image.data->pixels.opaque) {
                result.add({Image{image.data, image.box, white}, item.bounds, role});
            }
            if (tint) {
                image.tint = mark_colour(*tint, under);
            } else if (mono_) {
                image.data = dithered(image.data, image.box.width * to_page.magnification());
            }
            converted.add(std::move(item));
        }
        result.faded = fades;
        if (!tint) {
            const Rect box = to_page(parts.bounds);
            grounds_.push_back({rectangle(box), box, soft_black, false, true});
        }
        result.add(Group{share(std::move(converted)), {}, {}, fades ? faded_image : 1});
        return result;
    }

    bool mono_;
    std::vector<Ground> grounds_;
};

} // namespace

Picture with_ink(Picture picture, Ink ink) {
    return ink == Ink::full ? std::move(picture) : InkSaver(ink).convert(picture, {});
}

} // namespace pb
