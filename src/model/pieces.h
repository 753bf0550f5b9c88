// Cards, counters, tokens and tiles are one thing: rows of data times a template.
#pragma once

#include "base/path.h"
#include "base/printing.h"
#include "model/formula.h"
#include "model/rows.h"

namespace pb {

enum class PieceKind { cards, counters, tokens, tiles, standees, aid };

/// What each column is for, on a card that has no template.
struct CardPlan {
    std::string title;
    std::string image;
    std::string category;
    bool labels_category = false; ///< its column's name is not one that goes without saying
    Strings texts;                ///< paragraphs; the first needs no label
    Strings numbers;              ///< shown large along the foot
    Strings details;              ///< shown as a list of labelled values
    std::vector<Colour> colours;  ///< of each row
};

/// What is left over when a sheet is printed several times.
struct Spare {
    std::string name;
    int count = 0;
};

struct Pieces {
    PieceKind kind = PieceKind::cards;
    Rows rows;
    Size size;
    Place size_place;
    Outline outline = Outline::rectangle;
    double radius = 0;
    double base = 0;           ///< of a standee, the depth of each flap under its two sides
    bool whole_page = false;   ///< a sheet to read, which is not cut
    bool covers_cells = false; ///< loose tiles for a board
    Phrase front;              ///< a template's name; blank for the automatic layout
    Phrase back;               ///< likewise; blank for none
    CardPlan plan;             ///< if any row may have no template
    std::string group_by;
    Reference group_title; ///< what a lookup calls a group, if anything
    bool cut_lines = false;
    Duplex duplex = Duplex::long_edge;
    double bleed = 0;
    int copies = 0; ///< how many times the sheet is to be printed, if it is made for that
    std::vector<Spare> spares;

    /// What is cut out: for a standee, both sides and the base.
    [[nodiscard]] Size flat_size() const { return base > 0 ? Size{size.width, 2 * (size.height + base)} : size; }
    /// How far from the cut whatever matters must keep.
    [[nodiscard]] double safe_margin() const;
    /// The line of the cut, from the piece's top left corner, moved outwards `by` some millimetres.
    [[nodiscard]] Path cut(double by = 0) const;
    /// A standee's creases.
    [[nodiscard]] Path folds() const;
};

} // namespace pb
