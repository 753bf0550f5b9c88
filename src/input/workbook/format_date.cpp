// Dates and times under a format code. A spreadsheet holds them as days since the start of 1900, or of 1904.
#include "input/workbook/format_code.h"
#include "input/workbook/number_format.h"

#include "base/strings.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fmt/format.h>
#include <sstream>

namespace pb {
namespace {

namespace calendar = std::chrono;

constexpr std::int64_t seconds_a_day = 86'400;
/// Excel counts a 29 February 1900 that never was, so this is its day 0 only from March 1900 on.
constexpr calendar::sys_days day_zero = calendar::year(1899) / 12 / 30;
constexpr std::int64_t false_leap_day = 60;
constexpr calendar::sys_days day_zero_1904 = calendar::year(1904) / 1 / 1;

struct Moment {
    calendar::sys_days day;
    std::int64_t elapsed = 0; ///< seconds since day 0
    std::int64_t second_of_day = 0;
    std::string decimals; ///< of the second
};

Moment moment_of(double serial, std::size_t places, bool from_1904) {
    const std::int64_t ticks_a_second = std::llround(std::pow(10, places));
    const std::int64_t ticks_a_day = seconds_a_day * ticks_a_second;
    const std::int64_t ticks = std::llround(serial * static_cast<double>(ticks_a_day));
    const std::int64_t within_day = (ticks % ticks_a_day + ticks_a_day) % ticks_a_day; // LibreOffice counts back too
    const std::int64_t day = (ticks - within_day) / ticks_a_day;
    const std::int64_t before_leap_day = !from_1904 && day > 0 && day < false_leap_day ? 1 : 0;
    return {(from_1904 ? day_zero_1904 : day_zero) + calendar::days(day + before_leap_day), ticks / ticks_a_second,
            within_day / ticks_a_second, fmt::format("{:0{}}", within_day % ticks_a_second, places)};
}

std::string padded(std::int64_t value, const std::string& code) {
    return fmt::format("{:0{}}", value, std::min<std::size_t>(code.size(), 2));
}

/// Three letters of code give three of the name, and for a month, five give one.
std::string name_in(std::string_view names, unsigned index, const std::string& code) {
    const std::string name = split(names, ' ').at(index);
    if (code == "mmmmm") {
        return name.substr(0, 1);
    }
    return code.size() == 3 ? name.substr(0, 3) : name;
}

std::string date_part(const std::string& code, const Moment& moment, bool twelve_hours) {
    const calendar::year_month_day date(moment.day);
    const auto month = static_cast<unsigned>(date.month());
    const std::int64_t hour = moment.second_of_day / 3600;
    switch (code.front()) {
    case 'y':
        return code.size() > 2 ? std::to_string(static_cast<int>(date.year()))
                               : padded(static_cast<int>(date.year()) % 100, "yy");
    case 'm':
        return code.size() > 2
                   ? name_in("January February March April May June July August September October November December",
                             month - 1, code)
                   : padded(month, code);
    case 'd':
        return code.size() > 2 ? name_in("Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
                                         calendar::weekday(moment.day).c_encoding(), code)
                               : padded(static_cast<unsigned>(date.day()), code);
    case 'h': return padded(twelve_hours ? (hour + 11) % 12 + 1 : hour, code);
    case 'n': return padded(moment.second_of_day / 60 % 60, code);
    default: return padded(moment.second_of_day % 60, code);
    }
}

std::string elapsed_part(const std::string& code, const Moment& moment) {
    if (code.front() == 'h') {
        return padded(moment.elapsed / 3600, code);
    }
    return padded(code.front() == 'n' ? moment.elapsed / 60 : moment.elapsed, code);
}

std::string half_day_part(const std::string& code, const Moment& moment) {
    const Strings halves = split(code.size() > 3 ? upper_case(code) : code, '/');
    return moment.second_of_day < seconds_a_day / 2 ? halves.front() : halves.back();
}

} // namespace

std::optional<std::string> format_date(double serial, const FormatSection& section, bool from_1904) {
    using enum FormatToken::Kind;
    constexpr double year_1 = -693'593;
    constexpr double year_10000 = 2'958'466;
    constexpr std::ptrdiff_t most_places = 3;
    if (serial < year_1 || serial >= year_10000) {
        return std::nullopt;
    }
    const auto is_decimal = [](const FormatToken& token) { return token.kind == digit && token.text == "0"; };
    const auto places =
        static_cast<std::size_t>(std::min(std::ranges::count_if(section.tokens, is_decimal), most_places));
    const Moment moment = moment_of(serial, places, from_1904);
    std::string shown;
    std::size_t place = 0;
    for (const FormatToken& token : section.tokens) {
        if (token.kind == date) {
            shown += date_part(token.text, moment, section.has(half_day));
        } else if (token.kind == elapsed) {
            shown += elapsed_part(token.text, moment);
        } else if (token.kind == half_day) {
            shown += half_day_part(token.text, moment);
        } else if (is_decimal(token) && place < places) {
            shown += moment.decimals[place++];
        } else {
            shown += token.text;
        }
    }
    return shown;
}

std::optional<double> serial_of_date(const std::string& iso, bool from_1904) {
    std::istringstream parts(iso);
    parts.imbue(std::locale::classic());
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char mark = 0;
    parts >> year >> mark >> month >> mark >> day;
    const calendar::year_month_day date{calendar::year(year), calendar::month(month), calendar::day(day)};
    if (!parts || !date.ok()) {
        return std::nullopt;
    }
    int hour = 0;
    int minute = 0;
    double second = 0;
    parts >> mark >> hour >> mark >> minute >> mark >> second;
    const std::int64_t days = (calendar::sys_days(date) - (from_1904 ? day_zero_1904 : day_zero)).count();
    const std::int64_t before_leap_day = !from_1904 && days > 1 && days <= false_leap_day ? 1 : 0;
    return static_cast<double>(days - before_leap_day) + ((hour * 60.0 + minute) * 60 + second) / seconds_a_day;
}

} // namespace pb
