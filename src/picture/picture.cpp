#include "picture/picture.h"

namespace pb {

void Picture::add(Item item) {
    bounds = items.empty() ? item.bounds : bounds.joined(item.bounds);
    if (const auto* image = std::get_if<Image>(&item.content)) {
        has_rasters = has_rasters || !image->data->pixels.empty();
    } else if (const auto* group = std::get_if<Group>(&item.content)) {
        has_rasters = has_rasters || group->picture->has_rasters;
    }
    items.push_back(std::move(item));
}

void Picture::add(Shape shape, Role role) {
    if (!shape.path.empty() && (shape.fill || shape.stroke)) {
        const Rect box = shape.path.bounds().grown(shape.stroke ? shape.stroke->width : 0);
        add({std::move(shape), box, role});
    }
}

void Picture::add(Group group) {
    if (!group.picture->empty()) {
        const Rect shown = group.clip ? group.picture->bounds.within(group.clip->bounds()) : group.picture->bounds;
        const Rect box = group.transform(shown);
        add({std::move(group), box});
    }
}

void Picture::place(Picture other, const Transform& transform) { add(Group{share(std::move(other)), transform}); }

void Picture::place_unbroken(Picture other, const Transform& transform) {
    add(Group{.picture = share(std::move(other)), .transform = transform, .unbroken = true});
}

Picture cull(const Picture& picture, const Rect& window) {
    Picture kept;
    kept.faded = picture.faded;
    for (const Item& item : picture.items) {
        if (!item.bounds.overlaps(window)) {
            continue;
        }
        const bool whole = window.contains(item.bounds);
        const auto* shape = std::get_if<Shape>(&item.content);
        const auto* group = std::get_if<Group>(&item.content);
        if (shape != nullptr && !whole) {
            const double reach = shape->stroke ? shape->stroke->width : 0;
            kept.add(Shape{shape->path.near(window.grown(reach)), shape->fill, shape->stroke, shape->even_odd,
                           shape->gradient},
                     item.role);
        } else if (group != nullptr && !whole && !group->repeated) {
            Group part = *group;
            part.picture = share(cull(*group->picture, group->transform.inverse()(window)));
            kept.add(std::move(part));
        } else {
            kept.add(item);
        }
    }
    return kept;
}

std::vector<Colour> colours_of(const Item& item) {
    std::vector<Colour> colours;
    const auto add = [&](const std::optional<Colour>& fill, const std::optional<Stroke>& pen) {
        colours.insert(colours.end(), fill ? 1U : 0U, fill.value_or(black));
        colours.insert(colours.end(), pen ? 1U : 0U, pen ? pen->colour : black);
    };
    if (const auto* shape = std::get_if<Shape>(&item.content)) {
        colours = shape->gradient ? shape->gradient->colours : colours;
        add(shape->fill, shape->stroke);
    } else if (const auto* run = std::get_if<GlyphRun>(&item.content)) {
        add(run->colour, run->outline);
    } else if (const auto* image = std::get_if<Image>(&item.content)) {
        add(image->tint, std::nullopt);
    }
    return colours;
}

Picture tinted(const Picture& picture, Colour colour) {
    Picture result = picture;
    for (Item& item : result.items) {
        if (auto* shape = std::get_if<Shape>(&item.content)) {
            shape->gradient = nullptr;
            if (shape->fill) {
                shape->fill = colour.faded(shape->fill->alpha);
            }
            if (shape->stroke) {
                shape->stroke->colour = colour.faded(shape->stroke->colour.alpha);
            }
        } else if (auto* run = std::get_if<GlyphRun>(&item.content)) {
            run->colour = colour;
        } else if (auto* image = std::get_if<Image>(&item.content)) {
            image->tint = colour;
        } else if (auto* group = std::get_if<Group>(&item.content)) {
            group->picture = share(tinted(*group->picture, colour));
        }
    }
    return result;
}

} // namespace pb
