#include "app/job.h"
#include "app/json.h"
#include "base/quantity.h"
#include "input/toml.h"

#include <CLI/CLI.hpp>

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
    Strings assignments;
    std::map<std::string, std::string> print;
};

CLI::Validator accepting(bool (*valid)(const std::string&), Sentence<1> otherwise) {
    return {[=](const std::string& text) { return valid(text) ? "" : in_words(say(otherwise, in_quotes(text))); }, ""};
}

Purpose purpose_of(const Flags& flags, const Job& job) {
    if (flags.purpose == "shop" || !job.preset.empty()) {
        return Purpose::shop;
    }
    return flags.purpose == "tts" ? Purpose::tabletop : Purpose::home;
}

CLI::App* add_command(CLI::App& program, const std::string& name, const std::string& help, Job& job, Flags& flags) {
    CLI::App* command = program.add_subcommand(name, help);
    command->add_option("PATH", flags.paths,
                        "A game's folder or game.toml, a folder of games, a table or a Tiled map (default: .)");
    command->add_option("--lang", job.load.language, "The language to print in")->type_name("CODE");
    command->add_option("--set", flags.assignments, "Overrides a key of the game file")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->check(accepting([](const std::string& text) { return read_assignment(text).has_value(); },
                          "{0} is not KEY=VALUE, such as cards.deck.size=mini"));
    command->add_option("--encoding", flags.encoding, "Of text files that are not Unicode, such as Windows-1252")
        ->type_name("NAME");
    command->add_option("--root", flags.root, "The folder under which the game may read files")
        ->check(accepting([](const std::string& text) { return is_folder(to_path(text)); }, "there is no folder {0}"));
    return command;
}

void add_print_flags(CLI::App& command, Job& job, Flags& flags) {
    command.add_option("--paper", flags.print["paper"], "a4, letter, a3 and so on, WxH, or fit")
        ->check(accepting([](const std::string& text) { return folded(text) == "fit" || parse_paper(text); },
                          "{0} is no paper: try a4, letter, a3, 200x300 or fit"));
    command.add_option("--duplex", flags.print["duplex"], "How backs are printed")
        ->check(CLI::IsMember({"long", "short", "fold", "none"}));
    command.add_option("--bleed", flags.print["bleed"], "How far backgrounds run past the cut")
        ->type_name("LENGTH")
        ->check(accepting([](const std::string& text) { return parse_length(text).value_or(-1) >= 0; },
                          "{0} is not a length such as 3mm"));
    command.add_option("--ink", flags.print["ink"], "low drops large fills; mono is black on white")
        ->check(CLI::IsMember({"full", "low", "mono"}));
    command.add_flag("--strict", job.strict, "Makes errors of warnings");
}

