#include "game/scenarios.h"

#include "game/options.h"
#include "game/rows.h"

namespace pb {
namespace {

/// The weaker first: the campaign, if there is one, and then the scenario.
std::vector<Node> levels_of(const Node& tree, const std::string& name) {
    const Node& scenario = tree["scenario"][name];
    return {tree["campaign"][scenario["campaign"].text], scenario};
}

void check_level(const Node& table, const Schema& schema, const Game& game, Problems& problems) {
    Settings(table, schema, problems).check();
    for (const Node& part : table["part"].items) {
        Settings(part, options::scenario_part(), problems).check();
    }
    for (const Node& change : table["change"].items) {
        const Settings settings(change, options::scenario_change(), problems);
        settings.check();
        if (settings.require("from", "\"units\"") && settings.require("fields", "{ attack = 5 }")) {
            game.rows(settings.raw("from"), problems);
        }
    }
}

/// How many of each row the scenario's parts ask for.
void add_part(const Settings& part, Component& component, std::vector<int>& counts, const Game& game) {
    const Rows* rows = component.rows();
    if (rows == nullptr || component.kind == "net") {
        return;
    }
    counts.resize(rows->items.size());
    const Scope outer = game.scope();
    bool any = false;
    for (std::size_t n = 0; n < counts.size(); ++n) {
        if (matches(part.raw("where"), outer.with(rows->items[n].fields), part.problems())) {
            any = true;
            counts[n] += part.has("count") ? std::min(part.count("count"), 1000) : rows->items[n].count;
        }
    }
    if (!any) {
        part.problems().error("no-match", part.place("where"), "no piece of " + in_quotes(component.name) + " matches",
                              "compare the values with the rows");
    }
}

/// What the scenario's own boards are made of: modules, loose tiles and the pieces set up.
void add_board_parts(const Board& board, const Game& game, std::map<std::string, std::vector<int>>& needed) {
    for (const Module& module : board.modules) {
        needed.try_emplace(game.component(module.name)->name);
    }
    for (const Component& component : game.components) {
        const Rows* rows =
            component.kind == "tiles" && component.table.find("board") != nullptr ? component.rows() : nullptr;
        for (std::size_t n = 0; rows != nullptr && n < rows->items.size(); ++n) {
            const auto count = std::ranges::count_if(board.tiled, [&](std::size_t cell) {
                return same_key(board.cells[cell].terrain, rows->items[n].fields["terrain"].text);
            });
            if (count > 0) {
                needed[component.name].resize(rows->items.size());
                needed[component.name][n] += static_cast<int>(count);
            }
        }
    }
}

} // namespace

void apply_scenario(Node& tree, const std::string& name) {
    for (const Node& level : levels_of(tree, name)) {
        if (level["set"].is_table()) {
            merge(tree, level["set"]);
        }
    }
}

void enter_scenario(Game& game, const std::string& name, Problems& problems) {
    const std::vector<Node> levels = levels_of(game.tree, name);
    for (const Node& level : levels) {
        for (const Node& field : level["fields"].items) {
            game.fields.set(field);
        }
        game.changes.push_back({"", {}, level["fields"]});
        for (const Node& change : level["change"].items) {
            game.changes.push_back({change["from"].text, change["where"], change["fields"]});
        }
    }
    const Settings scenario(levels.back(), options::scenario(), problems);
    game.subtitle = scenario.has("title") ? scenario.text("title") : capitalised(name);
    game.fields.set(Node::of_text("scenario.title", game.subtitle));
    game.fields.set(Node::of_text("campaign.title", levels.front()["title"].text));
}

void keep_scenario_parts(Game& game, const std::string& name, Problems& problems) {
    std::map<std::string, std::vector<int>> needed;
    bool lists_parts = false;
    for (const Node& level : levels_of(game.tree, name)) {
        for (const Node& table : level["part"].items) {
            const Settings part(table, options::scenario_part(), problems);
            const auto component = std::ranges::find(game.components, part.text("from"), &Component::name);
            lists_parts = true;
            if (component != game.components.end()) {
                add_part(part, *component, needed[component->name], game);
            } else if (part.require("from", "\"units\"")) {
                problems.error("unknown-component", part.place("from"),
                               "there is no component " + in_quotes(part.text("from")),
                               suggestion(part.text("from"), game.component_names()));
            }
        }
    }
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content);
            board != nullptr && same_key(component.scenario, name)) {
            add_board_parts(*board, game, needed);
        }
    }
    Rows parts{{}, {"name", "count", "detail"}, "count"};
    for (Component& component : game.components) {
        const auto counts = needed.find(component.name);
        const bool own = same_key(component.scenario, name);
        component.in_kit =
            counts != needed.end() || (component.in_kit && (own || (component.scenario.empty() && !lists_parts)));
        for (std::size_t n = 0; counts != needed.end() && n < counts->second.size(); ++n) {
            set_count(component.rows()->items[n], counts->second[n], *component.rows());
        }
        if (component.in_kit && !own) {
            Row& row = parts.items.emplace_back();
            row.fields.items = {Node::of_text("name", component.title),
                                Node::of_text("count", std::to_string(component.count())),
                                Node::of_text("detail", component.contents(game))};
        }
    }
    game.tables["parts"] = std::move(parts);
}

void load_scenarios(const fs::path& file, const Loading& loading) {
    Game& game = loading.game;
    for (const Node& campaign : game.tree["campaign"].items) {
        check_level(campaign, options::campaign(), game, loading.problems);
    }
    std::set<std::string> taken;
    for (const Node& scenario : game.tree["scenario"].items) {
        check_level(scenario, options::scenario(), game, loading.problems);
        const Node* campaign = scenario.find("campaign");
        if (campaign != nullptr && game.tree["campaign"].find(campaign->text) == nullptr) {
            loading.problems.error("unknown-campaign", campaign->place,
                                   "there is no campaign " + in_quotes(campaign->text),
                                   suggestion(campaign->text, game.tree["campaign"].keys()));
        }
        if (const Component* clash = game.component("kit-" + scenario.key)) {
            loading.problems.error("duplicate-name", clash->table.key_place,
                                   in_quotes(clash->name) + " is the name of a scenario's kit", "rename the component");
        }
        LoadOptions options = loading.options;
        options.scenario = scenario.key;
        if (auto variant = check_name(scenario, taken, loading.problems) ? load_game(file, options, loading.problems)
                                                                         : std::nullopt) {
            game.scenarios.push_back({scenario.key, std::make_shared<Game>(std::move(*variant))});
        }
    }
    for (const Component& component : game.components) {
        if (!component.scenario.empty() && game.tree["scenario"].find(component.scenario) == nullptr) {
            loading.problems.error("unknown-scenario", component.table["scenario"].place,
                                   "there is no scenario " + in_quotes(component.scenario),
                                   suggestion(component.scenario, game.tree["scenario"].keys()));
        }
    }
}

} // namespace pb
