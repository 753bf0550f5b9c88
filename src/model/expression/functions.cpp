// The functions that a formula calls by name.
#include "base/limits.h"
#include "model/expression/call.h"
#include "model/game.h"

#include <array>

namespace pb {
namespace {

constexpr std::size_t any_number = limits::formula_tokens;

/// Tests and their values in turn, and perhaps a last value for when none holds.
Value chosen_branch(const Call& call) {
    std::size_t at = 0;
    while (at + 1 < call.size() && !call.truth(at)) {
        call.skip(at + 1);
        at += 2;
    }
    const std::size_t chosen = at + 1 < call.size() ? at + 1 : at;
    for (std::size_t rest = chosen + 1; rest < call.size(); ++rest) {
        call.skip(rest);
    }
    return chosen < call.size() ? call.value(chosen) : Value{};
}

/// It stops at the first that is `sought`, so that one test may guard the next.
bool any_argument_is(bool sought, const Call& call) {
    bool found = false;
    for (std::size_t n = 0; n < call.size(); ++n) {
        if (found) {
            call.skip(n);
        } else {
            found = call.truth(n) == sought;
        }
    }
    return found;
}

/// Blanks are passed over, as in a spreadsheet.
template <class Order> Value extreme(const Call& call) {
    std::optional<double> best;
    for (std::size_t n = 0; n < call.size(); ++n) {
        if (const Value value = call.value(n); !value.blank()) {
            best = std::min(best.value_or(call.number_of(value, n)), call.number_of(value, n), Order());
        }
    }
    return call.give_number(best.value_or(0));
}

/// 2.675 is a little less than that in binary, and 0.1 * 30 a little more than 3.
double without_noise(double number) {
    constexpr double fineness = 1e9;
    return std::abs(number) < fineness ? std::round(number * fineness) / fineness : number;
}

Value rounded_number(const Call& call) {
    constexpr double most_digits = 15;
    const double number = call.number(0);
    const double digits = call.size() > 1 ? std::clamp(std::trunc(call.number(1)), -most_digits, most_digits) : 0;
    const double scale = std::pow(10, digits);
    return call.give_number(std::round(without_noise(number * scale)) / scale);
}

Value remainder_of(const Call& call) {
    const double number = call.number(0);
    const double divisor = call.divisor(1);
    return call.give_number(without_noise(number - divisor * std::floor(without_noise(number / divisor))));
}

Value padded(const Call& call) {
    Value value = call.value(0);
    const std::size_t sign = value.number && value.text.starts_with('-') ? 1 : 0;
    const std::size_t width = call.count(1);
    call.check_length(static_cast<double>(width));
    return call.give_text(value.text.insert(sign, width - std::min(width, character_count(value.text) - sign), '0'));
}

Value with_replacement(const Call& call) {
    const std::string text = call.text(0);
    const std::string what = call.text(1);
    const std::string with = call.text(2);
    if (what.empty()) {
        return call.give_text(text);
    }
    double bytes = static_cast<double>(text.size());
    for (std::size_t at = text.find(what); at != std::string::npos; at = text.find(what, at + what.size())) {
        bytes += static_cast<double>(with.size()) - static_cast<double>(what.size());
    }
    call.check_length(bytes);
    return call.give_text(replaced(text, what, with));
}

Value repeated_text(const Call& call) {
    const std::string text = call.text(0);
    const std::size_t count = call.count(1);
    call.check_length(static_cast<double>(text.size()) * static_cast<double>(count));
    std::string all;
    while (all.size() < text.size() * count) {
        all += text;
    }
    return call.give_text(std::move(all));
}

template <bool from_right> Value end_of_text(const Call& call) {
    const std::u32string all = characters(call.text(0));
    const std::size_t count = std::min(call.count(1), all.size());
    std::string end;
    for (const char32_t character : all.substr(from_right ? all.size() - count : 0, count)) {
        end += utf8(character);
    }
    return call.give_text(std::move(end));
}

Value holds_part(const Call& call) {
    const std::string text = lower_case(call.text(0));
    return call.give_truth(text.find(lower_case(call.text(1))) != std::string::npos);
}

Value file_exists(const Call& call) {
    Value name = call.value(0);
    name.place = name.place.file ? name.place : call.expression().place;
    return call.give_truth(call.scope().game != nullptr && call.scope().game->has_picture(name));
}

constexpr std::array<Function, 25> all_functions{{
    {"if", 2, any_number, chosen_branch, R"(if(cost > 2, "dear", "cheap"))"},
    {"and", 1, any_number, [](const Call& call) { return call.give_truth(!any_argument_is(false, call)); }, "a and b"},
    {"or", 1, any_number, [](const Call& call) { return call.give_truth(any_argument_is(true, call)); }, "a or b"},
    {"not", 1, 1, [](const Call& call) { return call.give_truth(!call.truth(0)); }, "not rare"},
    {"isnumber", 1, 1, [](const Call& call) { return call.give_truth(call.value(0).number.has_value()); },
     "isnumber(cost)"},
    {"exists", 1, 1, file_exists, R"(exists("art/wolf.png"))"},

    {"round", 1, 2, rounded_number, "round(cost / 3, 1)"},
    {"floor", 1, 1, [](const Call& call) { return call.give_number(std::floor(without_noise(call.number(0)))); },
     "floor(cost / 2)"},
    {"ceiling", 1, 1, [](const Call& call) { return call.give_number(std::ceil(without_noise(call.number(0)))); },
     "ceiling(cost / 2)"},
    {"abs", 1, 1, [](const Call& call) { return call.give_number(std::abs(call.number(0))); }, "abs(bonus)"},
    {"mod", 2, 2, remainder_of, "mod(row.number, 2)"},
    {"min", 1, any_number, extreme<std::less<>>, "min(cost, 5)"},
    {"max", 1, any_number, extreme<std::greater<>>, "max(cost, 1)"},

    {"upper", 1, 1, [](const Call& call) { return call.give_text(upper_case(call.text(0))); }, "upper(name)"},
    {"lower", 1, 1, [](const Call& call) { return call.give_text(lower_case(call.text(0))); }, "lower(name)"},
    {"slug", 1, 1, [](const Call& call) { return call.give_text(slug_of(call.text(0))); }, "slug(name)"},
    {"pad", 2, 2, padded, "pad(row.number, 3)"},
    {"replace", 3, 3, with_replacement, R"(replace(text, "~", name))"},
    {"rept", 2, 2, repeated_text, R"(rept(":coin:", cost))"},
    {"left", 2, 2, end_of_text<false>, "left(name, 1)"},
    {"right", 2, 2, end_of_text<true>, "right(name, 1)"},
    {"len", 1, 1, [](const Call& call) { return whole_number(character_count(call.text(0))); }, "len(text)"},
    {"contains", 2, 2, holds_part, R"(contains(text, "Flying"))"},

    {"sum", 1, 2, sum_of_rows, R"(sum(deck, cost, type = "spell"))", true},
    {"count", 0, 1, count_of_rows, R"(count(deck, type = "spell"))", true},
}};

} // namespace

std::span<const Function> named_functions() { return all_functions; }

} // namespace pb
