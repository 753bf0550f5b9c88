#include "studio/shelf.h"

#include "load/load.h"
#include "studio/exchange.h"

namespace pb {

Shelf::Shelf(const std::vector<fs::path>& paths, Problems& problems) {
    for (const fs::path& path : paths) {
        if (is_folder(path) && !is_file(path / "game.toml")) {
            folders_.push_back(path);
        }
        Problems may_be_empty;
        std::ranges::move(find_games(path, is_folder(path) ? may_be_empty : problems), std::back_inserter(games_));
    }
}

std::vector<fs::path> Shelf::games() {
    const std::scoped_lock lock(mutex_);
    for (const fs::path& folder : folders_) {
        Problems may_be_empty;
        for (const fs::path& game : find_games(folder, may_be_empty)) {
            if (std::ranges::count(games_, game) == 0) {
                games_.push_back(game);
            }
        }
    }
    return games_;
}

fs::path Shelf::game(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    if (index >= games_.size()) {
        throw Refusal{404, say("there is no such game")};
    }
    return games_[index];
}

std::optional<fs::path> Shelf::folder() const {
    return folders_.empty() ? std::nullopt : std::optional(folders_.front());
}

fs::path folder_of_game(const fs::path& file) { return absolute_path(file).parent_path(); }

} // namespace pb
