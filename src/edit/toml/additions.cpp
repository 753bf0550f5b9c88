#include "edit/toml/additions.h"

#include "edit/toml/members.h"
#include "edit/toml/spelling.h"

namespace pb {
namespace {

using Form = TomlEntry::Form;

/// `{ pl = "...", en = "..." }` reads as one value.
bool deserves_heading(const Node& value) {
    const auto is_translated_text = [](const Node& entry) { return entry.key.size() == 2 && entry.is_value(); };
    return value.is_table() && (value.items.empty() || !std::ranges::all_of(value.items, is_translated_text));
}

/// A heading leaves out the numbers of items: it means the latest.
std::string heading_key(const Node& tree, const KeyPath& path) {
    Strings keys;
    KeyPath passed;
    for (const std::string& step : path) {
        if (const Node* holder = node_at(tree, passed); holder == nullptr || !holder->is_list()) {
            keys.push_back(step);
        }
        passed.push_back(step);
    }
    return toml_key(keys);
}

std::string line_of(const Strings& key, const Node& value) { return toml_key(key) + " = " + toml_value(value); }

std::string lines_of(const Node& table) {
    std::string lines;
    for (const Node& entry : table.items) {
        lines += "\n" + line_of({entry.key}, entry);
    }
    return lines;
}

Splice section_at_end(std::string_view text, const std::string& section) {
    const std::size_t end = text.find_last_not_of(" \t\n") + 1;
    if (end == 0) {
        return {{0, 0}, section + "\n"};
    }
    return {{line_end(text, end), line_end(text, end)}, "\n\n" + section};
}

Splice section_before(TextSpan block, const std::string& section) {
    return {{block.begin, block.begin}, section + "\n\n"};
}

Splice section_after(TextSpan block, const std::string& section) { return {{block.end, block.end}, "\n\n" + section}; }

Splice line_after(std::string_view text, const TomlEntry& entry, const std::string& line) {
    const std::size_t end = line_end(text, entry.span.end);
    return {{end, end}, "\n" + indent_at(text, entry.span.begin).value_or("") + line};
}

/// `known` is the part of the path that the tree has.
Splice with_new_section(const TomlText& toml, const KeyPath& known, const KeyPath& path, const Node& value) {
    const KeyPath table = deserves_heading(value) ? path : parent_of(path);
    const std::string lines = deserves_heading(value) ? lines_of(value) : "\n" + line_of({path.back()}, value);
    const std::string section = "[" + heading_key(toml.tree, table) + "]" + lines;
    if (known.empty()) {
        return section_at_end(toml.text, section);
    }
    return table == known ? section_before(toml.block(known), section) : section_after(toml.block(known), section);
}

Splice with_top_line(const TomlText& toml, const std::string& line) {
    const TomlEntry top{Form::heading, {}, 0, {}, 0};
    if (const TomlEntry& last = last_of_section(toml.entries, top); &last != &top) {
        return line_after(toml.text, last, line);
    }
    if (toml.entries.empty()) {
        return section_at_end(toml.text, line);
    }
    return section_before(toml.block({}), line);
}

Splices with_sibling(const TomlText& toml, const TomlEntry& sibling, const KeyPath& path, const Node& value) {
    const Strings key = restarted({}, path, sibling.scope);
    if (sibling.form == Form::line) {
        return {line_after(toml.text, sibling, line_of(key, value))};
    }
    return {{{sibling.span.end, sibling.span.end},
             ", " + toml_key(key) + " = " + indented_as(toml.text, sibling.span.begin, toml_member(value))}};
}

} // namespace

const TomlEntry* TomlText::entry(const KeyPath& path) const {
    const auto found = std::ranges::find(entries, path, &TomlEntry::path);
    return found == entries.end() ? nullptr : &*found;
}

TextSpan TomlText::block(const KeyPath& path) const {
    const TomlEntries under = entries_under(entries, path);
    return {start_of_comments(text, under.front().span.begin), line_end(text, under.back().span.end)};
}

Splices with_new_key(const TomlText& toml, const KeyPath& path, const Node& value) {
    const KeyPath known = known_part(toml.tree, path);
    const Strings key = restarted({}, path, known.size());
    const bool makes_table = key.size() > 1 || deserves_heading(value);
    if (known.empty()) {
        return {makes_table ? with_new_section(toml, known, path, value) : with_top_line(toml, line_of(key, value))};
    }
    const TomlEntry* own = toml.entry(known);
    if (own != nullptr && own->form != Form::heading) {
        const TomlEntries members = members_of(toml.entries, *own);
        return with_member(toml.text, *own, members, members.size(), toml_key(key) + " = " + toml_member(value));
    }
    const TomlEntries under = entries_under(toml.entries, known);
    const auto is_dotted = [&](const TomlEntry& entry) {
        return entry.form != Form::heading && entry.scope < known.size();
    };
    if (const auto dotted = std::find_if(under.rbegin(), under.rend(), is_dotted); dotted != under.rend()) {
        return with_sibling(toml, *dotted, path, value);
    }
    const auto heads_a_sibling = [&](const TomlEntry& entry) {
        return entry.form == Form::heading && entry.path.size() == known.size() + 1;
    };
    if (own == nullptr || (makes_table && std::ranges::any_of(under, heads_a_sibling))) {
        return {with_new_section(toml, known, path, value)};
    }
    return {line_after(toml.text, last_of_section(toml.entries, *own), line_of(key, value))};
}

Splices with_new_item(const TomlText& toml, const KeyPath& path, std::size_t index, const Node& value) {
    if (const TomlEntry* brackets = toml.entry(path)) {
        return with_member(toml.text, *brackets, members_of(toml.entries, *brackets), index, toml_member(value));
    }
    const std::string section = "[[" + heading_key(toml.tree, path) + "]]" + lines_of(value);
    if (index == 0) {
        return {section_before(toml.block(path), section)};
    }
    return {section_after(toml.block(child_of(path, std::to_string(index))), section)};
}

} // namespace pb
