#pragma once

#include "model/layers/paint.h"

namespace pb {

struct GroupLayer : Container {
    static constexpr std::string_view type = "group";

    Phrase layout; ///< a template's name
    std::vector<NamedPhrase> fields;
};

} // namespace pb
