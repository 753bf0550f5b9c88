#include "produce/outputs.h"

#include "base/parallel.h"
#include "compose/kit.h"
#include "compose/lesson.h"
#include "produce/choices.h"
#include "rules/check.h"

#include <sstream>
#include <utility>

namespace pb {
namespace {

bool is_wanted(const Component& component, const Job& job) {
    return job.only.empty() ? component.has_file : std::ranges::any_of(job.only, [&](const std::string& name) {
        return same_key(component_in(name), component.name);
    });
}

const Component& excerpt_of(const Component& component, const Job& job, Plan& plan, Problems& problems) {
    Strings choices;
    std::ranges::copy_if(job.only, std::back_inserter(choices),
                         [&](const std::string& choice) { return same_key(component_in(choice), component.name); });
    if (choices.empty() ||
        std::ranges::any_of(choices, [](const std::string& choice) { return component_in(choice) == choice; })) {
        return component;
    }
    Component& excerpt = plan.excerpts.emplace_back(component);
    Rows none;
    Rows& rows = excerpt.rows() != nullptr && excerpt.handling.divisible ? *excerpt.rows() : none;
    std::vector<bool> picked(rows.items.size());
    for (const std::string& choice : choices) {
        Strings names;
        bool any = false;
        for (std::size_t n = 0; n < picked.size(); ++n) {
            const bool hit = picks(choice, rows.items[n]);
            picked[n] = picked[n] || hit;
            any = any || hit;
            names.push_back(name_of_row(rows.items[n].fields));
        }
        if (!any) {
            problems.error("no-match", {make_source("--only", choice)},
                           say("this picks no row of {0}", in_quotes(component.name)),
                           did_you_mean(choice.substr(choice.find(':') + 1), names)
                               .value_or(say("give a row's number, its name, or field=value")));
        }
    }
    for (std::size_t n = 0; n < picked.size(); ++n) {
        rows.items[n].count = picked[n] ? rows.items[n].count : 0;
    }
    return excerpt;
}

/// A scenario's own component is drawn from the game as it stands in that scenario.
std::pair<const Component*, const Game*> in_its_scenario(const Component& component, const Game& game) {
    for (const Scenario& scenario : game.scenarios) {
        if (const Component* own = scenario.game->component(component.name);
            own != nullptr && same_key(scenario.name, component.scenario)) {
            return {own, scenario.game.get()};
        }
    }
    return {&component, &game};
}

class Planner {
public:
    Planner(const Game& game, const Job& job, Problems& problems, bool draft, std::shared_ptr<Ledger> ledger)
        : job_(&job), problems_(&problems), draft_(draft),
          storeroom_(job.storeroom ? job.storeroom : std::make_shared<const Storeroom>()) {
        plan_.game = &game;
        plan_.ledger = std::move(ledger);
    }

    Plan plan() {
        const Game& game = *plan_.game;
        if (job_->class_sets) {
            add_lessons(*job_->class_sets);
        } else {
            add_kits(add_components());
        }
        for (Output& output : plan_.outputs) {
            fit_to_printer(output, game.print, *job_);
        }
        return std::move(plan_);
    }

private:
    struct Part {
        const Component* component = nullptr;
        const Workshop* workshop = nullptr;
    };

    const Workshop& workshop_for(const Game& game, const std::string& component) {
        const Toolbox& tools =
            plan_.toolboxes.try_emplace(&game, game, job_->share, *problems_, *storeroom_).first->second;
        Workshop& workshop =
            plan_.workshops.emplace_back(tools, plan_.subjects.emplace_back(*problems_, Subject{component}));
        workshop.draft = draft_;
        return workshop;
    }

    /// On all cores, and each just once.
    void compose_all(const std::vector<Part>& parts) {
        std::vector<Part> waiting;
        std::ranges::copy_if(parts, std::back_inserter(waiting),
                             [&](const Part& part) { return !composed_.contains(part.component); });
        run_in_order(waiting.size(), [&](std::size_t n) -> Sequel {
            return [&, n, sections = compose(*waiting[n].component, *waiting[n].workshop)] {
                composed_[waiting[n].component] = sections;
            };
        });
    }

    /// Returns the sections of those that belong in the kit.
    Sections add_components() {
        const Game& game = *plan_.game;
        std::vector<const Component*> wanted;
        std::vector<Part> parts;
        for (const Component& component : game.components) {
            if (const auto [own, variant] = in_its_scenario(component, game); is_wanted(component, *job_)) {
                wanted.push_back(&component);
                parts.push_back({&excerpt_of(*own, *job_, plan_, *problems_), &workshop_for(*variant, component.name)});
            }
        }
        compose_all(parts);

        Sections kit;
        for (std::size_t n = 0; n < parts.size(); ++n) {
            const Component& component = *wanted[n];
            const Sections& own = composed_[parts[n].component];
            const Sections sections = plan_.ledger ? plan_.ledger->watching(own) : own;
            if (!sections.empty()) {
                plan_.parts.push_back(sections);
                plan_.outputs.push_back(
                    {component.name, game.title + ": " + component.title, sections, parts[n].workshop});
            } else if (!problems_->has(Severity::error)) {
                parts[n].workshop->problems().warning(
                    "empty-component", component.place,
                    say("{0} has no pieces, so it gets no file", in_quotes(component.name)),
                    say("give it a row with a quantity above 0"));
            }
            if (component.in_kit) {
                kit.insert(kit.end(), own.begin(), own.end());
            }
        }
        return kit;
    }

