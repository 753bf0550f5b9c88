#include "compose/changes.h"

#include "compose/kit.h"
#include "compose/offcuts.h"
#include "compose/own_pages.h"
#include "compose/piece_sheets.h"

namespace pb {
namespace {

/// One line for each name.
class ChangeList {
public:
    BoxChange& operator[](const PrintedThing& thing) {
        const auto [known, added] = lines_.try_emplace({thing.part, thing.name}, all.size());
        return added ? all.emplace_back(BoxChange{thing.part, thing.name}) : all[known->second];
    }

    std::vector<BoxChange> all;

private:
    std::map<std::pair<std::string, std::string>, std::size_t> lines_;
};

/// The rows or pages to print, each as often as it is needed. What the box holds already serves wherever it now stands.
std::vector<std::size_t> compare(std::vector<PrintedThing> before, const std::vector<LedgerEntry>& now,
                                 ChangeList& list) {
    std::multimap<std::uint64_t, PrintedThing*> in_box;
    for (PrintedThing& thing : before) {
        in_box.emplace(thing.look, &thing);
    }
    std::vector<std::size_t> wanted;
    for (const LedgerEntry& entry : now) {
        std::size_t lacking = entry.thing.count;
        for (auto old = in_box.lower_bound(entry.thing.look);
             lacking > 0 && old != in_box.end() && old->first == entry.thing.look;) {
            const std::size_t used = std::min(lacking, old->second->count);
            lacking -= used;
            old->second->count -= used;
            old = old->second->count == 0 ? in_box.erase(old) : old;
        }
        if (lacking > 0) {
            wanted.insert(wanted.end(), lacking, entry.row);
            list[entry.thing].put_in += lacking;
        }
    }
    for (const PrintedThing& thing : before) {
        if (thing.count > 0) {
            list[thing].taken_out += thing.count;
        }
    }
    return wanted;
}

/// A folded sheet needs both its sides. Any other page comes alone.
Section reprinted_pages(const Section& section, std::vector<std::size_t> pages) {
    const auto* document = std::get_if<Document>(&section.component->content);
    if (document == nullptr || document->fold == Fold::none || !section.two_sided()) {
        Section alone = some_pages(section, std::move(pages));
        alone.sides = Sides::one;
        return alone;
    }
    std::vector<std::size_t> both;
    for (const std::size_t page : pages) {
        if (const std::size_t front = page - page % 2; both.empty() || both.back() != front + 1) {
            both.insert(both.end(), {front, front + 1});
        }
    }
    return some_pages(section, std::move(both));
}

/// Gathers the new things, so that pieces of several components can share their sheets.
class Reprints {
public:
    explicit Reprints(const Workshop& workshop) : workshop_(&workshop) {}

    void add(const Section& own, std::vector<std::size_t> rows) {
        const Component& component = *own.component;
        const auto* pieces = std::get_if<Pieces>(&component.content);
        if (!is_cut_from_rows(component)) {
            whole_pages_.push_back(reprinted_pages(own, std::move(rows)));
        } else if (pieces == nullptr) {
            add_sheets(compose_cutouts(component, rows, *own.workshop), component.title);
        } else {
            const auto alike =
                std::ranges::find_if(lots_, [&](const Lot& lot) { return are_cut_alike(*lot.like, component); });
            Lot& lot = alike != lots_.end() ? *alike : lots_.emplace_back(Lot{&component});
            const auto faces = std::make_shared<const PieceFaces>(*pieces, *own.workshop);
            lot.titles.push_back(component.title);
            std::ranges::transform(rows, std::back_inserter(lot.pieces), [&](std::size_t row) {
                return PickedPiece{faces, row};
            });
        }
    }

    /// Those to print on both sides come first, so that they start on odd pages.
    Sections take() {
        for (Lot& lot : lots_) {
            const std::string title = joined(lot.titles, ", ");
            add_sheets(compose_picked(std::move(lot.pieces), *lot.like, title, *workshop_), title);
        }
        Sections all = with_shared_sheets();
        all.insert(all.end(), whole_pages_.begin(), whole_pages_.end());
        std::erase_if(all, [](const Section& section) { return section.pages == 0; });
        std::ranges::stable_sort(all, {},
                                 [](const Section& section) { return std::pair(!section.two_sided(), section.sides); });
        return all;
    }

private:
    struct Lot {
        const Component* like = nullptr;
        Strings titles = {};
        std::vector<PickedPiece> pieces = {};
    };

