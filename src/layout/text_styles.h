// Finding a game's named styles and replacements in a text.
#pragma once

#include "layout/workshop.h"

namespace pb {

/// A stretch of a text: as it was typed, or else what the game prints in place of a code.
struct TextPart {
    std::string_view typed;
    const Replacement* replacement = nullptr;
};
std::vector<TextPart> cut_at_codes(std::string_view text, const Game& game);

/// The styles that are open at a point of a text.
class OpenStyles {
public:
    OpenStyles(const Value& words, const Workshop& workshop) : words_(&words), workshop_(&workshop) {}

    /// Follows the `<name>` or `</name>` at that byte and returns its length, or 0 if there is none.
    std::size_t follow_tag(std::size_t at);
    /// The span, in those styles.
    [[nodiscard]] Span dress(Span span) const;
    /// The same, cut so that each keyword has its own style too.
    void add_with_keywords(std::string_view text, Spans& spans) const;
    [[nodiscard]] std::optional<Colour> colour() const { return look_ ? look_->colour : std::nullopt; }
    void warn_of_unclosed() const;

private:
    void open(const NamedStyle& style);

    const Value* words_;
    const Workshop* workshop_;
    std::vector<const NamedStyle*> open_;
    std::shared_ptr<const SpanStyle> look_;
    bool italic_ = false;
};

} // namespace pb
