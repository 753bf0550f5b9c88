#include "studio/session.h"

#include "base/failure.h"
#include "produce/choices.h"
#include "studio/file_names.h"
#include "studio/runner.h"

#include <utility>

namespace pb {

const std::shared_ptr<const WrittenGame>& Reading::written() {
    return as_written.get(true, [&] {
        Problems told_already;
        return read_written(file, job.load, told_already);
    });
}

const Plan* Reading::plan(const std::string& component) {
    if (!game) {
        return nullptr;
    }
    const auto make = [&] {
        Job part = job;
        part.only = component.empty() ? choices_in(job.only, *game) : Strings{component};
        return std::make_shared<const Plan>(plan_outputs(*game, part, problems));
    };
    return plans.get(component, make).get();
}

const Output* Reading::output(const std::string& name) {
    const bool alone = game && game->component(name) != nullptr && job.only.empty() && !job.class_sets;
    const Plan* planned = plan(alone ? name : "");
    if (planned == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(planned->outputs, name, &Output::name);
    return found == planned->outputs.end() ? nullptr : &*found;
}

void Reading::check_all() {
    std::call_once(checked, [&] {
        if (game) {
            report_failure(game->place, problems, [&] { draw_for_problems(*game, job, problems); });
            passed = !problems.has(Severity::error);
        }
    });
}

bool Session::Watched::notice_changes() {
    bool changed = false;
    for (const fs::path& path : log ? log->paths() : std::set<fs::path>{}) {
        const std::string stamp = change_mark(path);
        if (std::exchange(stamps.try_emplace(path, stamp).first->second, stamp) != stamp) {
            changed = true;
            if (kind_of_file(path) != "text" && !is_folder(path)) {
                atelier = std::make_shared<Atelier>();
            }
        }
    }
    return changed;
}

void Session::Watched::keep_latest_in_reserve() {
    constexpr std::size_t most_reserves = 3;
    if (snapshot.latest && snapshot.latest->seems_good()) {
        reserves.push_back(snapshot.latest);
    }
    if (reserves.size() > most_reserves) { // the oldest is the likeliest to have been checked
        reserves.erase(reserves.begin() + 1);
    }
}

// The latest is shown unchecked, so that a save is quick. A reserve is checked, but only once it is needed.
std::shared_ptr<Reading> Session::Watched::reading_to_show() {
    if (snapshot.latest->passed) {
        reserves.clear();
    }
    if (snapshot.latest->seems_good()) {
        return snapshot.latest;
    }
    for (; !reserves.empty(); reserves.pop_back()) {
        if (reserves.back()->check_all(); reserves.back()->passed) {
            reserves.erase(reserves.begin(), reserves.end() - 1);
            return reserves.back();
        }
    }
    return snapshot.latest->game ? snapshot.latest : snapshot.shown;
}

std::shared_ptr<Reading> Session::read(const View& view, const Watched& watched) const {
    auto reading = std::make_shared<Reading>();
    reading->file = view.file;
    reading->edition = askings_;
    reading->job = view.flags.empty() ? job_ : job_with_flags(job_, view.flags);
    reading->atelier = watched.atelier;
    reading->job.storeroom = {watched.atelier, &watched.atelier->storeroom};
    LoadOptions& options = reading->job.load;
    options.log = watched.log;
    options.language = view.language.empty() ? options.language : view.language;
    for (const auto& [key, value] : {std::pair{"paper", view.paper}, {"ink", view.ink}}) {
        if (!value.empty()) {
            options.print.set(Node::of_text(key, value));
        }
    }
    if (Problems ignored; !view.theme.empty()) {
        for (const Component& component : load_game(view.file, options, ignored).value_or(Game{}).components) {
            if (std::holds_alternative<Board>(component.content)) {
                options.overrides.push_back(
                    nested({component.kind, component.name}, Node::of_text("theme", view.theme)));
            }
        }
    }
    if (reading->game = load_game(view.file, options, reading->problems); reading->game) {
        reading->tools.emplace(*reading->game, job_.share, reading->problems, watched.atelier->storeroom);
        reading->workshop.emplace(*reading->tools, reading->problems);
    }
    return reading;
}

Snapshot Session::current(const View& view) {
    const std::scoped_lock lock(mutex_);
    constexpr std::size_t most_views = 12;
    if (!views_.contains(view) && views_.size() >= most_views) {
        views_.erase(std::ranges::min_element(views_, {}, [](const auto& entry) { return entry.second.last_asked; }));
    }
    Watched& watched = views_[view];
    watched.last_asked = ++askings_;
    const bool changed = watched.notice_changes() || !watched.snapshot.latest;
    if (changed) {
        // The log only grows: a file that an error cut off from the game is still worth watching.
        watched.log = watched.log ? watched.log : std::make_shared<FileLog>();
        watched.log->add(view.file);

        watched.stamps.try_emplace(view.file, change_mark(view.file));
        auto latest = read(view, watched);
        watched.keep_latest_in_reserve();
        watched.snapshot.latest = std::move(latest);
        for (const fs::path& path : watched.log->paths()) {
            watched.stamps.try_emplace(path, change_mark(path));
        }
    }
    if (auto shown = watched.reading_to_show(); changed || shown != watched.snapshot.shown) {
        watched.snapshot.shown = std::move(shown);
        watched.snapshot.version = ++versions_;
    }
    return watched.snapshot;
}

} // namespace pb
