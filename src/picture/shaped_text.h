// Text shaped once as one long line, from which a line of any length can be cut.
#pragma once

#include "picture/text_runs.h"

#include <span>

namespace pb {

inline constexpr double icon_bearing = 0.06; ///< on each side, in ems

/// The characters from `begin` up to `end`, perhaps with a hyphen, which counts as character `end`.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool hyphen = false;
};

class ShapedText {
public:
    ShapedText(MarkedText text, const Spans& spans, const TextStyle& style, const Fonts& fonts);

    [[nodiscard]] const std::u32string& characters() const { return characters_; }
    [[nodiscard]] const std::vector<TextRun>& runs() const { return runs_; }
    /// The number of the run that holds the character, or else of the next.
    [[nodiscard]] std::size_t run_at(std::size_t character) const;
    /// Added to every letter, half on each side.
    [[nodiscard]] int letter_spacing() const { return letter_spacing_; }

    /// The room that the characters take within the long line.
    [[nodiscard]] std::int64_t room(std::size_t begin, std::size_t end) const {
        return cuts_[end].offset - cuts_[begin].offset;
    }
    /// Of the type among those characters, or 1 if none is larger than the text's own.
    [[nodiscard]] double largest_scale(std::size_t begin, std::size_t end) const;
    /// What the bullet of a paragraph takes, if it has one.
    [[nodiscard]] std::int64_t hanging_room(std::size_t begin, std::size_t end) const;
    /// On a line of their own, where the first and the last are no longer kerned with their neighbours.
    [[nodiscard]] ShapedGlyphs glyphs(Stretch stretch) const;

private:
    /// The place before a character.
    struct Cut {
        std::size_t glyph = 0;
        std::int64_t offset = 0;
        bool clean = false; ///< cutting here changes no glyph
    };

    /// Of characters in one paragraph. None if the whole text is plain.
    [[nodiscard]] std::span<const TextRun> styled_runs(std::size_t begin, std::size_t end) const;
    /// Within one run.
    void shape(Stretch stretch, ShapedGlyphs& glyphs) const;

    std::u32string characters_;
    int letter_spacing_;
    bool has_styles_ = false;
    std::vector<TextRun> runs_;
    std::vector<const Shaper*> shapers_; ///< one for each run
    ShapedGlyphs glyphs_;
    std::vector<Cut> cuts_;
};

} // namespace pb
