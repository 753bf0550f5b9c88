#include "studio/runner.h"

#include "output/build_record.h"
#include "studio/file_names.h"
#include "studio/studio.h"
#include "studio/written.h"

#include <sstream>

namespace pb {
namespace {

struct Cancelled {};

void add_change_marks(const fs::path& folder, std::map<fs::path, std::string>& marks) {
    for (const fs::path& entry : entries_of(folder)) {
        if (is_file(entry) && !to_text(entry.filename()).starts_with('.')) {
            marks[entry] = change_mark(entry);
        } else if (is_folder(entry) && real_path(entry) == real_path(folder) / entry.filename()) { // no link
            add_change_marks(entry, marks);
        }
    }
}

PageJson files_written(const fs::path& output, std::map<fs::path, std::string> before) {
    std::map<fs::path, std::string> after;
    add_change_marks(output, after);
    PageJson files = PageJson::array();
    for (const auto& [path, mark] : after) {
        if (before[path] != mark) {
            files.push_back({{"name", to_text(path.lexically_relative(output))}, {"bytes", size_of(path).value_or(0)}});
        }
    }
    return files;
}

fs::path output_folder(Studio& studio, const Query& query) {
    return file_within(folder_of_game(studio.shelf.game(query.index("game"))), "out");
}

bool holds_printed_game(const fs::path& output) {
    return std::ranges::any_of(entries_of(output),
                               [](const fs::path& game) { return !read_build_record(game).printed.empty(); });
}

} // namespace

Strings flags_in(const PageJson& flags) {
    Strings arguments;
    for (const auto& flag : flags.items()) {
        if (!is_one_of(flag.key(), "lang set only format dpi sets for preset paper duplex bleed ink strict by "
                                   "transparent image-names punchboard base-url since cmyk")) {
            throw request_not_understood();
        }
        for (const PageJson& value : flag.value().is_array() ? flag.value() : PageJson::array({flag.value()})) {
            if (value != false && !node_from(value).text.empty()) {
                arguments.push_back("--" + flag.key() + (value == true ? "" : "=" + node_from(value).text));
            }
        }
    }
    return arguments;
}

Job job_with_flags(const Job& studio, const Strings& flags) {
    Job job = job_for_build(flags, studio.share);
    job.load.root = studio.load.root;
    job.load.language = job.load.language.empty() ? studio.load.language : job.load.language;
    job.load.overrides.insert(job.load.overrides.begin(), studio.load.overrides.begin(), studio.load.overrides.end());
    return job;
}

void Runner::start(Command command, const Job& job, const fs::path& folder, const Catalogue& messages) {
    const std::scoped_lock lock(mutex_);
    if (status_["running"] == true) {
        throw Refusal{409, say("another job is still running")};
    }
    status_ = {{"running", true}, {"done", 0}, {"total", 0}};
    worker_ = std::jthread([this, command, job, folder, messages](const std::stop_token& stop) {
        work(command, job, folder, messages, stop);
    });
}

void Runner::cancel() {
    const std::scoped_lock lock(mutex_);
    worker_.request_stop();
}

PageJson Runner::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Runner::work(Command command, const Job& job, const fs::path& folder, const Catalogue& messages,
                  const std::stop_token& stop) {
    std::ostringstream out;
    std::ostringstream err;
    Console console{out, err, false, {}, messages};
    console.progress = [&](std::size_t done, std::size_t total) {
        const std::scoped_lock lock(mutex_);
        status_.update({{"done", done}, {"total", total}});
        if (stop.stop_requested()) {
            throw Cancelled{};
        }
    };
    std::map<fs::path, std::string> before;
    add_change_marks(folder, before);
    PageJson ending{
        {"running", false}, {"cancelled", false}, {"status", exit_problem}, {"compared", !job.since.empty()}};
    try {
        ending["status"] = command(job, console);
    } catch (const Cancelled&) {
        ending["cancelled"] = true;
    } catch (const std::exception& fault) {
        err << fault.what();
    }
    ending.update({{"out", out.str()}, {"err", err.str()}, {"files", files_written(folder, std::move(before))}});
    const std::scoped_lock lock(mutex_);
    status_.update(ending);
}

Reply post_run(Studio& studio, const Query& query) {
    const std::map<std::string, Runner::Command> commands{
        {"build", build}, {"check", check}, {"list", list}, {"odds", odds}, {"calibrate", calibrate}};
    const auto command = commands.find(query.text("command"));
    if (command == commands.end()) {
        throw request_not_understood();
    }
    Job job = job_with_flags(studio.job, flags_in(parse_request(query.body)));
    job.paths = {studio.shelf.game(query.index("game"))};
    const fs::path out = output_folder(studio, query);
    // A site's folder is published whole, so it must not hold what was printed, such as a worksheet's answers.
    job.output = job.web ? file_within(out, "site") : out;
    job.json = query.has("json");
    // The page names no folder of its own: it compares with the last build, and has its profile among the game's files.
    job.since = !job.since.empty() && holds_printed_game(job.output) ? job.output : fs::path();
    if (!job.press_profile.empty()) {
        job.press_profile = file_within(folder_of_game(job.paths.front()), to_text(job.press_profile));
    }
    studio.runner.start(command->second, job, out, query.messages);
    return get_run(studio, query);
}

Reply get_run(Studio& studio, const Query&) { return json_reply(studio.runner.status()); }

Reply post_cancel(Studio& studio, const Query& query) {
    studio.runner.cancel();
    return get_run(studio, query);
}

Reply get_printed(Studio& studio, const Query& query) {
    const fs::path path = file_within(output_folder(studio, query), query.text("file"));
    auto bytes = is_file(path) ? file_contents(path) : std::nullopt;
    if (!bytes) {
        throw Refusal{404, say("there is no such file")};
    }
    return {media_type_of(path), std::move(*bytes), {{"Content-Disposition", "attachment"}}};
}

} // namespace pb
