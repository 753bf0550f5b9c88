#include "layout/piece/hidden_text.h"

#include "layout/piece/filled_area.h"

#include <span>

namespace pb {
namespace {

constexpr double smallest_decorative_type = 12;
/// From a glyph's origin, in ems.
constexpr Point middle_of_a_letter{0.22, -0.28};

bool is_solid(const Item& item) {
    const auto is_opaque = [](Colour colour) { return colour.alpha == 1; };
    if (const auto* image = std::get_if<Image>(&item.content)) {
        return image->data->pixels.opaque && is_opaque(image->tint.value_or(black));
    }
    const auto* shape = std::get_if<Shape>(&item.content);
    return shape != nullptr && shape->fill && is_opaque(*shape->fill) &&
           (!shape->gradient || std::ranges::all_of(shape->gradient->colours, is_opaque));
}

FilledArea area_of(const Item& item, const Transform& to_page) {
    if (const auto* shape = std::get_if<Shape>(&item.content)) {
        return FilledArea(shape->path.transformed(to_page), shape->even_odd);
    }
    return FilledArea(rectangle(item.bounds).transformed(to_page));
}

class CoverSearch {
public:
    [[nodiscard]] const std::vector<Place>& covers() const { return covers_; }

    /// `owner` is the outermost item round the picture that has a source.
    void visit(const Picture& picture, const Transform& to_page, const Item* owner) {
        for (const Item& item : picture.items) {
            if (owner != nullptr || !item.source.file) {
                visit(item, to_page, owner);
                continue;
            }
            earlier_ = texts_.size();
            visit(item, to_page, &item);
        }
    }

private:
    struct Text {
        const GlyphRun* run = nullptr;
        Transform to_page;
        Rect bounds;
    };
    struct Clip {
        const Path* path = nullptr;
        Transform to_page;
    };

    void visit(const Item& item, const Transform& to_page, const Item* owner) {
        if (item.allowed.has("hidden-text")) {
            return;
        }
        const auto* group = std::get_if<Group>(&item.content);
        const auto* run = std::get_if<GlyphRun>(&item.content);
        if (group != nullptr && group->opacity == 1) {
            const Transform inner = to_page * group->transform;
            const std::size_t outer_clips = clips_.size();
            if (group->clip) {
                clips_.push_back({&*group->clip, inner});
            }
            visit(*group->picture, inner, owner);
            clips_.resize(outer_clips);
        } else if (run != nullptr) {
            if (run->filled && run->colour.alpha == 1 && clips_.empty() &&
                run->size * to_page.magnification() < smallest_decorative_type) {
                texts_.push_back({run, to_page, to_page(item.bounds)});
            }
        } else if (owner != nullptr && owner != found_ && is_solid(item) && hides_a_letter(item, to_page)) {
            found_ = owner;
            covers_.push_back(owner->source);
        }
    }

    [[nodiscard]] bool hides_a_letter(const Item& item, const Transform& to_page) const {
        const Rect bounds = to_page(item.bounds);
        std::vector<FilledArea> areas; // the item and its clips, worked out only if some text is near
        for (const Text& text : std::span(texts_).first(earlier_)) {
            if (!text.bounds.overlaps(bounds)) {
                continue;
            }
            if (areas.empty()) {
                areas.push_back(area_of(item, to_page));
                for (const Clip& clip : clips_) {
                    areas.emplace_back(clip.path->transformed(clip.to_page));
                }
            }
            const auto is_hidden = [&](Point middle) {
                const Point at = text.to_page(middle);
                return bounds.contains(at) &&
                       std::ranges::all_of(areas, [&](const FilledArea& area) { return area.contains(at); });
            };
            if (std::ranges::any_of(middles_of(*text.run), is_hidden)) {
                return true;
            }
        }
        return false;
    }

    /// Of all but its spaces.
    static Points middles_of(const GlyphRun& run) {
        Points middles;
        std::size_t byte = 0;
        std::size_t glyph = 0;
        for (const Cluster cluster : run.clusters) {
            if (cluster.bytes > 0 && run.text[byte] != ' ') {
                middles.push_back(run.glyphs[glyph].at + middle_of_a_letter * run.size);
            }
            byte += static_cast<std::size_t>(cluster.bytes);
            glyph += static_cast<std::size_t>(cluster.glyphs);
        }
        return middles;
    }

    std::vector<Text> texts_;
    std::size_t earlier_ = 0; ///< so many of the texts were drawn before the present owner
    std::vector<Clip> clips_;
    const Item* found_ = nullptr;
    std::vector<Place> covers_;
};

} // namespace

std::vector<Place> covers_of_text(const Picture& picture) {
    CoverSearch search;
    search.visit(picture, {}, nullptr);
    return search.covers();
}

} // namespace pb
