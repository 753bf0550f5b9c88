#pragma once

#include "game/game.h"
#include "game/language.h"

namespace pb {

/// Checks the game's templates, resolves `extends`, and adds the stock ones, which need no `include`.
void load_templates(Game& game, const LanguageChoice& language, Problems& problems);

/// Checks a list of layers, and the layers inside them.
void check_layers(const Node& layers, Problems& problems);

/// The template that `name` gives. Reports it if there is none.
const Template* find_template(const Game& game, const Node& name, Problems& problems);

} // namespace pb
