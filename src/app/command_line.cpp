#include "app/choices.h"
#include "app/job.h"
#include "app/usage.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "input/catalogue.h"
#include "input/toml.h"
#include "play/player.h"

#include <utility>

namespace pb {
namespace {

/// The flags that need more than storing in a Job.
struct Flags {
    Strings paths;
    std::string output = "out";
    std::string root;
    std::string encoding;
    std::string format = "pdf";
    std::string purpose;
    std::string since;
    std::string press_profile;
    Strings assignments;
    std::map<std::string, std::string> print;
    bool quit = false;
};

Purpose purpose_of(const Flags& flags, const Job& job) {
    if (flags.purpose == "shop" || !job.preset.empty()) {
        return Purpose::shop;
    }
    if (flags.purpose == "cutter") {
        return Purpose::cutter;
    }
    return flags.purpose == "tts" ? Purpose::tabletop : Purpose::home;
}

void add_language_flag(CLI::App& command, Job& job) {
    command.add_option("--lang", job.load.language, helps("The language to print in"))->option_text("CODE");
}

void add_output_flag(CLI::App& command, Flags& flags) {
    command.add_option("-o,--output", flags.output, helps("The folder to write into (default: out)"))
        ->option_text("DIR");
}

void add_set_flag(CLI::App& command, const std::string& help, Flags& flags) {
    accept_if(
        command.add_option("--set", flags.assignments, help)->option_text("SETTING=VALUE")->allow_extra_args(false),
        [](const std::string& text) { return read_assignment(text).has_value(); },
        sentence("{0} is not SETTING=VALUE, such as cards.deck.size=mini"));
}

CLI::App* add_command(CLI::App& program, const std::string& name, const std::string& help, Job& job, Flags& flags) {
    CLI::App* command = program.add_subcommand(name, help);
    command->add_option("PATH", flags.paths,
                        helps("A game's folder or game.toml, a folder of games, a table or a Tiled map (default: .)"));
    add_language_flag(*command, job);
    add_set_flag(*command, helps("Overrides a setting of the game file"), flags);
    command->add_option("--encoding", flags.encoding, helps("Of text files that are not Unicode, such as Windows-1252"))
        ->option_text("NAME");
    accept_if(
        command->add_option("--root", flags.root, helps("The folder under which the game may read files"))
            ->option_text("DIR"),
        [](const std::string& text) { return is_folder(to_path(text)); }, sentence("there is no folder {0}"));
    return command;
}

void add_print_flags(CLI::App& command, Job& job, Flags& flags) {
    accept_if(
        command.add_option("--paper", flags.print["paper"], helps("a4, letter, a3 and so on, WxH, or fit"))
            ->option_text("SIZE"),
        [](const std::string& text) { return folded(text) == "fit" || parse_paper(text); },
        sentence("{0} is no paper: try a4, letter, a3, 200x300 or fit"));
    accept_one_of(command.add_option("--duplex", flags.print["duplex"], helps("How backs are printed")),
                  {"long", "short", "fold", "none"});
    accept_if(
        command.add_option("--bleed", flags.print["bleed"], helps("How far backgrounds run past the cut"))
            ->option_text("LENGTH"),
        [](const std::string& text) { return parse_length(text).value_or(-1) >= 0; },
        sentence("{0} is not a length such as 3mm"));
    accept_one_of(
        command.add_option("--ink", flags.print["ink"], helps("low drops large fills; mono is black on white")),
        {"full", "low", "mono"});
    command.add_flag("--strict", job.strict, helps("Makes errors of warnings"));
}

void add_build_flags(CLI::App& command, Job& job, Flags& flags) {
    add_output_flag(command, flags);
    command
        .add_option("--only", job.only,
                    helps("Builds just these components, and no kit. deck:3, deck:3-5 or deck:NAME picks rows"))
        ->option_text("NAME,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    accept_one_of(command.add_option("--format", flags.format, helps("The kind of file (default: pdf)")),
                  {"pdf", "svg", "png", "jpeg", "jpg"});
    command.add_flag("--transparent", job.transparent, helps("Leaves a PNG clear where nothing is drawn"));
    command
        .add_option("--image-names", flags.print["image_names"],
                    helps("Names images by a pattern, such as {name}-{face}"))
        ->option_text("PATTERN");
    command
        .add_option("--since", flags.since,
                    helps("The -o of an earlier build. Also writes changes.pdf, with only what differs"))
        ->option_text("DIR");
    accept_range(
        command.add_option("--dpi", job.dpi,
                           helps("The resolution of PNG and JPEG, and the most for pictures in PDF (default: 300; a "
                                 "shop's PDF keeps the originals)")),
        1, 100'000);
    accept_range(command.add_option("--sets", job.load.sets, helps("Prints this many sets of the game")), 1, 1000);
    accept_one_of(command.add_option("--for", flags.purpose,
                                     helps("A home printer (the default), a class, a print shop, a cutting machine, "
                                           "Tabletop Simulator, or a web site")),
                  {"home", "class", "shop", "cutter", "tts", "web"});
    accept_one_of(command.add_option("--preset", job.preset,
                                     helps("With --for shop, the image sizes of The Game Crafter or MakePlayingCards")),
                  {"tgc", "mpc"});
    command
        .add_option("--cmyk", flags.press_profile,
                    helps("With --for shop, writes PDF/X-4 in the inks of this ICC profile"))
        ->option_text("PROFILE");
    command
        .add_option("--punchboard", flags.print["punchboard"],
                    helps("With --for shop, sets counters and tokens on boards of this size, with a die line"))
        ->option_text("SIZE");
    accept_if(
        command
            .add_option("--base-url", job.base_address,
                        helps("With --for tts, the address of the folder that the images will be uploaded to"))
            ->option_text("ADDRESS"),
        [](const std::string& text) { return text.starts_with("http://") || text.starts_with("https://"); },
        sentence("{0} is not an address that starts with https://"));
}

void add_by_flag(CLI::App& command, Job& job) {
    command.add_option("--by", job.by_column, helps("Tells instead how many pieces have each value of this column"))
        ->option_text("COLUMN");
}

void add_playtest_flags(CLI::App& command, Job& job) {
    accept_range(command.add_option("--games", job.games, helps("How many to play of each battle (default: 1000)")), 1,
                 limits::battle_games);
    accept_range(command.add_option("--seed", job.seed, helps("Another number gives other games (default: 1)")), 0,
                 std::numeric_limits<int>::max());
    accept_if(
        command.add_option("--skill", job.skills, helps("usual, strong or random, for both sides or for one"))
            ->option_text("[SIDE=]LEVEL")
            ->allow_extra_args(false),
        [](const std::string& text) { return play::read_skill(text).has_value(); },
        sentence("{0} is no skill: try usual, strong, random or poles=strong"));
    command.add_flag("--record", job.record, helps("Also tells the first game, move by move"));
}

void add_server_flags(CLI::App& command, Job& job) {
    accept_range(command.add_option("--port", job.port, helps("Where to listen; 0 for any that is free")), 0, 65535);
    command.add_flag("!--no-open", job.open_browser, helps("Only prints the address"));
}

CLI::App* add_open_command(CLI::App& program, Job& job, Flags& flags) {
    CLI::App* command = program.add_subcommand("open", helps("Opens the studio as Punchboard's icon does"));
    command->add_option("PATH", flags.paths, helps("As for studio (default: the folder Punchboard in Documents)"));
    add_server_flags(*command, job);
    accept_range(command->add_option("--idle", job.idle_seconds,
                                     helps("Ends so many seconds after its last page closes (default: 600)")),
                 1, 1'000'000);
    command->add_flag("--quit", flags.quit, helps("Ends every studio that was opened this way"));
    return command;
}

void add_messages_flag(CLI::App& command, const Strings& languages) {
    accept_one_of(command.add_option("--messages")
                      ->description(helps("The language of messages (default: the system's, or English with --json)")),
                  languages);
}

/// Found before the command line is read, whose help and faults are told in it.
std::string language_of_messages(const Strings& arguments, const Strings& offered, const Console& console) {
    Strings wanted = std::ranges::count(arguments, "--json") > 0 ? Strings{} : console.languages;
    for (const std::string& language : offered) {
        const Strings apart{"--messages", language};
        const auto given_apart = std::search(arguments.begin(), arguments.end(), apart.begin(), apart.end());
        if (given_apart != arguments.end() || std::ranges::count(arguments, joined(apart, "=")) > 0) {
            wanted = {language};
        }
    }
    const auto chosen = std::ranges::find_first_of(wanted, offered);
    return chosen == wanted.end() ? offered.front() : *chosen;
}

void complete(Job& job, const Flags& flags, const fs::path& share) {
    job.share = share;
    job.load.stock = share / "templates";
    std::ranges::transform(flags.paths.empty() ? Strings{"."} : flags.paths, std::back_inserter(job.paths), to_path);
    job.output = to_path(flags.output);
    job.since = to_path(flags.since);
    job.press_profile = to_path(flags.press_profile);
    for (const Format format : {Format::pdf, Format::svg, Format::png, Format::jpeg}) {
        if (replaced(flags.format, "jpeg", "jpg") == extension_for(format)) {
            job.format = format;
        }
    }
    job.load.purpose = purpose_of(flags, job);
    if (flags.purpose == "class" && job.load.purpose == Purpose::home) {
        job.class_sets = std::exchange(job.load.sets, 1);
    }
    job.web = flags.purpose == "web";
    if (!job.preset.empty()) {
        job.format = job.format == Format::jpeg ? Format::jpeg : Format::png;
        job.load.print.set(Node::of_text("punchboard", "none"));
        job.dpi = 300;
        job.load.print.set(Node::of_text("bleed", "7")); // enough to fill the image, whatever the rounding
    }
    if (job.transparent && job.preset.empty() && job.load.purpose == Purpose::shop) {
        job.load.print.set(Node::of_text("bleed", "0")); // so that each piece has its own outline
    }
    if (!flags.root.empty()) {
        job.load.root = to_path(flags.root);
    }
    for (const auto& [key, value] : flags.print) {
        if (!value.empty()) {
            job.load.print.set(
                Node::of_text(key, value, {make_source(to_path("--" + replaced(key, "_", "-")), value)}));
        }
    }
    if (!flags.encoding.empty()) {
        job.load.overrides.push_back(
            nested({}, Node::of_text("encoding", flags.encoding, {make_source("--encoding", flags.encoding)})));
    }
    for (const std::string& assignment : flags.assignments) {
        job.load.overrides.push_back(read_assignment(assignment).value_or(Node{}));
    }
}

std::optional<Problem> clash_of_flags(const Job& job, const Flags& flags) {
    struct Clash {
        bool found = false;
        Message message;
        Message hint;
    };
    const auto has = [&](const char* key) { return flags.print.contains(key) && !flags.print.at(key).empty(); };
    const Purpose purpose = job.load.purpose;
    const bool of_pdf = job.format == Format::pdf;
    const bool at_home = purpose == Purpose::home && !job.web && !job.class_sets;
    const std::vector<Clash> clashes{
        {job.web && (!job.only.empty() || !of_pdf), say("a web page offers the whole game, as PDF"),
         say("leave out --only, --format and --preset")},
        {!job.since.empty() && (!at_home || picks_rows(job.only)),
         say("--since compares whole components, as a home printer gets them"),
         say("leave out --for and --preset, and pick no rows with --only")},
        {!job.press_profile.empty() && (purpose != Purpose::shop || !of_pdf), say("--cmyk is for a print shop's PDF"),
         say("add --for shop, and leave out --format and --preset")},
        {has("punchboard") && (purpose != Purpose::shop || !job.preset.empty()),
         say("--punchboard is for a print shop"), say("add --for shop, and leave out --preset")},
        {has("punchboard") && !of_pdf, say("a die line needs PDF, which keeps it apart from the art"),
         say("leave out --format")},
        {job.transparent && job.format != Format::png, say("only a PNG can be transparent"), say("add --format png")},
        {has("image_names") && of_pdf, say("--image-names names images, and these files are PDF"),
         say("add --format png")},
        {!job.base_address.empty() && purpose != Purpose::tabletop, say("--base-url is for Tabletop Simulator"),
         say("add --for tts")}};
    const auto clash = std::ranges::find_if(clashes, &Clash::found);
    if (clash == clashes.end()) {
        return std::nullopt;
    }
    return Problem{Severity::error, "usage", {}, clash->message, clash->hint};
}

/// The exit status, if there is no more to do.
std::optional<int> parse(CLI::App& program, const Strings& arguments, const Console& console) {
    try {
        program.parse(Strings(arguments.rbegin(), arguments.rend()));
        return std::nullopt;
    } catch (const CLI::CallForHelp&) {
        console.out << help_text(program, console.messages);
        return exit_done;
    } catch (const CLI::CallForVersion& version) {
        console.out << version.what() << "\n";
        return exit_done;
    } catch (const CLI::ParseError& fault) {
        console.err << describe(usage_problem(fault, program, arguments), console.messages);
    } catch (const Failure& refusal) {
        console.err << describe(refusal.problem(), console.messages);
    }
    return exit_usage;
}

int run_command(const Strings& arguments, const fs::path& share, const Console& console) {
    CLI::App program(helps("Punchboard turns plain files into a board game to print, cut and play."), "punchboard");
    program.set_version_flag("--version", "punchboard " PUNCHBOARD_VERSION, helps("Prints the version"));
    program.set_help_flag("-h,--help", helps("Prints this help"));
    program.require_subcommand(0, 1);
    Job job;
    Flags flags;
    CLI::App* building =
        add_command(program, "build", helps("Writes each component's pages, and the whole kit"), job, flags);
    add_build_flags(*building, job, flags);
    add_print_flags(*building, job, flags);
    CLI::App* checking = add_command(program, "check", helps("Reports every problem, and writes nothing"), job, flags);
    add_print_flags(*checking, job, flags);
    CLI::App* listing = add_command(program, "list", helps("Shows what a game holds"), job, flags);
    CLI::App* reckoning =
        add_command(program, "odds", helps("Prints the exact chances of the game's dice and hands"), job, flags);
    add_by_flag(*reckoning, job);
    CLI::App* playing =
        add_command(program, "playtest", helps("Plays a battle many times, computer against computer"), job, flags);
    add_playtest_flags(*playing, job);
    for (CLI::App* command : {checking, listing, reckoning, playing}) {
        command->add_flag("--json", job.json, helps("Answers in JSON"));
    }
    CLI::App* editing =
        add_command(program, "studio", helps("Opens a game, or a folder for games, in a browser"), job, flags);
    CLI::App* previewing = add_command(program, "preview", helps("Another name for studio"), job, flags);
    for (CLI::App* command : {editing, previewing}) {
        add_server_flags(*command, job);
    }
    const CLI::App* opening = add_open_command(program, job, flags);
    std::string kind;
    std::string folder;
    CLI::App* starting = program.add_subcommand("new", helps("Writes a small game to start from"));
    starting->add_option("KIND", kind, helps("battle, cards, counters, wargame, handout, or a shipped game"))
        ->required();
    starting->add_option("FOLDER", folder, helps("Where to put it"))->required();
    add_language_flag(*starting, job);
    CLI::App* calibrating =
        program.add_subcommand("calibrate", helps("Writes a two-sided page that measures a printer"));
    add_output_flag(*calibrating, flags);
    add_language_flag(*calibrating, job);
    add_set_flag(*calibrating, helps("Tries a setting, such as print.scale_x=0.98"), flags);
    add_print_flags(*calibrating, job, flags);
    const CLI::App* describing =
        program.add_subcommand("reference", helps("Prints every setting of a game file, as Markdown"));
    const CLI::App* outlining =
        program.add_subcommand("schema", helps("Prints a JSON Schema of game.toml, for editors"));
    const Strings languages = catalogue_languages(share / "messages");
    add_messages_flag(program, languages);
    for (CLI::App* command : program.get_subcommands({})) {
        add_messages_flag(*command, languages);
    }
    if (const auto status = parse(program, arguments, console)) {
        return *status;
    }
    if (program.get_subcommands().empty()) {
        console.err << help_text(program, console.messages);
        return exit_usage;
    }
    if (describing->parsed() || outlining->parsed()) {
        console.out << (describing->parsed() ? game_reference() : game_json_schema() + "\n");
        return exit_done;
    }
    complete(job, flags, share);
    if (const auto clash = clash_of_flags(job, flags)) {
        console.err << describe(*clash, console.messages);
        return exit_usage;
    }
    if (opening->parsed() && flags.paths.empty()) {
        job.paths.clear();
    }
    const std::map<const CLI::App*, int (*)(const Job&, const Console&)> commands{
        {building, build},         {checking, check},        {listing, list},
        {reckoning, odds},         {playing, playtest},      {editing, open_studio},
        {previewing, open_studio}, {calibrating, calibrate}, {opening, flags.quit ? quit_studios : open_from_desktop}};
    return starting->parsed() ? start_game(kind, to_path(folder), job, console)
                              : commands.at(program.get_subcommands().front())(job, console);
}

} // namespace

Job job_for_build(const Strings& arguments, const fs::path& share) {
    CLI::App command;
    Job job;
    Flags flags;
    add_language_flag(command, job);
    add_set_flag(command, "", flags);
    add_build_flags(command, job, flags);
    add_by_flag(command, job);
    add_print_flags(command, job, flags);
    try {
        command.parse(Strings(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& fault) {
        throw Failure(usage_problem(fault, command, arguments));
    }
    complete(job, flags, share);
    if (const auto clash = clash_of_flags(job, flags)) {
        throw Failure(*clash);
    }
    return job;
}

int run(const Strings& arguments, const fs::path& share, const Console& console) {
    Console speaking = console;
    const fs::path catalogues = share / "messages";
    speaking.messages =
        read_catalogue(catalogues, language_of_messages(arguments, catalogue_languages(catalogues), console));
    return run_command(arguments, share, speaking);
}

} // namespace pb
