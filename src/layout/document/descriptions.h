// A figure in words, for those who cannot see it.
#pragma once

#include "layout/document/house_style.h"

namespace pb {

/// The figure's own description; or else its caption, or what it is of, and then the names and the words on it.
std::string describe_figure(const Figure& figure, FigureType type, const std::string& caption, const Picture& picture,
                            const HouseStyle& house);

} // namespace pb
