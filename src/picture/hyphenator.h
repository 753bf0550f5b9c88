// Where the words of a language may be broken. Any thread may use it.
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

    /// Appends `text` to `result`, with a soft hyphen wherever a word may be broken within its first `reach`
    /// characters.
    void hyphenate(std::u32string_view text, const std::string& language, std::size_t reach,
                   std::u32string& result) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pb
