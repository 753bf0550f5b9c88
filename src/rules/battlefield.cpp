#include "rules/battlefield.h"

#include "base/curves.h"

#include <queue>
#include <set>

namespace pb {

namespace {

using Lines = std::vector<const MapLine*>;

template <class Key> const Lines& lines_at(const std::map<Key, Lines>& all, const Key& key) {
    static const Lines none;
    const auto found = all.find(key);
    return found == all.end() ? none : found->second;
}

bool leads_over(const MapLine& way, const Lines& waters) {
    return std::ranges::none_of(waters,
                                [&](const MapLine* water) { return crossing_of(way, *water) == CrossingType::none; });
}

std::optional<Point> first_meeting(const MapLine& way, const MapLine& water) {
    constexpr double touch = 1e-6;
    for (std::size_t r = 1; r < way.points.size(); ++r) {
        const Point nudge = (way.points[r] - way.points[r - 1]) * touch;
        for (std::size_t w = 1; w < water.points.size(); ++w) {
            if (distance(way.points[r], water.points[w]) < touch) {
                return way.points[r];
            }
            if (const auto at =
                    crossing(way.points[r - 1] - nudge, way.points[r] + nudge, water.points[w - 1], water.points[w])) {
                return at;
            }
        }
    }
    return std::nullopt;
}

std::set<std::string> terrains_in_use(const Game& game, std::string_view trait) {
    std::set<std::string> used;
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content)) {
            std::ranges::transform(board->cells, std::inserter(used, used.end()), &BoardCell::terrain);
            for (const MapLine& line : board->lines) {
                if (line.type == LineType::own && game.terrain(line.kind).traits.find(trait) != nullptr) {
                    used.insert(line.kind);
                }
            }
        } else if (const auto* tiles = std::get_if<Pieces>(&component.content);
                   tiles != nullptr && tiles->kind == PieceKind::tiles) {
            for (const Row& row : tiles->rows.items) {
                used.insert(row.fields[column::terrain].text);
            }
        }
    }
    return used;
}

} // namespace

CrossingType crossing_of(const MapLine& way, const MapLine& crossed) {
    if (!way.is_way()) {
        return CrossingType::none;
    }
    const CrossingType usual = crossed.crossing.value_or(CrossingType::bridge);
    return crossed.is_water() ? way.crossing.value_or(usual) : usual;
}

Battlefield::Battlefield(const Board& board, const Game& game) : board_(&board), game_(&game) {
    for (const MapLine& line : board.lines) {
        const bool own = line.type == LineType::own;
        if ((own || line.is_water()) && game.terrain(line.kind).impassable) {
            add_hindrance(line, barriers_in_, barriers_across_);
        } else if (own && move_of(line)) {
            add_way(line);
            add_hindrance(line, tolls_in_, tolls_across_);
        } else if (line.is_way()) {
            add_way(line);
        }
    }
}

void Battlefield::add_way(const MapLine& way) {
    for (std::size_t n = 0; n < way.cells.size(); ++n) {
        ways_in_[way.cells[n]].push_back(&way);
        if (n > 0) {
            ways_along_[std::minmax(way.cells[n - 1], way.cells[n])].push_back(&way);
        }
    }
}

void Battlefield::add_hindrance(const MapLine& line, LinesAt<Cell>& in, LinesAt<Step>& across) {
    constexpr double into_the_cell = 0.3; // of an edge's length
    for (const Cell cell : line.cells) {
        in[cell].push_back(&line);
    }
    for (std::size_t n = 1; line.follows_edges() && n < line.points.size(); ++n) {
        const Point middle = between(line.points[n - 1], line.points[n]);
        const Point aside = right_of(line.points[n] - line.points[n - 1]) * into_the_cell;
        const Grid& grid = board_->grid;
        across[std::minmax({grid.cell_at(middle + aside), grid.cell_at(middle - aside)})].push_back(&line);
    }
}

