#include "load/scenarios.h"

#include "load/components/component.h"

namespace pb {

static void declare(Options& options, ScenarioPart& part) {
    options.title("`[[scenario.NAME.part]]`");
    options.need("from", part.from, types::value, R"("units")", "A component.");
    options.add("where", part.where, types::matcher, "", "Only these of its rows.");
    options.add("count", part.count, types::count, "", "How many of each. Without it, as many as the game has.");
}

static void declare(Options& options, ScenarioChange& change) {
    options.title("`[[scenario.NAME.change]]`");
    options.need("from", change.from, types::value, R"("units")", "A component or a table.");
    options.add("where", change.where, types::matcher, "", "Only these of its rows.");
    options.need("fields", change.fields, types::subtree(forms::table), "{ attack = 5 }", "Their new values.");
}

static void declare(Options& options, ScenarioLevel& level) {
    Subtree in_the_draft;
    options.title("`[campaign.NAME]`");
    options.add("title", level.title, types::text, "",
                "Its name, which templates see as `{campaign.title}` or `{scenario.title}`.");
    options.add("fields", level.fields, types::subtree(forms::table), "",
                "Override the game's `fields`, and any column of the same name.");
    options.add("change", level.changes, types::list_of<ScenarioChange>(), "", "New values for some rows.");
    options.add("set", in_the_draft, types::subtree(forms::table), "",
                "Overrides any key of the game, as `--set` does.");
    options.add("part", level.parts, types::list_of<ScenarioPart>(), "",
                "What its kit holds. With none, everything that is shared.");
}

namespace {

struct ScenarioOptions {
    ScenarioLevel level;
    std::optional<Value> campaign;
};

void declare(Options& options, ScenarioOptions& own) {
    options.title("`[scenario.NAME]`");
    options.extend(own.level);
    options.add("campaign", own.campaign, types::value, "", "The campaign that it is part of, and overrides.");
}

void check_changes(const ScenarioLevel& level, const Loading& loading) {
    for (const ScenarioChange& change : level.changes) {
        const Value* from = change.from.get(loading.problems);
        if (from != nullptr && change.fields.get(loading.problems) != nullptr) {
            loading.game.rows(*from, loading.problems);
        }
    }
}

} // namespace

const Schema& scenario_schema() { return schema_of<ScenarioOptions>(); }

const Schema& campaign_schema() { return schema_of<ScenarioLevel>(); }

Strings scenario_names(const Node& tree, Problems& problems) {
    Strings names;
    std::set<std::string> taken;
    for (const Node& scenario : tree["scenario"].items) {
        if (tree["scenario"].is_table() && may_name_a_file(scenario, taken, problems)) {
            names.push_back(scenario.key);
        }
    }
    return names;
}

Node as_in_scenario(Node tree, const std::string& name) {
    if (name.empty()) {
        return tree;
    }
    const Node& scenario = tree["scenario"][name];
    for (const Node& set : {tree["campaign"][scenario["campaign"].text]["set"], scenario["set"]}) {
        if (set.is_table()) {
            merge(tree, set);
        }
    }
    return tree;
}

ScenarioLevels read_scenario_levels(const GameOptions& options, const Loading& loading) {
    if (loading.draft.scenario.empty()) {
        return {};
    }
    auto own = read_options<ScenarioOptions>((*options.scenarios)[loading.draft.scenario], loading.reader());
    const Node& campaign = (*options.campaigns)[own.campaign.value_or(Value{}).text];
    return {read_options<ScenarioLevel>(campaign, loading.reader()), std::move(own.level)};
}

void enter_scenario(const ScenarioLevels& levels, Loading& loading) {
    Game& game = loading.game;
    if (loading.draft.scenario.empty()) {
        return;
    }
    for (const ScenarioLevel& level : levels) {
        for (const Node& field : level.fields->items) {
            game.fields.set(field.key, value_of(field));
        }
        loading.changes.push_back({"", {}, level.fields});
        for (const ScenarioChange& change : level.changes) {
            if (change.from.value && change.fields.value) {
                loading.changes.push_back({change.from.value->text, change.where, *change.fields.value});
            }
        }
    }
    game.subtitle = levels.back().title.value_or(capitalised(loading.draft.scenario));
    game.fields.set("scenario.title", value_of(game.subtitle));
    game.fields.set("campaign.title", value_of(levels.front().title.value_or("")));
}

void check_scenarios(const GameOptions& options, const Loading& loading) {
    for (const Node& campaign : options.campaigns->items) {
        check_changes(read_options<ScenarioLevel>(campaign, loading.reader()), loading);
    }
    for (const Node& table : options.scenarios->items) {
        const auto [level, campaign] = read_options<ScenarioOptions>(table, loading.reader());
        check_changes(level, loading);
        if (campaign && options.campaigns->find(campaign->text) == nullptr) {
            loading.problems.error("unknown-campaign", campaign->place,
                                   say("there is no campaign {0}", in_quotes(campaign->text)),
                                   suggestion(campaign->text, options.campaigns->keys()));
        }
        if (const Component* clash = loading.game.component("kit-" + table.key)) {
            loading.problems.error("duplicate-name", clash->place,
                                   say("{0} is the name of a scenario's kit", in_quotes(clash->name)),
                                   say("rename the component"));
        }
    }
}

} // namespace pb
