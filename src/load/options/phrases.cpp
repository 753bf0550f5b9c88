// Texts with `{field}`s in them.
#include "load/options/type.h"

namespace pb {

Reference reference_to(std::string_view text) {
    using Derived = Reference::Derived;
    static constexpr std::array<Keyword<Derived>, 4> derived{
        {{"ink", Derived::ink}, {"pale", Derived::pale}, {"dark", Derived::dark}, {"number", Derived::number}}};
    const std::size_t bar = text.find('|');
    Reference reference{folded(text.substr(0, bar))};
    if (reference.name.find('.') != std::string::npos) {
        for (std::string& step : split(reference.name, '.')) {
            const auto* known = find_named(derived, step);
            reference.steps.push_back({std::move(step), known != nullptr ? known->value : Derived::none});
        }
    }
    if (bar != std::string_view::npos) {
        reference.fallback = value_of(std::string(text.substr(bar + 1)));
    }
    return reference;
}

Phrase phrase_of(const Node& node, FieldUses* uses) {
    Phrase phrase{value_of(node), {}, true};
    std::string words;
    for (std::string_view rest = node.text; !rest.empty();) {
        std::size_t taken = std::min(rest.find_first_of("{}", 1), rest.size());
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            words += rest.front();
            taken = 2;
        } else if (const std::size_t close = rest.starts_with('{') ? rest.find('}') : rest.npos; close != rest.npos) {
            if (!words.empty()) {
                phrase.parts.emplace_back(std::exchange(words, {}));
            }
            Reference reference = reference_to(rest.substr(1, close - 1));
            if (uses != nullptr) {
                uses->named.push_back({reference, node.place});
            }
            phrase.parts.emplace_back(std::move(reference));
            taken = close + 1;
        } else {
            words += rest.substr(0, taken);
        }
        rest.remove_prefix(taken);
    }
    if (!phrase.varies()) {
        phrase.written.text = std::move(words);
    } else if (!words.empty()) {
        phrase.parts.emplace_back(std::move(words));
    }
    return phrase;
}

} // namespace pb
