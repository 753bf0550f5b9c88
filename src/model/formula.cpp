#include "model/formula.h"

namespace pb {

Value Phrase::operator()(const Scope& scope) const {
    if (parts.empty()) {
        return written;
    }
    if (const auto* only = parts.size() == 1 ? std::get_if<Reference>(&parts.front()) : nullptr) {
        Value value = resolve(*only, place(), scope);
        if (!value.place.file) {
            value.place = place();
        }
        return value;
    }
    std::string text;
    for (const Part& part : parts) {
        const auto* reference = std::get_if<Reference>(&part);
        text += reference != nullptr ? resolve(*reference, place(), scope).text : std::get<std::string>(part);
    }
    return value_of(std::move(text), place());
}

} // namespace pb
