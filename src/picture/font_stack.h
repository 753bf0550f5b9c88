// Which font draws a character: the family that was asked for, then the game's others, then the fallback fonts.
#pragma once

#include "picture/font.h"

namespace pb {

/// Opens each face once, and only when it is first looked at.
class FontShelf {
public:
    explicit FontShelf(std::filesystem::path fallback_folder) : fallback_folder_(std::move(fallback_folder)) {}

    [[nodiscard]] const Font& operator[](const FontFace& face) const;
    /// In the order in which they are tried.
    [[nodiscard]] const std::vector<FontFace>& fallbacks() const;

private:
    std::filesystem::path fallback_folder_;
    Memo<FontFace, std::unique_ptr<Font>> fonts_;
    Memo<bool, std::vector<FontFace>> fallbacks_;
};

/// A face, with what is done to it to give a style that it lacks.
struct StyledFont {
    const Font* font = nullptr;
    bool slanted = false;
    bool emboldened = false;
    bool operator==(const StyledFont&) const = default;
};

class FontStack {
public:
    struct Entry {
        FontFace face;
        int weight = 400;
        bool italic = false;
    };

    /// `entries` are in order of preference, for type of this weight and slant.
    FontStack(const FontShelf& shelf, std::vector<Entry> entries, int weight, bool italic);

    [[nodiscard]] const StyledFont& first() const { return first_; }
    /// The first if none has it.
    [[nodiscard]] StyledFont for_letter(char32_t character) const;
    /// Prefers a font of emoji to one of signs.
    [[nodiscard]] StyledFont for_emoji(char32_t character) const;

private:
    [[nodiscard]] StyledFont styled(const Entry& entry) const;
    [[nodiscard]] std::optional<StyledFont> search(char32_t character, bool emoji) const;

    const FontShelf* shelf_;
    std::vector<Entry> entries_;
    int weight_;
    bool italic_;
    StyledFont first_;
    Memo<std::pair<char32_t, bool>, std::optional<StyledFont>> found_;
};

} // namespace pb
