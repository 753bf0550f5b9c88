#include "play/ground.h"

#include "rules/battlefield.h"

namespace pb::play {
namespace {

/// A game of nothing but the terrains, as they are in this battle.
Game terrains_in_force(const PlayRules& rules, const Game& game, Problems& problems) {
    Game amended;
    amended.terrains = game.terrains;
    const Rows* rows = rules.traits ? game.rows(*rules.traits, problems) : nullptr;
    for (std::size_t n = 0; rows != nullptr && n < rows->items.size(); ++n) {
        const Fields& row = rows->items[n].fields;
        if (Terrain* terrain = find_named(amended.terrains, row[column::terrain].text)) {
            std::ranges::for_each(row.items, [&](const Field& one) { terrain->traits.set(one.name, one.value); });
            terrain->move = row[column::move].number ? row[column::move].number : terrain->move;
        }
    }
    return amended;
}

/// What the lines of a board make of one cell.
struct LinesInCell {
    std::vector<const MapLine*> all;
    const Terrain* crossing = nullptr; ///< a bridge or a ford, which stands in for the ground
    double wading = 0;                 ///< the least that it costs to enter, off a way
};

LinesInCell lines_in(const std::vector<const MapLine*>& all, const Game& ground) {
    LinesInCell found{all};
    for (const MapLine* water : all) {
        if (!water->is_water()) {
            continue;
        }
        found.wading = std::max(found.wading, ground.terrain(water->kind).move.value_or(0));
        for (const MapLine* way : all) {
            if (const CrossingType type = crossing_of(*way, *water);
                type != CrossingType::none && found.crossing == nullptr) {
                found.crossing = find_named(ground.terrains, name_of(type));
            }
        }
    }
    return found;
}

std::vector<LinesInCell> lines_by_cell(const Board& board, const Game& ground) {
    std::vector<std::vector<const MapLine*>> through(board.cells.size());
    for (const MapLine& line : board.lines) {
        for (const Cell cell : line.cells) {
            if (const auto at = board.by_position.find(cell); at != board.by_position.end()) {
                through[at->second].push_back(&line);
            }
        }
    }
    std::vector<LinesInCell> cells;
    cells.reserve(through.size());
    for (const auto& lines : through) {
        cells.push_back(lines_in(lines, ground));
    }
    return cells;
}

/// The edge of a map of modules cuts some of its hexes in half.
bool is_whole(const BoardCell& cell, const Board& board) {
    constexpr double rounding = 1e-6;
    return board.frame != BoardFrame::join || !board.grid.is_hex() ||
           board.grid.module_window().grown(rounding).contains(board.grid.box(cell.at));
}

Hex hex_of(const BoardCell& cell, const LinesInCell& lines, const PlayRules& rules, const Game& ground) {
    const Terrain& terrain = ground.terrain(cell.terrain);
    Hex hex{.traits = {lines.crossing != nullptr ? lines.crossing->traits : terrain.traits}};
    std::set<std::string> kinds{cell.terrain};
    for (const MapLine* line : lines.all) {
        if (lines.crossing == nullptr && kinds.insert(line->kind).second) {
            hex.traits.push_back(ground.terrain(line->kind).traits);
        }
    }
    hex.level = terrain.level.value_or(0);
    hex.slows = hex.has(rules.slowing);
    // Houses and trees hide what is behind them, with or without a bridge.
    hex.blocks = hex.has(rules.blocking) || terrain.traits[rules.blocking.text].is_true();
    hex.conceals = hex.has(rules.concealing) || terrain.traits[rules.concealing.text].is_true();
    return hex;
}

} // namespace

bool Hex::has(const Value& trait) const {
    return std::ranges::any_of(traits, [&](const Fields& some) { return some[trait.text].is_true(); });
}

int Hex::amount_of(const Value& trait) const {
    constexpr double largest = 1e6;
    double sum = 0;
    for (const Fields& some : traits) {
        sum += some[trait.text].number.value_or(0);
    }
    return static_cast<int>(std::clamp(sum, -largest, largest));
}

void check_trait(const Value& trait, const Game& game, Problems& problems) {
    const auto has_it = [&](const Terrain& terrain) { return terrain.traits.find(trait.text) != nullptr; };
    if (!trait.blank() && std::ranges::none_of(game.terrains, has_it)) {
        problems.error("unknown-field", trait.place, say("no terrain has the trait {0}", in_quotes(trait.text)),
                       say("add it under a [terrain.NAME]"));
    }
}

std::vector<Hex> survey_ground(const Board& board, const PlayRules& rules, const Game& game, Problems& problems) {
    const Game ground = terrains_in_force(rules, game, problems);
    for (const Value* trait : {&rules.slowing, &rules.road_bonus, &rules.blocking, &rules.concealing}) {
        check_trait(*trait, ground, problems);
    }
    const Battlefield field(board, ground);
    const std::vector<LinesInCell> lines = lines_by_cell(board, ground);
    std::vector<Hex> hexes;
    for (const BoardCell& from : board.cells) {
        Hex hex = hex_of(from, lines[hexes.size()], rules, ground);
        for (const std::size_t next : from.neighbours) {
            const BoardCell& to = board.cells[next];
            const std::optional<double> cost = field.cost(from, to);
            if (!cost || !is_whole(to, board)) {
                continue;
            }
            Step step{next, *cost};
            const auto& ways = field.ways_along(from, to);
            if (const Terrain* crossing = lines[next].crossing; ways.empty()) {
                step.cost = crossing != nullptr ? std::max(1.0, crossing->move.value_or(*cost))
                                                : std::max(*cost, lines[next].wading);
            }
            for (const MapLine* way : ways) {
                step.bonus =
                    std::max(step.bonus, ground.terrain(way->kind).traits[rules.road_bonus.text].number.value_or(0));
            }
            hex.steps.push_back(step);
        }
        hexes.push_back(std::move(hex));
    }
    return hexes;
}

} // namespace pb::play
