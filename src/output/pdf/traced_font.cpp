#include "output/pdf/traced_font.h"

#include "output/big_endian.h"

namespace pb {
namespace {

namespace cff {

// The operators of a glyph's program.
constexpr char line_by = 5;
constexpr char curve_by = 8;
constexpr char end_glyph = 14;
constexpr char move_by = 21;

// The keys of a dictionary.
constexpr std::string_view charset = "\x0F";
constexpr std::string_view programs = "\x11";
constexpr std::string_view private_part = "\x12";
constexpr std::string_view default_width = "\x14";
constexpr std::string_view ordering = "\x0C\x1E";
constexpr std::string_view key_count = "\x0C\x22";
constexpr std::string_view subfonts = "\x0C\x24";
constexpr std::string_view subfont_choice = "\x0C\x25";

constexpr std::size_t first_own_string = 391;

/// Its numbers take five bytes each, so that a dictionary's size does not depend on the offsets in it.
std::string entry(std::string_view key, std::initializer_list<std::size_t> values) {
    std::string result;
    for (const std::size_t value : values) {
        result += '\x1D' + big_endian(value, 4);
    }
    return result.append(key);
}

std::string list_of(const Strings& items) {
    if (items.empty()) {
        return big_endian(0, 2);
    }
    std::string offsets = big_endian(1, 4);
    std::string data;
    for (const std::string& item : items) {
        data += item;
        offsets += big_endian(data.size() + 1, 4);
    }
    return big_endian(items.size(), 2) + '\4' + offsets + data;
}

std::string operand(long value) {
    if (std::abs(value) <= 107) {
        return big_endian(static_cast<std::size_t>(value + 139), 1);
    }
    return '\x1C' + big_endian(static_cast<std::size_t>(std::clamp(value, -32767L, 32767L)), 2);
}

/// In thousandths of an em, each point relative to the one before.
std::string program(const FontFile& file, unsigned glyph) {
    const Path outline = glyph_outline(file.font(), glyph);
    std::string result = operand(std::lround(file.advance(glyph)));
    const Point* next = outline.points.data();
    long x = 0;
    long y = 0;
    const auto add = [&](int points, char verb) {
        for (; points > 0; --points, ++next) {
            const long across = std::lround(file.in_thousandths(next->x)) - x;
            const long up = std::lround(file.in_thousandths(next->y)) - y;
            result += operand(across) + operand(up);
            x += across;
            y += up;
        }
        result += verb;
    };
    for (const Path::Verb verb : outline.verbs) {
        switch (verb) {
        case Path::Verb::move: add(1, move_by); break;
        case Path::Verb::line: add(1, line_by); break;
        case Path::Verb::curve: add(3, curve_by); break;
        case Path::Verb::close: break;
        }
    }
    return result + end_glyph;
}

} // namespace cff

} // namespace

std::string traced_font(const FontFile& file, const GlyphTexts& glyphs, const std::string& name) {
    using namespace cff;
    Strings drawn{std::string(1, end_glyph)};
    std::string keys = big_endian(0, 1);
    std::size_t highest = 0;
    for (const auto& [glyph, text] : glyphs) {
        drawn.push_back(program(file, glyph));
        keys += big_endian(glyph, 2);
        highest = glyph;
    }
    // One range, of all the glyphs, for the only subfont.
    const std::string choice = '\3' + big_endian(1, 2) + big_endian(0, 3) + big_endian(drawn.size(), 2);
    const std::string own = entry(default_width, {0});
    const std::string outlines = list_of(drawn);
    const auto head = [&](std::size_t size) {
        const std::size_t outlines_at = size + own.size() + keys.size() + choice.size();
        const std::string top = entry(ordering, {first_own_string, first_own_string + 1, 0}) +
                                entry(key_count, {highest + 1}) + entry(charset, {size + own.size()}) +
                                entry(subfont_choice, {size + own.size() + keys.size()}) +
                                entry(programs, {outlines_at}) + entry(subfonts, {outlines_at + outlines.size()});
        const std::string version_and_sizes("\1\0\4\4", 4);
        return version_and_sizes + list_of({name}) + list_of({top}) + list_of({"Adobe", "Identity"}) + list_of({});
    };
    const std::size_t size = head(0).size();
    return head(size) + own + keys + choice + outlines + list_of({entry(private_part, {own.size(), size})});
}

} // namespace pb
