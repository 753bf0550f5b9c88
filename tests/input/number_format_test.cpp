#include "base/quantity.h"
#include "input/workbook/number_format.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

std::string shown_as(const std::string& code, double value) { return NumberFormat(code).shown(value); }

/// Spaces that only align a column are no part of the value. One between two digits is.
std::string unpadded(const std::string& shown) {
    const auto is_digit_at = [&](std::size_t at) { return at < shown.size() && shown[at] >= '0' && shown[at] <= '9'; };
    std::string kept;
    for (std::size_t at = 0; at < shown.size(); ++at) {
        if (shown[at] != ' ' || (is_digit_at(at - 1) && is_digit_at(at + 1))) {
            kept += shown[at];
        }
    }
    return kept;
}

} // namespace

TEST_CASE("numbers follow Excel's format codes") {
    CHECK(shown_as("", 0.1 + 0.2) == "0.3");
    CHECK(shown_as("000", 7) == "007");
    CHECK(shown_as(R"(#,##0.00\ "zł")", 1234.5) == "1,234.50 zł");
    CHECK(shown_as(R"(_-* #,##0.00\ _€_-;\-* #,##0.00\ _€_-;_-* "-"??\ _€_-;_-@_-)", 1200) == "1,200.00");
    CHECK(shown_as("0%", 0.125) == "13%");
    CHECK(shown_as(R"(0"%")", 50) == "50%");
    CHECK(shown_as("+0;-0;0", 2) == "+2");
    CHECK(shown_as(R"(0;[Red]\(0\))", -2) == "(2)");
    CHECK(shown_as("# ?/?", 1.5) == "1 1/2");
    CHECK(shown_as("d mmm yyyy hh:mm", 45292.75) == "1 Jan 2024 18:00");
    CHECK(NumberFormat("yyyy-mm-dd").shown(0, true) == "1904-01-01");
    CHECK(NumberFormat(R"(0;0;0;"Lv "@)").shown_text("A") == "Lv A");
}

TEST_CASE("a long whole number keeps its digits, and a day before 1900 its date") {
    CHECK(shown_as("General", 5901234123457) == "5901234123457");
    CHECK(shown_as("General", 1e21) == "1E+21");
    CHECK(shown_as("dd.mm.yyyy", serial_of_date("1831-02-25", false).value_or(0)) == "25.02.1831");
    CHECK(serial_of_date("2024-01-01T18:00:00", false) == 45292.75);
}

TEST_CASE("format codes agree with another library over a generated set") {
    const Strings lines = split(trimmed(read_file(source_folder() / "tests/data/number-formats.tsv")), '\n');
    CHECK(lines.size() == 2000);
    for (const std::string& line : lines) {
        const Strings parts = split(line + "\t", '\t');
        CHECK_MESSAGE(unpadded(shown_as(parts.at(0), parse_number(parts.at(1)).value_or(0))) == unpadded(parts.at(2)),
                      line);
    }
}

} // namespace pb::test
