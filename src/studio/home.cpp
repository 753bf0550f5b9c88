// The first page: the games there are, and those to start from.
#include "edit/toml/spelling.h"
#include "studio/file_names.h"
#include "studio/studio.h"

#include <sstream>

namespace pb {
namespace {

std::string shelf_name(const fs::path& file) {
    return to_text((file.filename() == "game.toml" ? folder_of_game(file) : file).filename());
}

fs::path starter_file(const Query& query, const Job& job) {
    const auto kinds = kinds_of_game(job);
    const auto kind = kinds.find(query.text("kind"));
    if (kind == kinds.end()) {
        throw Refusal{404, say("there is no kind of game {0}", in_quotes(query.text("kind")))};
    }
    for (const fs::path& version : entries_of(kind->second)) {
        if (to_text(version.filename()) == query.text("lang") && is_file(version / "game.toml")) {
            return version / "game.toml";
        }
    }
    return is_file(kind->second / "game.toml") ? kind->second / "game.toml" : kind->second / "en/game.toml";
}

std::string cover_of(Reading& reading) {
    constexpr double pixels = 560;
    const Game& game = workshop_of(reading).game();
    // A game that starts with a handout is known by that, though its kit may hold a few counters.
    const Component* first = game.components.empty() ? nullptr : &game.components.front();
    const bool is_handout =
        first != nullptr && first->has_file && !first->in_kit && std::holds_alternative<Document>(first->content);
    const Output* output = is_handout ? nullptr : reading.output("kit");
    if (output == nullptr && first != nullptr) {
        output = reading.output(first->name);
    }
    if (output == nullptr) {
        return "";
    }
    const Page page = draw_page(output->sections, 0);
    return png_of(page, dpi_for(page, pixels));
}

void start_blank_game(const fs::path& folder, const Query& query) {
    std::string lines = "title = " + toml_value(Node::of_text("", query.text(query.has("title") ? "title" : "name")));
    if (query.has("lang")) {
        lines += "\nlanguages = [" + toml_member(Node::of_text("", query.text("lang"))) + "]";
    }
    make_folders(folder);
    write_file(folder / "game.toml", lines + "\n");
}

/// Only a package has the manual as web pages.
fs::path manual_of(const Job& job) { return job.share.parent_path() / "doc/punchboard/docs/index.html"; }

} // namespace

Reply get_games(Studio& studio, const Query&) {
    Strings names;
    std::ranges::transform(studio.shelf.games(), std::back_inserter(names), shelf_name);
    return json_reply(names);
}

Reply get_home(Studio& studio, const Query&) {
    PageJson games = PageJson::array();
    std::size_t index = 0;
    for (const fs::path& file : studio.shelf.games()) {
        if (is_file(file)) {
            games.push_back({{"index", index}, {"name", shelf_name(file)}});
        }
        ++index;
    }
    PageJson kinds = PageJson::array();
    for (const auto& [name, folder] : kinds_of_game(studio.job)) {
        kinds.push_back({{"kind", name},
                         {"starter", folder.parent_path().filename() == "starters"},
                         {"translated", !is_file(folder / "game.toml")}});
    }
    const auto folder = studio.shelf.folder();
    return json_reply({{"folder", folder ? to_text(absolute_path(*folder)) : ""},
                       {"games", games},
                       {"kinds", kinds},
                       {"manual", is_file(manual_of(studio.job))},
                       {"quits", studio.may_quit}});
}

Reply get_cover(Studio& studio, const Query& query) {
    const fs::path file = query.has("kind") ? starter_file(query, studio.job) : studio.shelf.game(query.index("game"));
    const Snapshot now = studio.covers.current({file, query.text("lang"), "", "", "", {}});
    Reading& reading = now.shown ? *now.shown : *now.latest;
    const std::string& png = reading.pictures.get("cover", [&] { return cover_of(reading); });
    if (png.empty()) {
        throw Refusal{404, say("this has no pages")};
    }
    // In JSON, a header needs only ASCII.
    const PageJson title = workshop_of(reading).game().title;
    return {"image/png", png, {{"X-Title", title.dump(-1, ' ', true, PageJson::error_handler_t::replace)}}};
}

Reply post_new(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    const auto shelf = studio.shelf.folder();
    if (!shelf) {
        throw Refusal{409, say("the studio was opened on one game; open it on a folder to make others")};
    }
    require_plain_name(query.text("name"));
    const fs::path folder = *shelf / to_path(query.text("name"));
    if (is_taken(folder)) {
        throw Refusal{409, say("there is already a file {0}", in_quotes(query.text("name")))};
    }
    if (query.has("kind")) {
        Job job = studio.job;
        const fs::path version = starter_file(query, job).parent_path();
        job.load.language = version.filename() == to_path(query.text("kind")) ? "" : to_text(version.filename());
        make_folders(folder); // so that a name that the system forbids is told plainly
        std::ostringstream told;
        if (start_game(query.text("kind"), folder, job, {told, told, false, {}, query.messages}) != exit_done) {
            throw std::runtime_error(told.str());
        }
    } else {
        start_blank_game(folder, query);
    }
    const std::vector<fs::path> games = studio.shelf.games();
    return json_reply(std::ranges::find(games, normal_path(folder / "game.toml")) - games.begin());
}

Reply post_manual(Studio& studio, const Query&) {
    if (!is_file(manual_of(studio.job))) {
        throw Refusal{404, say("there is no such file")};
    }
    return opened_outside(manual_of(studio.job));
}

Reply get_alive(Studio&, const Query&) { return json_reply(true); }

Reply post_quit(Studio& studio, const Query&) {
    if (!studio.may_quit) {
        throw request_not_understood();
    }
    studio.lifetime.end();
    return json_reply(true);
}

} // namespace pb
