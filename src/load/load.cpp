#include "load/load.h"

#include "load/game_options.h"
#include "load/lenders.h"
#include "load/loading.h"
#include "load/options/reference.h"
#include "load/scenarios.h"

namespace pb {

namespace {

Message why_no_game(const fs::path& path) {
    if (!is_taken(path)) {
        return say("there is no such file or folder");
    }
    return is_file(path) ? say("this is not a game file, a table or a Tiled map")
                         : say("this folder holds no game.toml");
}

} // namespace

std::vector<fs::path> find_games(const fs::path& path, Problems& problems) {
    if (is_file(path / "game.toml")) {
        return {normal_path(path / "game.toml")};
    }
    if (is_file(path) && (is_bare(path) || extension_of(path) == ".toml")) {
        return {normal_path(path)};
    }
    std::vector<fs::path> games;
    for (const fs::path& entry : entries_of(path)) {
        if (is_file(entry / "game.toml")) {
            games.push_back(normal_path(entry / "game.toml"));
        }
    }
    if (games.empty()) {
        problems.error("missing-file", {make_source(path, "")}, why_no_game(path),
                       say("name a game's folder, its game.toml, a folder of games, a table saved as CSV, XLSX or "
                           "ODS, or a TMX map"));
    }
    return games;
}

std::string name_of_game(const fs::path& file) {
    return to_text(is_bare(file) ? file.stem() : absolute_path(file).parent_path().filename());
}

Files files_of(const fs::path& file, const LoadOptions& options) {
    const fs::path folder = file.parent_path();
    const fs::path shared = shared_file_for(folder);
    return {folder,
            options.root.value_or(is_file(shared) ? shared.parent_path() : folder),
            options.stock,
            options.log,
            "",
            options.unsaved};
}

std::optional<Game> load_game(const fs::path& file, const LoadOptions& options, Problems& problems) {
    const auto written = read_written(file, options, problems);
    const auto whole = written ? draft_of(written, "", options, problems) : std::nullopt;
    if (!whole) {
        return std::nullopt;
    }
    std::vector<Draft> variants;
    for (const std::string& scenario : scenario_names(whole->tree, problems)) {
        if (auto variant = draft_of(written, scenario, options, problems)) {
            variants.push_back(std::move(*variant));
        }
    }
    std::vector<const Draft*> drafts{&*whole};
    for (const Draft& variant : variants) {
        drafts.push_back(&variant);
    }

    const Lenders lenders = load_lenders(drafts, problems);
    Game game = read_game(*whole, lenders, problems);
    for (const auto& [component, allowed] : game.allowed) {
        problems.allow(component, allowed);
    }
    for (const Draft& variant : variants) {
        game.scenarios.push_back({variant.scenario, std::make_shared<Game>(read_game(variant, lenders, problems))});
    }
    return game;
}

std::string game_reference() { return reference_page(schema_of<GameOptions>()); }

std::string game_json_schema() { return json_schema(schema_of<GameOptions>()); }

} // namespace pb
