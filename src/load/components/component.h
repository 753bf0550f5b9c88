#pragma once

// What every kind of component has, and the one list of those kinds.
#include "load/loading.h"
#include "load/sheets.h"

#include <set>
#include <span>

namespace pb {

struct ComponentOptions {
    Phrase title;
    Formula<bool> in_kit;
    Phrase scenario;
    Phrase note;
    Formula<bool> only_shown;
    std::string stock;
    Allowed allowed;
    Value instead_of;
    std::optional<SheetOptions> sheet;
};

void declare(Options& options, ComponentOptions& component);

/// With no content yet. The `handling` names its stock by one of the game's words. Its title may count its `rows`.
Component component_of(const Node& table, const ComponentOptions& options, Handling handling, const Loading& loading,
                       const Rows* rows = nullptr);

struct KindOfComponent {
    std::string_view name; ///< the word that heads it
    std::string_view help;
    SchemaOf schema;
    Component (*read)(const Node& table, Loading& loading);
};

std::span<const KindOfComponent> kinds_of_component();
bool is_component_kind(std::string_view key);

/// Reads the game's tables and components, each after those that it names.
void read_components(Loading& loading);

/// Whether the table's key can name a file, and is not yet taken.
bool may_name_a_file(const Node& table, std::set<std::string>& taken, Problems& problems);

} // namespace pb
