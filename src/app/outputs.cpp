#include "app/outputs.h"

#include "base/parallel.h"
#include "base/quantity.h"
#include "compose/kit.h"
#include "game/settings.h"
#include "rules/check.h"

#include <sstream>
#include <utility>

namespace pb {
namespace {

bool is_wanted(const Component& component, const Job& job) {
    return job.only.empty() ? component.table["figure"].text != "true"
                            : std::ranges::any_of(job.only, [&](const std::string& name) {
                                  return same_key(component_in(name), component.name);
                              });
}

/// "3", "3-5", "kind=pass", or a row's name.
bool picks(const std::string& choice, const Row& row, int number) {
    const Strings ends = split(choice, '-');
    const auto first = parse_count(ends.front());
    const auto last = parse_count(ends.back());
    const std::size_t equals = choice.find('=');
    if (ends.size() <= 2 && first && last) {
        return number >= *first && number <= *last;
    }
    return same_key(name_of_row(row.fields), choice) ||
           (equals != std::string::npos &&
            same_key(row.fields[choice.substr(0, equals)].text, choice.substr(equals + 1)));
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
    Rows& rows = excerpt.rows() != nullptr && excerpt.kind != "net" ? *excerpt.rows() : none;
    std::vector<bool> picked(rows.items.size());
    for (const std::string& choice : choices) {
        Strings names;
        bool any = false;
        for (std::size_t n = 0; n < picked.size(); ++n) {
            const bool hit = picks(choice.substr(choice.find(':') + 1), rows.items[n], static_cast<int>(n) + 1);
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
std::pair<const Component*, const Studio*> in_its_scenario(const Component& component, const Plan& plan) {
    auto studio = plan.studios.begin();
    for (const Scenario& scenario : plan.studios.front().game().scenarios) {
        ++studio;
        if (const Component* own = scenario.game->component(component.name);
            own != nullptr && same_key(scenario.name, component.scenario)) {
            return {own, &*studio};
        }
    }
    return {&component, &plan.studios.front()};
}

/// These shops trim to a quarter of an inch, and want a fixed number of pixels round that.
Page in_preset(Page page, const std::string& preset) {
    const Rect trim = page.trim.value_or(Rect::of(page.size));
    const auto side = [&](double mm) {
        return (std::max(1.0, std::round(mm / mm_per_inch * 4)) / 4 + (preset == "tgc" ? 0.25 : 0.24)) * mm_per_inch;
    };
    Page fitted{{side(trim.width), side(trim.height)}, {}, page.bookmark};
    fitted.trim = Rect::around(Rect::of(fitted.size).centre(), trim.size());
    fitted.picture.place(std::move(page.picture), Transform::move(Rect::of(fitted.size).centre() - trim.centre()));
    return fitted;
}

Page unstretched(Page page, Point scale) {
    const Rect paper = Rect::of(page.size);
    scale = paper.width > paper.height ? Point{scale.y, scale.x} : scale; // the printer takes every sheet upright
    Picture drawn = std::exchange(page.picture, {});
    page.picture.place(
        std::move(drawn),
        Transform::mapping(paper, Rect::around(paper.centre(), {paper.width / scale.x, paper.height / scale.y})));
    return page;
}

void fit_to_printer(Plan& plan, const Job& job) {
    const PrintSettings& print = plan.studios.front().game().print;
    const bool stretches = print.purpose == Purpose::home && print.scale != Point{1, 1};
    for (Output& output : plan.outputs) {
        for (Section& section : output.sections) {
            if (stretches || (!job.preset.empty() && section.component != nullptr &&
                              std::holds_alternative<Pieces>(section.component->content))) {
                section.draw = [draw = section.draw, preset = job.preset, scale = print.scale](std::size_t index,
                                                                                               Folio folio) {
                    return preset.empty() ? unstretched(draw(index, folio), scale)
                                          : in_preset(draw(index, folio), preset);
                };
            }
        }
    }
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

Plan plan_outputs(const Game& game, const Job& job, Problems& problems, bool draft) {
    Plan plan;
    plan.studios.emplace_back(game, job.share, problems);
    for (const Scenario& scenario : game.scenarios) {
        plan.studios.emplace_back(*scenario.game, job.share, problems);
    }
    std::vector<Sections> composed(game.components.size());
    std::vector<std::pair<const Component*, const Studio*>> sources;
    for (Studio& studio : plan.studios) {
        studio.draft = draft;
    }
    for (const Component& component : game.components) {
        const auto [own, studio] = in_its_scenario(component, plan);
        sources.emplace_back(is_wanted(component, job) ? &excerpt_of(*own, job, plan, problems) : nullptr, studio);
    }
    run_in_order(sources.size(), [&](std::size_t n) -> Sequel {
        composed[n] = sources[n].first != nullptr ? compose(*sources[n].first, *sources[n].second) : Sections{};
        return [] {};
    });
    Sections parts;
    for (std::size_t n = 0; n < composed.size(); ++n) {
        const Component& component = game.components[n];
        const Sections& sections = composed[n];
        if (!sections.empty()) {
            plan.outputs.push_back({component.name, game.title + ": " + component.title, sections});
        } else if (is_wanted(component, job) && !problems.has(Severity::error)) {
            problems.warning("empty-component", component.table.key_place,
                             say("{0} has no pieces, so it gets no file", in_quotes(component.name)),
                             say("give it a row with a quantity above 0"));
        }
        if (component.in_kit) {
            parts.insert(parts.end(), sections.begin(), sections.end());
        }
    }
    if (job.only.empty() && job.format == Format::pdf && game.print.purpose == Purpose::home) {
        if (!parts.empty()) {
            plan.outputs.push_back({"kit", game.title, compose_kit(parts, plan.studios.front())});
        }
        add_scenario_kits(game, plan);
    }
    fit_to_printer(plan, job);
    return plan;
}

std::string component_in(const std::string& choice) { return choice.substr(0, choice.find(':')); }

void write_pdf(std::ostream& file, const Output& output, const std::string& language, ImageStore& images,
               const std::function<void(std::size_t)>& progress) {
    PdfWriter writer(output.title, language, images);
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
    job.only = game.component_names(); // a kit only repeats them, but for its cover
    const Plan plan = plan_outputs(game, job, problems, true);
    run_in_order(plan.outputs.size(), [&](std::size_t n) -> Sequel {
        draw_without_writing(plan.outputs[n]);
        return [] {};
    });
    draw_cover({}, plan.studios.front());
}

} // namespace pb
