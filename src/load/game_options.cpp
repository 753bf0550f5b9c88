#include "load/game_options.h"

#include "load/board/terrains.h"
#include "load/board/themes.h"
#include "load/components/component.h"
#include "load/components/rows.h"
#include "load/document/document.h"
#include "load/document/figures.h"
#include "load/expectations.h"
#include "load/odds.h"
#include "load/options/keywords.h"
#include "load/play.h"
#include "load/scenarios.h"
#include "load/templates.h"
#include "load/text_styles.h"

namespace pb {

namespace {

constexpr double least_resolution = 10;

std::optional<Point> parse_back_offset(const Node& node, const Type<Point>&, const Asked& asked) {
    const auto offset = types::point_mm.read(node, asked);
    if (offset && std::max(std::abs(offset->x), std::abs(offset->y)) > paper_margin) {
        asked.reader.problems.error("bad-value", node.place, say("a back can be moved by 5 mm at most"),
                                    say("check that the printer prints at 100%, and on which edge it turns the sheet"));
    }
    return offset;
}

/// A table that is read even if it was left out, since its options have defaults.
template <class T> void add_table(Options& options, std::string_view key, T& member, std::string_view help) {
    Node nothing;
    nothing.place = options.place();
    member = read_options<T>(nothing, options.reader());
    options.add(key, member, types::table_of<T>(), "", help);
}

} // namespace

static void declare(Options& options, PrintOptions& own) {
    PrintSettings& print = own.settings;
    const auto stretch = types::number_from(
        0.9, 1.1, sentence("a printer that is further off is fitting the page, so choose actual size"));
    options.title("`[print]`");
    declare_sheet(options, own.sheet);
    options.add("duplex", print.duplex, types::choice(duplex_words), "long",
                "The edge on which the sheet is turned over, or `fold`, or `none` for no backs.");
    options.add("bleed", own.bleed, types::length_mm, "0", "How far each piece's background runs past its cut.");
    options.add("ink", print.ink, types::choice(ink_words), "full",
                "`low` drops large fills; `mono` is black on white.");
    options.add("scale_x", print.scale.x, stretch, "1",
                "How much the printer stretches a page across, as `calibrate` shows. Pages are corrected for it.");
    options.add("scale_y", print.scale.y, stretch, "1", "Likewise, down.");
    options.add("back_offset", print.back_offset, Type<Point>{forms::point, parse_back_offset, true}, "",
                "Moves every back right and down, by 5 mm at most, for a printer that drifts.");
    options.add("ink_limit", print.ink_limit, types::number_from(100, 400, sentence("it is per cent, such as 300")),
                "300", "With `--cmyk`, the most of the four inks together that the press takes, in per cent.");
}

static void declare(Options& options, Cover& cover) {
    options.title("`[cover]`");
    cover.place = options.place();
    options.add("colour", cover.colour, types::colour, "#24364f", "Of the title's band and the headings.");
    options.add("font", cover.font, types::phrase, "Roboto Slab", "Of the title and the headings.");
    options.add("image", cover.image, types::value, "",
                "A picture under the title. Without it, some of the game's own parts are shown.");
    options.add("text", cover.text, types::phrase, "", "A paragraph about the game, with markup.");
    options.add("needs", cover.needs, types::phrase, "", "What players must find for themselves, such as dice.");
}

static void declare(Options& options, Museum& museum) {
    options.title("`[museum]`");
    options.add("name", museum.name, types::value, "", "Above the title of every document.");
    options.add("logo", museum.logo, types::value, "", "An image beside the title.");
    options.add("address", museum.address, types::text, "", "A line at the foot of the page.");
    options.add("colour", museum.colour, types::colour, "", "Of bands and headings.");
    options.add("font", museum.font, types::phrase, "", "Of headings.");
}

static void declare(Options& options, LandmarkType& landmark) {
    options.title("`[landmark.NAME]`");
    options.allow_others();
    landmark.name = options.table().key;
    options.add("name", landmark.title, types::text, "", "In the legend.");
    options.add("file", landmark.file, types::value, "", "Its picture.");
}

double pixel_stated_in(const Node& tree) {
    const auto resolution = number_in(tree["resolution"]);
    return resolution ? mm_per_inch / std::max(*resolution, least_resolution) : 0;
}

void declare(Options& options, GameOptions& game) {
    constexpr Form lookups{"a table", sentence("{0} must be a table, not {1}"), Holds::lookups};
    const auto named = [](SchemaOf schema) { return types::subtree(forms::named_tables, schema); };
    const auto any_table = types::subtree(forms::table);
    // These shape the draft, or are found in it in the order in which they were written.
    Subtree elsewhere;
    std::vector<Value> earlier;
    int format = 0;
    double resolution = 0;
    std::string encoding;

    options.title("The top of `game.toml`");
    options.add("format", format, types::count, "1", "The version of the file format.");
    options.add("title", game.title, types::text, "", "The game's name. Without it, the folder's name is used.");
    options.add("subtitle", game.subtitle, types::text, "", "A line under the title.");
    options.add("credits", game.credits, types::text, "", "Who made the game.");
    options.add("languages", earlier, types::values, "", "Language codes. The first is the default.");
    options.add("encoding", encoding, types::text, "",
                "Of the game's text files that are not Unicode, such as `Windows-1250`. Without it, that is guessed.");
    options.add("include", earlier, types::values, "",
                "Stock names or paths of files to build on. Later ones override earlier ones.");
    options.add("resolution", resolution,
                types::number_from(least_resolution, 10'000, sentence("it is pixels to an inch, such as 300")), "",
                "How many `px` make an inch, for lengths taken from another tool.");
    options.add("allow", game.allowed, types::allowed, "",
                "The codes of warnings and notes that the game is not to raise.");
    add_table(options, "print", game.print, "Paper and printer settings.");
    options.add("fields", game.fields, any_table, "", "Fields that every template can use.");
    options.add("lookup", game.lookups, types::subtree(lookups), "",
                "`[lookup.NAME]`: entries that `{NAME.key}` reads.");
    options.add("icons", game.icons, any_table, "", "Image files by name, for `:name:` in text and for image layers.");
    options.add("icon_sets", game.icon_sets, types::values, "",
                "Iconify JSON files, whose icons are then known by name.");
    options.add("style", game.styles, named(style_schema), "",
                "`[style.NAME]`: the look of keywords, and of text marked `<NAME>`.");
    options.add("replace", game.replacements, any_table, "",
                "What to print in place of a code in a text, with markup.");
    options.add("words", game.words, any_table, "", "Replacements for the words that the program prints.");
    options.add("template", game.templates, named(template_schema), "", "`[template.NAME]`: layouts.");
    for (const KindOfComponent& kind : kinds_of_component()) {
        options.add(kind.name, elsewhere, named(kind.schema), "", kind.help);
    }
    options.add("table", elsewhere, named(schema_of<RowOptions>), "",
                "`[table.NAME]`: rows that others take `from`, and that are not printed themselves.");
    options.add("terrain", game.terrains, named(terrain_schema), "",
                "`[terrain.NAME]`: kinds of ground. Also a lookup.");
    options.add("landmark", game.landmarks, types::list_of<LandmarkType>(forms::named_tables), "",
                "`[landmark.NAME]`: kinds of landmark.");
    options.add("theme", game.themes, named(theme_schema), "", "`[theme.NAME]`: the colours of a map.");
    options.add("scenario", game.scenarios, named(scenario_schema), "",
                "`[scenario.NAME]`: a way to play, with a kit of its own.");
    options.add("campaign", game.campaigns, named(campaign_schema), "",
                "`[campaign.NAME]`: what several scenarios share.");
    add_table(options, "cover", game.cover, "The first page of `kit.pdf`.");
    options.add("expect", game.expectations, types::subtree(forms::tables, expectation_schema), "",
                "`[[expect]]`: facts that `check` holds the game to.");
    options.add("odds", game.odds, named(odds_schema), "", "`[odds.NAME]`: a way that dice decide things.");
    options.add("play", game.play, types::subtree(forms::table, play_schema), "",
                "The rules by which `playtest` plays a battle.");
    options.add("layout", elsewhere, named(document_schema), "", "`[layout.NAME]`: keys that several documents share.");
    options.add("figure", game.figures, named(figure_schema), "",
                "`[figure.NAME]`: a picture that documents place by name.");
    add_table(options, "museum", game.museum, "Whose documents these are.");
}

} // namespace pb
