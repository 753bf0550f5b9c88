// One part of a game, which gets a file of its own.
#pragma once

#include "model/board/board.h"
#include "model/document/document.h"
#include "model/nets.h"
#include "model/pieces.h"
#include "model/tracks.h"

namespace pb {

/// The one list of what a component can be. Whatever treats them differently visits it, and so must know each.
using Content = std::variant<Pieces, Board, Tracks, Nets, Document>;

/// How the kit and the commands treat a component, whatever it is. Its reader says.
struct Handling {
    std::string stock;        ///< what the cover says to print it on
    std::string making = {};  ///< which of the game's words tells how to make it
    std::string joining = {}; ///< the same, if it takes several pages
    bool shares_sheet = true; ///< with others in the kit, if it is small
    bool per_set = true;      ///< each set of the game has its own
    bool divisible = true;    ///< each of its rows is a thing that can be picked and counted
    std::size_t rows_each = 1;
    std::string_view print_keys = "paper margin gap orientation footer image_names"; ///< that mean something to it
};

struct Component {
    std::string name;
    std::string kind; ///< the word that heads it
    Place place;
    std::string title;
    Place title_place;
    bool titled = false; ///< or it has a title made of its name
    std::string note;
    std::string scenario; ///< the one that it belongs to, if it is not shared
    bool in_kit = true;
    bool has_file = true; ///< or it is only shown on other pages
    Value instead_of;     ///< another component, where the player needs only one of the two
    Handling handling;
    SheetLayout sheet;
    Place sheet_place; ///< of the settings that shape its sheets, if it has any
    Phrase image_names;
    Content content;

    /// Null if it has none, as a board or a document.
    [[nodiscard]] const Rows* rows() const;
    [[nodiscard]] Rows* rows();
    /// How many things one has after cutting it out.
    [[nodiscard]] int count() const;
};

} // namespace pb
