#include "input/files.h"

#include "base/limits.h"
#include "input/encoding.h"

#include <algorithm>
#include <fstream>

namespace pb {
namespace {

bool lies_under(const fs::path& path, const fs::path& folder) {
    std::error_code fault;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, fault), fault);
    const fs::path top = fs::canonical(folder.empty() ? "." : folder, fault);
    return !fault && std::mismatch(top.begin(), top.end(), real.begin(), real.end()).first == top.end();
}

/// Windows and macOS find a file whatever the case and the composition of its letters, so games made there rely on it.
fs::path in_any_case(const fs::path& path) {
    std::error_code fault;
    if (path.empty() || !path.has_relative_path() || fs::exists(path, fault)) {
        return path;
    }
    const auto plain = [](const fs::path& entry) {
        return folded(decode_text(entry.filename().string()).value_or(DecodedText{}).text);
    };
    std::vector<fs::path> alike = entries_of(in_any_case(path.parent_path()));
    std::erase_if(alike, [&, wanted = plain(path)](const fs::path& entry) { return plain(entry) != wanted; });
    return alike.size() == 1 ? alike.front() : path;
}

Message hint_for_missing(const fs::path& path, bool may_list) {
    Strings names;
    for (const fs::path& entry : may_list ? entries_of(path.parent_path()) : std::vector<fs::path>{}) {
        names.push_back(entry.filename().string());
    }
    return did_you_mean(path.filename().string(), names)
        .value_or("it was looked for as " + path.string() + "; check its name and folder");
}

} // namespace

bool is_file(const fs::path& path) {
    std::error_code fault;
    return fs::is_regular_file(path, fault);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code fault;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, fault)) {
        entries.push_back(folder / entry.path().filename());
    }
    std::ranges::sort(entries);
    return entries;
}

void FileLog::add(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    paths_.insert(path);
}

std::set<fs::path> FileLog::paths() const {
    const std::scoped_lock lock(mutex_);
    return paths_;
}

bool Files::may_read(const fs::path& path) const { return lies_under(path, root) || lies_under(path, stock); }

std::optional<fs::path> Files::find(const Node& name, Problems& problems, Severity if_missing) const {
    const fs::path relative = replaced(std::string(trimmed(name.text)), "\\", "/");
    const bool own_file = name.place.file && !name.place.file->stock;
    const fs::path beside = name.place.file ? name.place.file->path.parent_path() : folder;
    for (const fs::path& base : {beside, folder, stock}) {
        const fs::path path = in_any_case((base / relative).lexically_normal());
        if (log && may_read(path)) {
            log->add(path);
        }
        if (may_read(path) && is_file(path)) {
            return path;
        }
    }
    const fs::path expected = ((own_file ? beside : folder) / relative).lexically_normal();
    if (may_read(expected)) {
        problems.add({if_missing, "missing-file", name.place, "there is no file " + in_quotes(name.text),
                      hint_for_missing(expected, may_read(expected.parent_path() / "."))});
    } else {
        problems.add({if_missing, "outside-root", name.place, in_quotes(name.text) + " lies outside the game's folder",
                      "copy the file into the game's folder, or name a folder that holds both with --root"});
    }
    return std::nullopt;
}

std::optional<std::string> read_bytes(const fs::path& path, const Place& asked_at, Problems& problems) {
    const Place place = asked_at.file ? asked_at : Place{make_source(path, "")};
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(path, fault);
    if (!fault && size > limits::file_bytes) {
        problems.error("limit", place, path.string() + " is larger than the limit of 64 MiB",
                       "split it, or make it smaller");
        return std::nullopt;
    }
    std::string bytes(fault ? 0 : size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (fault || !stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        problems.error("unreadable-file", place, path.string() + " cannot be read", "check that you may open it");
        return std::nullopt;
    }
    return bytes;
}

Source Files::read_text(const fs::path& path, const Place& asked_at, Problems& problems, const std::string& encoding,
                        const std::string& language) const {
    const Place place = asked_at.file ? asked_at : Place{make_source(path, "")};
    if (!may_read(path)) {
        problems.error("outside-root", place, path.string() + " lies outside the game's root",
                       "name a folder that holds it with --root");
        return nullptr;
    }
    if (log) {
        log->add(path);
    }
    const auto bytes = read_bytes(path, place, problems);
    if (!bytes) {
        return nullptr;
    }
    auto decoded = decode_text(*bytes, encoding, language);
    if (!decoded) {
        problems.error("not-text", place,
                       path.string() + " is not a text file" + (encoding.empty() ? "" : " in " + encoding),
                       "save it as UTF-8 text; from a spreadsheet, as \"CSV UTF-8\"");
        return nullptr;
    }
    constexpr long most_lines = 2'000'000;
    if (std::ranges::count(decoded->text, '\n') > most_lines) {
        problems.error("limit", place, path.string() + " has more than the limit of 2 million lines",
                       "split it; a table has 100,000 rows at most");
        return nullptr;
    }
    Source source = make_source(path, std::move(decoded->text), lies_under(path, stock));
    if (!decoded->guessed.empty()) {
        problems.add({Severity::note,
                      "encoding",
                      {source},
                      "read as " + decoded->guessed,
                      "if accented letters come out wrong, save the file as UTF-8, or give the key encoding"});
    }
    return source;
}

} // namespace pb
