#include "studio/terrain.h"

#include "edit/settings.h"

namespace pb {
namespace {

/// The block of letters, if it is in a file of the game's own.
std::optional<Node> block_of(const Board& board) {
    const Source file = board.block ? board.block->place.file : nullptr;
    if (!board.block || !file || file->stock || !is_file(file->path)) {
        return std::nullopt;
    }
    return Node::of_text("", board.block->text, board.block->place);
}

std::string bytes_of(const Node& block) { return file_contents(block.place.file->path).value_or(""); }

std::string stamp_of(const std::string& bytes) {
    return std::to_string(std::hash<std::string>()(bytes)) + "-" + std::to_string(bytes.size());
}

/// The offset in the block of each letter.
std::map<Cell, std::size_t> letters_of(const std::string& block) {
    std::map<Cell, std::size_t> letters;
    Cell cell;
    std::size_t at = 0;
    for (const char32_t character : characters(block)) {
        const std::string letter = utf8(character);
        if (!trimmed(letter).empty()) {
            letters[cell] = at;
            ++cell.column;
        }
        cell = character == '\n' && cell.column > 0 ? Cell{0, cell.row + 1} : cell;
        at += letter.size();
    }
    return letters;
}

/// A board, and the game that has its terrains.
struct Canvas {
    const Board* board = nullptr;
    const Game* game = nullptr;
};

/// The board as the latest reading has it; or as it is shown, if an error has cost that one its cells.
Canvas canvas_for(const Component& shown, const Snapshot& snapshot) {
    const auto* board = std::get_if<Board>(&shown.content);
    for (const Reading* reading : {snapshot.latest.get(), snapshot.shown.get()}) {
        const Game* game = reading->game ? &*reading->game : nullptr;
        const Component* same = game != nullptr ? game->component(shown.name) : nullptr;
        const auto* own = same != nullptr ? std::get_if<Board>(&same->content) : nullptr;
        if (board != nullptr && own != nullptr && own->by_id == board->by_id) {
            return {own, game};
        }
    }
    return {};
}

/// Each letter is found as it was written, so the block keeps any escapes.
void repaint_in_place(TextFile& file, Node block, Splices in_block) {
    block.place.file = file.plain_source();
    for (Splice& splice : in_block) {
        const Place letter = place_within(block, splice.span.begin);
        splice.span = {letter.begin, letter.end};
    }
    file.splice(std::move(in_block));
}

void repaint_as_override(Edit& edit, const Node& whole, const Node& block, Splices in_block) {
    TextFile letters(*make_source("", block.text), block.text);
    letters.splice(std::move(in_block));
    const KeyPath path = path_at(whole, block.place).value_or(KeyPath{});
    change_setting(edit, whole, {Change::Verb::set, path, Node::of_text("", letters.text())});
}

} // namespace

std::optional<std::size_t> paintable_cell(const Board& board, const std::string& id) {
    const auto found = board.by_id.find(folded(id));
    const bool shown = found != board.by_id.end() && board.shows(board.cells[found->second]);
    return shown ? std::optional(found->second) : std::nullopt;
}

std::string terrain_stamp(const Board& board) {
    const auto block = block_of(board);
    return block ? stamp_of(bytes_of(*block)) : "";
}

Strokes repainted_cells(const Component& shown, const Snapshot& snapshot) {
    Strokes repainted;
    const Board* board = canvas_for(shown, snapshot).board;
    for (std::size_t n = 0; board != nullptr && n < board->cells.size(); ++n) {
        if (const BoardCell& cell = board->cells[n]; cell.terrain != std::get<Board>(shown.content).cells[n].terrain) {
            repainted[cell.id] = cell.terrain;
        }
    }
    return repainted;
}

Strokes strokes_in(std::string_view lines) {
    Strokes strokes;
    for (const std::string& line : split(lines, '\n')) {
        if (const std::size_t space = line.find(' '); space != std::string::npos) {
            strokes[line.substr(0, space)] = line.substr(space + 1);
        }
    }
    return strokes;
}

void paint_terrain(Edit& edit, const Component& shown, const Strokes& strokes, const std::optional<std::string>& stamp,
                   const Snapshot& snapshot) {
    const auto [board, game] = canvas_for(shown, snapshot);
    const auto block = board != nullptr ? block_of(*board) : std::nullopt;
    if (!block) {
        throw Refusal{400, say("this board has no terrain block of its own")};
    }
    if (stamp && stamp_of(bytes_of(*block)) != *stamp) {
        throw Refusal{409, say("the file has changed meanwhile"), true};
    }
    auto letters = letters_of(block->text);
    Splices in_block;
    for (const auto& [id, terrain] : strokes) {
        const auto cell = paintable_cell(*board, id);
        const std::string& key = game->terrain(terrain).key.text;
        if (!cell || key.empty() || is_one_of(key, "\" ' \\")) {
            throw Refusal{400, say("there is no cell {0}, or no sign for {1} that can be written", in_quotes(id),
                                   in_quotes(terrain))};
        }
        const std::size_t at = letters[board->cells[*cell].at];
        in_block.push_back({{at, at + first_character_bytes(std::string_view(block->text).substr(at))}, key});
    }
    if (edit.may_change(block->place.file)) {
        repaint_in_place(edit.open(block->place.file), *block, std::move(in_block));
    } else {
        repaint_as_override(edit, written_of(*snapshot.latest).tree, *block, std::move(in_block));
    }
}

} // namespace pb
