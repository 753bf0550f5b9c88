#pragma once

#include "input/workbook/format_code.h"

#include <memory>

namespace pb {

/// Shows values as Excel does under a format code, such as "0.0%" or "dd.mm.yyyy". Spaces that only line up a column
/// are left out. It is cheap to copy.
class NumberFormat {
public:
    explicit NumberFormat(std::string_view code);

    [[nodiscard]] std::string shown(double value, bool from_1904 = false) const;
    [[nodiscard]] std::string shown_text(const std::string& text) const;
    [[nodiscard]] bool is_date() const;

private:
    struct Sections {
        std::vector<FormatSection> numbers; ///< one to three
        std::optional<FormatSection> text;
    };
    std::shared_ptr<const Sections> sections_;
};

/// The number that a spreadsheet holds for "1831-02-25T09:30:00".
std::optional<double> serial_of_date(const std::string& iso, bool from_1904);

} // namespace pb
