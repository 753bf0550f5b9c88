#include "picture/silhouette.h"

namespace pb {
namespace {

constexpr double thinnest_slice = 0.2;
constexpr double most_slices = 2000;

void widen(std::optional<Interval>& reach, Interval more) {
    reach = reach ? Interval{std::min(reach->from, more.from), std::max(reach->to, more.to)} : more;
}

} // namespace

Silhouette::Silhouette(const Picture& picture, const Rect& window)
    : top_(window.y), thickness_(std::max(thinnest_slice, window.height / most_slices)),
      slices_(static_cast<std::size_t>(std::max(0.0, window.height / thickness_)) + 1) {
    add(picture, {}, slices_);
}

std::pair<std::size_t, std::size_t> Silhouette::slices_between(double top, double bottom) const {
    const auto held = [&](double slice) {
        return static_cast<std::size_t>(std::clamp(slice, 0.0, static_cast<double>(slices_.size())));
    };
    return {held(std::floor((top - top_) / thickness_)), held(std::floor((bottom - top_) / thickness_) + 1)};
}

std::optional<Interval> Silhouette::reach(double top, double bottom) const {
    std::optional<Interval> all;
    for (auto [n, end] = slices_between(top, bottom); n < end; ++n) {
        if (const auto& slice = slices_[n]) {
            widen(all, *slice);
        }
    }
    return all;
}

void Silhouette::add(const Picture& picture, const Transform& to_window, Slices& slices) const {
    for (const Item& item : picture.items) {
        const auto* shape = std::get_if<Shape>(&item.content);
        const auto* group = std::get_if<Group>(&item.content);
        if (shape != nullptr) {
            add(shape->path.transformed(to_window),
                shape->stroke ? shape->stroke->width * to_window.magnification() / 2 : 0, slices);
        } else if (group != nullptr && !group->clip) {
            add(*group->picture, to_window * group->transform, slices);
        } else if (group != nullptr) {
            Slices content(slices.size());
            Slices clip(slices.size());
            add(*group->picture, to_window * group->transform, content);
            add(group->clip->transformed(to_window * group->transform), 0, clip);
            for (std::size_t n = 0; n < slices.size(); ++n) {
                if (content[n] && clip[n] && content[n]->from < clip[n]->to && clip[n]->from < content[n]->to) {
                    widen(slices[n],
                          {std::max(content[n]->from, clip[n]->from), std::min(content[n]->to, clip[n]->to)});
                }
            }
        } else if (item.role != Role::shadow) {
            add(rectangle(item.bounds).transformed(to_window), 0, slices);
        }
    }
}

void Silhouette::add(const Path& path, double pen, Slices& slices) const {
    for (const Points& ring : path.flattened()) {
        for (std::size_t n = 0; n < ring.size(); ++n) {
            add_edge(ring[n], ring[(n + 1) % ring.size()], pen, slices);
        }
    }
}

void Silhouette::add_edge(Point from, Point to, double pen, Slices& slices) const {
    if (from.y > to.y) {
        std::swap(from, to);
    }
    const auto x_at = [&](double y, const Point& if_level) {
        return to.y > from.y ? std::lerp(from.x, to.x, std::clamp((y - from.y) / (to.y - from.y), 0.0, 1.0))
                             : if_level.x;
    };
    for (auto [n, end] = slices_between(from.y - pen, to.y + pen); n < end; ++n) {
        const double upper = x_at(top_ + thickness_ * static_cast<double>(n), from);
        const double lower = x_at(top_ + thickness_ * static_cast<double>(n + 1), to);
        widen(slices[n], {std::min(upper, lower) - pen, std::max(upper, lower) + pen});
    }
}

} // namespace pb
