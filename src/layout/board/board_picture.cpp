#include "layout/board/board_picture.h"

#include "layout/board/bands.h"
#include "layout/board/sheet.h"

namespace pb {
namespace {

constexpr double frame_width = 2.6; // mm

void draw_neat_line(const Theme& theme, const Rect& outer, const Rect& inner, Picture& picture) {
    constexpr double heavy = 0.9; // mm, as are the others
    constexpr double light = 0.4;
    constexpr double inner_width = 0.22;
    picture.stroke(rectangle(outer.grown(-heavy / 2)), {theme.ink, theme.hachures ? heavy : light});
    picture.stroke(rectangle(inner), {theme.ink, inner_width});
}

Panel draw_view(const Component& component, const BoardView& view, const Workshop& workshop) {
    constexpr double least_scale = 0.01;
    constexpr double least_scale_for_counters = 0.65; // under it, their numbers are too small to read
    constexpr double border_width = 0.3;              // mm
    constexpr double legend_gap = 1.5;                // mm
    const auto& board = std::get<Board>(component.content);

    const Rect window = view.part.value_or(window_of(board, workshop));
    const double scale = std::clamp(Rect::of(view.room).fitting(window.size()).width / window.width, least_scale, 1.0);
    Map map(board, workshop, window, scale);
    const bool dots =
        board.set_up == SetUp::counters && scale < least_scale_for_counters && board.frame != BoardFrame::plain;
    const SetUp set_up = view.set_up.value_or(dots ? SetUp::dots : board.set_up);
    Panel panel{{}, {window.width * scale, window.height * scale}};
    panel.picture.place(draw_sheet(map, set_up), Transform::mapping(window, Rect::of(panel.size)));
    panel.picture.stroke(rectangle(Rect::of(panel.size)),
                         {board.frame == BoardFrame::plain ? soft_black : map.theme.ink, border_width});
    if (view.legend) {
        map.scale = 1;
        map.font = view.legend_font.empty() ? map.font : view.legend_font;
        Panel legend = draw_legend(map, set_up, panel.size.width);
        panel.picture.place(std::move(legend.picture), Transform::move({0, panel.size.height + legend_gap}));
        panel.size.height += legend.size.height + legend_gap;
    }
    return panel;
}

/// The neat line and the strip under a map, with where the board goes in them.
std::pair<Panel, Point> draw_surround(const Map& map, const Component& component) {
    if (map.board.frame != BoardFrame::map) {
        return {{{}, map.window.size()}, {}};
    }
    constexpr double narrowest = 90; // mm, as are the others
    constexpr double strip_margin = 1;
    constexpr double strip_gap = 2.6;     // above it
    constexpr double strip_padding = 3.4; // above and below it together
    const double width = std::max(map.window.width, map.board.furniture.shown ? narrowest : 0);
    Panel strip = map.board.furniture.shown ? draw_furniture(map, component, width - 2 * strip_margin) : Panel{};
    const double below = strip.picture.empty() ? 0 : strip.size.height + strip_padding;
    Panel panel{{}, {width + 2 * frame_width, map.window.height + below + 2 * frame_width}};
    const Point corner{(panel.size.width - map.window.width) / 2, frame_width};
    panel.picture.fill(rectangle(Rect::of(panel.size)), map.theme.paper, Role::background);
    panel.picture.place(std::move(strip.picture),
                        Transform::move({frame_width + strip_margin, frame_width + map.window.height + strip_gap}));
    return {std::move(panel), corner};
}

} // namespace

BoardSheet measure_board(const Component& component, const Workshop& workshop) {
    const auto& board = std::get<Board>(component.content);

    if (board.sheet) {
        const SheetPlan plan = plan_sheet(*board.sheet, board, workshop);
        return {plan.size, plan.corner - plan.window.origin()};
    }
    const Map map(board, workshop, window_of(board, workshop));
    const auto [surround, corner] = draw_surround(map, component);
    return {surround.size, corner - map.window.origin()};
}

std::pair<Panel, BoardSheet> draw_and_measure_board(const Component& component, const Workshop& workshop) {
    const auto& board = std::get<Board>(component.content);

    const SheetPlan plan = board.sheet ? plan_sheet(*board.sheet, board, workshop) : SheetPlan{};
    Map map(board, workshop, board.sheet ? plan.window : window_of(board, workshop));
    auto [panel, corner] =
        board.sheet ? std::pair(Panel{draw_bands(*board.sheet, plan, map, component), plan.size}, plan.corner)
                    : draw_surround(map, component);
    const BoardSheet sheet{panel.size, corner - map.window.origin()};
    panel.picture.place(draw_sheet(map, board.set_up), Transform::move(sheet.origin));
    if (board.frame == BoardFrame::map) {
        draw_neat_line(map.theme, Rect::of(panel.size), Rect::of(map.window.size()).moved(corner), panel.picture);
    }
    return {std::move(panel), sheet};
}

Panel draw_board(const Component& component, const Workshop& workshop) {
    return draw_and_measure_board(component, workshop).first;
}

Panel draw_board(const Component& component, const BoardView& view, const Workshop& workshop) {
    const Rect part = view.part.value_or(Rect{});
    const int set_up = view.set_up ? static_cast<int>(*view.set_up) : -1;
    std::string key = "board " + component.name + " " + std::to_string(set_up) + (view.legend ? " with legend" : "");
    for (const double measure : {view.room.width, view.room.height, part.x, part.y, part.width, part.height}) {
        key += " " + std::to_string(measure);
    }
    const auto& [panel, found] = workshop.once(key, [&] {
        Problems problems;
        Panel drawn = draw_view(component, view, workshop.reporting_to(problems));
        return std::pair(std::move(drawn), problems.sorted());
    });
    for (const Problem& problem : found) {
        workshop.problems().add(problem);
    }
    return panel;
}

} // namespace pb
