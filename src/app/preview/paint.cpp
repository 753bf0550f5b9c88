// Writing painted terrain back into a game file, and no other byte of it.
#include "app/preview/answers.h"

#include <array>
#include <unistd.h>

namespace pb {
namespace {

/// The block of letters, if it is in a file of the game's own.
const Node* block_of(const Component& component, const Game& game) {
    const Node* block = component.table.find("terrain");
    const bool own = block != nullptr && block->is_value() && block->place.file && !block->place.file->stock &&
                     is_file(block->place.file->path) && game.files.may_read(block->place.file->path);
    return own ? block : nullptr;
}

std::string bytes_of(const Node& block) {
    Problems ignored;
    return read_bytes(block.place.file->path, {}, ignored).value_or("");
}

std::string stamp_of(const std::string& bytes) {
    return std::to_string(std::hash<std::string>()(bytes)) + "-" + std::to_string(bytes.size());
}

/// The text's bytes as they stand in the file, which may be UTF-16.
std::string encoded(const std::string& text, const std::string& bytes) {
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
    const bool big = bytes.starts_with("\xFE\xFF") || (!little && bytes.starts_with('\0'));
    std::string result;
    for (const char32_t character : characters(text)) {
        const std::array<char, 2> halves{static_cast<char>(character & 255U), static_cast<char>(character >> 8U)};
        result += little ? std::string{halves[0], halves[1]}
                  : big  ? std::string{halves[1], halves[0]}
                         : utf8(character);
    }
    return result;
}

/// Where the character at a place starts, counted back from the end of its line: what comes before it there may be
/// in any encoding, and what follows is more of the block.
std::size_t offset_of(const Place& place, const std::string& bytes) {
    const std::string feed = encoded("\n", bytes);
    const std::string carriage = encoded("\r", bytes);
    const auto is_at = [&](const std::string& mark, std::size_t at) {
        return bytes.compare(at, mark.size(), mark) == 0;
    };
    std::size_t end = 0;
    for (int line = 1; end < bytes.size(); end += feed.size()) {
        const bool ends_line =
            is_at(carriage, end) || (is_at(feed, end) && (end == 0 || !is_at(carriage, end - feed.size())));
        if (ends_line && line++ == place.line) {
            break;
        }
    }
    std::string rest;
    for (const char32_t character :
         characters(place.file->line(place.line)).substr(static_cast<std::size_t>(place.column - 1))) {
        rest += utf8(character);
    }
    rest = encoded(rest, bytes);
    if (end > bytes.size() || rest.size() > end || !is_at(rest, end - rest.size())) {
        throw Refusal{409, "the letters cannot be found in the file; save it as UTF-8"};
    }
    return end - rest.size();
}

/// Each letter of the block, with its offset in it.
std::map<Cell, std::pair<std::string, std::size_t>> letters_of(const std::string& block) {
    std::map<Cell, std::pair<std::string, std::size_t>> letters;
    Cell cell;
    std::size_t at = 0;
    for (const char32_t character : characters(block)) {
        const std::string letter = utf8(character);
        if (!trimmed(letter).empty()) {
            letters[cell] = {letter, at};
            ++cell.column;
        }
        cell = character == '\n' && cell.column > 0 ? Cell{0, cell.row + 1} : cell;
        at += letter.size();
    }
    return letters;
}

} // namespace

std::string terrain_stamp(const Component& component, const Game& game) {
    const Node* block = block_of(component, game);
    return block != nullptr ? stamp_of(bytes_of(*block)) : "";
}

void save_terrain(const Component& component, const Strokes& strokes, const std::string& stamp, const Game& game) {
    const Node* block = block_of(component, game);
    const auto* board = std::get_if<Board>(&component.content);
    if (block == nullptr || board == nullptr) {
        throw Refusal{400, "this board has no terrain block of its own"};
    }
    std::string bytes = bytes_of(*block);
    Problems ignored;
    const Source now = game.files.read_text(block->place.file->path, {}, ignored);
    if (stamp_of(bytes) != stamp || !now || now->text != block->place.file->text) {
        throw Refusal{409, "the file has changed meanwhile"};
    }
    auto letters = letters_of(block->text);
    std::map<std::size_t, std::pair<std::string, std::string>, std::greater<>>
        edits; // the last first, so that offsets hold
    for (const auto& [id, terrain] : strokes) {
        const auto cell = board->by_id.find(folded(id));
        const std::string& key = game.tree["terrain"][terrain]["key"].text;
        if (cell == board->by_id.end() || key.empty() || is_one_of(key, "\" ' \\")) {
            throw Refusal{400, "there is no cell " + in_quotes(id) + ", or no key for " + in_quotes(terrain) +
                                   " that can be written"};
        }
        const auto& [old_key, at] = letters[board->cells[cell->second].at];
        edits[offset_of(place_within(*block, at), bytes)] = {encoded(old_key, bytes), encoded(key, bytes)};
    }
    for (const auto& [at, keys] : edits) {
        if (bytes.compare(at, keys.first.size(), keys.first) != 0) {
            throw Refusal{409, "a letter is written as an escape; type it plainly"};
        }
        bytes.replace(at, keys.first.size(), keys.second);
    }
    const fs::path file = fs::canonical(block->place.file->path);
    const fs::path temporary =
        file.parent_path() / ("." + file.filename().string() + "." + std::to_string(getpid()) + ".part");
    fs::remove(temporary);
    write_file(temporary, bytes);
    fs::permissions(temporary, fs::status(file).permissions());
    fs::rename(temporary, file);
}

} // namespace pb
