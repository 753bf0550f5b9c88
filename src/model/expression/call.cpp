#include "model/expression/call.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "model/rows.h"

namespace pb {
namespace {

using ExpressionKind = Expression::Kind;

/// Within a total, plain names are the fields of its `table`.
void gather_uses(const Expression& expression, FieldUses& uses, TableUse* table) {
    if (expression.kind == ExpressionKind::field && table != nullptr) {
        table->fields.push_back(expression.field.root());
    } else if (expression.kind == ExpressionKind::field || expression.kind == ExpressionKind::own_field) {
        uses.named.push_back({expression.field, expression.place});
    }
    uses.row_number = uses.row_number || expression.kind == ExpressionKind::row_number;
    const bool is_total = expression.function != nullptr && expression.function->reads_table;
    TableUse read{expression.table.name.text, {}};
    for (const Expression& argument : expression.arguments) {
        gather_uses(argument, uses, is_total ? &read : table);
    }
    if (is_total) {
        uses.tables.push_back(std::move(read));
    }
}

} // namespace

Value Call::result() const {
    switch (expression_->kind) {
    case ExpressionKind::field: return field_in(*scope_);
    case ExpressionKind::own_field: return field_in(*own_);
    case ExpressionKind::row_number: return whole_number(own_row().number);
    case ExpressionKind::row_total: return whole_number(own_row().total);
    case ExpressionKind::call: return expression_->function->work_out(*this);
    case ExpressionKind::constant: break;
    }
    return expression_->constant;
}

Value Call::field_in(const Scope& seen) const {
    const Reference& field = expression_->field;
    Value found = resolve(field, expression_->place, seen);
    if (found.text.empty() && seen.find(field.name) == nullptr && seen.find(field.root()) == nullptr) {
        throw AbandonedFormula{};
    }
    return found;
}

const Fields& Call::own_row() const {
    const Fields* row = own_->row();
    if (row == nullptr) {
        fail(say("there is no row here to have a number"), say("use it in a template, or in a component's fields"));
    }
    return *row;
}

double Call::number_of(const Value& found, std::size_t n) const {
    if (!found.number && !found.blank()) {
        of(expression_->arguments[n])
            .fail(say("{0} is not a number", in_quotes(found.text)),
                  say("correct it, or test it first with isnumber; to join texts, write &"));
    }
    return found.number.value_or(0);
}

double Call::divisor(std::size_t n) const {
    const double found = number(n);
    if (found == 0) {
        fail(say("this divides by zero"), say("correct the row, or test for it, as in {0}", "if(b = 0, 0, a / b)"));
    }
    return found;
}

std::size_t Call::count(std::size_t n) const {
    const Value found = value(n);
    const auto whole = as_count(parse_number(full_number(number_of(found, n))));
    if (!whole) {
        of(expression_->arguments[n])
            .fail(say("{0} is not a whole number, zero or more", in_quotes(found.text)),
                  say("write {0}", expression_->function->example));
    }
    return static_cast<std::size_t>(*whole);
}

void Call::skip(std::size_t n) const {
    const Call skipped = of(expression_->arguments[n]);
    const Expression& argument = skipped.expression();
    if (argument.kind == ExpressionKind::field || argument.kind == ExpressionKind::own_field) {
        const Scope& seen = argument.kind == ExpressionKind::field ? *scope_ : *own_;
        if (seen.find(argument.field.root()) == nullptr && seen.find(argument.field.name) == nullptr) {
            seen.report_unknown(argument.field.root(), argument.place);
        }
    }
    for (std::size_t inner = 0; inner < skipped.size() && !argument.function->reads_table; ++inner) {
        skipped.skip(inner);
    }
}

Value Call::give_number(double number) const {
    constexpr double largest = 1e15; // beyond which whole numbers are no longer exact
    if (!(std::abs(number) < largest)) {
        fail(say("this gives a number that is too large"), say("keep numbers under 15 digits"));
    }
    std::string digits = full_number(number);
    std::ranges::replace(digits, '.', decimal_comma_ ? ',' : '.');
    return {std::move(digits), {}, number};
}

Value Call::give_text(std::string words) const {
    check_length(static_cast<double>(words.size()));
    return value_of(std::move(words));
}

Value Call::give_truth(bool holds) const { return {holds ? "true" : "false", {}, holds ? 1 : 0}; }

void Call::check_length(double bytes) const {
    if (bytes > limits::cell_characters) {
        fail(say("this gives a text longer than the limit of 100,000 characters"), say("make it shorter"));
    }
}

void Call::fail(Message message, Message hint) const {
    const Fields* row = scope_->row();
    scope_->problems->add({Severity::error,
                           "bad-formula",
                           expression_->place,
                           std::move(message),
                           std::move(hint),
                           {.label = row != nullptr ? label_of_row(*row) : Message{}}});
    throw AbandonedFormula{};
}

Value Calculation::operator()(const Scope& scope) const {
    if (!expression) {
        return {};
    }
    try {
        Value value = Call(*expression, scope, scope, decimal_comma).result();
        if (value.number && *value.number != std::floor(*value.number)) { // so that 0.1 * 30 counts as whole
            value.number = parse_number(full_number(*value.number));
        }
        return value;
    } catch (const AbandonedFormula&) {
        return {};
    }
}

void Calculation::add_uses(FieldUses& uses) const {
    if (expression) {
        gather_uses(*expression, uses, nullptr);
    }
}

} // namespace pb
