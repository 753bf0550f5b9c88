#include "load/formulas/parser.h"

#include "load/formulas/tokens.h"
#include "load/options/types.h"
#include "model/expression/expression.h"

namespace pb {
namespace {

/// From those that bind least. `not` stands before its operand, and the rest between two.
constexpr std::array<std::string_view, 7> operator_ranks{"or", "and", "not", "= <> < <= > >=", "&", "+ -", "* /"};
constexpr std::size_t rank_of_not = 2;
constexpr std::size_t rank_of_comparison = 3;

/// What spreadsheets call the things that have other names here.
constexpr std::array<Keyword<std::string_view>, 9> spreadsheet_names{{{"substitute", "replace"},
                                                                      {"concat", "&"},
                                                                      {"concatenate", "&"},
                                                                      {"countif", "count"},
                                                                      {"sumif", "sum"},
                                                                      {"ifs", "if"},
                                                                      {"int", "floor"},
                                                                      {"rounddown", "floor"},
                                                                      {"roundup", "ceiling"}}};

const Function* function_named(std::string_view name) {
    for (const std::span<const Function> all : {operators(), named_functions()}) {
        if (const Function* found = find_named(all, name)) {
            return found;
        }
    }
    return nullptr;
}

class FormulaParser {
public:
    FormulaParser(std::string_view text, std::vector<Token> tokens, std::function<Place(std::size_t)> place_of)
        : text_(text), tokens_(std::move(tokens)), place_of_(std::move(place_of)) {}

    Expression whole() {
        Expression all = operation(0);
        if (peek().kind != Token::Kind::end) {
            throw unexpected();
        }
        return all;
    }

private:
    [[nodiscard]] const Token& peek() const { return tokens_[at_]; }
    const Token& take() { return tokens_[peek().kind == Token::Kind::end ? at_ : at_++]; }

    [[nodiscard]] bool at_operator_of(std::size_t rank) const {
        return (peek().kind == Token::Kind::sign || peek().kind == Token::Kind::word) &&
               is_one_of(folded(peek().text), operator_ranks.at(rank));
    }

    /// For a token that stands where an operator belongs.
    [[nodiscard]] FormulaMistake unexpected() const {
        const Token& token = peek();
        const Token& before = tokens_[at_ - 1];
        Message hint = say("put an operator before it: & joins texts");
        if (token.kind == Token::Kind::word && before.kind == Token::Kind::word) {
            hint = say("put a name with spaces in brackets, as in {0}", "[" + before.text + " " + token.text + "]");
        } else if (token.is(",") && before.kind == Token::Kind::number) {
            hint = say("in a formula, write a decimal point");
        } else if (token.is(")") || token.is(",")) {
            hint = say("remove it, or check the brackets before it");
        }
        return {token.offset, say("{0} cannot stand here", in_quotes(token.text)), std::move(hint)};
    }

    [[nodiscard]] Expression call_of(const Token& name) const {
        return {.kind = Expression::Kind::call, .place = place_of_(name.offset), .function = function_named(name.text)};
    }

    Expression operation(std::size_t rank) {
        if (rank == operator_ranks.size()) {
            return operand();
        }
        if (rank == rank_of_not && at_operator_of(rank)) {
            Expression negation = call_of(take());
            negation.arguments.push_back(operation(rank));
            return negation;
        }
        Expression left = operation(rank + 1);
        for (bool first = true; rank != rank_of_not && at_operator_of(rank); first = false) {
            if (rank == rank_of_comparison && !first) {
                throw FormulaMistake{peek().offset, say("one comparison cannot follow another"),
                                     say("write {0}", "1 < cost and cost < 5")};
            }
            Expression both = call_of(take());
            both.arguments.push_back(std::move(left));
            both.arguments.push_back(operation(rank + 1));
            left = std::move(both);
        }
        return left;
    }

    Expression operand() {
        const Token& token = take();
        if (token.is("-")) {
            Expression negative = call_of(token);
            negative.arguments.push_back(operand());
            return negative;
        }
        if (token.is("(")) {
            open_bracket(token);
            Expression inner = operation(0);
            close_bracket(token);
            return inner;
        }
        if (token.kind == Token::Kind::sign || token.kind == Token::Kind::end) {
            throw FormulaMistake{token.offset, say("a value is missing before {0}", in_quotes(token.text)),
                                 say("write a number, a field's name, or a text in quotation marks")};
        }
        if (token.kind == Token::Kind::word && peek().is("(")) {
            return function_call(token);
        }
        return single_value(token);
    }

