#include "model/formula.h"

namespace pb {
namespace {

Value value_of_part(const Phrase::Part& part, const Place& place, const Scope& scope) {
    const auto* reference = std::get_if<Reference>(&part);
    return reference != nullptr ? resolve(*reference, place, scope) : std::get<Calculation>(part)(scope);
}

} // namespace

bool Phrase::calculates() const {
    return std::ranges::any_of(parts, [](const Part& part) { return std::holds_alternative<Calculation>(part); });
}

FieldUses Phrase::uses() const {
    FieldUses all;
    for (const Part& part : parts) {
        if (const auto* reference = std::get_if<Reference>(&part)) {
            all.named.push_back({*reference, place()});
        } else if (const auto* calculation = std::get_if<Calculation>(&part)) {
            calculation->add_uses(all);
        }
    }
    return all;
}

Value Phrase::operator()(const Scope& scope) const {
    if (parts.empty()) {
        return written;
    }
    if (parts.size() == 1) {
        Value value = value_of_part(parts.front(), place(), scope);
        if (!value.place.file) {
            value.place = place();
        }
        return value;
    }
    std::string text;
    for (const Part& part : parts) {
        const auto* words = std::get_if<std::string>(&part);
        text += words != nullptr ? *words : value_of_part(part, place(), scope).text;
    }
    return value_of(std::move(text), place());
}

} // namespace pb
