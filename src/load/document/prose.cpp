#include "load/document/prose.h"

#include "input/outline.h"
#include "input/word/word.h"
#include "load/document/figures.h"
#include "load/document/typography.h"
#include "load/formulas/parser.h"

namespace pb {

LiveValue read_live_value(const std::string& text, const Place& place) {
    using Fact = LiveValue::Fact;
    static constexpr std::array<Keyword<Fact>, 4> facts{
        {{"count", Fact::count}, {"title", Fact::title}, {"columns", Fact::columns}, {"rows", Fact::rows}}};
    const std::size_t open = text.find('[');
    const std::size_t close = text.find("].", open);
    const std::size_t dot = close != std::string::npos ? close + 1 : text.rfind('.');

    LiveValue live;
    live.place = place;
    live.field = reference_to(text);
    live.steps = text.empty() ? Strings{""} : split(text, '.');
    if (live.steps.size() == 3) {
        live.entry_key = reference_to(live.steps.front() + "." + live.steps.back());
    }
    live.source = row_source_named({text.substr(0, std::min(open, dot)), place});
    if (close != std::string::npos) {
        live.picks = read_picks(std::string_view(text).substr(open + 1, close - open - 1));
    }
    const std::string last = text.substr(dot + 1);
    live.column = reference_to(last);
    if (const auto* fact = find_named(facts, last)) {
        live.fact = fact->value;
    }
    return live;
}

std::pair<LiveValue, std::size_t> read_live_formula(const std::string& text, const Place& place,
                                                    const Loading& loading) {
    const auto place_of = [&](std::size_t offset) {
        Place within = place;
        within.column += static_cast<int>(character_count(std::string_view(text).substr(0, offset)));
        return within;
    };
    ParsedFormula parsed = parse_formula(text, 0, place_of, loading.problems);
    parsed.calculation.decimal_comma = loading.decimal_comma;
    LiveValue live;
    live.place = place;
    live.steps = {text.substr(1, parsed.end - 2)};
    live.formula = std::move(parsed.calculation);
    return {std::move(live), parsed.end};
}

namespace {

/// Markdown takes a picture with a space in its brackets for plain text.
void warn_of_lost_picture(const Inline& run, const Source& source, Problems& problems) {
    if (run.code || run.text.find("](", run.text.find("![")) == std::string::npos) {
        return;
    }
    const std::size_t typed = source->text.find("![", run.offset);
    if (typed != std::string::npos && (typed == 0 || source->text[typed - 1] != '\\')) {
        problems.warning(
            "bad-picture", place_at(source, typed), say("this picture will be printed as text"),
            say(R"(write options in quotation marks, and a name with spaces in <>: ![Map](<old map.png> "wide"))"));
    }
}

/// Some versions of md4c take a table whose rule has fewer than three dashes to a cell for a paragraph.
void warn_of_lost_table(const Inline& run, const Source& source, Problems& problems) {
    const auto holds = [&](std::string_view rule) { return run.text.find(rule) != std::string::npos; };
    if (!run.code && std::ranges::any_of(std::array{"|-|", "|--|", "|:-", "| - |", "| -- |"}, holds)) {
        problems.warning("bad-table", place_in(source, run.offset), say("this table will be printed as text"),
                         say("leave an empty line above it, and write |---|---| under its heading"));
    }
}

/// In any case, since Word gives a paragraph a capital by itself.
bool opens_with(const Block& block, std::string_view words) {
    return block.kind == Block::Kind::paragraph && !block.text.empty() && !block.text.front().code &&
           block.text.front().picture.empty() && lower_case(block.text.front().text).starts_with(words);
}

Passage::Kind kind_of(const Block& block) {
    using Kind = Passage::Kind;
    switch (block.kind) {
    case Block::Kind::heading: return Kind::heading;
    case Block::Kind::list: return Kind::list;
    case Block::Kind::item: return Kind::item;
    case Block::Kind::quote: return Kind::quote;
    case Block::Kind::table: return Kind::table;
    case Block::Kind::row: return Kind::row;
    case Block::Kind::cell: return Kind::cell;
    case Block::Kind::rule: return Kind::rule;
    case Block::Kind::code: return Kind::code;
    case Block::Kind::paragraph: break;
    }
    if (opens_with(block, "{answer}") ||
        (opens_with(block, "{answer ") && block.text.front().text.find('}') != std::string::npos)) {
        return Kind::answer;
    }
    if (block.text.size() == 1 && opens_with(block, "{") &&
        is_one_of(lower_case(block.text.front().text), "{page} {column}")) {
        return opens_with(block, "{page}") ? Kind::page_break : Kind::column_break;
    }
    return Kind::paragraph;
}

class ProseReader {
public:
    ProseReader(Source source, const Loading& loading)
        : source_(std::move(source)), loading_(&loading), typography_(loading.game) {}

