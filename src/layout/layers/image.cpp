#include "layout/layers/paint.h"
#include "picture/bleed.h"

namespace pb {

namespace {

Value file_of(const ImageLayer& layer, const Placed& placed) {
    const Phrase* name = layer.file.get(placed.problems());
    Value file = name != nullptr ? (*name)(placed.scope()) : Value{};
    if (layer.fallback.given && !placed.workshop().game().has_picture(file)) {
        return layer.fallback(placed.scope());
    }
    return file;
}

SharedImage image_of(const Value& file, const Placed& placed) {
    return file.blank() ? nullptr : placed.workshop().image(file);
}

/// The image filling the box, with its `focus` as near the middle as it can be.
Rect covering(const Rect& box, Size image, Point focus) {
    const double scale = std::max(box.width / image.width, box.height / image.height);
    const Rect centred = Rect::around(box.centre(), {image.width * scale, image.height * scale});
    const auto shift = [](double share, double own, double room) {
        const double play = std::max(0.0, (own - room) / 2);
        return std::clamp((0.5 - share) * own, -play, play);
    };
    return centred.moved({shift(focus.x, centred.width, box.width), shift(focus.y, centred.height, box.height)});
}

} // namespace

void draw(const ImageLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const Value file = file_of(kind, placed);
    const SharedImage image = image_of(file, placed);
    if (!image || placed.box.area() <= 0) {
        return;
    }
    const ImageFit fit = kind.fit(scope);
    const double radius = kind.radius(scope, placed.box.size().shorter());
    Clip clip = kind.clip(scope);
    if (clip.shape == Clip::Shape::none && (radius > 0 || fit == ImageFit::cover)) {
        clip.shape = Clip::Shape::rectangle;
    }

    Rect box = fit == ImageFit::contain ? placed.box.fitting(image->size) : placed.box;
    if (fit == ImageFit::cover) {
        box = covering(box, image->size, {kind.focus.across(scope), kind.focus.down(scope)});
    }
    Picture content;
    add_bleeding_image(content, image, box, placed.box, placed.bleeding_box(), kind.tint(scope));
    const Role role = placed.role();
    for (Item& item : content.items) {
        item.role = role;
        item.source = file.place;
    }
    picture.add(Group{share(std::move(content)), {}, clip_path(clip, radius, placed)});
}

Size room_needed(const ImageLayer& kind, const Placed& placed, bool) {
    const SharedImage image = image_of(file_of(kind, placed), placed);
    return image ? placed.box.fitting(image->size).size() : Size{};
}

} // namespace pb