    void open_bracket(const Token& bracket) {
        if (++depth_ > limits::nesting) {
            throw FormulaMistake{bracket.offset, say("brackets are nested deeper than the limit of 64"),
                                 say("give some of it a name of its own under fields")};
        }
    }

    void close_bracket(const Token& opening) {
        if (peek().kind == Token::Kind::end) {
            throw FormulaMistake{opening.offset, say("this {0} is not closed", "("), say("end it with {0}", ")")};
        }
        if (!peek().is(")")) {
            throw unexpected();
        }
        take();
        --depth_;
    }

    [[nodiscard]] Expression single_value(const Token& token) const {
        using Kind = Expression::Kind;
        const Place place = place_of_(token.offset);
        if (token.kind == Token::Kind::number && !parse_number(token.text)) {
            throw FormulaMistake{token.offset, say("{0} is not a number", in_quotes(token.text)),
                                 say("write digits only, such as 2 or 0.5")};
        }
        if (token.kind == Token::Kind::number || token.kind == Token::Kind::text) {
            return {Kind::constant, place, {token.text, {}, parse_number(token.text)}};
        }
        if (token.is_word("true") || token.is_word("false")) {
            return {Kind::constant, place, {folded(token.text), {}, token.is_word("true") ? 1 : 0}};
        }
        constexpr std::string_view own = "row.";
        const std::string name = folded(token.text);
        if (!name.starts_with(own)) {
            return {.kind = Kind::field, .place = place, .field = reference_to(token.text)};
        }
        if (is_one_of(name, "row.number row.total")) {
            return {name == "row.number" ? Kind::row_number : Kind::row_total, place};
        }
        return {.kind = Kind::own_field, .place = place, .field = reference_to(name.substr(own.size()))};
    }

    Expression function_call(const Token& name) {
        Expression call = call_of(name);
        if (call.function == nullptr) {
            const auto* other = find_named(spreadsheet_names, name.text);
            throw FormulaMistake{name.offset, say("there is no function {0}", in_quotes(name.text)),
                                 other != nullptr ? say("did you mean {0}?", in_quotes(other->value))
                                                  : suggestion(name.text, names_in(named_functions()))};
        }
        const Function& function = *call.function;
        const Token& bracket = take();
        open_bracket(bracket);
        if (function.reads_table) {
            read_table_of(call, name);
        } else if (!peek().is(")")) {
            call.arguments.push_back(operation(0));
        }
        while (peek().is(",")) {
            take();
            call.arguments.push_back(operation(0));
        }
        if (function.reads_table) {
            in_total_ = false;
            call.written = text_.substr(name.offset, peek().offset - name.offset);
        }
        close_bracket(bracket);
        if (call.arguments.size() < function.least || call.arguments.size() > function.most) {
            throw FormulaMistake{name.offset,
                                 call.arguments.size() < function.least
                                     ? say("{0} needs more values in its brackets", in_quotes(name.text))
                                     : say("{0} has too many values in its brackets", in_quotes(name.text)),
                                 say("write {0}", function.example)};
        }
        return call;
    }

    void read_table_of(Expression& call, const Token& name) {
        if (std::exchange(in_total_, true)) {
            throw FormulaMistake{name.offset, say("a sum or a count cannot stand within another"),
                                 say("give some of it a name of its own under fields")};
        }
        const Token& table = take();
        if (table.kind == Token::Kind::sign || table.kind == Token::Kind::end || table.kind == Token::Kind::number ||
            !(peek().is(",") || peek().is(")") || peek().kind == Token::Kind::end)) {
            throw FormulaMistake{table.offset, say("{0} starts with the name of a table", in_quotes(name.text)),
                                 say("write {0}; put a name with a hyphen in [brackets]", call.function->example)};
        }
        call.table = row_source_named({table.text, place_of_(table.offset)});
    }

    std::string_view text_;
    std::vector<Token> tokens_;
    std::function<Place(std::size_t)> place_of_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool in_total_ = false;
};

} // namespace

ParsedFormula parse_formula(std::string_view text, std::size_t offset,
                            const std::function<Place(std::size_t)>& place_of, Problems& problems) {
    std::size_t close = std::min(text.find('}', offset), text.size() - 1);
    try {
        std::vector<Token> tokens = tokens_of(text, offset + formula_opening.size());
        close = tokens.back().offset;
        return {{std::make_shared<const Expression>(FormulaParser(text, std::move(tokens), place_of).whole())},
                close + 1};
    } catch (const FormulaMistake& mistake) {
        problems.error("bad-formula", place_of(std::min(mistake.offset, text.size() - 1)), mistake.message,
                       mistake.hint);
        return {{}, close + 1};
    }
}

} // namespace pb
