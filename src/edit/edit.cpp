#include "edit/edit.h"

#include "base/failure.h"

namespace pb {
namespace {

constexpr std::size_t most_remembered_bytes = std::size_t{256} << 20U;

std::string file_name_of(const Source& source) { return source ? to_text(source->path.filename()) : ""; }

Message why_unchangeable(const Source& source) {
    if (source && !source->sheet.empty()) {
        return say("{0} is a workbook; change it in its own program, and the page will follow", file_name_of(source));
    }
    return say("{0} is not one of the files in this game's folder", file_name_of(source));
}

Rewrites reversed(Rewrites rewrites) {
    for (Rewrite& rewrite : rewrites) {
        std::swap(rewrite.before, rewrite.after);
    }
    return rewrites;
}

void put_on_disk(const fs::path& path, const std::optional<std::string>& bytes) {
    if (!bytes && !try_to_remove(path)) {
        throw WriteFault(path, std::make_error_code(std::errc::permission_denied));
    }
    if (bytes && is_taken(path)) {
        rewrite_file(path, *bytes);
    } else if (bytes) {
        make_folders(path.parent_path());
        write_file(path, *bytes);
    }
}

void write_all(const Rewrites& rewrites) {
    for (const Rewrite& rewrite : rewrites) {
        if (file_contents(rewrite.path) != rewrite.before) {
            throw EditRefusal{say("the file has changed meanwhile"), true};
        }
    }
    std::size_t written = 0;
    try {
        for (; written < rewrites.size(); ++written) {
            put_on_disk(rewrites[written].path, rewrites[written].after);
        }
    } catch (const WriteFault& fault) {
        while (written-- > 0) {
            put_on_disk(rewrites[written].path, rewrites[written].before);
        }
        throw EditRefusal{cannot_write(fault)};
    }
}

void take_back(std::deque<Rewrites>& from, std::deque<Rewrites>& to) {
    if (!from.empty()) {
        Rewrites back = reversed(from.back());
        write_all(back);
        to.push_back(std::move(back));
        from.pop_back();
    }
}

std::size_t bytes_in(const std::deque<Rewrites>& steps) {
    std::size_t bytes = 0;
    for (const Rewrites& step : steps) {
        for (const Rewrite& rewrite : step) {
            bytes += (rewrite.before ? rewrite.before->size() : 0) + (rewrite.after ? rewrite.after->size() : 0);
        }
    }
    return bytes;
}

} // namespace

bool Edit::may_change(const Source& source) const {
    return source && !source->stock && source->sheet.empty() && is_file(source->path) &&
           lies_under(source->path, folder_);
}

TextFile& Edit::open(const Source& source) {
    if (!may_change(source)) {
        throw EditRefusal{why_unchangeable(source)};
    }
    const fs::path path = real_path(source->path);
    auto found = files_.find(path);
    if (found == files_.end()) {
        const std::string bytes = file_contents(path).value_or("");
        found = files_.emplace(path, Opened{bytes, TextFile(*source, bytes)}).first;
    }
    return found->second.file;
}

void Edit::create(const fs::path& path, std::string bytes) {
    if (!lies_under(path, folder_)) {
        throw EditRefusal{why_unchangeable(make_source(path, ""))};
    }
    if (is_taken(path)) {
        throw EditRefusal{say("there is already a file {0}", in_quotes(to_text(path.filename())))};
    }
    created_.push_back({path, std::nullopt, std::move(bytes)});
}

Rewrites Edit::rewrites() const {
    Rewrites all = created_;
    for (const auto& [path, opened] : files_) {
        if (opened.file.bytes() != opened.before) {
            all.push_back({path, opened.before, opened.file.bytes()});
        }
    }
    return all;
}

void History::save(const Edit& edit) {
    Rewrites rewrites = edit.rewrites();
    if (rewrites.empty()) {
        return;
    }
    write_all(rewrites);
    done_.push_back(std::move(rewrites));
    undone_.clear();
    while (done_.size() > 1 && bytes_in(done_) > most_remembered_bytes) {
        done_.pop_front();
    }
}

void History::undo() { take_back(done_, undone_); }

void History::redo() { take_back(undone_, done_); }

} // namespace pb
