// A formula cut into its names, numbers, texts and signs.
#pragma once

#include "base/message.h"

namespace pb {

struct Token {
    enum class Kind { number, text, word, bracketed, sign, end };

    Kind kind = Kind::end;
    std::string text;       ///< without its quotation marks or brackets; of a sign, the usual one
    std::size_t offset = 0; ///< in the text that holds the formula

    [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::sign && text == sign; }
    [[nodiscard]] bool is_word(std::string_view word) const { return kind == Kind::word && folded(text) == word; }
};

/// Thrown for the first mistake in a formula.
struct FormulaMistake {
    std::size_t offset = 0;
    Message message;
    Message hint;
};

/// From `offset` up to the closing brace, which is the last token.
std::vector<Token> tokens_of(std::string_view text, std::size_t offset);

} // namespace pb
