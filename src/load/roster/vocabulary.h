#pragma once

// What the game's languages call a roster's columns and values.
#include "load/loading.h"

namespace pb {

/// The words `heading_KEY`, `unit_KEY` and `colour_KEY` of every language of the game, so that one table serves
/// whichever is printed. A word may list several names, with commas.
class Vocabulary {
public:
    explicit Vocabulary(const Loading& loading);

    /// The KEY of the word with that prefix which has this name, or a blank.
    [[nodiscard]] std::string meaning(std::string_view prefix, std::string_view name) const;
    /// As `as_spoken` gives them, for every word that starts so.
    [[nodiscard]] Strings names(std::string_view prefix, std::string_view key = {}) const;
    /// What the game's first language calls a column, for a message.
    [[nodiscard]] std::string heading(std::string_view key) const;
    /// One for each meaning, as it is spelt.
    [[nodiscard]] Strings usual_names(std::string_view prefix) const;

private:
    struct Term {
        std::string word;
        std::string name;
        std::string spoken;
    };

    void add(const Node& words);

    std::vector<Term> terms_;
};

} // namespace pb
