#include "app/command_line.h"

#include "app/studio_commands.h"
#include "base/limits.h"
#include "commands/commands.h"
#include "commands/flags.h"
#include "commands/usage.h"
#include "input/catalogue.h"
#include "play/player.h"

namespace pb {
namespace {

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
    program.allow_windows_style_options(false); // /games is a path on every system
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

int run(const Strings& arguments, const fs::path& share, const Console& console) {
    Console speaking = console;
    const fs::path catalogues = share / "messages";
    speaking.messages =
        read_catalogue(catalogues, language_of_messages(arguments, catalogue_languages(catalogues), console));
    return run_command(arguments, share, speaking);
}

} // namespace pb
