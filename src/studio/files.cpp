#include "studio/files.h"

#include "base/limits.h"
#include "edit/markdown.h"
#include "input/word/word.h"
#include "studio/file_names.h"
#include "studio/studio.h"

namespace pb {
namespace {

Refusal wrong_kind(const fs::path& file) {
    return {415, say("{0} is not a kind of file that can be used here", in_quotes(to_text(file.filename())))};
}

/// Excel and Word keep "~$name" beside each file that they have open.
bool is_hidden(const fs::path& entry) {
    const std::string name = to_text(entry.filename());
    return name.starts_with('.') || name.starts_with("~$");
}

void list_files(const fs::path& folder, const fs::path& game, int levels, PageJson& all) {
    constexpr std::size_t most_files = 5000;
    for (const fs::path& entry : entries_of(folder)) {
        const std::string name = name_within_game(entry, game);
        if (name.empty() || name == "out" || is_hidden(entry) || all.size() >= most_files) {
            continue;
        }
        if (is_file(entry) && !kind_of_file(entry).empty()) {
            all.push_back({{"name", name}, {"kind", kind_of_file(entry)}});
        } else if (levels > 0 && is_folder(entry)) {
            list_files(entry, game, levels - 1, all);
        }
    }
}

/// It does without the game, whose files may be what needs mending.
Source text_source(const fs::path& path, Reading& reading) {
    if (kind_of_file(path) != "text") {
        throw wrong_kind(path);
    }
    const Files files =
        reading.written() ? reading.written()->includes.files() : files_of(reading.file, reading.job.load);
    Problems problems;
    Source source = files.read_text(path, {}, problems, "", reading.game ? reading.game->language : "");
    if (!source) {
        throw Refusal{404, problems.sorted().front().message};
    }
    return source;
}

/// It may be a stock file.
fs::path file_named_by(const PageJson& setting, Reading& reading) {
    const WrittenGame& written = written_of(reading);
    const Node* name = node_at(written.tree, key_path_from(setting));
    Problems ignored;
    const auto path = name != nullptr ? written.includes.files().find(*name, ignored) : std::nullopt;
    if (!path) {
        throw Refusal{404, say("there is no such file")};
    }
    return *path;
}

fs::path file_asked(const Query& query, Reading& reading) {
    return query.has("path") ? file_named_by(parse_request(query.text("path")), reading)
                             : file_within(folder_of_game(reading.file), query.text("file"));
}

/// Its pictures go beside the copy, as "story-1.png".
void copy_word_file(Edit& edit, const fs::path& word_file, const fs::path& copy) {
    Problems problems;
    const auto bytes = read_bytes(word_file, {}, problems);
    const auto word = bytes ? read_word(*bytes, word_file, problems) : std::nullopt;
    if (!word) {
        throw Refusal{415, problems.sorted().front().message};
    }
    int number = 0;
    const MarkdownCopy made = markdown_of(word->blocks, [&](const std::string& ending) {
        std::string name;
        while (name.empty() || is_taken(copy.parent_path() / to_path(name))) {
            name = to_text(copy.stem()) + "-" + std::to_string(++number) + ending;
        }
        return name;
    });
    edit.create(copy, made.text);
    for (const auto& [name, picture] : made.pictures) {
        edit.create(copy.parent_path() / to_path(name), *picture);
    }
}

std::string text_stamp(const std::string& text) { return std::to_string(std::hash<std::string>()(text)); }

/// "art-2.png" beside another "art.png". The very same file is used again.
fs::path place_for_upload(const fs::path& wanted, std::string_view bytes) {
    fs::path path = wanted;
    for (int n = 2; is_taken(path) && file_contents(path) != bytes; ++n) {
        path.replace_filename(to_path(to_text(wanted.stem()) + "-" + std::to_string(n) + to_text(wanted.extension())));
    }
    return path;
}

} // namespace

Reply get_files(Studio& studio, const Query& query) {
    constexpr int most_levels = 4;
    const fs::path game = studio.shelf.game(query.index("game"));
    PageJson all = PageJson::array();
    list_files(folder_of_game(game), game, is_bare(game) ? 0 : most_levels, all);
    return json_reply(all);
}

Reply get_text(Studio& studio, const Query& query) {
    const Snapshot now = studio.snapshot(query);
    const fs::path path = file_asked(query, *now.latest);
    PageJson reply{
        {"file", name_within_game(path, now.latest->file)}, {"kind", kind_of_file(path)}, {"editable", false}};
    if (kind_of_file(path) == "text") {
        const Source source = text_source(path, *now.latest);
        reply["text"] = source->text;
        reply["stamp"] = text_stamp(source->text);
        reply["editable"] = Edit(folder_of_game(now.latest->file)).may_change(source);
    }
    return json_reply(reply);
}

Reply get_art(Studio& studio, const Query& query) {
    const fs::path path = file_within(folder_of_game(studio.shelf.game(query.index("game"))), query.text("file"));
    const auto bytes = size_of(path) <= limits::file_bytes ? file_contents(path) : std::nullopt;
    if (kind_of_file(path) != "picture" || !bytes) {
        throw Refusal{404, say("there is no such file")};
    }
    return {media_type_of(path), *bytes};
}

Reply post_upload(Studio& studio, const Query& query) {
    const std::scoped_lock lock(studio.editing);
    const fs::path game = studio.shelf.game(query.index("game"));
    const fs::path wanted = file_within(folder_of_game(game), query.text("file"));
    if (kind_of_file(wanted).empty()) {
        throw wrong_kind(wanted);
    }
    const fs::path path = place_for_upload(wanted, query.body);
    if (!is_taken(path)) {
        Edit edit(folder_of_game(game));
        edit.create(path, std::string(query.body));
        History().save(edit); // no step of its own: undo takes back the edit that uses it
    }
    return json_reply({{"file", name_within_game(path, game)}, {"edition", studio.snapshot(query).latest->edition}});
}

Reply opened_outside(const fs::path& path) {
    if (!open_outside(to_text(path))) {
        throw Refusal{409, say("no program on this computer could open {0}", to_text(absolute_path(path)))};
    }
    return json_reply(true);
}

Reply post_open(Studio& studio, const Query& query) {
    const fs::path folder = folder_of_game(studio.shelf.game(query.index("game")));
    const fs::path path = query.has("file") ? file_within(folder, query.text("file")) : folder;
    if (!is_folder(path) && !(is_file(path) && is_one_of(kind_of_file(path), "workbook word"))) {
        throw wrong_kind(path);
    }
    return opened_outside(path);
}

void change_text(Edit& edit, Reading& reading, const PageJson& change) {
    const fs::path path = file_within(folder_of_game(reading.file), change.at("file"));
    if (kind_of_file(path) != "text") {
        throw wrong_kind(path);
    }
    if (change.contains("from_word")) {
        copy_word_file(edit, file_named_by(change.at("from_word"), reading), path);
        return;
    }
    const std::string text = node_from(change.at("text")).text;
    if (!change.contains("stamp")) {
        edit.create(path, text);
        return;
    }
    const Source source = text_source(path, reading);
    if (change.at("stamp") != text_stamp(source->text)) {
        throw EditRefusal{say("the file has changed meanwhile"), true};
    }
    edit.open(source).set_text(text);
}

} // namespace pb