void add_build_flags(CLI::App& command, Job& job, Flags& flags) {
    command.add_option("-o,--output", flags.output, "The folder to write into (default: out)")->type_name("DIR");
    command
        .add_option("--only", job.only,
                    "Builds just these components, and no kit. deck:3, deck:3-5 or deck:NAME picks rows")
        ->type_name("NAME,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--format", flags.format, "The kind of file (default: pdf)")
        ->check(CLI::IsMember({"pdf", "svg", "png"}));
    command
        .add_option(
            "--dpi", job.dpi,
            "The resolution of PNG, and the most for pictures in PDF (default: 300; a shop's PDF keeps the originals)")
        ->check(CLI::Range(1, 100'000));
    command.add_option("--sets", job.load.sets, "Prints this many sets of the game")->check(CLI::Range(1, 1000));
    command.add_option("--for", flags.purpose, "A home printer (the default), a print shop, or Tabletop Simulator")
        ->check(CLI::IsMember({"home", "shop", "tts"}));
    command
        .add_option("--preset", job.preset, "With --for shop, the image sizes of The Game Crafter or MakePlayingCards")
        ->check(CLI::IsMember({"tgc", "mpc"}));
}

void complete(Job& job, const Flags& flags, const fs::path& share) {
    job.share = share;
    job.load.stock = share / "templates";
    std::ranges::transform(flags.paths.empty() ? Strings{"."} : flags.paths, std::back_inserter(job.paths), to_path);
    job.output = to_path(flags.output);
    for (const Format format : {Format::pdf, Format::svg, Format::png}) {
        if (flags.format == extension_for(format)) {
            job.format = format;
        }
    }
    job.load.purpose = purpose_of(flags, job);
    if (!job.preset.empty()) {
        job.format = Format::png;
        job.dpi = 300;
        job.load.print.set(Node::of_text("bleed", "7")); // enough to fill the image, whatever the rounding
    }
    if (!flags.root.empty()) {
        job.load.root = to_path(flags.root);
    }
    for (const auto& [key, value] : flags.print) {
        if (!value.empty()) {
            job.load.print.set(Node::of_text(key, value, {make_source(to_path("--" + key), value)}));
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

} // namespace

int run(const Strings& arguments, const fs::path& share, const Console& console) {
    CLI::App program("Punchboard turns plain files into a board game to print, cut and play.", "punchboard");
    program.set_version_flag("--version", "punchboard " PUNCHBOARD_VERSION);
    program.require_subcommand(0, 1);
    Job job;
    Flags flags;
    CLI::App* building = add_command(program, "build", "Writes each component's pages, and the whole kit", job, flags);
    add_build_flags(*building, job, flags);
    add_print_flags(*building, job, flags);
    CLI::App* checking = add_command(program, "check", "Reports every problem, and writes nothing", job, flags);
    add_print_flags(*checking, job, flags);
    CLI::App* listing = add_command(program, "list", "Shows what a game holds", job, flags);
    CLI::App* reckoning = add_command(program, "odds", "Prints the exact chances of the game's dice", job, flags);
    for (CLI::App* command : {checking, listing, reckoning}) {
        command->add_flag("--json", job.json, "Answers in JSON");
    }
    CLI::App* previewing =
        add_command(program, "preview", "Shows a game in a browser, and follows its files", job, flags);
    previewing->add_option("--port", job.port, "Where to listen; 0 for any that is free")->check(CLI::Range(0, 65535));
    previewing->add_flag("!--no-open", job.open_browser, "Only prints the address");
    std::string kind;
    std::string folder;
    CLI::App* starting = program.add_subcommand("new", "Writes a small game to start from");
    starting->add_option("KIND", kind, "cards, counters, wargame, handout, or a shipped game")->required();
    starting->add_option("FOLDER", folder, "Where to put it")->required();
    CLI::App* calibrating = program.add_subcommand("calibrate", "Writes a two-sided page that measures a printer");
    calibrating->add_option("-o,--output", flags.output, "The folder to write into (default: out)")->type_name("DIR");
    calibrating->add_option("--lang", job.load.language, "The language to print in")->type_name("CODE");
    calibrating->add_option("--set", flags.assignments, "Tries a setting, such as print.scale_x=0.98")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    add_print_flags(*calibrating, job, flags);
    const CLI::App* describing = program.add_subcommand("reference", "Prints every key of a game file, as Markdown");
    const CLI::App* outlining = program.add_subcommand("schema", "Prints a JSON Schema of game.toml, for editors");
    try {
        program.parse(Strings(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& fault) {
        if (fault.get_exit_code() == 0) {
            return program.exit(fault, console.out, console.err);
        }
        console.err << describe(
            Problem{Severity::error,
                    "usage",
                    {},
                    say("{0}", fault.what()),
                    say("punchboard --help lists the commands, and punchboard build --help the flags")});
        return exit_usage;
    }
    if (program.get_subcommands().empty()) {
        console.err << program.help();
        return exit_usage;
    }
    if (describing->parsed() || outlining->parsed()) {
        console.out << (describing->parsed() ? game_reference() : game_json_schema() + "\n");
        return exit_done;
    }
    complete(job, flags, share);
    const std::map<const CLI::App*, int (*)(const Job&, const Console&)> commands{
        {building, build}, {checking, check},     {listing, list},
        {reckoning, odds}, {previewing, preview}, {calibrating, calibrate}};
    return starting->parsed() ? start_game(kind, to_path(folder), job, console)
                              : commands.at(program.get_subcommands().front())(job, console);
}

} // namespace pb
