// What a scenario's kit holds.
#include "load/scenarios.h"

namespace pb {

namespace {

/// By component, how many of each of its rows. With no counts, the component as it is.
using PartCounts = std::map<std::string, std::vector<int>>;

void add_part(const ScenarioPart& part, const Component& component, std::vector<int>& counts, const Loading& loading) {
    constexpr int most_of_a_row = 1000;
    const Rows* rows = component.rows();
    if (rows == nullptr || !component.handling.divisible) {
        return;
    }
    counts.resize(rows->items.size());
    bool any = false;
    for (std::size_t n = 0; n < counts.size(); ++n) {
        if (part.where.matches(loading.scope().with(rows->items[n].fields))) {
            any = true;
            counts[n] += part.count ? std::min(*part.count, most_of_a_row) : rows->items[n].count;
        }
    }
    if (!any) {
        report_no_piece(component.name, part.where.place, loading.problems);
    }
}

PartCounts listed_parts(const ScenarioLevels& levels, const Loading& loading) {
    const Game& game = loading.game;
    PartCounts needed;
    for (const ScenarioLevel& level : levels) {
        for (const ScenarioPart& part : level.parts) {
            const Value* from = part.from.get(loading.problems);
            if (const Component* component = from != nullptr ? game.component(from->text) : nullptr) {
                add_part(part, *component, needed[component->name], loading);
            } else if (from != nullptr) {
                loading.problems.error("unknown-component", from->place,
                                       say("there is no component {0}", in_quotes(from->text)),
                                       suggestion(from->text, names_in(game.components)));
            }
        }
    }
    return needed;
}

/// What one of the scenario's own boards is made of: modules and loose tiles.
void add_board_parts(const Board& board, const Game& game, PartCounts& needed) {
    for (const Module& module : board.modules) {
        needed.try_emplace(game.component(module.name)->name);
    }
    for (const Component& component : game.components) {
        const auto* tiles = std::get_if<Pieces>(&component.content);
        for (std::size_t n = 0; tiles != nullptr && tiles->covers_cells && n < tiles->rows.items.size(); ++n) {
            const auto count = std::ranges::count_if(board.tiled, [&](std::size_t cell) {
                return same_key(board.cells[cell].terrain, tiles->rows.items[n].fields[column::terrain].text);
            });
            if (count > 0) {
                needed[component.name].resize(tiles->rows.items.size());
                needed[component.name][n] += static_cast<int>(count);
            }
        }
    }
}

/// "3 × Wood, 2 × Marsh", or nothing if its rows have no names.
std::string contents_of(const Component& component, const Game& game) {
    constexpr std::size_t most_kinds = 20;
    if (component.rows() == nullptr || !component.handling.divisible) {
        return "";
    }
    std::vector<std::pair<std::string, int>> kinds;
    for (const Row& row : component.rows()->items) {
        const Value* name = row.fields.find(column::name);
        const std::string& label = name != nullptr ? name->text : game.terrain(row.fields[column::terrain].text).title;
        const auto known = std::ranges::find(kinds, label, &std::pair<std::string, int>::first);
        if (row.count > 0) {
            (known != kinds.end() ? *known : kinds.emplace_back(label, 0)).second += row.count;
        }
        if (label.empty() || kinds.size() > most_kinds) {
            return "";
        }
    }
    Strings parts;
    for (const auto& [label, number] : kinds) {
        parts.push_back(number == 1 ? label : std::to_string(number) + "\u00A0×\u00A0" + label);
    }
    return joined(parts, ", ");
}

} // namespace

void keep_scenario_parts(const ScenarioLevels& levels, const Loading& loading) {
    Game& game = loading.game;
    const std::string& scenario = loading.draft.scenario;
    const bool lists_parts = !levels.front().parts.empty() || !levels.back().parts.empty();
    PartCounts needed = listed_parts(levels, loading);
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content);
            board != nullptr && same_key(component.scenario, scenario)) {
            add_board_parts(*board, game, needed);
        }
    }

    Rows parts{{}, {"name", "count", "detail"}, "count", "parts"};
    for (Component& component : game.components) {
        const auto counts = needed.find(component.name);
        const bool own = same_key(component.scenario, scenario);
        const bool shared = component.scenario.empty() && !lists_parts;
        component.in_kit = counts != needed.end() || (component.in_kit && (own || shared));
        for (std::size_t n = 0; counts != needed.end() && n < counts->second.size(); ++n) {
            component.rows()->set_count(component.rows()->items[n], counts->second[n]);
        }
        if (component.in_kit && !own) {
            const Fields fields{{{"name", value_of(component.title)},
                                 {"count", value_of(std::to_string(component.count()))},
                                 {"detail", value_of(contents_of(component, game))}}};
            parts.items.push_back({fields});
        }
    }
    parts.renumber();
    std::erase_if(game.tables, [&](const Rows& table) { return same_key(table.owner, parts.owner); });
    game.tables.push_back(std::move(parts));
}

} // namespace pb
