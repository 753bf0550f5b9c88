#include "picture/font_stack.h"

#include "base/system.h"

namespace pb {
namespace {

constexpr int lightest_bold = 600;

} // namespace

const Font& FontShelf::operator[](const FontFace& face) const {
    return *fonts_.get(face, [&] { return std::make_unique<Font>(face); });
}

const std::vector<FontFace>& FontShelf::fallbacks() const {
    return fallbacks_.get(true, [&] {
        std::vector<FontFace> faces;
        for (const fs::path& file : entries_of(fallback_folder_)) {
            faces.push_back({to_text(file)});
        }
        return faces;
    });
}

FontStack::FontStack(const FontShelf& shelf, std::vector<Entry> entries, int weight, bool italic)
    : shelf_(&shelf), entries_(std::move(entries)), weight_(weight), italic_(italic),
      first_(styled(entries_.empty() ? Entry{} : entries_.front())) {}

StyledFont FontStack::styled(const Entry& entry) const {
    return {&(*shelf_)[entry.face], italic_ && !entry.italic, weight_ >= lightest_bold && entry.weight < lightest_bold};
}

StyledFont FontStack::for_letter(char32_t character) const {
    if (first_.font->has(character)) {
        return first_;
    }
    return found_.get({character, false}, [&] { return search(character, false); }).value_or(first_);
}

StyledFont FontStack::for_emoji(char32_t character) const {
    const auto& found = found_.get({character, true}, [&] { return search(character, true); });
    return found ? *found : for_letter(character);
}

std::optional<StyledFont> FontStack::search(char32_t character, bool emoji) const {
    constexpr char32_t grinning_face = 0x1F600; // a game may bring its own emoji, in one colour
    for (const Entry& entry : entries_) {
        const Font& font = (*shelf_)[entry.face];
        if (font.has(character) && (!emoji || font.in_colour() || font.has(grinning_face))) {
            return styled(entry);
        }
    }
    for (const FontFace& face : shelf_->fallbacks()) {
        const Font& font = (*shelf_)[face];
        const bool too_bold = font.weight() >= lightest_bold && weight_ < lightest_bold;
        if (font.has(character) && !too_bold && (!emoji || font.in_colour())) {
            return styled({face, font.weight()});
        }
    }
    return std::nullopt;
}

} // namespace pb
