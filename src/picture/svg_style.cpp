#include "picture/svg_style.h"

#include "base/strings.h"

namespace pb {

Declarations declarations_in(std::string_view style) {
    Declarations declarations;
    for (const std::string_view declaration : split(style, ';')) {
        if (const std::size_t colon = declaration.find(':'); colon != std::string_view::npos) {
            declarations[std::string(trimmed(declaration.substr(0, colon)))] = trimmed(declaration.substr(colon + 1));
        }
    }
    return declarations;
}

} // namespace pb
