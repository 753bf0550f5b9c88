#include "commands/flags.h"

#include "base/quantity.h"
#include "commands/commands.h"
#include "commands/usage.h"
#include "input/toml.h"
#include "produce/choices.h"

#include <utility>

namespace pb {
namespace {

Purpose purpose_of(const Flags& flags, const Job& job) {
    if (flags.purpose == "shop" || !job.preset.empty()) {
        return Purpose::shop;
    }
    if (flags.purpose == "cutter") {
        return Purpose::cutter;
    }
    return flags.purpose == "tts" ? Purpose::tabletop : Purpose::home;
}

} // namespace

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

} // namespace pb
