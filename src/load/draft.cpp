#include "load/draft.h"

#include "input/table.h"
#include "input/tiled.h"
#include "load/components/component.h"
#include "load/game_options.h"
#include "load/scenarios.h"

namespace pb {

namespace {

constexpr int newest_format = 1;

/// What a game file would say about a lone table or map.
Node bare_tree(const fs::path& file, Includes& includes, Problems& problems) {
    const Place place{make_source(file, "")};
    const std::string name = to_text(file.filename());
    Node tree;
    if (!is_tiled_file(file)) {
        tree = nested({"cards", "cards"}, Node::of_text("data", name, place));
    } else if (const Node* terrain = includes.read(includes.files().stock / "terrain.toml", {}, problems)) {
        tree = *terrain;
        merge(tree, nested({"board", "map"}, Node::of_text("tiled", name, place)));
    }
    tree.place = place;
    return tree;
}

Node with_command_line(Node tree, const LoadOptions& options) {
    for (const Node& setting : options.print.items) {
        merge(tree, nested({"print"}, setting));
        for (Node& kind : tree.items) {
            for (std::size_t n = 0; is_component_kind(kind.key) && n < kind.items.size(); ++n) {
                kind.items[n].erase(setting.key);
                // A component's own paper is label stock, say, which a flag does not change.
                if (Node* own = kind.items[n].find("print"); own != nullptr && setting.key != "paper") {
                    own->erase(setting.key);
                }
            }
        }
    }
    for (const Node& assignment : options.overrides) {
        merge(tree, assignment);
    }
    return tree;
}

std::shared_ptr<WrittenGame> read_files(const fs::path& file, Files readable, Problems& problems) {
    auto written = std::make_shared<WrittenGame>(WrittenGame{file, Includes(std::move(readable))});
    Includes& includes = written->includes;
    const Files& files = includes.files();

    const Node nothing;
    const fs::path shared_file = shared_file_for(files.folder);
    const bool shares = files.has(shared_file) && files.may_read(shared_file);
    const Node* shared = shares ? includes.read(shared_file, {}, problems) : &nothing;
    const Node implied = is_bare(file) ? bare_tree(file, includes, problems) : nothing;
    const Node* own = is_bare(file) ? &implied : includes.read(file, {}, problems);
    if (shared == nullptr || own == nullptr) {
        return nullptr;
    }
    written->tree = *shared;
    merge(written->tree, *own);
    written->tree.place = own->place;
    return written;
}

} // namespace

bool is_bare(const fs::path& file) { return is_table_file(file) || is_tiled_file(file); }

fs::path shared_file_for(const fs::path& folder) { return normal_path(folder / "..") / "punchboard.toml"; }

std::shared_ptr<WrittenGame> read_written(const fs::path& file, const LoadOptions& options, Problems& problems) {
    Files files = files_of(file, options);
    Problems guessing;
    auto written = read_files(file, files, guessing);
    files.legacy_encoding = written ? written->tree["encoding"].text : "";
    for (const Node& assignment : options.overrides) {
        if (const Node* stated = assignment.find("encoding")) {
            files.legacy_encoding = stated->text;
        }
    }
    if (!files.legacy_encoding.empty()) { // it holds for the file that states it too
        return read_files(file, files, problems);
    }
    for (Problem& problem : guessing.sorted()) {
        problems.add(std::move(problem));
    }
    return written;
}

std::optional<Draft> draft_of(const std::shared_ptr<WrittenGame>& written, const std::string& scenario,
                              const LoadOptions& options, Problems& problems) {
    Node tree = with_command_line(as_in_scenario(written->tree, scenario), options);
    if (const Node* format = tree.find("format"); format != nullptr && number_in(*format) != newest_format) {
        problems.error("format", format->place,
                       say("this program reads format {0}, not {1}", newest_format, format->text),
                       say("use a newer Punchboard"));
        return std::nullopt;
    }
    const LanguageChoice language = choose_language(tree, options.language);
    tree = translated(std::move(tree), schema_of<GameOptions>(), language, problems);
    return Draft{written, scenario, language, std::move(tree), options.sets, options.purpose};
}

} // namespace pb
