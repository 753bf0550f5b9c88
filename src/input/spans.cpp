#include "input/spans.h"

#include "input/recode.h"

#include <algorithm>
#include <glib.h>
#include <unordered_map>

namespace pb {
namespace {

constexpr std::size_t index_block_bytes = 32;
constexpr std::string_view byte_order_mark = "\uFEFF";

bool joins_the_one_before(std::string_view text) {
    constexpr gunichar first_hangul_vowel = 0x1160;
    constexpr gunichar last_hangul_final = 0x11FF;
    const gunichar character = g_utf8_get_char(text.data());
    return character > 127 &&
           (g_unichar_ismark(character) != 0 || (character >= first_hangul_vowel && character <= last_hangul_final));
}

/// What decoding treats as one: a line end, or a letter with its accents.
std::string_view first_cluster(std::string_view text) {
    if (text.front() == '\r') {
        return text.substr(0, text.starts_with("\r\n") ? 2 : 1);
    }
    std::size_t size = first_character_bytes(text);
    while (size < text.size() && joins_the_one_before(text.substr(size))) {
        size += first_character_bytes(text.substr(size));
    }
    return text.substr(0, size);
}

/// How many bytes characters take in one encoding.
class Widths {
public:
    explicit Widths(std::string encoding) : encoding_(std::move(encoding)), of_ascii_(measure("a")) {}

    std::size_t of(std::string_view text) {
        std::size_t sum = 0;
        while (!text.empty()) {
            const std::string_view character = text.substr(0, first_character_bytes(text));
            sum += character.size() == 1 ? of_ascii_ : of_other(character);
            text.remove_prefix(character.size());
        }
        return sum;
    }

private:
    [[nodiscard]] std::size_t measure(std::string_view character) const {
        return encoded(character, encoding_).value_or("").size();
    }
    std::size_t of_other(std::string_view character) {
        const auto [known, added] = known_.try_emplace(g_utf8_get_char(character.data()));
        if (added) {
            known->second = measure(character);
        }
        return known->second;
    }

    std::string encoding_;
    std::size_t of_ascii_;
    std::unordered_map<gunichar, std::size_t> known_;
};

/// Walks the text as it was in the file beside the text as it was tidied.
ByteMap trace(std::string_view bytes, const DecodedText& decoded) {
    const std::string_view text = decoded.text;
    const std::size_t mark_bytes = bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    if (bytes.substr(mark_bytes) == text) {
        return ByteMap(static_cast<std::uint32_t>(mark_bytes));
    }
    const std::string untidy = recoded(bytes, decoded.encoding, "UTF-8").value_or("");
    std::string_view rest = untidy;
    rest.remove_prefix(rest.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    Widths in_file(decoded.encoding);
    std::vector<std::uint8_t> widths;
    widths.reserve(text.size());
    std::size_t total = 0;
    while (!rest.empty() && widths.size() < text.size()) {
        const std::string_view cluster = first_cluster(rest);
        std::size_t text_bytes = cluster.front() == '\r' ? 1 : cluster.size();
        if (cluster.front() != '\r' && !text.substr(widths.size()).starts_with(cluster)) {
            text_bytes = composed(cluster).size();
        }
        const std::size_t file_bytes = in_file.of(cluster);
        for (std::size_t n = 0; n < text_bytes; ++n) { // shared out evenly, so that each fits a byte
            widths.push_back(static_cast<std::uint8_t>((file_bytes + n) / text_bytes));
        }
        total += file_bytes;
        rest.remove_prefix(cluster.size());
    }
    total += in_file.of(rest);
    // Only a byte-order mark may be left over. More is, in an encoding that shifts between alphabets.
    const bool adds_up = total == bytes.size() || total + in_file.of(byte_order_mark) == bytes.size();
    if (!adds_up || widths.size() != text.size()) {
        return ByteMap::none();
    }
    return {static_cast<std::uint32_t>(bytes.size() - total), std::move(widths)};
}

/// "UTF-16" alone leaves the order of the bytes to the file's mark, which the middle of the file does not have.
std::string with_byte_order(const std::string& encoding, std::string_view bytes) {
    if (!is_one_of(replaced(upper_case(encoding), "-", ""), "UTF16 UTF32")) {
        return encoding;
    }
    const bool big_first = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    return encoding + (big_first ? "BE" : "LE");
}

} // namespace

std::size_t first_character_bytes(std::string_view text) {
    return text.empty() ? 0
                        : std::min(text.size(), static_cast<std::size_t>(g_utf8_next_char(text.data()) - text.data()));
}

Source traced_source(std::filesystem::path path, std::string_view bytes, DecodedText decoded, bool stock) {
    ByteMap map = trace(bytes, decoded);
    auto source = std::const_pointer_cast<SourceFile>(make_source(std::move(path), std::move(decoded.text), stock));
    source->encoding = with_byte_order(decoded.encoding, bytes);
    source->bytes = std::move(map);
    return source;
}

Place with_span(Place place, TextSpan span) {
    if (place.file && place.file->sheet.empty()) {
        place.begin = place.file->bytes.in_file(span.begin);
        place.end = place.file->bytes.in_file(span.end);
    }
    return place;
}

TextIndex::TextIndex(Source source) : source_(std::move(source)), characters_before_block_{0} {
    const std::string_view text = source_->text;
    for (std::size_t at = 0; at < text.size(); at += index_block_bytes) {
        const std::size_t count = character_count(text.substr(at, index_block_bytes));
        characters_before_block_.push_back(characters_before_block_.back() + static_cast<std::uint32_t>(count));
    }
}

std::size_t TextIndex::characters_before(std::size_t offset) const {
    const std::size_t within = offset % index_block_bytes;
    return characters_before_block_[offset / index_block_bytes] +
           character_count(std::string_view(source_->text).substr(offset - within, within));
}

Place TextIndex::place_of(TextSpan span) const {
    span = {std::min(span.begin, source_->text.size()), std::min(span.end, source_->text.size())};
    const auto next_line = std::ranges::upper_bound(source_->line_starts, span.begin);
    const std::size_t column = 1 + characters_before(span.begin) - characters_before(*std::prev(next_line));
    return with_span({source_, static_cast<int>(next_line - source_->line_starts.begin()), static_cast<int>(column)},
                     span);
}

std::size_t TextIndex::offset_of(std::size_t line, std::size_t column) const {
    const std::string_view text = source_->text;
    const std::size_t start = source_->line_starts[std::clamp<std::size_t>(line, 1, source_->line_starts.size()) - 1];
    const std::size_t wanted = characters_before(start) + std::max<std::size_t>(column, 1) - 1;
    const auto block = std::prev(std::ranges::upper_bound(characters_before_block_, wanted));
    std::size_t at = static_cast<std::size_t>(block - characters_before_block_.begin()) * index_block_bytes;
    for (std::size_t passed = *block; at < text.size(); ++at) {
        passed += character_count(text.substr(at, 1));
        if (passed > wanted) {
            return at;
        }
    }
    return text.size();
}

} // namespace pb
