// Parts of a kit of which the player needs only one.
#include "compose/kit.h"

#include <set>

namespace pb {
namespace {

using Choice = std::vector<const Component*>;

std::vector<Choice> choices_among(const std::vector<KitEntry>& entries) {
    std::vector<Choice> all;
    for (const KitEntry& entry : entries) {
        const Component* own = entry.component;
        const auto goes_with = [&](const Component* other) {
            return other == own || same_key(other->name, own->instead_of.text) ||
                   same_key(other->instead_of.text, own->name) ||
                   (!own->instead_of.blank() && same_key(other->instead_of.text, own->instead_of.text));
        };
        const auto known =
            std::ranges::find_if(all, [&](const Choice& one) { return std::ranges::any_of(one, goes_with); });
        if (Choice& choice = known != all.end() ? *known : all.emplace_back(); choice.empty() || choice.back() != own) {
            choice.push_back(own);
        }
    }
    std::erase_if(all, [](const Choice& choice) { return choice.size() < 2; });
    return all;
}

template <class Test> std::size_t sheets_where(const std::vector<KitEntry>& entries, const Test& test) {
    std::set<std::size_t> counted; // by their first pages, since parts may share a sheet
    std::size_t sheets = 0;
    for (const KitEntry& entry : entries) {
        if (test(entry.component) && counted.insert(entry.first).second) {
            const auto* pieces = std::get_if<Pieces>(&entry.component->content);
            const Section section{.sides = entry.sides, .pages = entry.last - entry.first + 1, .draw = {}};
            sheets += section.sheets() * static_cast<std::size_t>(pieces != nullptr ? std::max(1, pieces->copies) : 1);
        }
    }
    return sheets;
}

std::string pages_of(const Component* component, const std::vector<KitEntry>& entries) {
    Strings pages;
    for (const KitEntry& entry : entries) {
        if (entry.component == component) {
            pages.push_back(entry.pages());
        }
    }
    return joined(pages, ", ");
}

} // namespace

Strings notes_on_choices(const std::vector<KitEntry>& entries, const Game& game) {
    const std::vector<Choice> choices = choices_among(entries);
    Strings notes;
    for (const Choice& choice : choices) {
        Strings lines{game.word("cover_choice")};
        for (const Component* chosen : choice) {
            // Of every other choice, the first is counted.
            const auto is_printed = [&](const Component* component) {
                return std::ranges::none_of(choices, [&](const Choice& other) {
                    return std::ranges::count(other, component) > 0 &&
                           component != (&other == &choice ? chosen : other.front());
                });
            };
            const std::size_t own =
                sheets_where(entries, [&](const Component* component) { return component == chosen; });
            lines.push_back(game.word("cover_option", {{"name", replaced(chosen->title, "*", "\\*")},
                                                       {"pages", pages_of(chosen, entries)},
                                                       {"n", std::to_string(own)},
                                                       {"total", std::to_string(sheets_where(entries, is_printed))}}));
        }
        notes.push_back(joined(lines, "\n"));
    }
    return notes;
}

} // namespace pb
