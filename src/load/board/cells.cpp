#include "load/board/cells.h"

#include "load/board/positions.h"
#include "load/board/terrains.h"

namespace pb {

namespace {

Grid grid_of(const GridOptions& options, const TiledGround* tiled, Problems& problems) {
    constexpr double smallest_cell = 2;
    Grid grid;
    if (tiled != nullptr) {
        grid.shape = tiled->map.grid.shape;
    } else if (options.kind == GridKind::hex) {
        grid.shape = options.flat_top ? CellShape::flat_hex : CellShape::pointy_hex;
    } else {
        grid.shape = CellShape::square;
    }
    if (options.cell.value >= smallest_cell) {
        grid.size = options.cell.value;
    } else {
        problems.error("bad-value", options.cell.place, say("a cell is 2 mm across at least"),
                       say(R"(write cell = "19mm")"));
    }
    grid.shift_even = tiled != nullptr ? tiled->map.grid.shift_even : options.shift_even;
    grid.diagonals = options.diagonals != Diagonals::none;
    grid.numbering = {options.letters,
                      options.origin.from_right,
                      options.origin.from_bottom,
                      {options.first_column.value, options.first_row.value},
                      options.oblique.value};
    return grid;
}

/// Numbers that no id can show are reported, and raised.
void check_numbering(Grid& grid, const GridOptions& options, Problems& problems) {
    if (!grid.is_hex() && options.oblique.value != Oblique::none) {
        problems.error("bad-value", options.oblique.place, say("only hexes can be numbered obliquely"),
                       say("remove this line"));
    }
    const auto raise = [&](int& first, int lacking, const char* key, const Written<int>& written) {
        if (lacking > 0 && grid.columns * grid.rows > 0) {
            first += lacking;
            problems.error("bad-value", written.given ? written.place : options.oblique.place,
                           say("some cells would be numbered too low to have an id"),
                           say("write {0} = {1}, or more", key, first));
        }
    };
    const Cell lowest = grid.numbers_used().first;
    Numbering& numbering = grid.numbering;
    raise(numbering.first.column, (numbering.letters ? 1 : 0) - lowest.column, "first_column", options.first_column);
    raise(numbering.first.row, -lowest.row, "first_row", options.first_row);
}

bool is_within_limits(const Grid& grid, const BoardOptions& options, Problems& problems) {
    const std::optional<Value>& ground = options.tiled.file ? options.tiled.file : options.board.block;
    const Place place = ground ? ground->place : options.grid.columns.place;
    if (1LL * grid.columns * grid.rows > limits::cells ||
        std::max(grid.columns, grid.rows) * grid.size > limits::length_mm) {
        problems.error("limit", place, say("the board passes the limit of 250,000 cells, or of 20 m"),
                       say("make it smaller"));
        return false;
    }
    if (grid.columns * grid.rows == 0 && !options.points.given && !options.modules) {
        problems.error("missing-key", place, say("this board has no cells"),
                       say("give it a terrain block, or columns and rows"));
    }
    return true;
}

void check_stated_size(const Grid& grid, const GridOptions& options, Problems& problems) {
    const Message hint = say("remove this line, or change the terrain");
    if (options.columns.given && options.columns.value != grid.columns) {
        problems.error("bad-value", options.columns.place,
                       say_count(static_cast<std::size_t>(grid.columns), "the terrain has {n} column",
                                 "the terrain has {n} columns"),
                       hint);
    }
    if (options.rows.given && options.rows.value != grid.rows) {
        problems.error(
            "bad-value", options.rows.place,
            say_count(static_cast<std::size_t>(grid.rows), "the terrain has {n} row", "the terrain has {n} rows"),
            hint);
    }
}

std::set<Cell> omitted_cells(const Grid& grid, const std::vector<Value>& ids, Problems& problems) {
    std::set<Cell> omitted;
    for (const Value& id : ids) {
        if (const auto cell = grid.parse_id(id.text); cell && grid.holds(*cell)) {
            omitted.insert(*cell);
        } else {
            problems.error("unknown-cell", id.place, say("{0} is not on the board", in_quotes(id.text)),
                           say("the first cell is {0}", in_quotes(grid.id({}))));
        }
    }
    return omitted;
}

void add_lattice(Board& board, const TerrainRows& terrain, const std::set<Cell>& omitted, const Game& game) {
    const Grid& grid = board.grid;
    const std::string_view usual =
        find_named(game.terrains, open_ground) != nullptr && !board.of_points ? open_ground : "";
    const auto terrain_at = [&](Cell at) -> std::string_view {
        if (terrain.empty()) {
            return usual;
        }
        const Strings& row = terrain[static_cast<std::size_t>(at.row)];
        const auto column = static_cast<std::size_t>(at.column);
        return column < row.size() ? row[column] : no_cell;
    };
    for (int column = 0; column < grid.columns; ++column) {
        for (int row = 0; row < grid.rows; ++row) {
            if (const Cell at{column, row}; terrain_at(at) != no_cell && !omitted.contains(at)) {
                board.add({grid.id(at), at, grid.centre(at), std::string(terrain_at(at))});
            }
        }
    }
}

void join_neighbours(Board& board, Diagonals diagonals) {
    for (BoardCell& cell : board.cells) {
        const bool lacks_diagonals = diagonals == Diagonals::alternate && (cell.at.column + cell.at.row) % 2 != 0;
        for (const Cell next : board.grid.neighbours(cell.at)) {
            const bool diagonal = !board.grid.is_hex() && next.column != cell.at.column && next.row != cell.at.row;
            if (board.by_position.contains(next) && !(diagonal && lacks_diagonals)) {
                cell.neighbours.push_back(board.by_position.at(next));
            }
        }
    }
}

void link(Board& board, std::size_t a, std::size_t b) {
    if (a != b && std::ranges::count(board.cells[a].neighbours, b) == 0) {
        board.cells[a].neighbours.push_back(b);
        board.cells[b].neighbours.push_back(a);
    }
}

void add_listed_points(Board& board, const std::vector<PointOptions>& points, Problems& problems) {
    for (const PointOptions& point : points) {
        const Value* id = point.id.get(problems);
        const Subtree* at = id != nullptr ? point.at.get(problems) : nullptr;
        const auto centre = at != nullptr ? position_on(board, **at, problems) : std::nullopt;
        if (centre && board.by_id.contains(folded(id->text))) {
            problems.error("duplicate-name", id->place, say("there already is a point {0}", in_quotes(id->text)),
                           say("give each point an id of its own"));
        } else if (centre) {
            board.add({id->text, {-1, -1}, *centre, "", point.label, {}, id->place});
        }
    }
    for (const PointOptions& point : points) {
        const auto own = board.by_id.find(folded(point.id.value.value_or(Value{}).text));
        for (const std::size_t other : board.cells_named(point.links, problems)) {
            link(board, own != board.by_id.end() ? own->second : other, other);
        }
    }
}

void add_links(Board& board, const Node& links, Problems& problems) {
    const bool one_chain = !links.items.empty() && links.items.front().is_value();
    for (const Node* chain : one_chain ? std::vector{&links} : links.each()) {
        const CellIndices cells = cells_on(board, *chain, problems);
        for (std::size_t n = 1; n < cells.size(); ++n) {
            link(board, cells[n - 1], cells[n]);
        }
    }
}

void add_labels_and_tiles(Board& board, const BoardOptions& options, const Loading& loading) {
    for (const Node& label : options.labels->items) {
        for (const std::size_t cell : cells_on(board, label, loading.problems)) {
            board.cells[cell].label = label.key;
        }
    }
    for (const Node& tile : options.tiles->items) {
        if (const Terrain* terrain = terrain_named({tile.key, tile.key_place}, loading)) {
            for (const std::size_t cell : cells_on(board, tile, loading.problems)) {
                board.cells[cell].terrain = terrain->name;
                board.tiled.push_back(cell);
            }
        }
    }
}

TerrainRows ground_of(Board& board, const BoardOptions& options, const TiledGround* tiled, const Loading& loading) {
    if (options.modules) {
        return terrain_of_modules(board, *options.modules, loading);
    }
    return tiled != nullptr ? tiled->terrain : terrain_in_block(board.block.value_or(Value{}), loading);
}

} // namespace

void add_cells(Board& board, const BoardOptions& options, const TiledGround* tiled, const Loading& loading) {
    Problems& problems = loading.problems;
    Grid& grid = board.grid = grid_of(options.grid, tiled, problems);
    board.of_points = options.grid.kind == GridKind::points && tiled == nullptr;

    const TerrainRows terrain = ground_of(board, options, tiled, loading);
    grid.rows = terrain.empty() ? options.grid.rows.value : static_cast<int>(terrain.size());
    grid.columns = terrain.empty() ? options.grid.columns.value
                                   : static_cast<int>(std::ranges::max_element(terrain, {}, &Strings::size)->size());
    if (!is_within_limits(grid, options, problems)) {
        return;
    }
    check_stated_size(grid, options.grid, problems);
    check_numbering(grid, options.grid, problems);
    add_lattice(board, terrain, omitted_cells(grid, options.omit, problems), loading.game);
    join_neighbours(board, options.grid.diagonals);

    if (!board.of_points && options.points.given) {
        problems.error("bad-value", options.points.place, say("only a board of points can list points"),
                       say(R"(add grid = "points")"));
        return;
    }
    add_listed_points(board, options.points.value, problems);
    add_links(board, *options.links, problems);
    add_labels_and_tiles(board, options, loading);
}

} // namespace pb
