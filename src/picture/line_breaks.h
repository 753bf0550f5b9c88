// Where a language allows a line to end, and where it forbids it.
#pragma once

#include <filesystem>
#include <memory>

namespace pb {

class Hyphenator {
public:
    /// `folder` holds a dictionary for each language, such as pl.dic.
    explicit Hyphenator(std::filesystem::path folder);
    ~Hyphenator();
    Hyphenator(const Hyphenator&) = delete;
    Hyphenator& operator=(const Hyphenator&) = delete;

    /// Puts a soft hyphen wherever a word may be broken.
    [[nodiscard]] std::u32string hyphenated(const std::u32string& text, const std::string& language) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Makes spaces unbreakable: in Polish after a one-letter word, in French round the high punctuation.
void bind_spaces(std::u32string& text, const std::string& language);

} // namespace pb