    void add_sheets(const Sections& sections, const std::string& title) {
        for (const Section& section : sections) {
            auto offcut = section.pages > 0 ? last_sheet_of(section, *workshop_) : std::nullopt;
            if (offcut) {
                offcut->title = title;
                offcut->stock.clear(); // for a trial, one stock will do for all
                owners_[offcut->front.get()] = cut_sheets_.size();
                offcuts_.push_back(std::move(*offcut));
            }
            cut_sheets_.push_back(section);
        }
    }

    Sections with_shared_sheets() {
        Sections all = cut_sheets_;
        for (const Offcuts& sheet : sharing_sheets(offcuts_, *workshop_)) {
            for (const Offcut& offcut : sheet) {
                all[owners_.at(offcut.front.get())].pages -= offcut.back ? 2U : 1U;
            }
            all.push_back(shared_sheet(sheet, *workshop_));
        }
        return all;
    }

    const Workshop* workshop_;
    std::vector<Lot> lots_;
    Sections cut_sheets_;
    Sections whole_pages_;
    Offcuts offcuts_;
    std::map<const Picture*, std::size_t> owners_; ///< of each offcut, among the cut sheets
};

Passage table_of_changes(const std::vector<BoxChange>& list, const Game& game) {
    constexpr std::size_t taken_column = 2;
    const auto row = [&](const Strings& cells) { return table_row(cells, taken_column, taken_column + 1, game); };
    const auto count = [](std::size_t number) { return number > 0 ? std::to_string(number) : "–"; };
    Passage table{Passage::Kind::table, 0, {}, game.place};
    table.children.push_back(
        row({game.word("cover_part"), game.word("changes_which"), game.word("changes_out"), game.word("changes_in")}));
    for (const BoxChange& change : list) {
        table.children.push_back(
            row({change.part, change.name.empty() ? "–" : change.name, count(change.taken_out), count(change.put_in)}));
    }
    return table;
}

Section list_of_changes(const Changes& changes, const Workshop& workshop) {
    const Game& game = workshop.game();
    std::vector<KitEntry> runs;
    for (const Section& section : changes.sections) {
        const std::size_t done = runs.empty() ? 0 : runs.back().last;
        if (runs.empty() || runs.back().sides != section.sides) {
            runs.push_back({nullptr, nullptr, section.sides, done + 1});
        }
        runs.back().last = done + section.pages;
    }
    Strings printing;
    for (const KitEntry& run : runs) {
        printing.push_back(run.pages() + " (" + game.word(word_for(run.sides)) + ")");
    }
    Passages text = opening_passages(game.word("changes"), game);
    text.push_back(marked_paragraph(runs.empty() ? game.word("changes_no_pages")
                                                 : game.word("changes_print", {{"pages", joined(printing, "; ")}}),
                                    workshop));
    text.push_back(table_of_changes(changes.list, game));
    const auto pages =
        std::make_shared<const std::vector<Page>>(typeset_own_pages(std::move(text), game.word("changes"), workshop));
    return {nullptr, Sides::one, pages->size(), [pages](std::size_t index, Folio) { return (*pages)[index]; }};
}

} // namespace

Changes compose_changes(const Inventory& before, const std::vector<Sections>& parts, const Ledger& ledger,
                        const Workshop& workshop) {
    ChangeList list;
    Reprints reprints(workshop);
    Inventory gone = before;
    std::erase_if(gone, [&](const auto& entry) {
        return std::ranges::any_of(parts,
                                   [&](const Sections& part) { return part.front().component->name == entry.first; });
    });
    for (const Sections& part : parts) {
        const std::vector<LedgerEntry> now = ledger.entries_of(part);
        const auto own = before.find(part.front().component->name);
        std::vector<PrintedThing> held = own != before.end() ? own->second : std::vector<PrintedThing>{};
        // A component that was only renamed has lost none of its things.
        const auto former = std::ranges::find_if(gone, [&](const auto& entry) {
            return !now.empty() && std::ranges::count(entry.second, now.front().thing.look, &PrintedThing::look) > 0;
        });
        if (own == before.end() && former != gone.end()) {
            held = std::move(gone.extract(former).mapped());
        }
        if (auto rows = compare(std::move(held), now, list); !rows.empty()) {
            reprints.add(part.front(), std::move(rows));
        }
    }
    for (const auto& [name, things] : gone) {
        compare(things, {}, list);
    }
    Changes changes{std::move(list.all), reprints.take()};
    if (!changes.list.empty()) {
        changes.sections.push_back(list_of_changes(changes, workshop));
    }
    return changes;
}

} // namespace pb
