#pragma once

// Several scenarios over one set of components. Each is a draft of its own, with its own changes.
#include "load/game_options.h"
#include "load/loading.h"

namespace pb {

struct ScenarioPart {
    Needed<Value> from;
    Matcher where;
    std::optional<int> count;
};

struct ScenarioChange {
    Needed<Value> from;
    Matcher where;
    Needed<Subtree> fields;
};

/// A campaign, or what a scenario has like one.
struct ScenarioLevel {
    std::optional<std::string> title;
    Subtree fields;
    std::vector<ScenarioChange> changes;
    std::vector<ScenarioPart> parts;
};

/// The campaign's, and then the scenario's own. Both are empty for the game as a whole.
using ScenarioLevels = std::array<ScenarioLevel, 2>;

const Schema& scenario_schema();
const Schema& campaign_schema();

/// Those that can name a kit.
Strings scenario_names(const Node& tree, Problems& problems);

/// With the `set` of the scenario's campaign laid over it, and then its own.
Node as_in_scenario(Node tree, const std::string& name);

ScenarioLevels read_scenario_levels(const GameOptions& options, const Loading& loading);

/// Gives the game the scenario's fields and changes, before its components are read.
void enter_scenario(const ScenarioLevels& levels, Loading& loading);

/// Keeps in the kit only what the scenario lists, and makes the table "parts" of that.
void keep_scenario_parts(const ScenarioLevels& levels, const Loading& loading);

/// Reports the names in scenarios and campaigns that stand for nothing, and the reverse.
void check_scenarios(const GameOptions& options, const Loading& loading);

} // namespace pb
