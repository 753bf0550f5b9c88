// How far a picture reaches to the left and the right at each height, for text to keep clear of.
#pragma once

#include "picture/text.h"

namespace pb {

class Silhouette {
public:
    /// Only what lies between the top and the bottom of `window` counts.
    Silhouette(const Picture& picture, const Rect& window);

    /// Nothing if the picture has nothing between those heights.
    [[nodiscard]] std::optional<Interval> reach(double top, double bottom) const;

private:
    using Slices = std::vector<std::optional<Interval>>;

    void add(const Picture& picture, const Transform& to_window, Slices& slices) const;
    void add(const Path& path, double pen, Slices& slices) const;
    void add_edge(Point from, Point to, double pen, Slices& slices) const;
    [[nodiscard]] std::pair<std::size_t, std::size_t> slices_between(double top, double bottom) const;

    double top_;
    double thickness_;
    Slices slices_;
};

} // namespace pb
