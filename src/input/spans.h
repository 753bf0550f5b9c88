// The ways between a file's bytes, its text, and its lines and columns.
#pragma once

#include "base/problem.h"
#include "input/encoding.h"

namespace pb {

/// A source that knows where its text stood in `bytes`, which it was decoded from.
Source traced_source(std::filesystem::path path, std::string_view bytes, DecodedText decoded, bool stock = false);

/// Bytes of a source's text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The place, with the bytes of its file that a span of the text came from.
Place with_span(Place place, TextSpan span);

/// Finds many places in one source, however long its lines are.
class TextIndex {
public:
    explicit TextIndex(Source source);

    [[nodiscard]] Place place_of(TextSpan span) const;
    [[nodiscard]] std::size_t offset_of(std::size_t line, std::size_t column) const;

private:
    [[nodiscard]] std::size_t characters_before(std::size_t offset) const;

    Source source_;
    std::vector<std::uint32_t> characters_before_block_;
};

/// The length of the first character of UTF-8 text.
std::size_t first_character_bytes(std::string_view text);

} // namespace pb
