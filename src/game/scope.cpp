#include "game/scope.h"

#include "base/colour.h"
#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

/// A stretch of a template's text: words to print as they are, or what stands between braces.
struct Token {
    std::string_view text;
    bool reference = false;
    std::size_t offset = 0;
};

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const std::size_t close = rest.find('}');
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            tokens.push_back({rest.substr(0, 1), false, at});
            at += 2;
        } else if (rest.starts_with('{') && close != std::string_view::npos) {
            tokens.push_back({rest.substr(1, close - 1), true, at});
            at += close + 1;
        } else {
            tokens.push_back({rest.substr(0, rest.find_first_of("{}", 1)), false, at});
            at += tokens.back().text.size();
        }
    }
    return tokens;
}

void report_unknown_field(std::string_view name, const Place& place, const Scope& scope, Problems& problems) {
    problems.error("unknown-field", place, "there is no field " + in_quotes(name), suggestion(name, scope.names()));
}

/// Dark enough for text on white.
Colour readable(Colour colour) { return contrast(colour, white) >= 5 ? colour : readable(mix(colour, black, 0.1)); }

std::optional<Colour> shade_of(const std::string& text, std::string_view shade) {
    const auto colour = is_one_of(shade, "ink pale dark") ? parse_colour(text) : std::nullopt;
    if (!colour) {
        return std::nullopt;
    }
    return shade == "ink" ? ink_on(*colour) : shade == "pale" ? pale(*colour) : readable(dark(*colour));
}

/// One step of `field.key`: from the value of `field` to the `key` of the entry that it names.
Node follow(const Node& value, const std::string& field, const std::string& key, bool optional, const Place& used_at,
            const Scope& scope, Problems& problems) {
    Node blank = Node::of_text("", "", used_at);
    const Node* lookup = scope.lookups->find(field);
    if (lookup == nullptr) {
        if (const auto shade = shade_of(value.text, key)) {
            return Node::of_text("", to_hex(*shade), value.place);
        }
        if (is_one_of(key, "ink pale dark")) {
            return value; // no colour: whatever wanted one will say so, at the value's place
        }
        if (!optional) {
            problems.error("unknown-lookup", used_at,
                           "there is no [lookup." + field + "] to read " + in_quotes(key) + " from",
                           "add it, with an entry for each value of " + in_quotes(field));
        }
        return blank;
    }
    if (trimmed(value.text).empty()) {
        return blank;
    }
    const Node* entry = lookup->find(value.text);
    if (entry == nullptr) {
        problems.error("unknown-entry", value.place, "[lookup." + field + "] has no entry " + in_quotes(value.text),
                       suggestion(value.text, lookup->keys()));
        return blank;
    }
    if (const Node* found = entry->find(key); found != nullptr && found->is_value()) {
        return *found;
    }
    if (key == "number") {
        return Node::of_text("", std::to_string(entry - lookup->items.data() + 1), value.place);
    }
    if (!optional) {
        problems.error("unknown-field", used_at,
                       "the entry " + in_quotes(entry->key) + " of [lookup." + field + "] has no " + in_quotes(key),
                       suggestion(key, entry->keys()));
    }
    return blank;
}

bool is_set(std::string_view text) { return !text.empty() && !is_one_of(text, "false no nie non 0"); }

bool in_range(const Node& range, const std::string& text, Problems& problems) {
    const auto number = parse_number(text);
    bool inside = number.has_value();
    for (const Node& bound : range.items) {
        const auto limit = parse_number(bound.text);
        if (!is_one_of(bound.key, "min max") || !limit) {
            problems.error("bad-value", bound.key_place,
                           "a range has the numbers min and max, not " + in_quotes(bound.key),
                           "write { min = 1, max = 3 }; put a key with a dot in quotation marks");
            return false;
        }
        inside = inside && number && (bound.key == "min" ? *number >= *limit : *number <= *limit);
    }
    return inside;
}

bool value_matches(const Node& wanted, const std::string& text, const Scope& scope, Problems& problems) {
    if (wanted.is_list()) {
        return std::ranges::any_of(wanted.items,
                                   [&](const Node& one) { return value_matches(one, text, scope, problems); });
    }
    if (wanted.is_table()) {
        return in_range(wanted, text, problems);
    }
    if (wanted.kind == Node::Kind::boolean) {
        return is_set(text) == (wanted.text == "true");
    }
    const std::string expected = folded(interpolate(wanted, scope, problems).text);
    return expected == text || (wanted.kind == Node::Kind::number && parse_number(text) == parse_number(expected));
}

} // namespace

