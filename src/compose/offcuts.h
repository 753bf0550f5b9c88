// Things that would leave most of a sheet empty, one under another on the same sheet.
#pragma once

#include "compose/section.h"

namespace pb {

struct Offcut {
    const Component* component = nullptr;
    std::string title;
    std::string note;
    std::string stock; ///< only those on the same stock share a sheet
    Sides sides = Sides::one;
    SharedPicture front;
    SharedPicture back = {};
};
using Offcuts = std::vector<Offcut>;

/// Nothing if it is too full to share, or must keep its place on the paper.
std::optional<Offcut> last_sheet_of(const Section& section, const Workshop& workshop);
/// Those that share each sheet. Whatever finds no company is left out.
std::vector<Offcuts> sharing_sheets(Offcuts offcuts, const Workshop& workshop);
Section shared_sheet(const Offcuts& offcuts, const Workshop& workshop);

} // namespace pb