    Sections parts_of(const Game& scenario) {
        std::vector<Part> parts;
        for (const Component& component : scenario.components) {
            if (component.in_kit) {
                parts.push_back({&component, &workshop_for(scenario, component.name)});
            }
        }
        return sections_of(parts);
    }

    Sections sections_of(const std::vector<Part>& parts) {
        compose_all(parts);
        Sections kit;
        for (const Part& part : parts) {
            std::ranges::copy(composed_[part.component], std::back_inserter(kit));
        }
        return kit;
    }

    void add_kits(const Sections& parts) {
        const Game& game = *plan_.game;
        if (job_->only.empty() && job_->format == Format::pdf && game.print.purpose == Purpose::home) {
            add_kit("kit", game.title, parts, game, true);
            for (const Scenario& scenario : game.scenarios) {
                add_kit("kit-" + scenario.name, game.title + ": " + scenario.game->subtitle, parts_of(*scenario.game),
                        *scenario.game, false);
            }
        }
    }

    void add_lessons(int sets) {
        const Game& game = *plan_.game;
        add_lesson("class", game.title, game, sets);
        for (const Scenario& scenario : game.scenarios) {
            add_lesson("class-" + scenario.name, game.title + ": " + scenario.game->subtitle, *scenario.game, sets);
        }
        if (plan_.outputs.empty() && job_->only.empty() && !problems_->has(Severity::error)) {
            problems_->error("empty-game", game.place, say("this game has no kit and no worksheet to copy for a class"),
                             say("write kit = true in each part that the class needs"));
        }
    }

    void add_lesson(const std::string& name, const std::string& title, const Game& game, int sets) {
        if (const Component* namesake = plan_.game->component(name); namesake != nullptr && namesake->has_file) {
            problems_->error("duplicate-name", namesake->place,
                             say("--for class writes {0}.pdf, which is also the file of this component", name),
                             say("give the component another name"));
        }
        std::vector<Part> parts;
        for (const Component& component : game.components) {
            const bool is_own = &game != plan_.game || component.scenario.empty() || component.in_kit;
            if (job_->only.empty() ? is_own && belongs_in_lesson(component, game)
                                   : is_own && is_wanted(component, *job_)) {
                const auto [own, variant] = in_its_scenario(component, game);
                parts.push_back({&excerpt_of(*own, *job_, plan_, *problems_), &workshop_for(*variant, component.name)});
            }
        }
        if (const Sections masters = sections_of(parts); !masters.empty()) {
            const Workshop& workshop = workshop_for(game, "");
            plan_.outputs.push_back({name, title, compose_lesson(masters, sets, workshop), &workshop});
            note_parts(masters);
        }
    }

    void add_kit(const std::string& name, const std::string& title, const Sections& parts, const Game& game,
                 bool reprints) {
        if (!parts.empty()) {
            const Workshop& workshop = workshop_for(game, "");
            plan_.outputs.push_back({name, title, compose_kit(parts, workshop), &workshop, reprints});
            note_parts(parts);
        }
    }

    void note_parts(const Sections& sections) {
        Strings& names = plan_.outputs.back().parts;
        for (const Section& section : sections) {
            if (section.component != nullptr && (names.empty() || names.back() != section.component->name)) {
                names.push_back(section.component->name);
            }
        }
    }

    const Job* job_;
    Problems* problems_;
    bool draft_;
    std::shared_ptr<const Storeroom> storeroom_;
    Plan plan_;
    std::map<const Component*, Sections> composed_;
};

} // namespace

Plan plan_outputs(const Game& game, const Job& job, Problems& problems, bool draft, std::shared_ptr<Ledger> ledger) {
    return Planner(game, job, problems, draft, std::move(ledger)).plan();
}

void write_pdf(std::ostream& file, const Output& output, const std::string& language, ImageStore& images,
               const std::function<void(std::size_t)>& progress) {
    PdfWriter writer(output.title, language, images,
                     output.sections.size() == 1 ? output.sections.front().tags : nullptr);
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        return [&, index, add = writer.prepare(draw_page(output.sections, index))] {
            add();
            if (progress) {
                progress(index + 1);
            }
        };
    });
    writer.finish(file);
}

std::string pdf_of(const Output& output, const std::string& language, std::optional<int> dpi) {
    ImageStore images(dpi);
    std::ostringstream file;
    write_pdf(file, output, language, images);
    return std::move(file).str();
}

void draw_without_writing(const Output& output) {
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        draw_page(output.sections, index);
        return [] {};
    });
}

void draw_for_problems(const Game& game, Job job, Problems& problems) {
    check_game(game, problems);
    job.only.clear();
    Plan plan = plan_outputs(game, job, problems, true);
    run_in_order(plan.outputs.size(), [&](std::size_t n) -> Sequel {
        Output& output = plan.outputs[n];
        std::erase_if(output.sections,
                      [&](const Section& section) { return output.reprints && section.component != nullptr; });
        draw_without_writing(output);
        return [] {};
    });
}

} // namespace pb
