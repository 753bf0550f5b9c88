#include "picture/look.h"

#include "picture/font_file.h"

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

/// All but its font and its letters' places.
Look lettering_look(const GlyphRun& run) {
    return together(run.face.index, plain_look(run.colour), stroke_look(run.outline), run.slanted, run.filled,
                    run.emboldened);
}

/// All but its box.
Look image_look(const Image& image) {
    return together(list_look(image.data->identity), image.tint ? plain_look(*image.tint) : 0);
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
        const std::string_view file = std::string_view(run.face.file).substr(run.face.file.find_last_of("/\\") + 1);
        Look look = together(list_look(file), plain_look(run.size), lettering_look(run));
        for (const Glyph& glyph : run.glyphs) {
            look = together(look, glyph.id, plain_look(glyph.at));
        }
        return look;
    }

    static Look of_content(const Image& image) {
        return together(image_look(image), plain_look(image.box), image.bleed_of ? plain_look(*image.bleed_of) : 0);
    }

    Look of_content(const Group& group) { return together(placing_look(group), of(*group.picture)); }

    std::map<const Picture*, Look> known_;
};

class TileLooks {
public:
    explicit TileLooks(const Squares& tiling)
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

    Squares tiling_;
    std::vector<Look> looks_;
    std::vector<std::size_t> last_items_;
    std::size_t items_ = 0;
    WholeLooks wholes_;
};

Look length_look(double mm) { return static_cast<Look>(std::llround(mm * 100)); }
Look point_look(Point at) { return together(length_look(at.x), length_look(at.y)); }

/// Three of the box's corners, which also tell how it is turned.
Look frame_look(const Rect& box, const Transform& map) {
    return together(point_look(map(box.at(0, 0))), point_look(map(box.at(1, 0))), point_look(map(box.at(0, 1))));
}

/// Of those of its lines and curves that reach into `window`, in any order. It is 0 if none does.
Look edges_look(const Path& path, const Transform& map, const Rect& window) {
    Look sum = 0;
    Point start;
    Point pen;
    const Point* next = path.points.data();
    for (const Path::Verb verb : path.verbs) {
        std::array<Point, 4> edge{pen, start, start, start};
        if (verb == Path::Verb::curve) {
            edge = {pen, map(next[0]), map(next[1]), map(next[2])};
            next += 3;
        } else if (verb != Path::Verb::close) {
            edge[1] = edge[2] = edge[3] = map(*next++);
        }
        pen = edge[3];
        if (verb == Path::Verb::move) {
            start = pen;
        } else if (Rect::spanning(edge[0], edge[1]).joined(Rect::spanning(edge[2], edge[3])).overlaps(window)) {
            sum += together(point_look(edge[0]), point_look(edge[1]), point_look(edge[2]), point_look(edge[3]));
        }
    }
    return sum;
}

/// One shape may be all the woods of a map, so only what lies in the window counts. What does not show has the look 0.
class ShownLooks {
public:
    explicit ShownLooks(const FontFiles& fonts) : fonts_(&fonts) {}

    Look of(const Picture& picture, const Transform& map, const Rect& window) {
        Look look = 0;
        for (const Item& item : picture.items) {
            const auto of_its = [&](const auto& content) { return this->of_content(content, map, window); };
            if (const Look own = map(item.bounds).overlaps(window) ? std::visit(of_its, item.content) : 0; own != 0) {
                look = together(look, own);
            }
        }
        return look;
    }

private:
    static Look area_look(const Path& path, const Transform& map, const Rect& window) {
        const Look edges = edges_look(path, map, window);
        return edges != 0 || !path.contains(map.inverse()(window.centre())) ? edges : 1;
    }

    static Look of_content(const Shape& shape, const Transform& map, const Rect& window) {
        const double width = shape.stroke ? shape.stroke->width * map.magnification() : 0;
        const Rect reach = window.grown(width / 2);
        Look drawn = shape.fill ? area_look(shape.path, map, reach) : edges_look(shape.path, map, reach);
        if (shape.stroke && !shape.stroke->dash.empty()) { // where a dash falls depends on the whole line
            shape.path.for_each_part([&](const Path& part) {
                drawn += edges_look(part, map, reach) != 0 ? edges_look(part, map, map(part.bounds()).grown(1)) : 0;
            });
        }
        return drawn == 0 ? 0 : together(drawn, paint_look(shape), length_look(width));
    }

    Look of_content(const GlyphRun& run, const Transform& map, const Rect&) {
        const auto [font, added] = heads_.try_emplace(run.face);
        if (added) { // this table has the checksum of the whole font
            const Handle<hb_blob_t, hb_blob_destroy> head(
                hb_face_reference_table((*fonts_)[run.face].face(), HB_TAG('h', 'e', 'a', 'd')));
            font->second = look_of_bytes(hb_blob_get_data(head.get(), nullptr), hb_blob_get_length(head.get()));
        }
        const Transform turn{map.xx, map.yx, map.xy, map.yy};
        Look look = together(font->second, frame_look(Rect::of({run.size, run.size}), turn), lettering_look(run));
        for (const Glyph& glyph : run.glyphs) {
            const Point at = map(glyph.at);
            look = together(look, glyph.id, length_look(at.x), length_look(at.y));
        }
        return look;
    }

    static Look of_content(const Image& image, const Transform& map, const Rect&) {
        return together(image_look(image), frame_look(image.box, map));
    }

    Look of_content(const Group& group, const Transform& outer, const Rect& window) {
        const Transform map = outer * group.transform;
        const Rect shown = group.clip ? window.within(map(group.clip->bounds())) : window;
        const Look inner = of(*group.picture, map, shown);
        const Look clip = group.clip && inner != 0 ? edges_look(*group.clip, map, window.grown(1e-3)) : 0;
        return inner == 0 || (clip == 0 && group.opacity >= 1) ? inner
                                                               : together(inner, clip, plain_look(group.opacity));
    }

    const FontFiles* fonts_;
    std::map<FontFace, Look> heads_;
};

} // namespace

LastingLooks::LastingLooks() : fonts_(std::make_shared<FontFiles>()) {}

Look LastingLooks::of(const Picture& picture) const {
    constexpr double everywhere = 1e6;
    return ShownLooks(*fonts_).of(picture, {}, Rect{}.grown(everywhere));
}

Look look_of(const Picture& picture) { return WholeLooks().of(picture); }

std::vector<Look> looks_of_tiles(const Picture& picture, const Squares& tiling) {
    TileLooks looks(tiling);
    looks.add(picture, {}, 0);
    return looks.take();
}

} // namespace pb
