#include "load/layers/layer.h"
#include "load/options/keywords.h"

namespace pb {
namespace {

constexpr std::array<Keyword<Align>, 4> text_alignments{
    {{"left", Align::left}, {"centre", Align::centre}, {"right", Align::right}, {"justify", Align::justify}}};
constexpr std::array<Keyword<VerticalAlign>, 3> vertical_alignments{
    {{"top", VerticalAlign::top}, {"middle", VerticalAlign::middle}, {"bottom", VerticalAlign::bottom}}};
constexpr std::array<Keyword<bool>, 2> shrink_words{{{"none", false}, {"shrink", true}}};
constexpr std::array<Keyword<LetterCase>, 3> letter_cases{
    {{"typed", LetterCase::typed}, {"upper", LetterCase::upper}, {"lower", LetterCase::lower}}};

} // namespace

void declare(Options& options, TextLayer& layer) {
    using namespace types;
    options.need("text", layer.text, phrase, R"("{name}")", "What it says.");
    options.add("font", layer.font, phrase, "Lato", "A family name.");
    options.add("size", layer.size, extent, "9pt", "The type size. A bare number is in mm.");
    options.add("weight", layer.weight, choice(font_weights), "normal", "The nearest that the family has.");
    options.add("italic", layer.italic, flag, "false", "Italic type.");
    options.add("colour", layer.colour, colour, "#22201c", "Of the letters.");
    options.add("align", layer.align, choice(text_alignments), "left", "Across the box.");
    options.add("valign", layer.vertical_align, choice(vertical_alignments), "top", "Down the box.");
    options.add("fit", layer.shrinks, choice(shrink_words), "none",
                "`shrink` makes the type smaller until it fits the width and the height.");
    options.add("min_size", layer.least_size, extent, "6pt", "Where shrinking stops, as printed.");
    options.add("wrap", layer.wrap, flag, "true", "`false` breaks lines only where the text does.");
    options.add("hyphenate", layer.hyphenate, flag, "",
                "Breaks words in Polish, French and English. On for justified text.");
    options.add("line_height", layer.line_height,
                number_from(0.5, 5, sentence("it is a multiple of the size, such as 1.2")), "1.2",
                "Line spacing, as a multiple of the size.");
    options.add("letter_spacing", layer.letter_spacing, shift, "0", "Extra room between letters.");
    options.add("case", layer.letter_case, choice(letter_cases), "typed", "Changes the letters' case.");
    options.add("outline", layer.outline, colour, "", "A line round the letters.");
    options.add("outline_width", layer.outline_width, types::length, "0.3", "How far that line stands out.");
    options.add("markup", layer.markup, flag, "false",
                "Reads `*italic*`, `**bold**`, `:icon:`, `<style>` and keywords.");
    options.add("paragraph_spacing", layer.paragraph_spacing, types::length, "0",
                "Extra room after each line that the text itself ends. A percentage is of the size.");
    options.add("bullet", layer.bullet, phrase, "",
                "A sign or an `:icon:` for lines that start with `-`, `*` or `•`. Those and numbered ones then hang.");
    options.add("icon_size", layer.icon_size, extent, "100%",
                "The height of icons in the text. A percentage is of the size.");
    options.add("icon_offset", layer.icon_offset, shift, "0", "Moves those icons down, or up if it is negative.");
    options.add("arc", layer.arc, shift, "0",
                "Bends it round a circle of this radius: over the top, or if negative, along the bottom. A percentage "
                "is of the box's width.");
    options.add("around", layer.around, values, "", "The names of layers that its lines keep clear of.");
    options.add("around_gap", layer.around_gap, types::length, "1", "How far clear.");
    options.add("language", layer.language, phrase, "", "The text's language, if it is not the game's.");
}

} // namespace pb
