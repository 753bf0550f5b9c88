#include "layout/board/piece_box.h"

#include "layout/layers/layer.h"
#include "layout/piece/faces.h"
#include "model/selection.h"

#include <utility>

namespace pb {
namespace {

constexpr double between_pieces = 1.6; // mm, as are the others
constexpr double between_groups = 6;
constexpr double between_lines = 3.4;
constexpr double under_caption = 1;

struct PieceGroup {
    std::string caption;
    std::vector<std::size_t> rows = {};
    int count = 0;
};

/// In the order of their first pieces.
std::vector<PieceGroup> piece_groups(const SheetPanel& panel, const Pieces& pieces, const Workshop& workshop) {
    std::vector<PieceGroup> groups;
    bool matched = false;
    for (std::size_t n = 0; n < pieces.rows.items.size(); ++n) {
        const Row& row = pieces.rows.items[n];
        const Scope scope = workshop.scope().with(row.fields);
        const bool matches = panel.where.matches(scope);
        matched = matched || matches;
        if (matches && row.count > 0) {
            const std::string caption = panel.group(scope).text;
            const auto known = std::ranges::find(groups, caption, &PieceGroup::caption);
            PieceGroup& group = known != groups.end() ? *known : groups.emplace_back(PieceGroup{caption});
            group.rows.push_back(n);
            group.count += row.count;
        }
    }
    if (!matched) {
        report_no_piece(pieces.rows.owner, panel.where.place, workshop.problems());
    }
    return groups;
}

Panel draw_piece_group(const PieceGroup& group, const Pieces& pieces, Size room, const TextStyle& style,
                       const Place& place, const Workshop& workshop) {
    const Size pitch{pieces.size.width + between_pieces, pieces.size.height + between_pieces};
    const int most_across = std::clamp(static_cast<int>((room.width + between_pieces) / pitch.width), 1, group.count);
    const int lines = (group.count + most_across - 1) / most_across;
    const int across = (group.count + lines - 1) / lines;
    Panel panel;
    if (!group.caption.empty()) {
        TextBlock caption = workshop.type().set({{group.caption}}, style, {room.width, any_height});
        workshop.report(caption, place, say("the name {0}", in_quotes(group.caption)));
        panel = {std::move(caption.picture), {caption.size.width, caption.size.height + under_caption}};
    }
    const PieceFaces faces(pieces, workshop, board_nesting);
    int shown = 0;
    const auto next_corner = [&] {
        const int line = shown / across;
        return Point{shown % across * pitch.width, panel.size.height + line * pitch.height};
    };
    for (std::size_t n = 0; n < group.rows.size() && next_corner().y < room.height; ++n) {
        const SharedPicture face = share(faces.cut_out(group.rows[n]));
        for (int copy = 0; copy < pieces.rows.items[group.rows[n]].count && next_corner().y < room.height; ++copy) {
            panel.picture.add(Group{face, Transform::move(next_corner())});
            ++shown;
        }
    }
    panel.size = {std::max(panel.size.width, across * pitch.width - between_pieces),
                  panel.size.height + lines * pitch.height - between_pieces};
    return panel;
}

} // namespace

Panel draw_piece_box(const SheetPanel& panel, const Pieces& pieces, Size room, const TextStyle& caption,
                     const Workshop& workshop) {
    Panel box;
    Panel line;
    for (const PieceGroup& group : piece_groups(panel, pieces, workshop)) {
        Panel drawn = draw_piece_group(group, pieces, room, caption, panel.place, workshop);
        if (line.size.width > 0 && line.size.width + between_groups + drawn.size.width > room.width) {
            box.append(std::exchange(line, {}), between_lines);
        }
        const double x = line.size.width > 0 ? line.size.width + between_groups : 0;
        line.picture.place(std::move(drawn.picture), Transform::move({x, 0}));
        line.size = {x + drawn.size.width, std::max(line.size.height, drawn.size.height)};
    }
    box.append(std::move(line), between_lines);
    return box;
}

} // namespace pb
