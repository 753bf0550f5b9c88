#include "picture/look.h"

#include <array>
#include <map>
#include <utility>

namespace pb {
namespace {

Look look_of_bytes(const void* bytes, std::size_t count) {
    return std::hash<std::string_view>()({static_cast<const char*>(bytes), count});
}

/// Only for types that have no padding.
template <class Plain> Look plain_look(const Plain& value) { return look_of_bytes(&value, sizeof value); }

template <class List> Look list_look(const List& list) {
    return look_of_bytes(list.data(), list.size() * sizeof(typename List::value_type));
}

template <class... Looks> Look together(Looks... looks) { return plain_look(std::array{static_cast<Look>(looks)...}); }

Look path_look(const Path& path) { return together(list_look(path.verbs), list_look(path.points)); }

Look stroke_look(const std::optional<Stroke>& pen) {
    if (!pen) {
        return 0;
    }
    return together(plain_look(pen->colour), plain_look(std::array{pen->width, pen->dash_offset, pen->mitre_limit}),
                    list_look(pen->dash), pen->cap, pen->corners());
}

Look gradient_look(const Gradient& gradient) {
    return together(list_look(gradient.colours), plain_look(gradient.from), plain_look(gradient.to), gradient.radial);
}

/// All but its path.
Look paint_look(const Shape& shape) {
    return together(shape.fill ? plain_look(*shape.fill) : 0, shape.gradient ? gradient_look(*shape.gradient) : 0,
                    stroke_look(shape.stroke), shape.even_odd);
}

/// All but its picture.
Look placing_look(const Group& group) {
    return together(plain_look(group.transform), group.clip ? path_look(*group.clip) : 0, plain_look(group.opacity));
}

class WholeLooks {
public:
    Look of(const Picture& picture) {
        if (const auto known = known_.find(&picture); known != known_.end()) {
            return known->second;
        }
        Look look = 0;
        for (const Item& item : picture.items) {
            look = together(look, of(item));
        }
        return known_[&picture] = look;
    }

    Look of(const Item& item) {
        return std::visit([this](const auto& content) { return this->of_content(content); }, item.content);
    }

private:
    static Look of_content(const Shape& shape) { return together(paint_look(shape), path_look(shape.path)); }

    static Look of_content(const GlyphRun& run) {
        Look look = together(list_look(run.face.file), run.face.index, plain_look(run.size), plain_look(run.colour),
                             stroke_look(run.outline), run.slanted, run.filled, run.emboldened);
        for (const Glyph& glyph : run.glyphs) {
            look = together(look, glyph.id, plain_look(glyph.at));
        }
        return look;
    }

    static Look of_content(const Image& image) {
        return together(list_look(image.data->identity), plain_look(image.box),
                        image.tint ? plain_look(*image.tint) : 0, image.bleed_of ? plain_look(*image.bleed_of) : 0);
    }

    Look of_content(const Group& group) { return together(placing_look(group), of(*group.picture)); }

    std::map<const Picture*, Look> known_;
};

class TileLooks {
public:
    explicit TileLooks(const Tiling& tiling)
        : tiling_(tiling), looks_(static_cast<std::size_t>(tiling.columns) * static_cast<std::size_t>(tiling.rows)),
          last_items_(looks_.size()) {}

    /// `setting` is the look of the groups round the picture.
    void add(const Picture& picture, const Transform& to_page, Look setting) {
        for (const Item& item : picture.items) {
            ++items_;
            const auto* group = std::get_if<Group>(&item.content);
            if (const auto* shape = std::get_if<Shape>(&item.content)) {
                add_parts(*shape, to_page, setting);
            } else if (group != nullptr && !group->repeated && group->opacity >= 1) {
                add(*group->picture, to_page * group->transform, together(setting, placing_look(*group)));
            } else {
                mark(to_page(item.bounds), together(setting, wholes_.of(item)));
            }
        }
    }

    std::vector<Look> take() { return std::move(looks_); }

private:
    /// One shape may be all the woods of a map, so each of its parts marks only its own tiles.
    void add_parts(const Shape& shape, const Transform& to_page, Look setting) {
        const Look paint = together(setting, paint_look(shape));
        shape.path.for_each_part([&](const Path& part) {
            mark(to_page(part.bounds().grown(shape.stroke ? shape.stroke->width : 0)),
                 together(paint, path_look(part)));
        });
    }

    void mark(const Rect& box, Look look) {
        const Rect reach = box.grown(tiling_.side * overreach_of_tile);
        for (int row = first(reach.y, tiling_.rows); row < past(reach.bottom(), tiling_.rows); ++row) {
            for (int column = first(reach.x, tiling_.columns); column < past(reach.right(), tiling_.columns);
                 ++column) {
                const int index = row * tiling_.columns + column;
                const auto tile = static_cast<std::size_t>(index);
                // Two parts of one shape do not cover each other as two shapes do.
                const bool same_item = std::exchange(last_items_[tile], items_) == items_;
                looks_[tile] = together(looks_[tile], look, same_item);
            }
        }
    }

    [[nodiscard]] int first(double mm, int count) const { return held(std::floor(mm / tiling_.side), count); }
    [[nodiscard]] int past(double mm, int count) const { return held(std::ceil(mm / tiling_.side), count); }
    static int held(double tiles, int count) { return tiles > 0 ? static_cast<int>(std::min(tiles, 1.0 * count)) : 0; }

    Tiling tiling_;
    std::vector<Look> looks_;
    std::vector<std::size_t> last_items_;
    std::size_t items_ = 0;
    WholeLooks wholes_;
};

} // namespace

Look look_of(const Picture& picture) { return WholeLooks().of(picture); }

std::vector<Look> looks_of_tiles(const Picture& picture, const Tiling& tiling) {
    TileLooks looks(tiling);
    looks.add(picture, {}, 0);
    return looks.take();
}

} // namespace pb
