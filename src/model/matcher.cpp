#include "model/matcher.h"

namespace pb {
namespace {

bool meets(const Value& value, const Equal& equal, const Scope& asker) {
    const Value wanted = equal.value(asker);
    return (equal.numeric && value.number == wanted.number) || folded(wanted.text) == folded(value.text);
}

bool meets(const Value& value, const Truth& truth, const Scope&) { return truth.wanted == value.is_true(); }

bool meets(const Value& value, const Range& range, const Scope&) {
    return value.number && (!range.min || *value.number >= *range.min) && (!range.max || *value.number <= *range.max);
}

/// Whether `side = "Polacy"` means the entry that the row's `side` names.
bool is_known_by_alias(const Value& value, const Condition& condition, const Scope& asker) {
    const Lookup* lookup = find_named(*asker.lookups, condition.field.name);
    const LookupEntry* entry = lookup != nullptr ? find_named(lookup->entries, value.text) : nullptr;
    return entry != nullptr && !entry->aliases.empty() && std::ranges::any_of(condition.any_of, [&](const auto& one) {
               const auto* equal = std::get_if<Equal>(&one);
               return equal != nullptr && lookup->entry(equal->value(asker).text) == entry;
           });
}

} // namespace

bool Matcher::matches(const Scope& subject, const Scope& asker) const {
    bool all = !test || (*test)(subject).is_true();
    for (const Condition& condition : conditions) { // no short cut, so that every mistyped field is reported
        const Value value = resolve(condition.field, condition.place, subject);
        const auto is_met = [&](const auto& wanted) {
            return std::visit([&](const auto& one) { return meets(value, one, asker); }, wanted);
        };
        const bool met = std::ranges::any_of(condition.any_of, is_met) || is_known_by_alias(value, condition, asker);
        all = met != condition.negated && all;
    }
    return all;
}

const Condition* Matcher::on(std::string_view field) const {
    const auto found =
        std::ranges::find_if(conditions, [&](const Condition& one) { return same_key(one.field.name, field); });
    return found == conditions.end() ? nullptr : &*found;
}

bool Matcher::reads(std::string_view field) const {
    return on(field) != nullptr || (test && test->uses().reads(field));
}

void Matcher::demand(const Reference& field, const Value& value) {
    std::erase_if(conditions, [&](const Condition& one) { return same_key(one.field.name, field.name); });
    conditions.push_back({field, value.place, {Equal{{value}}}});
    given = true;
}

} // namespace pb
