#include "layout/layers/paint.h"
#include "picture/bleed.h"

namespace pb {

namespace {

SharedImage image_of(const ImageLayer& layer, const Placed& placed) {
    const Phrase* name = layer.file.get(placed.problems());
    const Value file = name != nullptr ? (*name)(placed.scope()) : Value{};
    return file.blank() ? nullptr : placed.workshop().image(file);
}

} // namespace

void draw(const ImageLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const SharedImage image = image_of(kind, placed);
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
        const double scale = std::max(box.width / image->size.width, box.height / image->size.height);
        box = Rect::around(box.centre(), {image->size.width * scale, image->size.height * scale});
    }
    Picture content;
    add_bleeding_image(content, image, box, placed.box, placed.bleeding_box(), kind.tint(scope));
    const Role role = placed.role();
    const Place named_at = kind.file.value ? (*kind.file.value)(scope).place : Place{};
    for (Item& item : content.items) {
        item.role = role;
        item.source = named_at;
    }
    picture.add(Group{share(std::move(content)), {}, clip_path(clip, radius, placed)});
}

Size room_needed(const ImageLayer& kind, const Placed& placed, bool) {
    const SharedImage image = image_of(kind, placed);
    return image ? placed.box.fitting(image->size).size() : Size{};
}

} // namespace pb
