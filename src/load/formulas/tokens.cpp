#include "load/formulas/tokens.h"

#include "base/limits.h"

#include <array>

namespace pb {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// With those that programmers type, and those that Word puts in place of what was typed. Longer ones come first.
constexpr std::array<Spelling, 24> formula_signs{
    {{"<=", "<="}, {">=", ">="}, {"<>", "<>"}, {"!=", "<>"}, {"==", "="}, {"≤", "<="}, {"≥", ">="}, {"≠", "<>"},
     {"×", "*"},   {"÷", "/"},   {"−", "-"},   {"–", "-"},   {";", ","},  {",", ","},  {"+", "+"},  {"-", "-"},
     {"*", "*"},   {"/", "/"},   {"&", "&"},   {"=", "="},   {"<", "<"},  {">", ">"},  {"(", "("},  {")", ")"}}};

constexpr std::array<Spelling, 7> quotation_marks{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"„", "”"}, {"”", "”"}, {"‘", "’"}, {"«", "»"}}};

template <std::size_t count>
const Spelling* spelling_at(const std::array<Spelling, count>& all, std::string_view rest) {
    const auto found = std::ranges::find_if(all, [&](const Spelling& one) { return rest.starts_with(one.first); });
    return found != all.end() ? &*found : nullptr;
}

class Tokeniser {
public:
    Tokeniser(std::string_view text, std::size_t offset) : text_(text), at_(offset), opening_(offset) {}

    Token next() {
        while (at_ < text_.size() && trimmed(character()).empty()) {
            at_ += character().size();
        }
        const std::size_t start = at_;
        const std::string_view rest = text_.substr(at_);
        if (rest.empty()) {
            throw FormulaMistake{opening_, say("this formula is not closed"), say("end it with {0}", "}")};
        }
        if (rest.front() == '}') {
            return {Token::Kind::end, "}", start};
        }
        if (const Spelling* sign = spelling_at(formula_signs, rest)) {
            at_ += sign->first.size();
            return {Token::Kind::sign, std::string(sign->second), start};
        }
        if (const Spelling* marks = spelling_at(quotation_marks, rest)) {
            return {Token::Kind::text, enclosed(*marks), start};
        }
        if (rest.front() == '[') {
            return {Token::Kind::bracketed, enclosed({"[", "]"}), start};
        }
        return word();
    }

private:
    [[nodiscard]] std::string_view character() const {
        std::size_t end = at_ + 1;
        while (end < text_.size() && !starts_character(text_[end])) {
            ++end;
        }
        return text_.substr(at_, end - at_);
    }

    /// The closing mark, doubled, stands for itself.
    std::string enclosed(Spelling marks) {
        const std::size_t start = at_;
        const std::string_view closer = marks.second;
        std::string inside;
        for (at_ += marks.first.size();; at_ += closer.size()) {
            const std::size_t end = text_.find(closer, at_);
            if (end == std::string_view::npos) {
                throw FormulaMistake{start, say("this {0} is not closed", marks.first), say("end it with {0}", closer)};
            }
            inside += text_.substr(at_, end - at_);
            at_ = end + closer.size();
            if (!text_.substr(at_).starts_with(closer)) {
                return inside;
            }
            inside += closer;
        }
    }

    Token word() {
        const std::size_t start = at_;
        const auto belongs = [](std::string_view one) {
            const std::u32string letter = characters(one);
            return one == "_" || one == "." || (letter.size() == 1 && is_alphanumeric(letter.front()));
        };
        while (at_ < text_.size() && belongs(character())) {
            at_ += character().size();
        }
        if (at_ == start) {
            throw FormulaMistake{start, say("{0} means nothing in a formula", in_quotes(character())),
                                 character() == "{"
                                     ? say("within a formula, write a field's name without braces")
                                     : say("put a text in quotation marks, and an unusual name in [brackets]")};
        }
        const std::string typed(text_.substr(start, at_ - start));
        const bool is_number = typed.find_first_not_of("0123456789.") == std::string::npos;
        return {is_number ? Token::Kind::number : Token::Kind::word, typed, start};
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t opening_;
};

} // namespace

std::vector<Token> tokens_of(std::string_view text, std::size_t offset) {
    Tokeniser tokeniser(text, offset);
    std::vector<Token> tokens;
    do {
        tokens.push_back(tokeniser.next());
        if (tokens.size() > limits::formula_tokens) {
            throw FormulaMistake{tokens.back().offset, say("this formula passes the limit of 1,000 parts"),
                                 say("give some of it a name of its own under fields")};
        }
    } while (tokens.back().kind != Token::Kind::end);
    return tokens;
}

} // namespace pb
