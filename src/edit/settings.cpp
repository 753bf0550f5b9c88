#include "edit/settings.h"

#include "edit/toml/toml.h"
#include "input/toml.h"

namespace pb {
namespace {

bool lies_wholly_in(const Node& node, const Source& file) {
    return node.place.file == file &&
           std::ranges::all_of(node.items, [&](const Node& item) { return lies_wholly_in(item, file); });
}

Node tree_as_read(const Source& source) {
    Problems ignored;
    return read_toml(source, ignored).value_or(Node{});
}

/// `holder`, which is the first `steps` of the path, may lie elsewhere in its own file than in the whole.
void change_in_own_file(Edit& edit, const Node& holder, std::size_t steps, Change change) {
    const Source& source = holder.key_place.file;
    TextFile& file = edit.open(source);
    const auto path = steps > 0 ? path_at(tree_as_read(source), holder.key_place) : KeyPath{};
    if (!path) {
        throw file.too_unusual();
    }
    change.path = restarted(*path, change.path, steps);
    change_toml(file, change);
}

EditRefusal supplied_by(const Node& node) {
    return {say("this comes from {0}, and cannot be changed in that way here",
                node.place.file ? to_text(node.place.file->path.filename()) : "")};
}

/// An item of a list is overridden by its number.
void override_setting(Edit& edit, const Node& whole, const KeyPath& path, const Node& value) {
    TextFile& file = edit.open(whole.place.file);
    const Node own = tree_of(file);
    for (KeyPath above = parent_of(path); !above.empty(); above.pop_back()) {
        const Node* list = node_at(own, above);
        if (list != nullptr && list->is_list()) { // joined to another file's, so its numbers are not the whole's
            throw supplied_by(*node_at(whole, known_part(whole, path)));
        }
    }
    change_toml(file, {Change::Verb::set, path, value});
}

/// Tables are merged key by key, so an override can take no key away.
const Node* lost_entry(const Node& old, const Node& value) {
    for (std::size_t n = 0; old.is_table() && value.is_table() && n < old.items.size(); ++n) {
        const Node* kept = value.find(old.items[n].key);
        if (const Node* lost = kept != nullptr ? lost_entry(old.items[n], *kept) : &old.items[n]) {
            return lost;
        }
    }
    return nullptr;
}

void set_setting(Edit& edit, const Node& whole, const Change& change) {
    const KeyPath known = known_part(whole, change.path);
    const Node& holder = *node_at(whole, known);
    const bool is_new = known.size() < change.path.size();
    if (known.empty()) {
        change_toml(edit.open(whole.place.file), change);
    } else if (edit.may_change(holder.place.file) && (is_new || lies_wholly_in(holder, holder.place.file))) {
        change_in_own_file(edit, holder, known.size(), change);
    } else if (const Node* lost = is_new ? nullptr : lost_entry(holder, change.value)) {
        throw supplied_by(*lost);
    } else {
        override_setting(edit, whole, restarted(known, change.path, known.size()), change.value);
    }
}

void remove_setting(Edit& edit, const Node& whole, const KeyPath& path) {
    const Node& node = *node_at(whole, path);
    if (!edit.may_change(node.place.file) || !lies_wholly_in(node, node.place.file)) {
        throw supplied_by(node);
    }
    change_in_own_file(edit, node, path.size(), {Change::Verb::remove, path});
}

/// A list replaces the one before it, so one that is not the game's own is copied with the change.
void change_list(Edit& edit, const Node& whole, const Change& change, const Node& meant) {
    const KeyPath path = parent_of(change.path);
    const Node* list = node_at(whole, path);
    if (list != nullptr && edit.may_change(list->place.file) && lies_wholly_in(*list, list->place.file)) {
        change_in_own_file(edit, *list, path.size(), change);
    } else if (list != nullptr && list == whole.find("expect")) { // the one list to which every file adds
        throw supplied_by(*list->each().front());
    } else {
        set_setting(edit, whole, {Change::Verb::set, path, *node_at(meant, path)});
    }
}

} // namespace

void change_setting(Edit& edit, const Node& whole, const Change& change) {
    const Node meant = changed(whole, change);
    if (change.verb == Change::Verb::set) {
        if (!same_values(whole, meant) || node_at(whole, change.path) == nullptr) {
            set_setting(edit, whole, change);
        }
    } else if (node_at(meant, parent_of(change.path))->is_list()) {
        change_list(edit, whole, change, meant);
    } else {
        remove_setting(edit, whole, change.path);
    }
}

} // namespace pb
