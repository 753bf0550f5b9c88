// Working out a formula. A function asks for each argument that it needs, so `if` works out only one branch.
#pragma once

#include "model/expression/expression.h"

namespace pb {

/// Thrown once a fault has been reported, so that it causes no others.
struct AbandonedFormula {};

class Call {
public:
    /// `own` is where the whole formula stands. It differs from `scope` only within a total.
    Call(const Expression& expression, const Scope& scope, const Scope& own, bool decimal_comma)
        : expression_(&expression), scope_(&scope), own_(&own), decimal_comma_(decimal_comma) {}

    [[nodiscard]] Value result() const;

    [[nodiscard]] std::size_t size() const { return expression_->arguments.size(); }
    [[nodiscard]] Value value(std::size_t n) const { return of(expression_->arguments[n]).result(); }
    [[nodiscard]] std::string text(std::size_t n) const { return value(n).text; }
    [[nodiscard]] bool truth(std::size_t n) const { return value(n).is_true(); }
    /// A blank is 0.
    [[nodiscard]] double number(std::size_t n) const { return number_of(value(n), n); }
    [[nodiscard]] double number_of(const Value& found, std::size_t n) const;
    /// A number that is not 0.
    [[nodiscard]] double divisor(std::size_t n) const;
    /// A whole number, zero or more.
    [[nodiscard]] std::size_t count(std::size_t n) const;
    /// For an argument that is not worked out: its mistyped fields are still reported.
    void skip(std::size_t n) const;

    [[nodiscard]] Value give_number(double number) const;
    [[nodiscard]] Value give_text(std::string words) const;
    [[nodiscard]] Value give_truth(bool holds) const;
    /// For a text that is about to be made.
    void check_length(double bytes) const;
    [[noreturn]] void fail(Message message, Message hint) const;

    [[nodiscard]] Call of(const Expression& other) const { return {other, *scope_, *own_, decimal_comma_}; }
    [[nodiscard]] Call within(const Scope& other) const { return {*expression_, other, *own_, decimal_comma_}; }
    [[nodiscard]] const Expression& expression() const { return *expression_; }
    [[nodiscard]] const Scope& scope() const { return *scope_; }

private:
    [[nodiscard]] Value field_in(const Scope& seen) const;
    [[nodiscard]] const Fields& own_row() const;

    const Expression* expression_;
    const Scope* scope_;
    const Scope* own_;
    bool decimal_comma_;
};

// `sum(table, value, test)` and `count(table, test)`.
Value sum_of_rows(const Call& call);
Value count_of_rows(const Call& call);

} // namespace pb
