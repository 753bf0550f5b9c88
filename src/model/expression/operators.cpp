// Arithmetic, joining and comparison.
#include "model/expression/call.h"

#include <array>

namespace pb {
namespace {

constexpr double rounding_noise = 1e-12;

/// What only binary fractions leave over is nothing, as in 0.3 - 0.1 - 0.2.
double tidy_sum(double left, double right) {
    return std::abs(left + right) < std::abs(left) * rounding_noise ? 0 : left + right;
}

Value plus(const Call& call) {
    const double left = call.number(0);
    return call.give_number(tidy_sum(left, call.number(1)));
}

Value minus(const Call& call) {
    const double left = call.number(0);
    return call.give_number(call.size() == 1 ? -left : tidy_sum(left, -call.number(1)));
}

Value times(const Call& call) {
    const double left = call.number(0);
    return call.give_number(left * call.number(1));
}

Value divided(const Call& call) {
    const double left = call.number(0);
    return call.give_number(left / call.divisor(1));
}

Value joined_texts(const Call& call) {
    const std::string left = call.text(0);
    return call.give_text(left + call.text(1));
}

/// Below zero if the left comes first. Numbers go by size, with a blank as 0, and texts by their letters in any case.
double order_of(const Call& call, bool only_equality) {
    const Value left = call.value(0);
    const Value right = call.value(1);
    const auto counts = [](const Value& one) { return one.number || one.blank(); };
    const auto is_empty_text = [&](std::size_t n) { // in `cost = ""`, a cost of 0 is not blank
        const Expression& argument = call.expression().arguments[n];
        return argument.kind == Expression::Kind::constant && argument.constant.blank();
    };
    const bool as_numbers = only_equality ? counts(left) && counts(right) && !is_empty_text(0) && !is_empty_text(1)
                                          : left.number || right.number;
    if (as_numbers) {
        const double first = call.number_of(left, 0);
        return tidy_sum(first, -call.number_of(right, 1));
    }
    return folded(left.text).compare(folded(right.text));
}

constexpr std::array<Function, 11> all_operators{{
    {"+", 2, 2, plus},
    {"-", 1, 2, minus},
    {"*", 2, 2, times},
    {"/", 2, 2, divided},
    {"&", 2, 2, joined_texts},
    {"=", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, true) == 0); }},
    {"<>", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, true) != 0); }},
    {"<", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, false) < 0); }},
    {"<=", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, false) <= 0); }},
    {">", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, false) > 0); }},
    {">=", 2, 2, [](const Call& call) { return call.give_truth(order_of(call, false) >= 0); }},
}};

} // namespace

std::span<const Function> operators() { return all_operators; }

} // namespace pb
