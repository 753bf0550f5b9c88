// A game as it was read: includes merged, one language chosen, every key checked.
#pragma once

#include "game/board/board.h"
#include "game/cutouts.h"
#include "game/document.h"
#include "game/scope.h"
#include "input/files.h"

#include <variant>

namespace pb {

struct Template {
    std::vector<Node> layers;
    Node defaults;
    std::optional<Size> canvas;
};

struct Game;
struct IconSet;

struct Component {
    std::string name;
    std::string kind;
    std::string title;
    std::string note;
    std::string scenario; ///< the one that it belongs to, if it is not shared
    bool in_kit = true;
    Node table; ///< as it was written
    std::variant<Pieces, Board, Tracks, Nets, Document> content;

    /// Null for a board or a document.
    [[nodiscard]] const Rows* rows() const;
    [[nodiscard]] Rows* rows();
    /// How many things one has after cutting it out.
    [[nodiscard]] int count() const;
    /// "3 × Wood, 2 × Marsh", or nothing if its rows have no names.
    [[nodiscard]] std::string contents(const Game& game) const;
};

/// A scenario's new values for some rows. With no component named, they replace the columns of those names everywhere.
struct Change {
    std::string component;
    Node where;
    Node fields;
};

struct Scenario {
    std::string name;
    std::shared_ptr<const Game> game; ///< as it stands in that scenario
};

struct Game {
    std::string name;
    std::string title;
    std::string subtitle;
    std::string credits;
    std::string language;
    Strings languages;
    bool bare = false; ///< a lone table or map, which is read forgivingly
    Files files;
    Node tree;
    Node fields; ///< those that every template sees
    PrintSettings print;
    std::map<std::string, Template> templates;
    std::vector<Component> components;
    std::map<std::string, Rows> tables; ///< data that is not cut out
    std::vector<std::shared_ptr<const IconSet>> icon_sets;
    std::vector<Change> changes;
    std::vector<Scenario> scenarios;

    [[nodiscard]] Scope scope() const { return {&fields, &tree["lookup"], nullptr}; }
    [[nodiscard]] const Component* component(std::string_view wanted) const;
    [[nodiscard]] Strings component_names() const;
    /// The pieces that `reference` names. Reports it if there are none such.
    const Pieces* pieces(const Node& reference, Problems& problems) const;
    const Board* board(const Node& reference, Problems& problems) const;
    /// Those of a table or of a component.
    const Rows* rows(const Node& reference, Problems& problems) const;
    /// The SVG of "sword" or "game-icons/sword" from the icon sets, or nothing.
    [[nodiscard]] std::string icon(std::string_view wanted) const;
    /// What a unit is called: its name, or else its type's.
    [[nodiscard]] std::string unit_name(const Node& row) const;
    /// A side's name in the game's language.
    [[nodiscard]] std::string side_name(const std::string& side) const;
    /// One of the program's own words, with `{name}` and the like filled in.
    [[nodiscard]] std::string word(std::string_view key, const std::map<std::string, std::string>& values = {}) const;
};

} // namespace pb
