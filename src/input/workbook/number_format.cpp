// Which section of a format code a value takes, and who writes its sign.
#include "input/workbook/number_format.h"

#include "base/strings.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

struct ChosenSection {
    const FormatSection* section = nullptr;
    bool implies_sign = false; ///< only negative numbers reach it, so it shows their sign in its own way
};

bool takes_only_negatives(const FormatCondition& condition) {
    return !condition.holds_for(0) && condition.bound <= 0 && !condition.holds_for(1);
}

/// Without conditions, the sections are for positive numbers, negative ones and zero.
ChosenSection choose_section(const std::vector<FormatSection>& sections, double value) {
    const FormatSection& first = sections.front();
    if (sections.size() == 1 && !first.condition) {
        return {&first};
    }
    const FormatCondition positive =
        first.condition.value_or(FormatCondition{sections.size() == 2 && !sections[1].condition ? ">=" : ">"});
    if (positive.holds_for(value)) {
        return {&first, takes_only_negatives(positive)};
    }
    if (sections.size() == 1) {
        return {};
    }
    if (sections.size() == 2 && !sections[1].condition) {
        return {&sections[1], positive.comparison.starts_with('>') && positive.bound <= 0};
    }
    if (const FormatCondition negative = sections[1].condition.value_or(FormatCondition{"<"});
        negative.holds_for(value)) {
        return {&sections[1], takes_only_negatives(negative)};
    }
    return {sections.size() > 2 ? &sections[2] : nullptr};
}

std::string without_padding(std::string_view text) {
    std::string result(trimmed(text));
    result.erase(std::unique(result.begin(), result.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                 result.end());
    return result;
}

} // namespace

NumberFormat::NumberFormat(std::string_view code) {
    constexpr std::size_t longest_code = 255;
    constexpr std::size_t text_section = 3;
    Sections all{parse_format_code(code.empty() || code.size() > longest_code ? "General" : code), {}};
    all.numbers.resize(std::min(all.numbers.size(), text_section + 1));
    if (all.numbers.size() > text_section || all.numbers.back().has(FormatToken::Kind::text)) {
        all.text = std::move(all.numbers.back());
        all.numbers.pop_back();
    }
    if (all.numbers.empty()) {
        all.numbers = parse_format_code("General");
    }
    sections_ = std::make_shared<const Sections>(std::move(all));
}

std::string NumberFormat::shown(double value, bool from_1904) const {
    const auto [section, implies_sign] = choose_section(sections_->numbers, value);
    if (section == nullptr) {
        return NumberFormat("").shown(value);
    }
    if (section->is_date()) {
        const auto date = format_date(implies_sign ? std::abs(value) : value, *section, from_1904);
        return date ? without_padding(*date) : NumberFormat("").shown(value);
    }
    const std::string size = format_number(std::abs(value), *section);
    // What rounds to nothing loses its sign, except as a fraction.
    const bool keeps_sign = section->has(FormatToken::Kind::slash) || size != format_number(0, *section);
    const bool signed_here = value < 0 && !implies_sign && keeps_sign;
    return (signed_here ? "-" : "") + without_padding(size);
}

std::string NumberFormat::shown_text(const std::string& text) const {
    // A section without @ would hide the text, which is more often a slip than a wish.
    if (text.empty() || !sections_->text || !sections_->text->has(FormatToken::Kind::text)) {
        return text;
    }
    std::string result;
    for (const FormatToken& token : sections_->text->tokens) {
        result += token.kind == FormatToken::Kind::text ? text : token.text;
    }
    return result;
}

bool NumberFormat::is_date() const { return sections_->numbers.front().is_date(); }

} // namespace pb
