#include "input/workbook/format_code.h"

#include "base/quantity.h"
#include "input/spans.h"

#include <algorithm>
#include <array>

namespace pb {
namespace {

class FormatScanner {
public:
    explicit FormatScanner(std::string_view code) : rest_(code) {
        while (!rest_.empty()) {
            next();
        }
    }

    std::vector<FormatSection> sections{1};

private:
    using Kind = FormatToken::Kind;

    std::string take(std::size_t bytes) {
        std::string taken(rest_.substr(0, bytes));
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::string take_character() { return take(first_character_bytes(rest_)); }
    std::string take_until(char closer) {
        std::string inside = take(rest_.find(closer));
        take(1);
        return inside;
    }
    void add(Kind kind, std::string text) { sections.back().tokens.push_back({kind, std::move(text)}); }

    /// Anything else in brackets is a colour.
    void add_bracket(const std::string& inside) {
        const std::string lower = lower_case(inside);
        const std::size_t signs = std::min(inside.find_first_not_of("<>="), inside.size());
        if (is_one_of(lower, "h hh m mm s ss")) {
            add(Kind::elapsed, replaced(lower, "m", "n"));
        } else if (inside.starts_with('$')) { // a currency's sign, and its country
            add(Kind::literal, inside.substr(1, inside.find('-') - 1));
        } else if (const auto bound = signs > 0 ? parse_number(inside.substr(signs)) : std::nullopt) {
            sections.back().condition = {inside.substr(0, signs), *bound};
        }
    }

    bool take_word() {
        constexpr std::array<std::pair<std::string_view, Kind>, 13> words{{{"general", Kind::general},
                                                                           {"am/pm", Kind::half_day},
                                                                           {"a/p", Kind::half_day},
                                                                           {"e+", Kind::exponent},
                                                                           {"e-", Kind::exponent},
                                                                           {"0", Kind::digit},
                                                                           {"#", Kind::digit},
                                                                           {"?", Kind::digit},
                                                                           {".", Kind::point},
                                                                           {",", Kind::comma},
                                                                           {"%", Kind::percent},
                                                                           {"/", Kind::slash},
                                                                           {"@", Kind::text}}};
        const auto word = std::ranges::find_if(words, [&](const auto& one) {
            return lower_case(rest_.substr(0, one.first.size())) == one.first && (rest_.front() & 0x80) == 0;
        });
        if (word != words.end()) {
            add(word->second, take(word->first.size()));
        }
        return word != words.end();
    }

    void next() {
        if (take_word()) {
            return;
        }
        if (const std::string letter = lower_case(rest_.substr(0, 1)); is_one_of(letter, "y m d h s")) {
            add(Kind::date, lower_case(take(rest_.find_first_not_of(letter + upper_case(letter)))));
            return;
        }
        const std::string character = take_character();
        if (character == ";") {
            sections.emplace_back();
        } else if (character == "\"") {
            add(Kind::literal, take_until('"'));
        } else if (character == "[") {
            add_bracket(take_until(']'));
        } else if (character == "\\") {
            add(Kind::literal, take_character());
        } else if (character == "_" || character == "*") { // room for a character, or a filling with it
            take_character();
            add(Kind::literal, character == "_" ? " " : "");
        } else {
            add(Kind::literal, character);
        }
    }

    std::string_view rest_;
};

/// An m means minutes after hours, or before seconds.
void mark_minutes(FormatSection& section) {
    std::vector<FormatToken*> parts;
    for (FormatToken& token : section.tokens) {
        if (token.kind == FormatToken::Kind::date || token.kind == FormatToken::Kind::elapsed) {
            parts.push_back(&token);
        }
    }
    for (std::size_t n = 0; n < parts.size(); ++n) {
        const bool in_time = (n > 0 && parts[n - 1]->text.starts_with('h')) ||
                             (n + 1 < parts.size() && parts[n + 1]->text.starts_with('s'));
        if (in_time && is_one_of(parts[n]->text, "m mm")) {
            parts[n]->text = replaced(parts[n]->text, "m", "n");
        }
    }
}

} // namespace

bool FormatCondition::holds_for(double value) const {
    if (value == bound) {
        return comparison.find('=') != std::string::npos;
    }
    return comparison.find(value < bound ? '<' : '>') != std::string::npos;
}

bool FormatSection::has(FormatToken::Kind kind) const {
    return std::ranges::find(tokens, kind, &FormatToken::kind) != tokens.end();
}

bool FormatSection::is_date() const {
    return has(FormatToken::Kind::date) || has(FormatToken::Kind::elapsed) || has(FormatToken::Kind::half_day);
}

std::vector<FormatSection> parse_format_code(std::string_view code) {
    std::vector<FormatSection> sections = FormatScanner(code).sections;
    std::ranges::for_each(sections, mark_minutes);
    return sections;
}

} // namespace pb
