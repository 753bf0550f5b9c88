#include "load/text_styles.h"

#include "load/options/keywords.h"

namespace pb {

static void declare(Options& options, NamedStyle& style) {
    options.title("`[style.NAME]`");
    style.name = options.table().key;
    options.add("words", style.words, types::values, "",
                "Keywords, which have this style wherever they stand whole, in text with `markup`. Case counts.");
    options.add("colour", style.colour, types::colour_or_clear, "", "Of the letters, and of black icons.");
    options.add("font", style.font, types::value, "", "A family name.");
    options.add("size", style.size, types::extent, "", "The type size. A percentage is of the text's own.");
    options.add("weight", style.weight, types::choice(font_weights), "", "The nearest that the family has.");
    options.add("italic", style.italic, types::flag, "", "Italic type.");
    options.add("small_caps", style.small_caps, types::flag, "false",
                "Small capitals: the font's own, if it has them.");
    options.add("underline", style.underline, types::flag, "false", "A line under the words.");
    options.add("raised", style.raised, types::flag, "false", "Smaller, and above the line.");
}

const Schema& style_schema() { return schema_of<NamedStyle>(); }

void read_text_styles(const GameOptions& options, const Loading& loading) {
    Game& game = loading.game;
    for (const Node& table : options.styles->items) {
        game.styles.push_back(read_options<NamedStyle>(table, loading.reader()));
    }
    for (const Node& entry : options.replacements->items) {
        // An emoji is typed with or without the mark that asks for colour.
        const std::string code = replaced(entry.key, "\uFE0F", "");
        if (code.empty() || !entry.is_value()) {
            loading.problems.error("bad-value", entry.key_place, say("a replacement is a code and one text"),
                                   say("write {0}", R"("%n" = "\n")"));
        } else {
            game.replacements.push_back({code, value_of(entry)});
        }
    }
    std::ranges::stable_sort(game.replacements, std::greater<>(),
                             [](const Replacement& one) { return one.code.size(); });
}

} // namespace pb
