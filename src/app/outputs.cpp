#include "app/outputs.h"

#include "compose/kit.h"

namespace pb {
namespace {

bool is_wanted(const Component& component, const Job& job) {
    return job.only.empty()
               ? component.table["figure"].text != "true"
               : std::ranges::any_of(job.only, [&](const std::string& name) { return same_key(name, component.name); });
}

/// A scenario's own component is drawn from the game as it stands in that scenario.
Sections compose_in_its_scenario(const Component& component, const Plan& plan) {
    auto studio = plan.studios.begin();
    for (const Scenario& scenario : plan.studios.front().game().scenarios) {
        ++studio;
        if (const Component* own = scenario.game->component(component.name);
            own != nullptr && same_key(scenario.name, component.scenario)) {
            return compose(*own, *studio);
        }
    }
    return compose(component, plan.studios.front());
}

void add_scenario_kits(const Game& game, Plan& plan) {
    auto studio = plan.studios.begin();
    for (const Scenario& scenario : game.scenarios) {
        ++studio;
        Sections parts;
        for (const Component& component : scenario.game->components) {
            std::ranges::move(component.in_kit ? compose(component, *studio) : Sections{}, std::back_inserter(parts));
        }
        if (!parts.empty()) {
            plan.outputs.push_back(
                {"kit-" + scenario.name, game.title + ": " + scenario.game->subtitle, compose_kit(parts, *studio)});
        }
    }
}

} // namespace

Plan plan_outputs(const Game& game, const Job& job, Problems& problems) {
    Plan plan;
    plan.studios.emplace_back(game, job.share, problems);
    for (const Scenario& scenario : game.scenarios) {
        plan.studios.emplace_back(*scenario.game, job.share, problems);
    }
    Sections parts;
    for (const Component& component : game.components) {
        const Sections sections = is_wanted(component, job) ? compose_in_its_scenario(component, plan) : Sections{};
        if (!sections.empty()) {
            plan.outputs.push_back({component.name, game.title + ": " + component.title, sections});
        } else if (is_wanted(component, job) && !problems.has(Severity::error)) {
            problems.warning("empty-component", component.table.key_place,
                             in_quotes(component.name) + " has no pieces, so it gets no file",
                             "give it a row with a quantity above 0");
        }
        if (component.in_kit) {
            parts.insert(parts.end(), sections.begin(), sections.end());
        }
    }
    if (job.only.empty() && job.format == Format::pdf) {
        if (!parts.empty()) {
            plan.outputs.push_back({"kit", game.title, compose_kit(parts, plan.studios.front())});
        }
        add_scenario_kits(game, plan);
    } else if (job.only == game.component_names()) {
        draw_cover({}, plan.studios.front()); // for its problems alone
    }
    return plan;
}

} // namespace pb
