#include "input/files.h"

#include "base/limits.h"
#include "input/recode.h"
#include "input/spans.h"

#include <algorithm>

namespace pb {
namespace {

/// Windows and macOS find a file whatever the case and the composition of its letters, so games made there rely on it.
fs::path in_any_case(const fs::path& path) {
    if (path.empty() || !path.has_relative_path() || is_taken(path)) {
        return path;
    }
    const auto plain = [](const fs::path& entry) {
        return folded(decode_text(to_text(entry.filename())).value_or(DecodedText{}).text);
    };
    std::vector<fs::path> alike = entries_of(in_any_case(path.parent_path()));
    std::erase_if(alike, [&, wanted = plain(path)](const fs::path& entry) { return plain(entry) != wanted; });
    return alike.size() == 1 ? alike.front() : path;
}

/// No name leads to //server/share, which Windows would log on to just to look for the file.
fs::path path_named(const Node& name) {
    return to_path(replaced(std::string(trimmed(name.text)), "\\", "/")).lexically_normal();
}

Message hint_for_missing(const fs::path& path, bool may_list) {
    if (to_text(path).find_first_of("\b\t\n\f\r") != std::string::npos) { // as TOML reads "data\new.csv"
        return say("in a Windows path, write / in place of each backslash");
    }
    Strings names;
    for (const fs::path& entry : may_list ? entries_of(path.parent_path()) : std::vector<fs::path>{}) {
        names.push_back(to_text(entry.filename()));
    }
    return did_you_mean(to_text(path.filename()), names)
        .value_or(say("it was looked for as {0}; check its name and folder", to_text(path)));
}

/// It quotes the word that a wrong guess is likeliest to have spoilt: the one with most characters beyond ASCII.
Problem note_on_encoding(const Source& source) {
    constexpr std::size_t searched_bytes = std::size_t{1} << 20U;
    constexpr std::string_view gaps = " \t\n,;|=\"'";
    const std::string_view text = source->text;
    const auto is_beyond_ascii = [](char byte) { return static_cast<unsigned char>(byte) > 127; };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(text, is_beyond_ascii) - text.begin());
    std::string_view word;
    for (std::size_t at = text.find_last_of(gaps, first) + 1; at < std::min(text.size(), first + searched_bytes);) {
        const std::string_view next = text.substr(at, text.find_first_of(gaps, at) - at);
        if (word.empty() ||
            std::ranges::count_if(next, is_beyond_ascii) > std::ranges::count_if(word, is_beyond_ascii)) {
            word = next;
        }
        at += next.size() + 1;
    }
    return {Severity::note, "encoding",
            place_at(source, word.empty() ? 0 : static_cast<std::size_t>(word.data() - text.data())),
            say("read as {0}, which gives the word {1}", source->encoding, in_quotes(word)),
            say(R"(if that is wrong, save the file as UTF-8, or state its encoding: --encoding Windows-1252, )"
                R"(or encoding = "Windows-1252" at the top of game.toml)")};
}

Problem not_text(const fs::path& path, const std::string& encoding, const Place& place) {
    if (!encoding.empty() && !encoded("", encoding)) {
        return {Severity::error, "bad-value", place, say("there is no encoding {0}", in_quotes(encoding)),
                say("write a name such as Windows-1252, ISO-8859-2 or Shift_JIS")};
    }
    return {Severity::error, "not-text", place,
            encoding.empty() ? say("{0} is not a text file", to_text(path))
                             : say("{0} is not a text file in {1}", to_text(path), encoding),
            say("save it as UTF-8 text; from a spreadsheet, as \"CSV UTF-8\"")};
}

} // namespace

void FileLog::add(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    paths_.insert(path);
}

std::set<fs::path> FileLog::paths() const {
    const std::scoped_lock lock(mutex_);
    return paths_;
}

bool Files::may_read(const fs::path& path) const { return lies_under(path, root) || lies_under(path, stock); }

void Files::watch(const fs::path& path) const {
    if (log) {
        log->add(path);
    }
}

bool Files::has(const fs::path& path) const {
    watch(path);
    return is_file(path);
}

std::optional<fs::path> Files::look_for(const Node& name) const {
    const fs::path beside = name.place.file ? name.place.file->path.parent_path() : folder;
    for (const fs::path& base : {beside, folder, stock}) {
        const fs::path path = in_any_case(normal_path(base / path_named(name)));
        if (log && may_read(path)) {
            log->add(path);
        }
        if (may_read(path) && is_file(path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::optional<fs::path> Files::find(const Node& name, Problems& problems, Severity if_missing) const {
    if (auto found = look_for(name)) {
        return found;
    }
    const bool own_file = name.place.file && !name.place.file->stock;
    const fs::path expected = normal_path((own_file ? name.place.file->path.parent_path() : folder) / path_named(name));
    if (may_read(expected)) {
        problems.add({if_missing, "missing-file", name.place, say("there is no file {0}", in_quotes(name.text)),
                      hint_for_missing(expected, may_read(expected.parent_path() / "."))});
    } else {
        problems.add({if_missing, "outside-root", name.place,
                      say("{0} lies outside the game's folder", in_quotes(name.text)),
                      say("copy the file into the game's folder, or name a folder that holds both with --root")});
    }
    return std::nullopt;
}

std::optional<std::string> read_bytes(const fs::path& path, const Place& asked_at, Problems& problems) {
    const Place place = asked_at.file ? asked_at : Place{make_source(path, "")};
    if (size_of(path) > limits::file_bytes) {
        problems.error("limit", place, say("{0} is larger than the limit of 64 MiB", to_text(path)),
                       say("split it, or make it smaller"));
        return std::nullopt;
    }
    auto bytes = file_contents(path);
    if (!bytes) {
        problems.error("unreadable-file", place, say("{0} cannot be read", to_text(path)),
                       say("check that you may open it, and that no other program has it locked"));
    }
    return bytes;
}

Source Files::read_text(const fs::path& path, const Place& asked_at, Problems& problems, const std::string& encoding,
                        const std::string& language) const {
    const Place place = asked_at.file ? asked_at : Place{make_source(path, "")};
    if (!may_read(path)) {
        problems.error("outside-root", place, say("{0} lies outside the game's root", to_text(path)),
                       say("name a folder that holds it with --root"));
        return nullptr;
    }
    if (log) {
        log->add(path);
    }
    const auto pending = unsaved.empty() ? unsaved.end() : unsaved.find(real_path(path));
    const auto bytes = pending != unsaved.end() ? pending->second : read_bytes(path, place, problems);
    if (!bytes) {
        return nullptr;
    }
    std::string stated = encoding;
    auto decoded = decode_text(*bytes, stated, language);
    if (stated.empty() && !legacy_encoding.empty() && (!decoded || !decoded->guessed.empty())) {
        stated = legacy_encoding;
        decoded = decode_text(*bytes, stated);
    }
    if (!decoded) {
        problems.add(not_text(path, stated, place));
        return nullptr;
    }
    if (std::ranges::count(decoded->text, '\n') > limits::lines) {
        problems.error("limit", place, say("{0} has more than the limit of 2 million lines", to_text(path)),
                       say("split it; a table has 100,000 rows at most"));
        return nullptr;
    }
    const bool guessed = !decoded->guessed.empty();
    Source source = traced_source(path, *bytes, std::move(*decoded), lies_under(path, stock));
    if (guessed) {
        problems.add(note_on_encoding(source));
    }
    return source;
}

} // namespace pb
