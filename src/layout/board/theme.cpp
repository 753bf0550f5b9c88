#include "layout/board/theme.h"

#include "game/options.h"
#include "game/settings.h"

namespace pb {

Theme read_theme(const Board& board, const Studio& studio) {
    const Settings settings(board.theme, options::theme(), studio.problems());
    Theme theme;
    theme.font = studio.font(settings.value("font"));
    theme.hachures = settings.choice("hills") != "contours";
    theme.lobed_trees = settings.choice("trees") != "round";
    theme.texture = settings.flag("texture");
    theme.outlines = settings.flag("outlines");
    theme.grid_width = settings.length("grid_width");
    const std::initializer_list<std::pair<const char*, Colour Theme::*>> colours{
        {"paper", &Theme::paper},   {"ink", &Theme::ink},         {"grid", &Theme::grid},
        {"number", &Theme::number}, {"accent", &Theme::accent},   {"point", &Theme::point},
        {"wood", &Theme::wood},     {"crown", &Theme::crown},     {"crown_edge", &Theme::crown_edge},
        {"hill", &Theme::hill},     {"slope", &Theme::slope},     {"marsh", &Theme::marsh},
        {"water", &Theme::water},   {"bank", &Theme::bank},       {"field", &Theme::field},
        {"furrow", &Theme::furrow}, {"village", &Theme::village}, {"roof", &Theme::roof},
        {"road", &Theme::road},     {"verge", &Theme::verge}};
    for (const auto& [key, member] : colours) {
        theme.*member = settings.colour(key).value_or(white.faded(0));
    }
    if (board.ink == Ink::low && board.frame != BoardFrame::plain) { // the symbols alone tell the terrain
        theme.paper = theme.wood = theme.hill = theme.marsh = theme.field = theme.village = white;
        theme.water = mix(theme.water, white, 0.6);
        theme.crown = mix(theme.crown, white, 0.7);
        theme.texture = false;
        theme.outlines = true;
    }
    return theme;
}

} // namespace pb