const Node* Scope::find(std::string_view name) const {
    const Node* found = fields != nullptr ? fields->find(name) : nullptr;
    return found != nullptr || outer == nullptr ? found : outer->find(name);
}

Strings Scope::names() const {
    Strings all = fields != nullptr ? fields->keys() : Strings{};
    for (std::string& name : outer != nullptr ? outer->names() : Strings{}) {
        if (!name.starts_with("word.") && std::ranges::find(all, name) == all.end()) {
            all.push_back(std::move(name));
        }
    }
    return all;
}

Node resolve(std::string_view reference, const Place& used_at, const Scope& scope, Problems& problems) {
    const std::size_t bar = reference.find('|');
    const std::string name = folded(reference.substr(0, bar));
    const Strings steps = scope.find(name) != nullptr ? Strings{name} : split(name, '.');
    const Node* root = scope.find(steps.front());
    if (root == nullptr) {
        report_unknown_field(is_one_of(steps.front(), "game print word repeat") ? name : steps.front(), used_at, scope,
                             problems);
        return Node::of_text("", "", used_at);
    }
    Node value = *root;
    for (std::size_t n = 1; n < steps.size(); ++n) {
        value = follow(value, steps[n - 1], steps[n], bar != std::string_view::npos, used_at, scope, problems);
    }
    if (bar != std::string_view::npos && value.text.empty()) {
        return Node::of_text("", std::string(reference.substr(bar + 1)), used_at);
    }
    return value;
}

Node interpolate(const Node& value, const Scope& scope, Problems& problems) {
    if (value.text.find_first_of("{}") == std::string::npos) {
        return value;
    }
    Node result = Node::of_text(value.key, "", value.place);
    const std::vector<Token> tokens = tokens_of(value.text);
    for (const Token& token : tokens) {
        if (!token.reference) {
            result.text += token.text;
            continue;
        }
        const Node part = resolve(token.text, value.place, scope, problems);
        result.text += part.text;
        if (tokens.size() == 1 && part.place.file) {
            result.place = part.place;
        }
    }
    return result;
}

Strings fields_in(std::string_view text) {
    Strings names;
    for (const Token& token : tokens_of(text)) {
        if (token.reference) {
            names.push_back(folded(token.text.substr(0, token.text.find('|'))));
        }
    }
    return names;
}

void check_fields(const Node& value, const Scope& scope, Problems& problems) {
    for (const std::string& name : fields_in(value.text)) {
        const std::string root = name.substr(0, name.find('.'));
        if (scope.find(name) == nullptr && scope.find(root) == nullptr && root != "repeat") {
            report_unknown_field(root, value.place, scope, problems);
        }
    }
    if (value.find("fields") == nullptr && value.find("column") == nullptr) { // these bring fields of their own
        for (const Node& item : value.items) {
            check_fields(item, scope, problems);
        }
    }
}

bool matches(const Node& matcher, const Scope& scope, Problems& problems) {
    bool all = true;
    for (const Node& wanted : matcher.items) { // no short cut, so that every mistyped field is reported
        const std::string text = folded(resolve(wanted.key, wanted.key_place, scope, problems).text);
        all = value_matches(wanted, text, scope, problems) && all;
    }
    return all;
}

std::string name_of_row(const Node& row) {
    for (const char* key : {"name", "title"}) {
        if (!row[key].text.empty()) {
            return row[key].text;
        }
    }
    const auto words = std::ranges::find_if(
        row.items, [](const Node& field) { return !field.text.empty() && !parse_number(field.text); });
    return words != row.items.end() ? words->text : "";
}

std::string describe_row(const Node& row) {
    const std::string name = name_of_row(row);
    std::string text = name.empty() ? "the row" : "the row " + in_quotes(name);
    if (row.place.file) {
        text += " (" + row.place.file->path.filename().string() + ":" + std::to_string(row.place.line) + ")";
    }
    return text;
}

} // namespace pb
