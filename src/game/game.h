// A game as it was read: includes merged, one language chosen, every key checked.
#pragma once

#include "game/pieces.h"
#include "game/scope.h"
#include "input/files.h"

#include <variant>

namespace pb {

struct Template {
    std::vector<Node> layers;
    Node defaults;
    std::optional<Size> canvas;
};

struct Component {
    std::string name;
    std::string kind;
    std::string title;
    std::string note;
    bool in_kit = true;
    Node table; ///< as it was written
    std::variant<Pieces> content;
};

struct Game {
    std::string name;
    std::string title;
    std::string subtitle;
    std::string credits;
    std::string language;
    Strings languages;
    bool bare = false; ///< a lone table, which is read forgivingly
    Files files;
    Node tree;
    Node fields; ///< those that every template sees
    PrintSettings print;
    std::map<std::string, Template> templates;
    std::vector<Component> components;

    [[nodiscard]] Scope scope() const { return {&fields, &tree["lookup"], nullptr}; }
    [[nodiscard]] const Component* component(std::string_view wanted) const;
    [[nodiscard]] Strings component_names() const;
    /// The pieces that `reference` names. Reports it if there are none such.
    const Pieces* pieces(const Node& reference, Problems& problems) const;
    /// One of the program's own words, with `{name}` and the like filled in.
    [[nodiscard]] std::string word(std::string_view key, const std::map<std::string, std::string>& values = {}) const;
};

} // namespace pb
