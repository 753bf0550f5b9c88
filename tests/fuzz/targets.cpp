#include "fuzz/targets.h"

#include "base/quantity.h"
#include "input/encoding.h"
#include "input/iconify.h"
#include "input/outline.h"
#include "input/tiled.h"
#include "input/toml.h"
#include "input/word/word.h"
#include "input/workbook/number_format.h"
#include "input/workbook/workbook.h"
#include "layout/markup.h"
#include "load/options/type.h"
#include "picture/cairo_svg.h"
#include "picture/image.h"

namespace pb::fuzz {
namespace {

std::size_t feed_table(const Source& source, Problems& problems) {
    auto records = read_csv(source, problems);
    return records ? make_table(std::move(*records), {}, problems).value_or(Table{}).rows.items.size() : 0;
}

/// A zip's checksums would stop every change, so the parts are also given loose: each starts with a form feed and its
/// name on a line.
std::string loose_part(const std::string& bytes, const std::string& name) {
    const std::size_t at = bytes.find('\f' + name + '\n');
    const std::size_t start = at + name.size() + 2;
    return at == std::string::npos ? "" : bytes.substr(start, bytes.find('\f', start) - start);
}

XmlLoader loose_loader(const std::string& bytes) {
    return [&bytes](const std::string& name, pugi::xml_document& into) {
        const std::string part = loose_part(bytes, name);
        return static_cast<bool>(into.load_buffer(part.data(), part.size()));
    };
}

std::size_t feed_word(const std::string& bytes, Problems& problems) {
    std::size_t read = read_word(bytes, "text", problems).value_or(WordText{}).blocks.size();
    report_failure({}, problems, [&] {
        const WordParts parts{loose_loader(bytes), [&](const std::string& name) { return loose_part(bytes, name); }};
        read += read_word_parts(parts, "parts", problems).blocks.size();
    });
    return read;
}

std::size_t feed_workbook(const std::string& bytes, Problems& problems) {
    std::size_t read = read_workbook(bytes, "book", {}, problems).value_or(Records{}).rows.size();
    const XmlLoader load = loose_loader(bytes);
    for (const auto sheets_of : {xlsx_sheets, ods_sheets}) {
        try {
            for (const Worksheet& sheet : sheets_of(load)) {
                read += sheet.read().cells.size();
            }
        } catch (const Failure&) {
            ++read;
        }
    }
    const NumberFormat format(bytes.substr(0, 40));
    return read + format.shown(45292.75).size() + format.shown(-0.5).size();
}

std::size_t feed_tiled(const Source& source, Problems& problems) {
    const IconSet set = source->text.starts_with('{') ? read_icon_set(source, problems).value_or(IconSet{}) : IconSet{};
    return set.svg("a").size() + read_tiled(
                                     source, [&](const std::string&) { return source; }, problems)
                                     .value_or(TiledMap{})
                                     .layers.size();
}

std::size_t feed_text(const Source& source, Problems& problems) {
    const std::string& text = source->text;
    std::size_t read = read_markdown(source, problems).size() + parse_svg_path(text).value_or(Path{}).verbs.size();
    read += read_plain_text(source, problems).size();
    for (const Node& value : read_toml(source, problems).value_or(Node{}).items) {
        read += static_cast<std::size_t>(place_within(value, value.text.size() / 2).line);
    }
    return read + (parse_length(text) || parse_dimensions(text) || Grid{}.parse_id(text) ||
                           Grid{.numbering = {true}}.parse_id(text)
                       ? 1
                       : 0);
}

std::size_t feed_template(const Source& source, Problems& problems) {
    static const Game game = [] {
        Game styled;
        styled.styles.emplace_back().name = "k";
        styled.styles.back().words = {{"red"}};
        styled.replacements = {{"%n", {"\n"}}, {"%k", {"<k>"}}};
        return styled;
    }();
    static Problems unused;
    static const Toolbox tools(game, "", unused);
    const Workshop workshop(tools, problems);
    const Fields fields{{{"a", {"red"}}}};
    const Lookups lookups{{"a", {{"red", {{{"b", {"#123"}}}}}}}};
    const std::string& text = source->text;
    return phrase_of(Node::of_text("", text, {source}), {problems})({&fields, &lookups, &problems}).text.size() +
           with_hanging_bullets(parse_markup({text}, black, workshop), {{"•"}}).size() +
           read_cairo_svg(text).value_or(Picture{}).items.size() + (parse_colour(text) ? 1 : 0);
}

std::size_t feed_formula(const Source& source, Problems& problems) {
    Game game;
    Rows& deck = game.tables.emplace_back();
    deck.owner = "deck";
    deck.items = {{{{{"name", value_of("Żubr")}, {"cost", value_of("2")}}}, 3},
                  {{{{"name", value_of("")}, {"cost", value_of("0")}}}}};
    deck.renumber();
    const Phrase phrase = phrase_of(Node::of_text("", "{=" + source->text + "}", {source}), {problems});
    std::size_t read = phrase.uses().named.size();
    for (const Row& row : deck.items) {
        read += phrase(game.scope(problems).with(row.fields)).text.size();
    }
    return read;
}

} // namespace

std::size_t feed(const std::string& target, const std::string& bytes) {
    Problems problems;
    const Source source = traced_source("input", bytes, decode_text(bytes).value_or(DecodedText{}));
    std::size_t read = target == "table"      ? feed_table(source, problems)
                       : target == "workbook" ? feed_workbook(bytes, problems)
                       : target == "word"     ? feed_word(bytes, problems)
                       : target == "tiled"    ? feed_tiled(source, problems)
                       : target == "formula"  ? feed_formula(source, problems)
                       : target == "template" ? feed_template(source, problems)
                                              : feed_text(source, problems);
    for (const Problem& problem : problems.sorted()) {
        read += describe(problem, {}).empty() ? 0 : 1;
    }
    return read;
}

} // namespace pb::fuzz
