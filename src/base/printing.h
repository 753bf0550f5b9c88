// The choices that a print job offers.
#pragma once

#include "base/geometry.h"

#include <optional>

namespace pb {

/// Home printers leave this much of each edge blank.
inline constexpr double paper_margin = 5;

enum class Duplex { long_edge, short_edge, fold, none };
enum class Ink { full, low, mono };
enum class Purpose { home, shop, tabletop };
enum class Outline { rectangle, rounded, round, hexagon };

inline constexpr Size a4_paper{210, 297};

struct PrintSettings {
    std::optional<Size> paper = a4_paper; ///< none: each page takes the size of what is on it
    Duplex duplex = Duplex::long_edge;
    double bleed = 0;
    Ink ink = Ink::full;
    Point back_offset;
    int sets = 1;
    Purpose purpose = Purpose::home;
    Point scale{1, 1}; ///< how the printer stretches a page, which is undone beforehand

    /// For pages that need a size of their own.
    [[nodiscard]] Size usual_paper() const { return paper.value_or(a4_paper); }
};

} // namespace pb
