// Texts with `{field}`s and `{= formula}`s in them.
#include "load/formulas/parser.h"
#include "load/options/type.h"
#include "model/game.h"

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

bool holds_formula(const Node& node) {
    if (node.is_list()) {
        return std::ranges::any_of(node.items, holds_formula);
    }
    for (std::size_t at = node.text.find('{'); at != std::string::npos; at = node.text.find('{', at + 2)) {
        if (node.text.compare(at, formula_opening.size(), formula_opening) == 0) {
            return true;
        }
    }
    return false;
}

Node worked_out(Node node, const Reader& reader) {
    for (Node& item : node.items) {
        item = worked_out(std::move(item), reader);
    }
    if (node.is_value() && holds_formula(node)) {
        const Value value = phrase_of(node, reader)(reader.game->scope(reader.problems));
        node.text = value.text;
        node.number = value.number;
    }
    return node;
}

Phrase phrase_of(const Node& node, const Reader& reader) {
    Phrase phrase{value_of(node), {}, true};
    std::string words;
    const auto add = [&](Phrase::Part part) {
        if (!words.empty()) {
            phrase.parts.emplace_back(std::exchange(words, {}));
        }
        phrase.parts.push_back(std::move(part));
    };
    for (std::string_view rest = node.text; !rest.empty();) {
        std::size_t taken = std::min(rest.find_first_of("{}", 1), rest.size());
        if (rest.starts_with("{{") || rest.starts_with("}}")) {
            words += rest.front();
            taken = 2;
        } else if (rest.starts_with(formula_opening)) {
            const std::size_t offset = node.text.size() - rest.size();
            ParsedFormula parsed = parse_formula(
                node.text, offset, [&](std::size_t at) { return place_within(node, at); }, reader.problems);
            parsed.calculation.decimal_comma = reader.decimal_comma;
            add(std::move(parsed.calculation));
            taken = parsed.end - offset;
        } else if (const std::size_t close = rest.starts_with('{') ? rest.find('}') : rest.npos; close != rest.npos) {
            add(reference_to(rest.substr(1, close - 1)));
            taken = close + 1;
        } else {
            words += rest.substr(0, taken);
        }
        rest.remove_prefix(taken);
    }
    if (reader.uses != nullptr && phrase.varies()) {
        reader.uses->add(phrase.uses());
    }
    if (!phrase.varies()) {
        phrase.written.text = std::move(words);
    } else if (!words.empty()) {
        phrase.parts.emplace_back(std::move(words));
    }
    return phrase;
}

} // namespace pb
