#include "edit/toml/toml.h"

#include "edit/toml/additions.h"
#include "edit/toml/members.h"
#include "edit/toml/spelling.h"
#include "input/toml.h"

namespace pb {
namespace {

TomlText toml_of(const TextFile& file) {
    Node tree = tree_of(file);
    return {file.text(), std::move(tree), toml_outline(file.text())};
}

KeyPath item_path(const KeyPath& list, std::size_t index) { return child_of(list, std::to_string(index + 1)); }

Splice without_entry(std::string_view text, const TomlEntry& entry) {
    if (entry.form == TomlEntry::Form::member) {
        return without_member(text, entry.span);
    }
    return without_lines(text, entry.span);
}

/// With the comments on it and in it, and one of the blank lines round it.
Splice without_section(const TomlText& toml, const TomlEntry& heading) {
    const TextSpan lines{start_of_comments(toml.text, heading.span.begin),
                         last_of_section(toml.entries, heading).span.end};
    Splice splice = without_lines(toml.text, lines);
    if (toml.text.substr(0, lines.begin).ends_with("\n\n")) {
        --splice.span.begin;
    } else if (lines.begin == 0 && toml.text.substr(splice.span.end).starts_with('\n')) {
        ++splice.span.end;
    }
    return splice;
}

void remove_value(TextFile& file, const KeyPath& path) {
    TomlEntries doomed = entries_under(toml_outline(file.text()), path);
    std::erase_if(doomed, [&](const TomlEntry& entry) { return entry.scope >= path.size(); }); // gone with a heading
    // From the last, so that the spans and the numbers of the others hold.
    for (; !doomed.empty(); doomed.pop_back()) {
        const TomlEntry& entry = doomed.back();
        const bool heading = entry.form == TomlEntry::Form::heading;
        file.splice({heading ? without_section(toml_of(file), entry) : without_entry(file.text(), entry)});
    }
}

void move_value(TextFile& file, const KeyPath& list, std::size_t count, std::size_t from, std::size_t to) {
    const TomlText toml = toml_of(file);
    if (const TomlEntry* brackets = toml.entry(list)) {
        file.splice(with_member_moved(toml.text, members_of(toml.entries, *brackets), from, to));
        return;
    }
    std::vector<TextSpan> blocks;
    blocks.reserve(count);
    for (std::size_t n = 0; n < count; ++n) {
        blocks.push_back(toml.block(item_path(list, n)));
    }
    file.splice(moved_between(toml.text, blocks, from, to));
}

Splice with_other_value(std::string_view text, const TomlEntry& entry, const Node& value) {
    const TextSpan span{entry.value_begin, entry.span.end};
    const std::string_view old_value = text.substr(span.begin, span.end - span.begin);
    if (value.kind == Node::Kind::text && (old_value.starts_with('\'') || old_value.starts_with(R"(""")"))) {
        return {span, toml_text_like(value.text, old_value)};
    }
    return {span, entry.form == TomlEntry::Form::line ? toml_value(value)
                                                      : indented_as(text, span.begin, toml_member(value))};
}

void set_value(TextFile& file, const KeyPath& path, const Node* old, const Node& value);

void set_entries(TextFile& file, const KeyPath& path, const Node& old, const Node& table) {
    for (const Node& entry : table.items) { // before any is removed, so that dotted keys keep their place
        const Node* known = old.find(entry.key);
        set_value(file, child_of(path, known != nullptr ? known->key : entry.key), known, entry);
    }
    for (const Node& entry : old.items) {
        if (table.find(entry.key) == nullptr) {
            remove_value(file, child_of(path, entry.key));
        }
    }
}

/// The items at the end that stay the same are kept, and the others are paired from the start.
void set_items(TextFile& file, const KeyPath& path, const std::vector<Node>& old, const std::vector<Node>& items) {
    const auto ends = std::mismatch(old.rbegin(), old.rend(), items.rbegin(), items.rend(), same_values);
    const auto old_count = static_cast<std::size_t>(old.rend() - ends.first);
    const auto count = static_cast<std::size_t>(items.rend() - ends.second);
    for (std::size_t n = 0; n < count; ++n) {
        if (n < old_count) {
            set_value(file, item_path(path, n), &old[n], items[n]);
        } else {
            file.splice(with_new_item(toml_of(file), path, n, items[n]));
        }
    }
    for (std::size_t n = old_count; n > count; --n) {
        remove_value(file, item_path(path, n - 1));
    }
}

/// Whether `[[headings]]` could spell it.
bool is_list_of_tables(const Node& value) {
    return value.is_list() && !value.items.empty() && std::ranges::all_of(value.items, &Node::is_table);
}

/// `old` is null if the file has nothing there. Whatever the two have in common stays as it was written.
void set_value(TextFile& file, const KeyPath& path, const Node* old, const Node& value) {
    if (old == nullptr) {
        file.splice(with_new_key(toml_of(file), path, value));
        return;
    }
    if (old->kind == value.kind && same_values(*old, value)) {
        return;
    }
    const TomlText toml = toml_of(file);
    const TomlEntry* entry = toml.entry(path);
    const bool is_one_value = entry != nullptr && entry->form != TomlEntry::Form::heading;
    if (old->is_table() && value.is_table()) {
        set_entries(file, path, *old, value);
    } else if (old->is_list() && value.is_list() && (is_one_value || is_list_of_tables(value))) {
        set_items(file, path, old->items, value.items);
    } else if (is_one_value) {
        file.splice({with_other_value(toml.text, *entry, value)});
    } else if (const Node* holder = node_at(toml.tree, parent_of(path)); holder != nullptr && holder->is_list()) {
        set_value(file, parent_of(path), holder, changed(*holder, {Change::Verb::set, {path.back()}, value}));
    } else {
        remove_value(file, path);
        set_value(file, path, nullptr, value);
    }
}

} // namespace

Node tree_of(const TextFile& file) {
    Problems ignored;
    auto tree = read_toml(file.plain_source(), ignored);
    if (!tree) {
        throw file.too_unusual();
    }
    return std::move(*tree);
}

void change_toml(TextFile& file, const Change& change) {
    const Node before = tree_of(file);
    const Node meant = changed(before, change);
    const KeyPath known = known_part(before, change.path);
    const KeyPath path = restarted(known, change.path, known.size());
    const KeyPath holder_path = parent_of(path);
    const Node* holder = node_at(before, holder_path);
    const Node* new_holder = node_at(meant, holder_path);
    const bool in_list = holder != nullptr && holder->is_list();
    const std::size_t count = in_list ? holder->items.size() : 0;
    TextFile edited = file;
    if (change.verb == Change::Verb::set) {
        set_value(edited, path, node_at(before, path), change.value);
    } else if (change.verb == Change::Verb::move) {
        move_value(edited, holder_path, count, index_among(path.back(), count), change.to - 1);
    } else if (change.verb == Change::Verb::remove && (!in_list || count > 1)) {
        remove_value(edited, path);
    } else if (change.verb == Change::Verb::add && in_list && change.value.is_table()) {
        edited.splice(with_new_item(toml_of(edited), holder_path, index_among(path.back(), count + 1), change.value));
    } else if (new_holder != nullptr) { // the list may need another form: an empty one has no [[headings]]
        set_value(edited, holder_path, holder, *new_holder);
    }
    if (!same_values(tree_of(edited), meant)) {
        throw file.too_unusual();
    }
    file = std::move(edited);
}

} // namespace pb
