#include "base/limits.h"
#include "game/board/load_board.h"
#include "game/options.h"

namespace pb {
namespace {

/// Each cell's terrain, row by row. "-" is a cell left out.
using TerrainRows = std::vector<Strings>;

class TerrainReader {
public:
    TerrainReader(const Node& block, const Game& game, Problems& problems) : block_(&block), problems_(&problems) {
        for (const Node& terrain : game.tree["terrain"].items) {
            const Node& key = terrain["key"];
            // The game's own terrain takes a key from a stock one.
            const auto holder = names_.find(key.text);
            if (holder != names_.end() && key.place.file && !key.place.file->stock && own_keys_.contains(key.text)) {
                problems.error("duplicate-name", key.place,
                               "the key " + in_quotes(key.text) + " already stands for " + holder->second,
                               "give each terrain a key of its own");
            } else if (!key.text.empty() && !own_keys_.contains(key.text)) {
                names_[key.text] = terrain.key;
            }
            if (!key.text.empty() && key.place.file && !key.place.file->stock) {
                own_keys_.insert(key.text);
            }
        }
    }

    TerrainRows read() {
        TerrainRows rows;
        for (const Node& row : block_->items) { // a Tiled map's, which has names in place of keys
            std::ranges::transform(row.items, std::back_inserter(rows.emplace_back()), &Node::text);
        }
        std::vector<std::vector<std::size_t>> offsets;
        std::size_t at = 0;
        bool starts_row = true;
        int cells = 0;
        for (const char32_t character : characters(block_->text)) {
            const std::string key = utf8(character);
            if (!trimmed(key).empty() && ++cells > limits::cells) {
                problems_->error("limit", block_->place, "the board passes the limit of 250,000 cells",
                                 "make it smaller");
                return {{""}};
            }
            if (!trimmed(key).empty()) {
                rows.resize(rows.size() + (starts_row ? 1 : 0));
                offsets.resize(rows.size());
                rows.back().push_back(terrain_of(key, at));
                offsets.back().push_back(at);
                starts_row = false;
            }
            starts_row = starts_row || character == '\n';
            at += key.size();
        }
        if (!offsets.empty()) {
            even_out(rows, offsets);
        }
        return rows;
    }

private:
    std::string terrain_of(const std::string& key, std::size_t at) {
        if (const auto found = names_.find(key); found != names_.end() || key == "-") {
            return key == "-" ? key : found->second;
        }
        if (++reported_ <= most_reported) {
            Strings known;
            for (const auto& [letter, name] : names_) {
                known.push_back(std::string(letter).append(" ").append(name));
            }
            problems_->error("unknown-terrain", place_within(*block_, at), "no terrain has the key " + in_quotes(key),
                             !names_.contains(".") ? "add include = [\"terrain\"] at the top of the file"
                                                   : "the keys are: " + joined(known, ", ") + "; - leaves a cell out");
        }
        return "";
    }

    /// The odd rows out are the ones to report, even if the first is among them.
    void even_out(TerrainRows& rows, const std::vector<std::vector<std::size_t>>& offsets) {
        std::map<std::size_t, std::size_t> votes;
        std::size_t width = rows.empty() ? 0 : rows.front().size();
        for (const Strings& row : rows) {
            ++votes[row.size()];
        }
        for (const auto& [size, count] : votes) {
            width = count > votes[width] ? size : width;
        }
        for (std::size_t n = 0; n < rows.size(); ++n) {
            if (rows[n].size() != width && ++reported_ <= most_reported) {
                problems_->error("ragged-row",
                                 place_within(*block_, rows[n].size() > width ? offsets[n][width] : offsets[n].back()),
                                 "row " + std::to_string(n + 1) + " has " + std::to_string(rows[n].size()) +
                                     " cells, where the others have " + std::to_string(width),
                                 "make every row as long; - leaves a cell out");
            }
            rows[n].resize(width * rows.size() <= limits::cells ? width : rows[n].size());
        }
    }

