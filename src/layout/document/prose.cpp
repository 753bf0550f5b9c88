#include "layout/document/setting.h"

#include "base/quantity.h"
#include "layout/markup.h"
#include "rules/check.h"

#include <utility>

namespace pb {
namespace {

/// `{terrain.wood.defence}`, `{deck.count}`, `{units[infantry].attack}`, or any field.
std::string live_value(const std::string& reference, const Place& place, const Setting& setting) {
    const Game& game = setting.studio->game();
    Problems& problems = setting.studio->problems();
    const std::size_t open = reference.find('[');
    const std::size_t close = reference.find("].", open);
    const Strings steps = split(reference, '.');
    const bool is_field = setting.scope->find(folded(reference)) != nullptr ||
                          (setting.scope->find(folded(steps.front())) != nullptr &&
                           (steps.size() == 1 || game.component(steps.front()) == nullptr ||
                            game.tree["lookup"].find(steps.front()) != nullptr));
    if (const Node* lookup = game.tree["lookup"].find(steps.front());
        !is_field && steps.size() == 3 && lookup != nullptr && open == std::string::npos) {
        const Node entry = nested({}, Node::of_text(steps[0], steps[1], place));
        return resolve(steps[0] + "." + steps[2], place, setting.scope->with(entry), problems).text;
    }
    if (close == std::string::npos && (is_field || steps.size() < 2 || is_one_of(steps.front(), "game word print"))) {
        return resolve(reference, place, *setting.scope, problems).text;
    }
    const std::size_t dot = close != std::string::npos ? close + 1 : reference.rfind('.');
    const Node name = Node::of_text("", reference.substr(0, std::min(open, dot)), place);
    const std::string field = reference.substr(dot + 1);
    if (const Component* component = game.component(name.text); component != nullptr && close == std::string::npos) {
        const auto* board = std::get_if<Board>(&component->content);
        if (field == "count") {
            return std::to_string(component->count());
        }
        if (field == "title") {
            return component->title;
        }
        if (board != nullptr && is_one_of(field, "columns rows")) {
            return std::to_string(field == "rows" ? board->grid.rows : board->grid.columns);
        }
    }
    const Node where = close != std::string::npos
                           ? selector_of(reference.substr(open + 1, close - open - 1), name, game, problems)
                           : Node{};
    if (close != std::string::npos && where.items.empty()) {
        return "";
    }
    if (const Component* owner = game.component(steps.front());
        close == std::string::npos && steps.size() == 3 && owner != nullptr && owner->rows() != nullptr) {
        problems.error("bad-value", place, "a row is picked in brackets",
                       "write {" + steps[0] + "[" + steps[1] + "]." + steps[2] + "}");
        return "";
    }
    const auto subjects = subjects_of(name, where, game, problems);
    const Scope outer = game.scope();
    std::set<std::string> values;
    int count = 0;
    for (const Counted& subject : subjects.value_or(std::vector<Counted>{})) {
        count += subject.count;
        values.insert(field == "count" ? "" : resolve(field, place, outer.with(subject.fields), problems).text);
    }
    if (subjects && values.size() != 1) {
        problems.error(values.empty() ? "no-match" : "ambiguous", place,
                       values.empty() ? "no row of " + in_quotes(name.text) + " matches"
                                      : "the rows differ in " + in_quotes(field) + ": " +
                                            in_quotes(joined({values.begin(), values.end()}, ", ")),
                       "pick the rows in brackets, such as {units[side=poles,type=infantry].attack}");
    }
    return field == "count" ? std::to_string(count) : values.empty() ? "" : *values.begin();
}

/// `before` is the character that the text follows.
std::string typographic(const std::string& typed, char32_t& before, const Game& game) {
    const std::u32string marks = characters(game.word("quotes") + "\"\"");
    const bool french = game.language.starts_with("fr");
    const std::u32string text = characters(
        replaced(replaced(replaced(replaced(replaced(typed, "---", "—"), "--", "–"), " - ", " – "), " – ", "\u00A0– "),
                 "...", "…"));
    std::string result;
    for (std::size_t n = 0; n < text.size(); before = text[n++]) {
        const bool opens = std::u32string_view(U" \n\u00A0([—").find(before) != std::u32string_view::npos;
        const bool ends_word = n + 1 == text.size() || text[n + 1] == ' ' || text[n + 1] == '"';
        const bool in_number =
            before >= '0' && before <= '9' && n + 3 < text.size() &&
            std::ranges::all_of(text.substr(n + 1, 3), [](char32_t c) { return c >= '0' && c <= '9'; });
        if (text[n] == '"') {
            result += opens ? utf8(marks[0]) + (french ? "\u00A0" : "") : (french ? "\u00A0" : "") + utf8(marks[1]);
        } else if (text[n] == U'–' && before >= '0' && before <= '9' && !ends_word) { // a range stays on one line
            result += "–\u2060";
        } else if (text[n] == '\'') {
            result += opens && !french ? "‘" : "’";
        } else if (french && !opens && ends_word &&
                   std::u32string_view(U";:!?").find(text[n]) != std::u32string_view::npos && before != '!' &&
                   before != '?') {
            result += "\u00A0" + utf8(text[n]);
        } else {
            result += text[n] == ' ' && in_number ? "\u00A0" : utf8(text[n]);
        }
    }
    return result;
}

/// A value is printed as it stands in the data.
std::string filled(const Inline& run, const Source& source, char32_t& before, const Setting& setting) {
    std::string result;
    for (std::size_t at = 0; at < run.text.size();) {
        const std::size_t open = std::min(run.text.find('{', at), run.text.size());
        const std::size_t close = run.text.find('}', open);
        result += typographic(replaced(run.text.substr(at, open - at), "}}", "}"), before, setting.studio->game());
        if (run.text.compare(open, 2, "{{") == 0 || close == std::string::npos) {
            result += open < run.text.size() ? "{" : "";
            at = open + (run.text.compare(open, 2, "{{") == 0 ? 2 : 1);
            continue;
        }
        const std::string reference = run.text.substr(open + 1, close - open - 1);
        result += live_value(reference, place_in(source, run.offset, "{" + reference), setting);
        before = 'x';
        at = close + 1;
    }
    return result;
}

/// Markdown takes a picture with a space in its brackets for plain text.
void warn_of_lost_picture(const Inline& run, const Source& source, Problems& problems) {
    const std::size_t open = run.code ? std::string::npos : run.text.find("![");
    const std::size_t typed = source->text.find("![", run.offset);
    if (run.text.find("](", open) != std::string::npos && typed != std::string::npos &&
        (typed == 0 || source->text[typed - 1] != '\\')) {
        problems.warning(
            "bad-picture", place_at(source, typed), "this picture will be printed as text",
            R"(write options in quotation marks, and a name with spaces in <>: ![Map](<old map.png> "wide"))");
    }
}

/// Paper cannot be clicked, so a link also shows its address.
std::string shown_address(const std::string& link) {
    const std::size_t start = link.find("://");
    std::string address = start != std::string::npos ? link.substr(start + 3) : replaced(link, "mailto:", "");
    return address.ends_with('/') ? address.substr(0, address.size() - 1) : address;
}

} // namespace

Panel Setting::set(const Spans& spans, const TextStyle& style, double width, const Place& place) const {
    TextBlock block = studio->type().set(spans, style, {width, any_height});
    if (std::exchange(block.overflows, false)) {
        (overflows != nullptr ? *overflows : studio->problems())
            .warning("text-overflow", place, "a word here is wider than its " + short_number(width) + " mm",
                     "shorten it, or give it more room");
    }
    studio->report(block, place, "this paragraph");
    return {std::move(block.picture), {width, block.size.height}};
}

Node selector_of(const std::string& text, const Node& rows_name, const Game& game, Problems& problems) {
    Node where;
    where.place = rows_name.place;
    for (const std::string& part : split(text, ',')) {
        const std::size_t equals = part.find('=');
        const std::string value(trimmed(equals == std::string::npos ? part : part.substr(equals + 1)));
        std::string key = equals == std::string::npos ? "" : folded(part.substr(0, equals));
        const auto subjects = key.empty() ? subjects_of(rows_name, {}, game, problems) : std::nullopt;
        for (const Counted& subject : subjects.value_or(std::vector<Counted>{})) {
            const auto field = std::ranges::find(subject.fields.items, folded(value),
                                                 [](const Node& cell) { return folded(cell.text); });
            key = key.empty() && field != subject.fields.items.end() ? field->key : key;
        }
        if (!key.empty()) {
            where.set(Node::of_text(key, value, rows_name.place)).key_place = rows_name.place;
        } else if (subjects) {
            problems.error("no-match", rows_name.place,
                           "no row of " + in_quotes(rows_name.text) + " has " + in_quotes(value),
                           "compare it with the rows in this language, which punchboard list --json shows");
        }
    }
    return where;
}

Spans spans_of(const Inlines& text, const Source& source, const Setting& setting) {
    Spans spans;
    char32_t before = ' ';
    for (const Inline& run : text) {
        warn_of_lost_picture(run, source, setting.studio->problems());
        const std::string words = run.code ? run.text : filled(run, source, before, setting);
        const bool has_icons = !run.code && std::ranges::count(words, ':') > 1 && words.find('*') == std::string::npos;
        for (Span span : has_icons ? parse_markup(words, setting.body.colour, *setting.studio) : Spans{{words}}) {
            span.bold = run.bold || run.code || !run.link.empty();
            span.italic = run.italic;
            span.link = run.link;
            spans.push_back(std::move(span));
        }
        const bool ends_link = !run.link.empty() && (&run == &text.back() || (&run + 1)->link != run.link);
        if (ends_link && words.find(shown_address(run.link)) == std::string::npos) {
            spans.push_back({" (" + shown_address(run.link) + ")", false, run.italic, {}, 1, run.link});
        }
    }
    return spans;
}

std::string plain_text(const Spans& spans) {
    std::string text;
    for (const Span& span : spans) {
        text += span.text;
    }
    return replaced(replaced(text, "\n", " "), "\u00A0", " ");
}

} // namespace pb
