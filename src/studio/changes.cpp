// The routes that change a game. Each request is one step to undo.
#include "edit/settings.h"
#include "studio/files.h"
#include "studio/studio.h"
#include "studio/tables.h"
#include "studio/terrain.h"

namespace pb {
namespace {

Change setting_change(const PageJson& change) {
    const std::map<std::string, Change::Verb> verbs{{"set", Change::Verb::set},
                                                    {"add", Change::Verb::add},
                                                    {"remove", Change::Verb::remove},
                                                    {"move", Change::Verb::move}};
    const auto verb = verbs.find(change.at("verb"));
    if (verb == verbs.end()) {
        throw request_not_understood();
    }
    const bool has_value = verb->second == Change::Verb::set || verb->second == Change::Verb::add;
    return {verb->second, key_path_from(change.at("path")), has_value ? node_from(change.at("value")) : Node{},
            change.value("to", std::size_t{0})};
}

/// Each change of a request is planned on what those before it have left.
std::shared_ptr<WrittenGame> written_after(const Edit& edit, const Reading& reading) {
    LoadOptions options = reading.job.load;
    for (Rewrite& rewrite : edit.rewrites()) {
        options.unsaved[rewrite.path] = std::move(rewrite.after).value_or("");
    }
    Problems ignored;
    auto written = read_written(reading.file, options, ignored);
    if (!written) {
        throw Refusal{409, say("the game cannot be read")};
    }
    return written;
}

void make_change(Edit& edit, const Snapshot& now, const PageJson& change) {
    if (change.contains("file")) {
        change_text(edit, *now.latest, change);
    } else if (change.contains("strokes")) {
        paint_terrain(edit, component_named(change.at("board"), now), change.at("strokes"), std::nullopt, now);
    } else if (change.contains("table")) {
        change_table(edit, *written_after(edit, *now.latest), change);
    } else if (is_bare(now.latest->file)) {
        throw Refusal{409, say("a lone table or map has no game file to keep settings in")};
    } else {
        change_setting(edit, written_after(edit, *now.latest)->tree, setting_change(change));
    }
}

/// The caller holds the lock on editing.
Reply history_reply(Studio& studio, const Query& query) {
    const History& history = studio.histories[studio.shelf.game(query.index("game"))];
    return json_reply({{"edition", studio.snapshot(query).latest->edition},
                       {"undo", history.can_undo()},
                       {"redo", history.can_redo()}});
}

} // namespace

Reply post_edit(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    const Snapshot now = studio.snapshot(query);
    if (query.has("edition") && query.index("edition") != now.latest->edition) {
        throw Refusal{409, say("the file has changed meanwhile"), true};
    }
    Edit edit(folder_of_game(now.latest->file));
    for (const PageJson& change : parse_request(query.body)) {
        make_change(edit, now, change);
    }
    studio.histories[now.latest->file].save(edit);
    if (query.has("founding")) {
        studio.histories.erase(now.latest->file);
    }
    return history_reply(studio, query);
}

Reply post_save(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    const Snapshot now = studio.snapshot(query);
    Edit edit(folder_of_game(now.latest->file));
    paint_terrain(edit, component_asked(query, now), strokes_in(query.body), query.text("stamp"), now);
    studio.histories[now.latest->file].save(edit);
    return from_shown(studio, query, [](const Snapshot&) { return json_reply(true); });
}

Reply post_undo(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    studio.histories[studio.shelf.game(query.index("game"))].undo();
    return history_reply(studio, query);
}

Reply post_redo(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    studio.histories[studio.shelf.game(query.index("game"))].redo();
    return history_reply(studio, query);
}

Reply get_history(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    return history_reply(studio, query);
}

} // namespace pb