    static constexpr int most_reported = 50;
    const Node* block_;
    Problems* problems_;
    std::map<std::string, std::string> names_;
    std::set<std::string> own_keys_;
    int reported_ = 0;
};

/// Modules share their edge column (or row, if pointy), whose two halves make whole cells.
TerrainRows lay_modules(Board& board, const Node& layout, const Game& game, Problems& problems) {
    TerrainRows rows;
    std::optional<Grid> first;
    Cell corner;
    for (const Node* row : layout.each()) {
        corner.column = 0;
        for (const Node* name : row->each()) {
            const Board* module = game.board(*name, problems);
            if (module == nullptr) {
                continue;
            }
            first = first.value_or(module->grid);
            if (module->frame != BoardFrame::join || module->grid.columns != first->columns ||
                module->grid.rows != first->rows || module->grid.shape != board.grid.shape) {
                problems.error("bad-value", name->place, in_quotes(name->text) + " does not join the other modules",
                               "modules have frame = \"join\", and the same grid and size as each other");
                continue;
            }
            const auto index = [](int start, int offset) {
                return static_cast<std::size_t>(start) + static_cast<std::size_t>(offset);
            };
            rows.resize(std::max(rows.size(), index(corner.row, first->rows)));
            for (const BoardCell& cell : module->cells) {
                Strings& line = rows[index(corner.row, cell.at.row)];
                line.resize(std::max(line.size(), index(corner.column, first->columns)), "-");
                line[index(corner.column, cell.at.column)] = cell.terrain;
            }
            board.modules.push_back({name->text, corner});
            corner.column += first->columns - (first->shape == CellShape::flat_hex ? 1 : 0);
        }
        corner.row += first ? first->rows - (first->shape == CellShape::pointy_hex ? 1 : 0) : 0;
    }
    return rows;
}

Grid read_grid(const Settings& settings) {
    Grid grid;
    grid.shape = settings.choice("grid") != "hex"   ? CellShape::square
                 : settings.choice("top") == "flat" ? CellShape::flat_hex
                                                    : CellShape::pointy_hex;
    grid.size = settings.length("cell");
    if (grid.size < 2) {
        settings.problems().error("bad-value", settings.place("cell"), "a cell is 2 mm across at least",
                                  "write cell = \"19mm\"");
        grid.size = 19;
    }
    grid.shift_even = settings.choice("shifted") == "even";
    grid.diagonals = settings.choice("diagonals") != "false";
    const std::string origin = settings.choice("origin");
    grid.numbering = {settings.choice("numbering") == "a1", origin.ends_with("right"), origin.starts_with("bottom")};
    return grid;
}

bool check_size(const Board& board, const Settings& settings) {
    const Grid& grid = board.grid;
    const Place place = settings.place(settings.has("terrain") ? "terrain" : "columns");
    if (1L * grid.columns * grid.rows > limits::cells ||
        std::max(grid.columns, grid.rows) * grid.size > limits::length_mm) {
        settings.problems().error("limit", place, "the board passes the limit of 250,000 cells, or of 20 m",
                                  "make it smaller");
        return false;
    }
    if (grid.columns * grid.rows == 0 && !settings.has("point") && !settings.has("modules")) {
        settings.problems().error("missing-key", place, "this board has no cells",
                                  "give it a terrain block, or columns and rows");
    }
    for (const auto& [key, found] : {std::pair{"columns", grid.columns}, {"rows", grid.rows}}) {
        if (settings.has(key) && settings.count(key) != found) {
            settings.problems().error("bad-value", settings.place(key),
                                      "the terrain has " + std::to_string(found) + " " + key,
                                      "remove this line, or change the terrain");
        }
    }
    return true;
}

void add_lattice(Board& board, const TerrainRows& terrain, const Settings& settings, const Game& game) {
    const Grid& grid = board.grid;
    std::set<Cell> omitted;
    for (const Node& id : settings.values("omit")) {
        const auto cell = grid.parse_id(id.text);
        if (cell && grid.holds(*cell)) {
            omitted.insert(*cell);
        } else {
            settings.problems().error("unknown-cell", id.place, in_quotes(id.text) + " is not on the board",
                                      "the first cell is \"" + grid.id({}) + "\"");
        }
    }
    const std::string open_ground = game.tree["terrain"].find("clear") != nullptr && !board.of_points ? "clear" : "";
    for (int column = 0; column < grid.columns; ++column) {
        for (int row = 0; row < grid.rows; ++row) {
            const Cell at{column, row};
            const Strings* line = terrain.empty() ? nullptr : &terrain[static_cast<std::size_t>(row)];
            const std::string name = line == nullptr ? open_ground
                                     : static_cast<std::size_t>(column) < line->size()
                                         ? (*line)[static_cast<std::size_t>(column)]
                                         : "-";
            if (name != "-" && !omitted.contains(at)) {
                board.add({grid.id(at), at, grid.centre(at), name});
            }
        }
    }
    const bool alternate = settings.choice("diagonals") == "alternate";
    for (BoardCell& cell : board.cells) {
        for (const Cell next : grid.neighbours(cell.at)) {
            const bool diagonal = !grid.is_hex() && next.column != cell.at.column && next.row != cell.at.row;
            if (board.by_position.contains(next) &&
                !(diagonal && alternate && (cell.at.column + cell.at.row) % 2 != 0)) {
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

void add_points(Board& board, const Settings& settings) {
    Problems& problems = settings.problems();
    for (const Node& table : settings.raw("point").items) {
        const Settings point(table, options::board_part("point"), problems);
        const auto centre = point.require("id", "\"goal\"") && point.require("at", "[3, 2]")
                                ? board.position(point.raw("at"), problems)
                                : std::nullopt;
        if (centre && board.by_id.contains(folded(point.text("id")))) {
            problems.error("duplicate-name", point.place("id"),
                           "there already is a point " + in_quotes(point.text("id")),
                           "give each point an id of its own");
        } else if (centre) {
            board.add({point.text("id"), {-1, -1}, *centre, "", point.text("label")});
        }
    }
    for (const Node& table : settings.raw("point").items) {
        const auto own = board.by_id.find(folded(table["id"].text));
        for (const std::size_t other : board.cells_named(table["links"], problems)) {
            link(board, own != board.by_id.end() ? own->second : other, other);
        }
    }
    const Node& links = settings.raw("links");
    for (const Node* chain :
         !links.items.empty() && links.items.front().is_value() ? std::vector{&links} : links.each()) {
        const std::vector<std::size_t> cells = board.cells_named(*chain, problems);
        for (std::size_t n = 1; n < cells.size(); ++n) {
            link(board, cells[n - 1], cells[n]);
        }
    }
}

} // namespace

void load_cells(Board& board, const Settings& settings, const Game& game) {
    Problems& problems = settings.problems();
    board.grid = read_grid(settings);
    board.of_points = settings.choice("grid") == "points";
    const TerrainRows terrain = settings.has("modules") ? lay_modules(board, settings.raw("modules"), game, problems)
                                                        : TerrainReader(settings.raw("terrain"), game, problems).read();
    board.grid.rows = terrain.empty() ? settings.count("rows") : static_cast<int>(terrain.size());
    board.grid.columns = terrain.empty() ? settings.count("columns")
                                         : static_cast<int>(std::ranges::max(terrain, {}, &Strings::size).size());
    if (!check_size(board, settings)) {
        return;
    }
    add_lattice(board, terrain, settings, game);
    if (!board.of_points && settings.has("point")) {
        problems.error("bad-value", settings.raw("point").key_place, "only a board of points can list points",
                       "add grid = \"points\"");
        return;
    }
    add_points(board, settings);
    for (const Node& label : settings.raw("labels").items) {
        for (const std::size_t cell : board.cells_named(label, problems)) {
            board.cells[cell].label = label.key;
        }
    }
    for (const Node& tile : settings.raw("tiles").items) {
        const Node* kind = game.tree["terrain"].find(tile.key);
        if (kind == nullptr) {
            problems.error("unknown-terrain", tile.key_place, "there is no terrain " + in_quotes(tile.key),
                           suggestion(tile.key, game.tree["terrain"].keys()));
            continue;
        }
        for (const std::size_t cell : board.cells_named(tile, problems)) {
            board.cells[cell].terrain = kind->key;
            board.tiled.push_back(cell);
        }
    }
}

} // namespace pb
