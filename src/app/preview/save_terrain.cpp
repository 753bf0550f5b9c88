// Writing painted terrain back into a game file, and no other byte of it.
#include "app/preview/answers.h"

#include "edit/edit.h"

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

} // namespace

std::string terrain_stamp(const Board& board) {
    const auto block = block_of(board);
    return block ? stamp_of(bytes_of(*block)) : "";
}

void save_terrain(const Component& component, const Strokes& strokes, const std::string& stamp, const Game& game) {
    const auto* board = std::get_if<Board>(&component.content);
    const auto block = board != nullptr ? block_of(*board) : std::nullopt;
    if (!block) {
        throw Refusal{400, say("this board has no terrain block of its own")};
    }
    if (stamp_of(bytes_of(*block)) != stamp) {
        throw Refusal{409, say("the file has changed meanwhile"), true};
    }
    auto letters = letters_of(block->text);
    Edit edit(block->place.file->path.parent_path() / ".");
    TextFile& file = edit.open(block->place.file);
    Node plain = *block;
    plain.place.file = file.plain_source();
    Splices splices;
    for (const auto& [id, terrain] : strokes) {
        const auto cell = board->by_id.find(folded(id));
        const std::string& key = game.terrain(terrain).key.text;
        if (cell == board->by_id.end() || key.empty() || is_one_of(key, "\" ' \\")) {
            throw Refusal{400, say("there is no cell {0}, or no sign for {1} that can be written", in_quotes(id),
                                   in_quotes(terrain))};
        }
        const Place letter = place_within(plain, letters[board->cells[cell->second].at]);
        splices.push_back({{letter.begin, letter.end}, key});
    }
    file.splice(std::move(splices));
    History().save(edit);
}

} // namespace pb