    Passage read(Block block) {
        Passage passage{kind_of(block), block.number, {}, Place{source_}};
        passage.marker = std::move(block.marker);
        for (Block& child : block.children) {
            passage.children.push_back(read(std::move(child)));
        }
        if (!block.text.empty()) {
            passage.place = place_in(source_, block.text.front().offset);
        } else if (!passage.children.empty()) {
            passage.place = passage.children.front().place;
        }

        if (passage.kind == Passage::Kind::cell) {
            passage.align =
                std::array{Align::left, Align::centre, Align::right}.at(static_cast<std::size_t>(block.number));
        } else if (passage.kind == Passage::Kind::answer) {
            passage.number = take_answer_lines(block.text.front().text, passage.place);
        } else if (passage.kind == Passage::Kind::page_break || passage.kind == Passage::Kind::column_break) {
            block.text.clear();
        }
        typography_.start_again();
        for (const Inline& run : block.text) {
            if (!run.picture.empty() && passage.kind != Passage::Kind::paragraph) {
                loading_->problems.warning("left-out", place_in(source_, run.offset),
                                           say("a picture in a heading, an answer or a table's cell is left out"),
                                           say("put it in a paragraph of its own"));
            }
            passage.text.push_back(run.picture.empty() ? words_of(run) : picture_of(run));
        }
        return passage;
    }

private:
    /// Of "{answer 3} The text", which is left with just the text.
    int take_answer_lines(std::string& text, const Place& place) const {
        constexpr int usual = 2;
        constexpr int most = 50;
        constexpr std::size_t start = std::string_view("{answer").size();
        const std::size_t close = text.find('}');
        const std::string number(trimmed(text.substr(start, close - start)));
        const int count = number.empty() ? usual : parse_count(number).value_or(-1);
        if (count < 0 || count > most) {
            loading_->problems.error("bad-value", place,
                                     say("an answer has from 0 to 50 lines, not {0}", in_quotes(number)),
                                     say("write {answer 3}, and then the answer for the teacher's copy"));
        }
        text.erase(0, close + 1);
        return std::clamp(count, 0, most);
    }

    Run words_of(const Inline& typed) {
        warn_of_lost_picture(typed, source_, loading_->problems);
        Run run{{}, typed.bold, typed.italic, typed.code, typed.link, {}, place_in(source_, typed.offset)};
        warn_of_lost_table(typed, source_, loading_->problems);
        if (typed.code) {
            run.parts.emplace_back(typed.text);
            return run;
        }
        const std::string& text = typed.text;
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t open = std::min(text.find('{', at), text.size());
            const std::size_t close = text.find('}', open);
            const bool doubled = text.compare(open, 2, "{{") == 0;
            std::string words = typography_.of(replaced(text.substr(at, open - at), "}}", "}"));
            if (doubled || close == std::string::npos) {
                run.parts.emplace_back(open < text.size() ? words + "{" : words);
                at = open + (doubled ? 2 : 1);
                continue;
            }
            const std::string reference = text.substr(open + 1, close - open - 1);
            run.parts.emplace_back(std::move(words));
            if (reference.starts_with('=')) {
                const Place place = place_in(source_, typed.offset, "{" + reference);
                auto [live, length] = read_live_formula(text.substr(open), place, *loading_);
                run.parts.emplace_back(std::move(live));
                typography_.pass_a_word();
                at = open + length;
                continue;
            }
            if (const std::string name = lower_case(reference);
                name.starts_with("answer ") && parse_count(name.substr(name.find(' ') + 1))) {
                loading_->problems.error("bad-value", place_in(source_, typed.offset, "{" + reference),
                                         say("an answer cannot stand within a paragraph or a table"),
                                         say("start a new paragraph with it"));
                at = close + 1;
                continue;
            }
            run.parts.emplace_back(read_live_value(reference, place_in(source_, typed.offset, "{" + reference)));
            typography_.pass_a_word();
            at = close + 1;
        }
        return run;
    }

    Run picture_of(const Inline& typed) {
        typography_.start_again();
        Run run = words_of(typed);
        typography_.start_again();
        Illustration illustration =
            read_illustration(typed.embedded ? "" : typed.picture, typed.options, run.place, loading_->reader());
        illustration.asked.embedded = typed.embedded;
        run.picture = std::make_shared<const Illustration>(std::move(illustration));
        return run;
    }

    Source source_;
    const Loading* loading_;
    Typography typography_;
};

std::optional<WordText> read_blocks_of(const Value& name, const Loading& loading) {
    Problems& problems = loading.problems;
    const auto path = loading.files().find(node_of(name), problems);
    if (!path) {
        return std::nullopt;
    }
    const std::string extension = extension_of(*path);
    if (is_one_of(extension, ".docx .docm .dotx .doc .odt .rtf")) { // the last three, to be told how to save them
        const auto bytes = read_bytes(*path, name.place, problems);
        return bytes ? read_word(*bytes, *path, problems) : std::nullopt;
    }
    const Source source = loading.files().read_text(*path, name.place, problems, "", loading.game.language);
    if (!source) {
        return std::nullopt;
    }
    return WordText{source, extension == ".txt" ? read_plain_text(source, problems) : read_markdown(source, problems)};
}

} // namespace

void read_prose(const Value& name, const Loading& loading, Document& document) {
    if (auto text = read_blocks_of(name, loading)) {
        document.sources.push_back(text->source);
        ProseReader reader(text->source, loading);
        for (Block& block : text->blocks) {
            document.passages.push_back(reader.read(std::move(block)));
        }
    }
}

} // namespace pb
