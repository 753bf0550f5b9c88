#include "layout/document/bands.h"

#include "picture/tag.h"

#include <algorithm>

namespace pb {
namespace {

constexpr double bands_to_a_column = 12;

/// An item, in the panel's own coordinates.
struct Leaf {
    const Item* item = nullptr;
    Transform transform;
    Rect bounds;
    bool divisible = false; ///< a ground or a long line, which each band shows its own part of
    std::shared_ptr<const Tag> tag = {};
};

void find_leaves(const Picture& picture, const Transform& transform, const std::shared_ptr<const Tag>& tag, double room,
                 std::vector<Leaf>& leaves) {
    for (const Item& item : picture.items) {
        const auto* group = std::get_if<Group>(&item.content);
        const Rect bounds = transform(item.bounds);
        const bool is_tall = bounds.height > room / 4;
        if (group != nullptr && is_tall && !group->repeated && !group->clip && group->opacity == 1) {
            find_leaves(*group->picture, transform * group->transform,
                        group->tag && !(tag && tag->is_picture()) ? group->tag : tag, room, leaves);
        } else if (group == nullptr || !group->picture->empty()) {
            leaves.push_back({&item, transform, bounds, is_tall && std::holds_alternative<Shape>(item.content), tag});
        }
    }
}

/// From 0 to the panel's height.
std::vector<double> cuts_between(const std::vector<Leaf>& leaves, double height, double least_band) {
    std::vector<std::pair<double, double>> taken;
    for (const Leaf& leaf : leaves) {
        // The boxes of two lines of text overlap a little.
        const double slack = std::holds_alternative<GlyphRun>(leaf.item->content) ? leaf.bounds.height * 0.3 : 0;
        if (!leaf.divisible) {
            taken.emplace_back(leaf.bounds.y + slack, leaf.bounds.bottom() - slack);
        }
    }
    std::ranges::sort(taken);
    std::vector<double> cuts{0};
    double reached = taken.empty() ? 0 : taken.front().second;
    for (const auto& [top, bottom] : taken) {
        if (const double cut = (reached + top) / 2; top >= reached && cut - cuts.back() >= least_band && cut < height) {
            cuts.push_back(cut);
        }
        reached = std::max(reached, bottom);
    }
    cuts.push_back(height);
    return cuts;
}

Panel shrunk_to(double room, Panel band) {
    if (band.size.height <= room) {
        return band;
    }
    const double scale = room / band.size.height;
    Panel small{{}, {band.size.width, room}};
    small.picture.place(std::move(band.picture),
                        Transform::move({band.size.width * (1 - scale) / 2, 0}) * Transform::scale(scale));
    return small;
}

} // namespace

std::vector<Panel> cut_into_bands(const Panel& panel, double room) {
    std::vector<Leaf> leaves;
    find_leaves(panel.picture, {}, nullptr, room, leaves);
    const std::vector<double> cuts = cuts_between(leaves, panel.size.height, room / bands_to_a_column);
    std::vector<Panel> bands;
    for (std::size_t n = 1; n < cuts.size(); ++n) {
        bands.push_back({{}, {panel.size.width, cuts[n] - cuts[n - 1]}});
    }
    const auto band_at = [&](double y) {
        return static_cast<std::size_t>(std::upper_bound(cuts.begin() + 1, cuts.end() - 1, y) - cuts.begin() - 1);
    };
    for (const Leaf& leaf : leaves) {
        const std::size_t first = band_at(leaf.divisible ? leaf.bounds.y : leaf.bounds.centre().y);
        for (std::size_t n = first; n <= (leaf.divisible ? band_at(leaf.bounds.bottom()) : first); ++n) {
            Picture alone;
            alone.add(*leaf.item);
            Picture moved;
            moved.place(std::move(alone), Transform::move({0, -cuts[n]}) * leaf.transform);
            const Rect window{leaf.bounds.x, 0, leaf.bounds.width, bands[n].size.height};
            bands[n].picture.add(Group{.picture = share(std::move(moved)),
                                       .clip = leaf.divisible ? std::optional(rectangle(window)) : std::nullopt,
                                       .tag = leaf.tag});
        }
    }
    for (Panel& band : bands) {
        band = shrunk_to(room, std::move(band));
    }
    return bands;
}

} // namespace pb
