#include "compose/ledger.h"

namespace pb {
namespace {

/// Where several rows have one name, a few of the cells in which they differ follow it.
Strings telling_names(const Rows& rows, const Game& game) {
    constexpr std::size_t most_cells = 4;
    constexpr std::size_t longest_cell = 24;
    std::map<std::string, std::vector<std::size_t>> namesakes;
    for (std::size_t row = 0; row < rows.items.size(); ++row) {
        namesakes[game.unit_name(rows.items[row].fields)].push_back(row);
    }
    Strings names(rows.items.size());
    for (const auto& group : namesakes) {
        const auto differs = [&](const std::string& key) {
            const auto cell = [&](std::size_t row) { return rows.items[row].fields[key].text; };
            return key != rows.count_column && std::ranges::any_of(group.second, [&](std::size_t row) {
                       return cell(row) != cell(group.second.front());
                   });
        };
        Strings columns;
        std::ranges::copy_if(rows.columns, std::back_inserter(columns), differs);
        for (const std::size_t row : group.second) {
            Strings cells;
            for (const std::string& key : columns) {
                const std::string& text = rows.items[row].fields[key].text;
                if (!text.empty() && cells.size() < most_cells && character_count(text) <= longest_cell) {
                    cells.push_back(key == column::side ? game.side_name(text) : text);
                }
            }
            names[row] = group.first + (cells.empty() ? "" : " (" + joined(cells, ", ") + ")");
        }
    }
    return names;
}

} // namespace

bool is_cut_from_rows(const Component& component) {
    const auto* pieces = std::get_if<Pieces>(&component.content);
    return component.rows() != nullptr && (pieces == nullptr || !pieces->whole_page);
}

Sections Ledger::watching(Sections sections) {
    std::size_t first = 0;
    for (Section& section : sections) {
        section.draw = [this, first, draw = section.draw, component = section.component](std::size_t index,
                                                                                         Folio folio) {
            Page page = draw(index, folio);
            note(page, component, first + index);
            return page;
        };
        first += section.pages;
    }
    return sections;
}

std::optional<Look> Ledger::find(const Key& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = looks_.find(key);
    return found == looks_.end() ? std::nullopt : std::optional(found->second);
}

void Ledger::note(const Page& page, const Component* component, std::size_t number) {
    std::map<const Picture*, Look> known; // most backs are one picture
    const auto keep = [&](const Key& key, const Picture& picture) {
        if (!find(key)) {
            const Look look = known.contains(&picture) ? known[&picture] : reader_.of(picture);
            const std::scoped_lock lock(mutex_);
            looks_[key] = known[&picture] = look;
        }
    };
    for (const Cutting& cutting : page.cuttings) {
        keep({component, is_cut_from_rows(*component) ? cutting.row : number, cutting.reverse}, *cutting.face);
    }
    if (page.cuttings.empty()) {
        keep({component, number, false}, page.body ? *page.body : page.picture);
    }
}

std::vector<LedgerEntry> Ledger::entries_of(const Sections& sections) const {
    constexpr Look odd_number = 0x9E3779B97F4A7C15; // so that a front and a back do not count alike
    const Component& component = *sections.front().component;
    const Game& game = sections.front().workshop->game();
    const Rows* rows = is_cut_from_rows(component) ? component.rows() : nullptr;
    const auto* pieces = std::get_if<Pieces>(&component.content);
    const int copies = game.print.sets * (pieces != nullptr ? std::max(1, pieces->copies) : 1);
    const Strings names = rows != nullptr ? telling_names(*rows, game) : Strings{};
    const std::size_t count = rows != nullptr ? rows->items.size() : page_count(sections);
    const std::size_t of_a_set = count / static_cast<std::size_t>(component.handling.per_set ? game.print.sets : 1);
    const char* word = std::holds_alternative<Board>(component.content) ? "changes_tile" : "changes_page";
    std::vector<LedgerEntry> entries;
    for (std::size_t n = 0; n < count; ++n) {
        if (const auto front = find({&component, n, false})) {
            PrintedThing thing{*front + odd_number * find({&component, n, true}).value_or(0), 1, component.title, ""};
            if (rows != nullptr) {
                thing.count = static_cast<std::size_t>(rows->items[n].count) * static_cast<std::size_t>(copies);
                thing.name = names[n];
            } else if (of_a_set > 1) {
                thing.name = game.word(word, {{"n", std::to_string(n % of_a_set + 1)}});
            }
            entries.push_back({std::move(thing), n});
        }
    }
    return entries;
}

} // namespace pb
