// What a game's markup may use beyond stars and icons.
#pragma once

#include "base/colour.h"
#include "base/quantity.h"
#include "model/value.h"

namespace pb {

/// What it leaves unset stays as it is in the text round it.
struct NamedStyle {
    std::string name;
    std::vector<Value> words; ///< which have it wherever they stand
    std::optional<Colour> colour;
    std::optional<Value> font;
    std::optional<Length> size;
    std::optional<int> weight;
    std::optional<bool> italic;
    bool small_caps = false;
    bool underline = false;
    bool raised = false;
};

struct Replacement {
    std::string code;
    Value markup;
};

} // namespace pb
