#include "layout/layers/flow.h"

namespace pb {
namespace {

/// In the coordinates of the text's frame. Nothing, and reported, if no layer has that name.
std::optional<Picture> picture_of_neighbour(const Value& name, const Placed& text) {
    Strings known;
    for (const Frame* frame = &text.frame; frame != nullptr; frame = frame->outer) {
        Picture drawn;
        bool found = false;
        for (std::size_t n = 0; frame->layers != nullptr && n < frame->layers->size(); ++n) {
            const Layer& layer = (*frame->layers)[n];
            if (same_key(layer.name, name.text) && &layer != &text.layer) {
                Problems told_when_drawn;
                Frame quiet = frame->reporting_to(told_when_drawn);
                quiet.in_the_way = true;
                draw_in_frame(layer, quiet, drawn);
                found = true;
            } else if (&layer != &text.layer && std::ranges::count(known, layer.name) == 0) {
                known.push_back(layer.name);
            }
        }
        if (found) {
            Picture scaled;
            scaled.place(std::move(drawn), Transform::scale(frame->scale / text.frame.scale));
            return scaled;
        }
    }
    text.problems().error(
        "unknown-layer", name.place, say("there is no layer {0} beside this one", in_quotes(name.text)),
        did_you_mean(name.text, known).value_or(say("give that layer a name, and a box outside any stack")));
    return std::nullopt;
}

} // namespace

TextObstacles::TextObstacles(const std::vector<Value>& names, double gap, const Placed& text)
    : box_(text.box), gap_(gap) {
    for (std::size_t n = 0; n < names.size() && !text.frame.in_the_way; ++n) {
        if (const auto picture = picture_of_neighbour(names[n], text)) {
            shapes_.emplace_back(*picture, box_.grown(gap));
        }
    }
}

Interval TextObstacles::room(double top, double bottom) const {
    std::vector<Interval> taken{{box_.width, box_.width}};
    for (const Silhouette& shape : shapes_) {
        if (const auto reach = shape.reach(box_.y + top - gap_ / 2, box_.y + bottom + gap_ / 2)) {
            taken.push_back({std::min(reach->from - gap_ - box_.x, box_.width), reach->to + gap_ - box_.x});
        }
    }
    std::ranges::sort(taken, {}, &Interval::from);
    Interval widest;
    double clear_from = 0;
    for (const Interval& next : taken) {
        if (next.from - clear_from > widest.to - widest.from) {
            widest = {clear_from, next.from};
        }
        clear_from = std::max(clear_from, next.to);
    }
    return widest;
}

} // namespace pb
