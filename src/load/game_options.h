#pragma once

// The top of a game's file.
#include "load/sheets.h"
#include "model/game.h"

namespace pb {

struct PrintOptions {
    PrintSettings settings;
    SheetOptions sheet;
    std::optional<double> bleed; ///< whose default depends on who prints
};

struct GameOptions {
    std::optional<std::string> title;
    std::string subtitle;
    std::string credits;
    Allowed allowed;
    PrintOptions print;
    Cover cover;
    Museum museum;
    std::vector<Value> icon_sets;
    std::vector<LandmarkType> landmarks;
    Subtree fields;
    Subtree lookups;
    Subtree icons;
    Subtree styles;
    Subtree replacements;
    Subtree words;
    Subtree templates;
    Subtree terrains;
    Subtree themes;
    Subtree scenarios;
    Subtree campaigns;
    Subtree expectations;
    Subtree odds;
    Subtree play;
    Subtree figures;
};

void declare(Options& options, GameOptions& game);

/// The size of a `px`, which is needed before any length is read. It is 0 if the game states no resolution.
double pixel_stated_in(const Node& tree);

} // namespace pb
