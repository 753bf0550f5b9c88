#include "edit/toml/outline.h"

#include "edit/text_file.h"
#include "input/toml.h"
#include "input/toml_text.h"

namespace pb {
namespace {

class OutlineScanner {
public:
    explicit OutlineScanner(std::string_view text) : text_(text) {}

    TomlEntries scan() && {
        KeyPath section;
        while (skip(" \t\n")) {
            if (text_[at_] == '[') {
                section = heading();
            } else {
                entry(TomlEntry::Form::line, section, std::nullopt);
            }
        }
        return std::move(entries_);
    }

private:
    /// Passes these characters, and any comments. False at the end of the text.
    bool skip(std::string_view characters) {
        while ((at_ = std::min(text_.find_first_not_of(characters, at_), text_.size())) < text_.size()) {
            if (text_[at_] != '#') {
                return true;
            }
            at_ = line_end(text_, at_);
        }
        return false;
    }

    Strings dotted_key() {
        Strings parts;
        while (skip(" \t.") && text_[at_] != '=' && text_[at_] != ']') {
            const std::size_t end = end_of_toml_key(text_, at_);
            std::string part(text_.substr(at_, end - at_));
            if (part.starts_with('"') || part.starts_with('\'')) {
                part = read_assignment(part.insert(0, "key=")).value_or(Node{})["key"].text;
            }
            parts.push_back(std::move(part));
            at_ = end;
        }
        return parts;
    }

    KeyPath heading() {
        const TextSpan span{at_, end_of_toml_value(text_, at_)};
        const bool adds_item = text_.substr(at_).starts_with("[[");
        skip("[");
        const Strings parts = dotted_key();
        KeyPath path;
        for (const std::string& part : parts) {
            path.push_back(part);
            if (adds_item && &part == &parts.back()) {
                ++items_so_far_[path];
            }
            if (const auto items = items_so_far_.find(path); items != items_so_far_.end()) {
                path.push_back(std::to_string(items->second));
            }
        }
        at_ = span.end;
        entries_.push_back({TomlEntry::Form::heading, path, 0, span, span.end});
        return path;
    }

    /// An item of a list has a `number` in place of a key.
    void entry(TomlEntry::Form form, const KeyPath& scope, std::optional<std::size_t> number) {
        const std::size_t begin = at_;
        const KeyPath path = restarted(scope, number ? Strings{std::to_string(*number)} : dotted_key(), 0);
        skip(" \t=");
        const std::size_t end = end_of_toml_value(text_, at_);
        entries_.push_back({form, path, scope.size(), {begin, end}, at_});
        if (const char opening = text_[at_]; opening == '[' || opening == '{') {
            ++at_;
            for (std::size_t count = 1; skip(" \t\n,") && at_ + 1 < end; ++count) {
                entry(TomlEntry::Form::member, path, opening == '[' ? std::optional(count) : std::nullopt);
            }
        }
        at_ = end;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::map<KeyPath, std::size_t> items_so_far_;
    TomlEntries entries_;
};

} // namespace

TomlEntries toml_outline(std::string_view text) { return OutlineScanner(text).scan(); }

TomlEntries entries_under(const TomlEntries& all, const KeyPath& path) {
    TomlEntries found;
    for (const TomlEntry& entry : all) {
        if (starts_with(entry.path, path) && (found.empty() || entry.span.begin >= found.back().span.end)) {
            found.push_back(entry);
        }
    }
    return found;
}

TomlEntries members_of(const TomlEntries& all, const TomlEntry& holder) {
    TomlEntries found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const TomlEntry& entry) {
        return entry.scope == holder.path.size() && starts_with(entry.path, holder.path);
    });
    return found;
}

const TomlEntry& last_of_section(const TomlEntries& all, const TomlEntry& heading) {
    const TomlEntry* last = &heading;
    for (const TomlEntry& entry : all) {
        if (entry.form == TomlEntry::Form::line && entry.scope == heading.path.size() &&
            starts_with(entry.path, heading.path)) {
            last = &entry;
        }
    }
    return *last;
}

std::size_t start_of_comments(std::string_view text, std::size_t at) {
    for (std::size_t begin = line_start(text, at); begin > 0;) {
        const std::size_t above = line_start(text, begin - 1);
        const std::string_view line = trimmed(text.substr(above, begin - above));
        // A text of several lines may end in one that only looks like a comment.
        if (!line.starts_with('#') || line.find(R"(""")") != std::string_view::npos ||
            line.find("'''") != std::string_view::npos) {
            return begin;
        }
        begin = above;
    }
    return line_start(text, at);
}

} // namespace pb
