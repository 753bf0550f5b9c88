// Excel's format codes.
#include "input/workbook/workbook.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace pb {
namespace {

/// A run of one code letter, a number's pattern, or text to print as it is.
struct Token {
    std::string text;
    bool literal = false;
};
using Tokens = std::vector<Token>;

/// The parts for positive numbers, negative ones and zero.
std::vector<Tokens> sections_of(const std::string& format) {
    std::vector<Tokens> sections(1);
    const std::string lower = lower_case(format).size() == format.size() ? lower_case(format) : format;
    for (std::size_t at = 0; at < format.size();) {
        const char byte = lower[at];
        std::size_t end = at + 1;
        if (byte == ';') {
            sections.emplace_back();
        } else if (byte == '"' || byte == '[') {
            end = std::min(format.find(byte == '"' ? '"' : ']', end), format.size()) + 1;
            const std::string inside = format.substr(at + 1, end - at - 2);
            const bool elapsed = byte == '[' && is_one_of(lower_case(inside), "h hh");
            sections.back().push_back({elapsed                   ? "[h]"
                                       : byte == '"'             ? inside
                                       : inside.starts_with('$') ? inside.substr(1, inside.find('-') - 1)
                                                                 : "",
                                       !elapsed});
        } else if (byte == '\\' || byte == '_' || byte == '*') {
            sections.back().push_back({byte == '\\' ? format.substr(end, 1) : "", true});
            ++end;
        } else if (const std::size_t word = lower.compare(at, 7, "general") == 0 ? 7
                                            : lower.compare(at, 5, "am/pm") == 0 ? 5
                                                                                 : 0;
                   word > 0 || byte == '@') {
            sections.back().push_back({word == 5 ? "am/pm" : "general"});
            end = at + std::max<std::size_t>(word, 1);
        } else {
            const bool digits =
                std::string_view("0#?").find(byte) != std::string_view::npos || lower.compare(at, 2, ".0") == 0;
            const bool letters = std::string_view("ymdhs").find(byte) != std::string_view::npos;
            end = digits || letters
                      ? std::min(lower.find_first_not_of(digits ? std::string("0#?.,") : std::string(1, byte), at),
                                 lower.size())
                      : end;
            sections.back().push_back(
                {digits || letters ? lower.substr(at, end - at) : format.substr(at, 1), !digits && !letters});
        }
        at = end;
    }
    return sections;
}

bool is_date_part(const Token& token) {
    return !token.literal && std::string_view("ymdhs[").find(token.text.front()) != std::string_view::npos;
}

std::string shown_date(double serial, const Tokens& tokens, bool from_1904) {
    using namespace std::chrono;
    const auto day =
        static_cast<long>(std::floor(std::round(serial * 86400) / 86400)); // LibreOffice counts back past 1900
    const long total = std::lround(serial * 86400) - std::min(0L, day) * 86400;
    // Excel counts a 29 February 1900 that never was.
    const sys_days date = from_1904 ? sys_days(year(1904) / 1 / 1) + days(day)
                                    : sys_days(year(1899) / 12 / 30) + days(day > 0 && day < 60 ? day + 1 : day);
    const year_month_day parts(date);
    const bool twelve = std::ranges::count(tokens, "am/pm", &Token::text) > 0;
    const long hour = total / 3600 % 24;
    Tokens codes = tokens;
    std::erase_if(codes, [](const Token& token) { return !is_date_part(token); });
    std::string text;
    std::size_t n = 0;
    for (const Token& token : tokens) {
        if (!is_date_part(token)) {
            text += token.literal ? token.text : token.text != "am/pm" ? "" : hour < 12 ? "AM" : "PM";
            continue;
        }
        const char code = token.text.front();
        const bool minutes = code == 'm' && ((n > 0 && codes[n - 1].text.find('h') != std::string::npos) ||
                                             (n + 1 < codes.size() && codes[n + 1].text.front() == 's'));
        ++n;
        if (token.text.size() > 2 && (code == 'd' || (code == 'm' && !minutes))) {
            const std::string name =
                code == 'd'
                    ? split("Sunday Monday Tuesday Wednesday Thursday Friday Saturday", ' ')
                          .at(weekday(date).c_encoding())
                    : split("January February March April May June July August September October November December",
                            ' ')
                          .at(static_cast<unsigned>(parts.month()) - 1);
            text += name.substr(0, token.text.size() == 3 ? 3 : name.size());
            continue;
        }
        const long value = code == 'y'   ? static_cast<int>(parts.year()) % (token.text.size() > 2 ? 10000 : 100)
                           : code == 'd' ? static_cast<unsigned>(parts.day())
                           : code == '[' ? total / 3600
                           : code == 'h' ? (twelve ? (hour + 11) % 12 + 1 : hour)
                           : code == 's' ? total % 60
                           : minutes     ? total / 60 % 60
                                         : static_cast<unsigned>(parts.month());
        text += fmt::format("{:0{}}", value, token.text.size() > 1 && code != '[' ? 2 : 1);
    }
    return text;
}

std::string shown_digits(double value, const std::string& pattern) {
    const std::size_t point = std::min(pattern.find('.'), pattern.size());
    const std::string whole_part = pattern.substr(0, point);
    const std::string decimals = replaced(pattern.substr(std::min(point + 1, pattern.size())), ",", "").substr(0, 15);
    const double scale = std::pow(10, decimals.size());
    std::string digits = fmt::format("{:.{}f}", std::round(value * scale * (1 + 1e-15)) / scale, decimals.size());
    for (std::size_t optional = decimals.size(); optional > 0 && decimals[optional - 1] != '0' && digits.back() == '0';
         --optional) {
        digits.pop_back();
    }
    std::size_t whole = std::min(digits.find('.'), digits.size());
    const auto least = static_cast<std::size_t>(std::ranges::count(whole_part, '0'));
    digits.insert(0, least - std::min(least, whole), '0');
    for (whole = std::max(whole, least); whole > 3 && whole_part.find(',') != std::string::npos; whole -= 3) {
        digits.insert(whole - 3, ",");
    }
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

std::string shown_fraction(double value, bool mixed, long largest) {
    const double whole = mixed ? std::floor(value) : 0;
    const double rest = value - whole;
    const auto error = [&](long below) {
        return std::abs(rest - std::round(rest * static_cast<double>(below)) / static_cast<double>(below));
    };
    long best = 1;
    for (long below = 2; below <= largest; ++below) {
        best = error(below) < error(best) - 1e-12 ? below : best;
    }
    const double above = std::round(rest * static_cast<double>(best));
    return best == 1 ? fmt::format("{:.0f}", whole + above)
                     : (whole > 0 ? fmt::format("{:.0f} ", whole) : "") + fmt::format("{:.0f}/{}", above, best);
}

} // namespace

std::string shown_number(double value, const std::string& format, bool from_1904) {
    const std::vector<Tokens> sections = sections_of(format.empty() || format.size() > 255 ? "General" : format);
    const std::size_t chosen = value < 0 && sections.size() > 1 ? 1 : value == 0 && sections.size() > 2 ? 2 : 0;
    const Tokens& tokens = sections[chosen];
    const auto has = [&](const char* sign) { return std::ranges::count(tokens, sign, &Token::text) > 0; };
    if (std::ranges::any_of(tokens, is_date_part)) {
        return value > -6.9e5 && value < 2.9e6 ? shown_date(value, tokens, from_1904) : shown_number(value, "");
    }
    const double size = std::abs(value) * (has("%") ? 100 : 1);
    const auto patterns = std::ranges::count(tokens, false, &Token::literal);
    std::string text = value < 0 && chosen == 0 ? "-" : "";
    if (patterns > 1) { // a fraction or a power of ten
        return text + (has("/") && size < 1e9
                           ? shown_fraction(size, patterns > 2, format.find("??") != std::string::npos ? 99 : 9)
                       : has("E") ? fmt::format("{:.2E}", size)
                                  : shown_number(size, ""));
    }
    for (const Token& token : tokens) {
        text += token.literal                            ? token.text
                : token.text == "general" || size > 1e15 ? fmt::format("{:.{}g}", size, size >= 1e9 ? 15 : 10)
                                                         : shown_digits(size, token.text);
    }
    return text;
}

} // namespace pb
