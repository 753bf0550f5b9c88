// The computer's verdict on a battle, and the map of its fighting.
#include "layout/board/board_picture.h"
#include "layout/board/sheet.h"
#include "layout/document/figures.h"
#include "layout/verdict.h"

namespace pb {
namespace {

/// Nothing, and reported, if the computer plays none on that board.
std::optional<play::Battle> battle_on(const Value& board, const Workshop& workshop) {
    if (workshop.game().board(board, workshop.problems()) == nullptr) {
        return std::nullopt;
    }
    std::vector<play::Battle> battles = play::battles_of(workshop.game(), workshop.problems(), board.text);
    if (battles.empty()) {
        workshop.problems().error("bad-value", board.place,
                                  say("the computer has no battle to play on {0}", in_quotes(board.text)),
                                  say("name the board under [play], and set up two sides on it"));
        return std::nullopt;
    }
    return std::move(battles.front());
}

struct ResultBar {
    std::string name;
    int games = 0;
    Colour colour;
};

Panel draw_result_bars(const play::Tally& tally, const play::Battle& battle, double width, const HouseStyle& house) {
    constexpr Colour of_draws = Colour::hex(0x8c8c8c);
    constexpr double widest_name = 0.4; // of the figure
    constexpr double gap = 1.5;         // mm
    constexpr double bar_ems = 1.15;
    constexpr double pitch_ems = 1.45;
    const Game& game = *battle.game;
    const Typesetter& type = house.workshop.type();
    const TextStyle style = house.small();
    const TextStyle bold{.size = style.size, .weight = 700};
    std::vector<ResultBar> bars;
    for (const std::size_t side : play::both_sides) {
        const play::Army& army = battle.armies[side];
        bars.push_back({army.title, tally.wins[side], game.side_colour(army.id).value_or(house.colour)});
    }
    bars.push_back({game.word("play_draws"), tally.draws(), of_draws});

    const auto share_of = [&](int games) {
        return game.word("play_share", {{"percent", std::to_string(tally.percent(games))},
                                        {"margin", std::to_string(tally.margin(games))}});
    };
    double indent = 0;
    double figures = 0;
    for (const ResultBar& bar : bars) {
        indent = std::max(indent, std::min(width * widest_name, type.width_of(bar.name, style) + gap));
        figures = std::max(figures, type.width_of(share_of(bar.games), bold) + gap);
    }
    const int most = std::ranges::max(bars, {}, &ResultBar::games).games;
    Panel panel{{}, {width, 0}};
    for (const ResultBar& bar : bars) {
        const Rect box{indent + gap, panel.size.height,
                       std::max(0.0, width - indent - gap - figures) * bar.games / most, style.size * bar_ems};
        panel.picture.place(type.label(bar.name, style, {0, box.centre().y}, indent));
        panel.picture.fill(rectangle(box), house.pen(bar.colour), Role::emblem);
        panel.picture.place(type.label(share_of(bar.games), bold, {box.right() + gap, box.centre().y}));
        panel.size.height += style.size * pitch_ems;
    }
    return panel;
}

} // namespace

Panel draw_verdict(const Value& board, double width, const HouseStyle& house) {
    const std::optional<play::Battle> battle = battle_on(board, house.workshop);
    if (!battle) {
        return {};
    }
    const play::Tally& tally = tally_for_print(*battle, house.workshop);
    const TextStyle style = house.small();
    const double gap = style.size / 2;
    Panel panel = house.set({{balance_in_words(tally, *battle), true}}, style, width, board.place);
    panel.append(draw_result_bars(tally, *battle, width, house), gap);
    panel.append(
        house.set({{time_in_words(tally, *battle->game) + " " + caveat_in_words(*battle)}}, style, width, board.place),
        gap);
    return panel;
}

Panel draw_fighting(const Value& board, Size room, const HouseStyle& house) {
    constexpr Colour of_fighting = Colour::hex(0x6a1b9a); // unlike the usual sides, and any terrain
    constexpr double opacity = 0.28;        // the busiest cells are those that the reader most wants to see
    constexpr double largest_radius = 0.48; // of a cell
    constexpr double least_share = 0.02;    // of the busiest cell's attacks; less would be specks
    constexpr double rim = 0.3;             // mm
    const Workshop& workshop = house.workshop;
    const std::optional<play::Battle> battle = battle_on(board, workshop);
    if (!battle) {
        return {};
    }
    const std::vector<std::int64_t>& attacks = tally_for_print(*battle, workshop).fighting;
    const auto most = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(attacks)));
    Panel panel = draw_board(*workshop.game().component(board.text), {.room = room, .set_up = SetUp::none}, workshop);
    const Rect window = window_of(*battle->board, workshop);
    const Transform to_panel = Transform::mapping(window, Rect::of(panel.size));
    const double cell_size = battle->board->grid.size * panel.size.width / window.width;
    for (std::size_t cell = 0; cell < attacks.size(); ++cell) {
        if (const double busy = static_cast<double>(attacks[cell]) / most; busy >= least_share) {
            const Point centre = to_panel(battle->board->cells[cell].centre);
            panel.picture.add(Shape{circle(centre, cell_size * largest_radius * std::sqrt(busy)),
                                    house.pen(of_fighting).faded(opacity),
                                    Stroke{house.pen(of_fighting).faded(opacity), rim}},
                              Role::emblem);
        }
    }
    const TextStyle style = house.caption();
    panel.append(house.set({{workshop.game().word("play_fighting")}}, style, panel.size.width, board.place),
                 style.size / 2);
    return panel;
}

} // namespace pb
