// The layers that a text flows round.
#pragma once

#include "layout/layers/layer.h"
#include "picture/silhouette.h"

namespace pb {

class TextObstacles {
public:
    /// Each is sought among the text's neighbours, and then among those of the groups that hold it.
    TextObstacles(const std::vector<Value>& names, double gap, const Placed& text);

    [[nodiscard]] bool empty() const { return shapes_.empty(); }
    /// The widest part of the text's box that is clear between two heights. All are from its corner.
    [[nodiscard]] Interval room(double top, double bottom) const;

private:
    Rect box_;
    double gap_;
    std::vector<Silhouette> shapes_;
};

} // namespace pb
