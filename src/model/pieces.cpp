#include "model/pieces.h"

namespace pb {

double Pieces::safe_margin() const {
    constexpr double largest_counter = 40;
    constexpr double of_cards = 3;
    constexpr double of_counters = 1.2;
    if (whole_page) {
        return 0;
    }
    return size.shorter() > largest_counter ? of_cards : of_counters;
}

Path Pieces::cut(double by) const {
    const Rect box = Rect::of(flat_size());
    switch (outline) {
    case Outline::rounded: return rectangle(box.grown(by), radius + by);
    case Outline::round: return ellipse(box.grown(by));
    case Outline::hexagon:
        return hexagon(box.grown(by * size.width / size.shorter(), by * size.height / size.shorter()));
    case Outline::rectangle: break;
    }
    return rectangle(box.grown(by));
}

Path Pieces::folds() const {
    const Size flat = flat_size();
    Path lines;
    for (const double y : base > 0 ? std::vector{base, flat.height / 2, flat.height - base} : std::vector<double>{}) {
        lines.add(segment({0, y}, {flat.width, y}));
    }
    return lines;
}

} // namespace pb
