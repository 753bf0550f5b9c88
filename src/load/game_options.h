#pragma once

// The top of a game's file.
#include "load/options/options.h"
#include "model/game.h"

namespace pb {

struct PrintOptions {
    PrintSettings settings;
    std::optional<double> bleed; ///< whose default depends on who prints
};

struct GameOptions {
    std::optional<std::string> title;
    std::string subtitle;
    std::string credits;
    PrintOptions print;
    Cover cover;
    Museum museum;
    std::vector<Value> icon_sets;
    std::vector<LandmarkType> landmarks;
    Subtree fields;
    Subtree lookups;
    Subtree icons;
    Subtree words;
    Subtree templates;
    Subtree terrains;
    Subtree themes;
    Subtree scenarios;
    Subtree campaigns;
    Subtree expectations;
    Subtree odds;
    Subtree figures;
};

void declare(Options& options, GameOptions& game);

} // namespace pb
