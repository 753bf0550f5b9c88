// Texts, numbers, flags and colours.
#include "load/options/types.h"

namespace pb {
namespace {

constexpr double largest_number = 1e6;
constexpr double largest_count = 1e9;

std::optional<std::vector<const Node*>> single_values(const Node& node, const Asked& asked) {
    if (node.is_table() || !std::ranges::all_of(node.items, &Node::is_value)) {
        return asked.reject(node, say(R"(write {0} = ["...", "..."])", asked.key));
    }
    return node.each();
}

std::optional<std::vector<Value>> parse_values(const Node& node, const Type<std::vector<Value>>&, const Asked& asked) {
    std::vector<Value> all;
    for (const Node* item : single_values(node, asked).value_or(std::vector<const Node*>{})) {
        all.push_back(value_of(*item));
    }
    return all;
}

std::optional<std::vector<Phrase>> parse_phrases(const Node& node, const Type<std::vector<Phrase>>&,
                                                 const Asked& asked) {
    std::vector<Phrase> all;
    for (const Node* item : single_values(node, asked).value_or(std::vector<const Node*>{})) {
        all.push_back(phrase_of(*item, asked.reader));
    }
    return all;
}

std::optional<std::vector<NamedPhrase>> parse_named_phrases(const Node& node, const Type<std::vector<NamedPhrase>>&,
                                                            const Asked& asked) {
    std::vector<NamedPhrase> all;
    all.reserve(node.items.size());
    for (const Node& entry : node.items) {
        all.push_back({entry.key, phrase_of(entry, asked.reader)});
    }
    return all;
}

std::optional<Allowed> parse_allowed(const Node& node, const Type<Allowed>&, const Asked& asked) {
    Allowed all;
    for (const Node* code : single_values(node, asked).value_or(std::vector<const Node*>{})) {
        const auto one = Allowed::of(folded(code->text));
        if (!one) {
            asked.reader.problems.error(
                "bad-value", code->place, say("no warning or note has the code {0}", shown(*code)),
                did_you_mean(code->text, allowable_codes())
                    .value_or(say("punchboard check --json gives each problem's code; an error cannot be allowed")));
        }
        all |= one.value_or(Allowed{});
    }
    return all;
}

std::optional<bool> parse_flag(const Node& node, const Type<bool>&, const Asked& asked) {
    const std::string word = folded(node.text);
    if (!is_one_of(word, "true false yes no 1 0")) {
        return asked.reject(node, say("write {0} = true", asked.key));
    }
    return is_one_of(word, "true yes 1");
}

template <class T>
std::optional<T> within_range(double number, const Node& node, const Type<T>& type, const Asked& asked) {
    if (number >= type.least && number <= type.most) {
        return static_cast<T>(number);
    }
    asked.reader.problems.error("bad-value", node.place,
                                say("{0} must lie from {1} to {2}, and {3} does not", asked.key,
                                    short_number(type.least), short_number(type.most), shown(node)),
                                say(type.hint));
    return std::nullopt;
}

std::optional<double> parse_any_number(const Node& node, const Type<double>& type, const Asked& asked) {
    if (const auto number = number_in(node)) {
        return within_range(*number, node, type, asked);
    }
    return asked.reject(node, say("write digits only, such as 2 or 0.5"));
}

std::optional<int> parse_any_count(const Node& node, const Type<int>& type, const Asked& asked) {
    const auto number = trimmed(node.text).empty() ? 0 : number_in(node);
    if (number && *number == std::floor(*number) && (*number >= 0 || type.least > 0)) {
        return within_range(*number, node, type, asked);
    }
    return asked.reject(node, say("write 0, 1, 2 and so on"));
}

std::optional<Colour> colour_in(const Node& node, Problems& problems) {
    if (trimmed(node.text).empty() || is_one_of(folded(node.text), "none transparent")) {
        return std::nullopt;
    }
    const auto colour = parse_colour(node.text);
    if (!colour) {
        const auto guess = did_you_mean(
            node.text, split("black white grey red green blue yellow orange purple brown pink gold navy", ' '));
        problems.error("bad-colour", node.place, say("{0} is not a colour", shown(node)),
                       guess.value_or(say(R"(write six hex digits, such as "#24508f", or a name, such as "white")")));
    }
    return colour.value_or(black);
}

} // namespace

const Node& Subtree::operator*() const {
    static const Node nothing;
    return node != nullptr ? *node : nothing;
}

RowSource row_source_named(const Value& name) {
    RowSource source{name};
    if (const std::size_t dot = name.text.rfind('.'); dot != std::string::npos) {
        const std::string written = folded(name.text.substr(dot + 1));
        const auto* part = find_named(board_parts, written);
        source.of_board = {name.text.substr(0, dot), written,
                           part != nullptr ? std::optional(part->value) : std::nullopt};
    }
    return source;
}

namespace types {

constexpr Type<std::string> text{
    forms::text, [](const Node& node, const auto&, const Asked&) { return std::optional(node.text); }, true};
constexpr Type<Value> value{
    forms::text, [](const Node& node, const auto&, const Asked&) { return std::optional(value_of(node)); }, true};
constexpr Type<Value> component{forms::component, value.parse, true};
constexpr Type<std::vector<Value>> values{forms::texts, parse_values, true};
constexpr Type<Phrase> phrase{
    forms::text,
    [](const Node& node, const auto&, const Asked& asked) { return std::optional(phrase_of(node, asked.reader)); },
    true};
constexpr Type<std::vector<Phrase>> phrases{forms::texts, parse_phrases, true};
constexpr Type<std::vector<NamedPhrase>> named_phrases{forms::table, parse_named_phrases};
constexpr Type<RowSource> row_source{
    forms::text,
    [](const Node& node, const auto&, const Asked&) { return std::optional(row_source_named(value_of(node))); }, true};

constexpr Type<Allowed> allowed{forms::texts, parse_allowed};

constexpr Type<bool> flag{{"true or false", sentence("{0} must be true or false, not {1}"), Holds::flag}, parse_flag};
constexpr Type<double> number{.form = forms::number,
                              .parse = parse_any_number,
                              .least = -largest_number,
                              .most = largest_number,
                              .hint = sentence("write a smaller number")};
constexpr Type<double> share{.form = {"a number from 0 to 1", sentence("{0} must be a number from 0 to 1, not {1}")},
                             .parse = parse_any_number,
                             .most = 1,
                             .hint = sentence("write a share such as 0.5")};
constexpr Type<int> count{.form = forms::count,
                          .parse = parse_any_count,
                          .parses_blank = true,
                          .most = largest_count,
                          .hint = sentence("write a smaller number")};

Type<double> number_from(double least, double most, Sentence<0> hint) {
    return {.form = forms::number, .parse = parse_any_number, .least = least, .most = most, .hint = hint};
}

Type<int> count_from(int least, int most, Sentence<0> hint) {
    return {forms::count, parse_any_count, true, nullptr, {}, 1.0 * least, 1.0 * most, hint};
}

constexpr Type<std::optional<Colour>> colour{forms::colour,
                                             [](const Node& node, const auto&, const Asked& asked) {
                                                 return std::make_optional(colour_in(node, asked.reader.problems));
                                             },
                                             true};
constexpr Type<Colour> colour_or_clear{forms::colour,
                                       [](const Node& node, const auto&, const Asked& asked) {
                                           return std::optional(
                                               colour_in(node, asked.reader.problems).value_or(white.faded(0)));
                                       },
                                       true};

Type<Subtree> subtree(const Form& form, SchemaOf inner) {
    return {form, [](const Node& node, const auto&, const Asked&) { return std::optional(Subtree{&node}); }, true,
            inner};
}

} // namespace types

} // namespace pb
