#include "layout/layer.h"
#include "picture/bleed.h"

namespace pb {

void draw_image(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    const Node file = settings.value("file");
    if (!settings.require("file", "\"art/picture.svg\"") || trimmed(file.text).empty()) {
        return;
    }
    const SharedImage image = layer.studio().image(file);
    if (!image || layer.box.area() <= 0) {
        return;
    }
    const std::string fit = settings.choice("fit");
    std::optional<Path> clip = clip_of(layer);
    Rect box = fit == "stretch" ? layer.box : layer.box.fitting(image->size);
    if (fit == "cover") {
        const double scale = std::max(layer.box.width / image->size.width, layer.box.height / image->size.height);
        box = Rect::around(layer.box.centre(), {image->size.width * scale, image->size.height * scale});
        clip = clip ? clip : rectangle(layer.bleeding_box());
    }
    Picture content;
    add_bleeding_image(content, image, box, layer.box, layer.bleeding_box(), settings.colour("tint"));
    for (Item& item : content.items) {
        item.role = layer.role();
        item.source = file.place;
    }
    picture.add(Group{share(std::move(content)), {}, std::move(clip)});
}

} // namespace pb
