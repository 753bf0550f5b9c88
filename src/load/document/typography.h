#pragma once

// A language's own quotation marks, dashes and spaces, for what was typed on a plain keyboard.
#include "model/game.h"

namespace pb {

/// Sets the parts of one paragraph in turn, since a mark depends on what it follows.
class Typography {
public:
    explicit Typography(const Game& game);

    std::string of(const std::string& typed);

    /// What comes next follows a word that was not typed here.
    void pass_a_word() { before_ = 'x'; }
    void start_again() { before_ = ' '; }

private:
    std::string of_words(const std::string& typed);
    /// For the character at the start of `rest`.
    [[nodiscard]] std::string sign_for(std::u32string_view rest) const;

    std::u32string quotes_; ///< opening and closing
    bool french_;
    char32_t before_ = ' ';
};

} // namespace pb
