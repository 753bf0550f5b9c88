#include "load/components/tracks.h"

#include "load/components/rows.h"

namespace pb {

static void declare(Options& options, MarkedSpace& space) {
    options.title("`[[track.NAME.space]]`");
    options.add("at", space.numbers, types::phrases, "", "The numbers of the spaces.");
    options.add("text", space.text, types::phrase, "", "Printed under the number.");
    options.add("icon", space.icon, types::phrase, "", "A one-colour image, likewise.");
    options.add("colour", space.colour, types::colour, "#f6d878", "Of the space.");
    options.add("when", space.when, types::matcher, "", "Only on the tracks that match.");
}

namespace {

constexpr std::array<Keyword<TrackShape>, 3> track_shapes{
    {{"row", TrackShape::row}, {"snake", TrackShape::snake}, {"ring", TrackShape::ring}}};

struct TrackOptions {
    RowOptions rows;
    Tracks tracks;
    std::optional<bool> counts_turns;
    std::optional<Value> marker;
    Written<double> size;
};

void declare(Options& options, TrackOptions& own) {
    Tracks& tracks = own.tracks;
    options.title("`[track.NAME]`, where each row is a track");
    options.extend(own.rows);
    options.add("first", tracks.first, types::number, "1", "The first space's number.");
    options.add("last", tracks.last, types::number, "10", "The last one's. It may be the lower.");
    options.add("shape", tracks.shape, types::choice(track_shapes), "row", "How the spaces lie.");
    options.add("columns", tracks.columns, types::count, "5", "Spaces in each row of a snake.");
    options.add("turns", own.counts_turns, types::flag, "",
                "Whether it counts turns, and so must reach the field `turns`. On for a track named `turns`.");
    options.add("marker", own.marker, types::component, "", "The pieces that move on it. They set the spaces' size.");
    options.add("size", own.size, types::extent_mm, "20", "The side of a space.");
    options.add("heading", tracks.heading, types::phrase, "",
                "Printed on the track. Without it, the component's title.");
    options.add("colour", tracks.colour, types::colour, "#24508f", "Of its ground.");
    options.add("font", tracks.font, types::phrase, "Lato", "Of its heading and numbers.");
    options.add("space", tracks.marked, types::list_of<MarkedSpace>(), "", "Marked spaces and events.");
}

double side_of_space(const TrackOptions& own, const Loading& loading) {
    constexpr double room_round_marker = 2;
    constexpr double smallest = 6;
    const Pieces* marker = own.marker ? loading.game.pieces(*own.marker, loading.problems) : nullptr;
    const double side = marker != nullptr && !own.size.given
                            ? std::max(marker->size.width, marker->size.height) + room_round_marker
                            : own.size.value;
    if (side < smallest) {
        loading.problems.error("bad-value", own.size.place, say("a space is 6 mm across at least"),
                               say(R"(write size = "20mm")"));
    }
    return std::max(side, smallest);
}

} // namespace

const Schema& tracks_schema() { return schema_of<TrackOptions>(); }

Component read_tracks(const Node& table, Loading& loading) {
    auto own = read_options<TrackOptions>(table, loading.reader());
    Component component = component_of(table, own.rows.common, {"stock_glued", "make_track"}, loading);
    Tracks& tracks = component.content.emplace<Tracks>(std::move(own.tracks));
    tracks.rows = read_rows(table, own.rows, loading);
    tracks.space = side_of_space(own, loading);
    tracks.size_place = own.size.given ? own.size.place : component.place;
    tracks.counts_turns = own.counts_turns.value_or(is_one_of(folded(table.key), "turns turn"));
    return component;
}

} // namespace pb