double Battlefield::toll(const Step& step, const MapLine* way) const {
    double sum = 0;
    for (const MapLine* line : lines_at(tolls_across_, step)) {
        if (way == nullptr || crossing_of(*way, *line) == CrossingType::none) {
            sum += move_of(*line).value_or(0);
        }
    }
    return sum;
}

std::optional<double> Battlefield::cost(const BoardCell& from, const BoardCell& to) const {
    constexpr double cheapest = 0.01;
    const Step step = std::minmax(from.at, to.at);
    const Lines& water_ahead = lines_at(barriers_in_, to.at);
    const Lines& water_between = lines_at(barriers_across_, step);
    const double ground = std::max(1.0, game_->terrain(to.terrain).move.value_or(1));
    double usual = ground;
    for (const MapLine* line : lines_at(tolls_in_, to.at)) {
        usual = std::max(usual, move_of(*line).value_or(0));
    }

    std::optional<double> by_way;
    for (const MapLine* way : lines_at(ways_along_, step)) {
        if (leads_over(*way, water_ahead) && leads_over(*way, water_between)) {
            const double own = std::clamp(move_of(*way).value_or(ground), cheapest, usual) + toll(step, way);
            by_way = std::min(by_way.value_or(own), own);
        }
    }
    if (by_way) {
        return by_way;
    }
    const auto is_bridge = [&](const MapLine* way) { return leads_over(*way, water_ahead); };
    const bool dry =
        water_between.empty() && (water_ahead.empty() || std::ranges::any_of(lines_at(ways_in_, to.at), is_bridge));
    return dry && !is_impassable(to) ? std::optional(usual + toll(step, nullptr)) : std::nullopt;
}

const Lines& Battlefield::ways_along(const BoardCell& from, const BoardCell& to) const {
    return lines_at(ways_along_, Step(std::minmax(from.at, to.at)));
}

std::vector<WaterCrossing> Battlefield::crossings() const {
    std::vector<WaterCrossing> found;
    for (const MapLine& way : board_->lines) {
        for (const MapLine& water : board_->lines) {
            if (const auto at = way.is_way() && water.is_water() ? first_meeting(way, water) : std::nullopt) {
                found.push_back({&way, &water, crossing_of(way, water), *at});
            }
        }
    }
    return found;
}

std::optional<int> Battlefield::turns_to_reach(const CellIndices& starts, double speed,
                                               const CellIndices& goals) const {
    constexpr double rounding = 1e-9;
    using Progress = std::tuple<int, double, std::size_t>; // turns begun, movement spent in the last, and where
    std::priority_queue<Progress, std::vector<Progress>, std::greater<>> open;
    for (const std::size_t start : starts) {
        open.emplace(0, speed, start);
    }
    std::vector<bool> reached(board_->cells.size());
    while (!open.empty()) {
        const auto [turns, spent, at] = open.top();
        open.pop();
        if (std::ranges::count(goals, at) > 0) {
            return turns;
        }
        if (reached[at] || speed <= 0) {
            continue;
        }
        reached[at] = true;
        for (const std::size_t next : board_->cells[at].neighbours) {
            const auto step = cost(board_->cells[at], board_->cells[next]);
            if (step && spent + *step <= speed + rounding) {
                open.emplace(turns, spent + *step, next);
            } else if (step) {
                open.emplace(turns + 1, std::min(*step, speed), next);
            }
        }
    }
    return std::nullopt;
}

std::vector<const Terrain*> terrains_to_stand_in(const Game& game, std::string_view trait) {
    const std::set<std::string> used = terrains_in_use(game, trait);
    std::vector<const Terrain*> found;
    for (const Terrain& terrain : game.terrains) {
        const bool likely = terrain.traits.find(trait) != nullptr || terrain.name == open_ground;
        if (!terrain.impassable && (used.empty() ? likely : used.contains(terrain.name))) {
            found.push_back(&terrain);
        }
    }
    return found;
}

} // namespace pb
