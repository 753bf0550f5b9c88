#include "load/board/terrain_rows.h"

#include <set>

namespace pb {

namespace {

/// The game's own terrain takes a key from a stock one.
std::map<std::string, std::string> terrains_by_key(const Loading& loading) {
    std::map<std::string, std::string> names;
    std::set<std::string> own_keys;
    for (const Terrain& terrain : loading.game.terrains) {
        const Value& key = terrain.key;
        const bool own = key.place.file && !key.place.file->stock;
        if (key.text.empty()) {
            continue;
        }
        if (!own_keys.contains(key.text)) {
            names[key.text] = terrain.name;
        } else if (own) {
            loading.problems.error("duplicate-name", key.place,
                                   say("the sign {0} already stands for {1}", in_quotes(key.text), names[key.text]),
                                   say("give each terrain a sign of its own (key)"));
        }
        if (own) {
            own_keys.insert(key.text);
        }
    }
    return names;
}

class BlockReader {
public:
    BlockReader(const Value& block, const Loading& loading)
        : block_(node_of(block)), problems_(&loading.problems), names_(terrains_by_key(loading)) {}

    TerrainRows read() {
        std::size_t at = 0;
        bool starts_row = true;
        int cells = 0;
        for (const char32_t character : characters(block_.text)) {
            const std::string key = utf8(character);
            if (!trimmed(key).empty()) {
                if (++cells > limits::cells) {
                    problems_->error("limit", block_.place, say("the board passes the limit of 250,000 cells"),
                                     say("make it smaller"));
                    return {{""}};
                }
                rows_.resize(rows_.size() + (std::exchange(starts_row, false) ? 1 : 0));
                offsets_.resize(rows_.size());
                rows_.back().push_back(key == no_cell ? key : terrain_of(key, at));
                offsets_.back().push_back(at);
            }
            starts_row = starts_row || character == '\n';
            at += key.size();
        }
        even_out();
        return std::move(rows_);
    }

private:
    std::string terrain_of(const std::string& key, std::size_t at) {
        if (const auto found = names_.find(key); found != names_.end()) {
            return found->second;
        }
        if (++reported_ <= most_reported) {
            Strings known;
            for (const auto& [letter, name] : names_) {
                known.push_back(joined({letter, name}, " "));
            }
            problems_->error("unknown-terrain", place_within(block_, at),
                             say("no terrain has the sign {0}", in_quotes(key)),
                             names_.contains(".") ? say("the signs are: {0}; - leaves a cell out", joined(known, ", "))
                                                  : say(R"(add include = ["terrain"] at the top of the file)"));
        }
        return "";
    }

    /// The odd rows out are the ones to report, even if the first is among them.
    void even_out() {
        std::map<std::size_t, std::size_t> votes;
        for (const Strings& row : rows_) {
            ++votes[row.size()];
        }
        std::size_t width = rows_.empty() ? 0 : rows_.front().size();
        for (const auto& [size, count] : votes) {
            width = count > votes[width] ? size : width;
        }
        for (std::size_t n = 0; n < rows_.size(); ++n) {
            const std::size_t size = rows_[n].size();
            if (size != width && ++reported_ <= most_reported) {
                problems_->error("ragged-row", place_within(block_, offsets_[n][std::min(width, size - 1)]),
                                 say_count(size, "row {0} has {n} cell, where the others have {1}",
                                           "row {0} has {n} cells, where the others have {1}", n + 1, width),
                                 say("make every row as long; - leaves a cell out"));
            }
            rows_[n].resize(width * rows_.size() <= limits::cells ? width : size);
        }
    }

    static constexpr int most_reported = 50;
    Node block_;
    Problems* problems_;
    std::map<std::string, std::string> names_;
    TerrainRows rows_;
    std::vector<std::vector<std::size_t>> offsets_; ///< of each cell's key in the block
    int reported_ = 0;
};

void lay_module(const Board& module, Cell corner, TerrainRows& rows) {
    const auto index = [](int start, int offset) {
        return static_cast<std::size_t>(start) + static_cast<std::size_t>(offset);
    };
    rows.resize(std::max(rows.size(), index(corner.row, module.grid.rows)));
    for (const BoardCell& cell : module.cells) {
        Strings& line = rows[index(corner.row, cell.at.row)];
        line.resize(std::max(line.size(), index(corner.column, module.grid.columns)), std::string(no_cell));
        line[index(corner.column, cell.at.column)] = cell.terrain;
    }
}

} // namespace

TerrainRows terrain_in_block(const Value& block, const Loading& loading) { return BlockReader(block, loading).read(); }

// Modules share their edge column (or row, if pointy), whose two halves make whole cells.
TerrainRows terrain_of_modules(Board& board, const Node& layout, const Loading& loading) {
    const int shared_columns = board.grid.shape == CellShape::flat_hex ? 1 : 0;
    const int shared_rows = board.grid.shape == CellShape::pointy_hex ? 1 : 0;
    TerrainRows rows;
    const Grid* first = nullptr;
    Cell corner;
    for (const Node* row : layout.each()) {
        corner.column = 0;
        for (const Node* name : row->each()) {
            const Board* module = loading.game.board(value_of(*name), loading.problems);
            if (module == nullptr) {
                continue;
            }
            first = first != nullptr ? first : &module->grid;
            if (module->frame != BoardFrame::join || module->of_points || module->grid.columns != first->columns ||
                module->grid.rows != first->rows || module->grid.shape != board.grid.shape) {
                loading.problems.error("bad-value", name->place,
                                       say("{0} does not join the other modules", in_quotes(name->text)),
                                       say(R"(modules have frame = "join", and the same grid and size as each other)"));
                continue;
            }
            lay_module(*module, corner, rows);
            board.modules.push_back({name->text, corner});
            corner.column += first->columns - shared_columns;
        }
        corner.row += first != nullptr ? first->rows - shared_rows : 0;
    }
    return rows;
}

} // namespace pb
