#include "produce/since.h"

#include "compose/changes.h"
#include "produce/choices.h"

namespace pb {
namespace {

constexpr const char* changes_name = "changes";

std::string told(const std::vector<BoxChange>& list, const Console& console) {
    constexpr std::size_t most_lines = 20;
    std::string lines;
    for (std::size_t n = 0; n < list.size() && n < most_lines; ++n) {
        const BoxChange& change = list[n];
        const std::string what = change.part + (change.name.empty() ? "" : ": " + change.name);
        Message line = say("{0}: take out {1}, put in {2}", what, change.taken_out, change.put_in);
        if (change.put_in == 0 || change.taken_out == 0) {
            line = change.put_in == 0 ? say("{0}: take out {1}", what, change.taken_out)
                                      : say("{0}: put in {1}", what, change.put_in);
        }
        lines += "  " + console.words(line) + "\n";
    }
    return list.size() > most_lines ? lines + "  …\n" : lines;
}

} // namespace

Inventory earlier_inventory(const Game& game, const Job& job) {
    if (const Component* namesake = game.component(changes_name); namesake != nullptr && namesake->has_file) {
        throw Failure({Severity::error, "duplicate-name", namesake->place,
                       say("--since writes changes.pdf, which is also the file of this component"),
                       say("give the component another name")});
    }
    const Place flag{make_source("--since", to_text(job.since))};
    BuildRecord record = read_build_record(job.since / to_path(game.name));
    if (record.files.empty() && record.printed.empty()) {
        throw Failure({Severity::error, "no-build", flag,
                       say("the folder {0} holds no build of {1}", in_quotes(to_text(job.since)), in_quotes(game.name)),
                       say("give the folder that an earlier build had as its -o, which is out unless told")});
    }
    if (record.printed.empty()) {
        throw Failure(
            {Severity::error, "no-build", flag,
             say("the build in {0} has no record of what its pieces look like", in_quotes(to_text(job.since))),
             say("build the game as it was once more, for a home printer, and compare with that")});
    }
    std::erase_if(record.printed, [&](const auto& entry) {
        return !job.only.empty() && std::ranges::none_of(job.only, [&](const std::string& choice) {
            return same_key(component_in(choice), entry.first);
        });
    });
    return std::move(record.printed);
}

Inventory inventory_of(const Plan& plan) {
    Inventory all;
    for (const Sections& part : plan.parts) {
        std::vector<PrintedThing>& things = all[part.front().component->name];
        std::ranges::transform(plan.ledger->entries_of(part), std::back_inserter(things), &LedgerEntry::thing);
    }
    return all;
}

void stage_changes(const Inventory& before, const Plan& plan, const Job& job, Delivery& delivery,
                   const Console& console) {
    const Game& game = *plan.game;
    const std::string file = std::string(changes_name) + ".pdf";
    Problems told_already;
    const Toolbox tools(game, job.share, told_already);
    const Workshop workshop(tools, told_already);
    Changes changes = compose_changes(before, plan.parts, *plan.ledger, workshop);
    delivery.edition.outdated = file;
    if (changes.list.empty()) {
        delivery.news = console.words(say("nothing has changed since the build in {0}, so there is nothing to print",
                                          to_text(job.since))) +
                        "\n";
        return;
    }
    Output output{changes_name, game.title + ": " + game.word("changes"), std::move(changes.sections), &workshop};
    fit_to_printer(output, game.print, job);
    write_file(delivery.staging->stage(file),
               pdf_of(output, game.language, job.format == Format::pdf ? job.pdf_dpi() : usual_dpi));
    delivery.contents.push_back(
        console.words(say_count(page_count(output.sections), "{0} ({n} page)", "{0} ({n} pages)", changes_name)));
    delivery.news = told(changes.list, console);
}

} // namespace pb
