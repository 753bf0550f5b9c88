#include "model/reference.h"

#include "base/colour.h"

namespace pb {
namespace {

using Derived = Reference::Derived;

/// Dark enough for text on white. A colour that is nearly clear never gets there, and ends as dark as it can.
Colour readable(Colour colour) {
    constexpr double least_contrast = 5;
    constexpr int most_steps = 60;
    for (int step = 0; step < most_steps && contrast(colour, white) < least_contrast; ++step) {
        colour = mix(colour, black, 0.1);
    }
    return colour;
}

Value shade_of(const Value& value, Derived shade) {
    const auto colour = parse_colour(value.text);
    if (!colour) {
        return value; // whatever wanted a colour will say so, at the value's place
    }
    switch (shade) {
    case Derived::ink: return {to_hex(ink_on(*colour)), value.place};
    case Derived::pale: return {to_hex(pale(*colour)), value.place};
    default: return {to_hex(readable(dark(*colour))), value.place};
    }
}

/// One step of `field.key`: from the value of `field` to the key of the entry that it names.
Value follow(const Value& value, const std::string& field, const Reference::Step& step, bool optional,
             const Place& used_at, const Scope& scope) {
    Problems& problems = *scope.problems;
    const Lookup* lookup = find_named(*scope.lookups, field);
    if (lookup == nullptr && step.derived != Derived::none && step.derived != Derived::number) {
        return shade_of(value, step.derived);
    }
    if (lookup == nullptr && !optional) {
        problems.error("unknown-lookup", used_at,
                       say("there is no list [lookup.{0}] to read {1} from", field, in_quotes(step.name)),
                       say("add it, with an entry for each value of {0}", in_quotes(field)));
    }
    if (lookup == nullptr || value.blank()) {
        return {"", used_at};
    }
    const LookupEntry* entry = lookup->entry(value.text);
    if (entry == nullptr) {
        problems.error("unknown-entry", value.place,
                       say("the list [lookup.{0}] has no entry {1}", field, in_quotes(value.text)),
                       suggestion(value.text, lookup->names_to_offer()));
        return {"", used_at};
    }
    if (const Value* found = entry->fields.find(step.name)) {
        return *found;
    }
    if (step.derived == Derived::number) {
        return whole_number(static_cast<std::size_t>(entry - lookup->entries.data()) + 1, value.place);
    }
    if (!optional) {
        problems.error("unknown-field", first_own({used_at, entry->fields.place, value.place}),
                       say("the entry {0} of the list [lookup.{1}] has no {2}", in_quotes(entry->name), field,
                           in_quotes(step.name)),
                       suggestion(step.name, names_in(entry->fields.items)));
    }
    return {"", used_at};
}

} // namespace

Value resolve(const Reference& reference, const Place& used_at, const Scope& scope) {
    const Value* whole = scope.find(reference.name);
    const Value* root = whole != nullptr ? whole : scope.find(reference.root());
    if (root == nullptr) {
        scope.report_unknown(is_built_in(reference.root()) ? reference.name : reference.root(), used_at);
        return {"", used_at};
    }
    Value value = *root;
    for (std::size_t n = 1; whole == nullptr && n < reference.steps.size(); ++n) {
        value = follow(value, reference.steps[n - 1].name, reference.steps[n], reference.fallback.has_value(), used_at,
                       scope);
    }
    if (reference.fallback && value.text.empty()) {
        return {reference.fallback->text, used_at, reference.fallback->number};
    }
    return value;
}

void FieldUses::add(const FieldUses& more) {
    named.insert(named.end(), more.named.begin(), more.named.end());
    tables.insert(tables.end(), more.tables.begin(), more.tables.end());
    row_number = row_number || more.row_number;
    any = any || more.any;
}

void FieldUses::make_uncertain() {
    for (FieldUse& use : named) {
        use.certain = false;
    }
}

bool FieldUses::reads(std::string_view column) const {
    return any || std::ranges::any_of(named, [&](const FieldUse& use) {
               return same_key(use.reference.name, column) || same_key(use.reference.root(), column);
           });
}

void FieldUses::check(const Scope& scope) const {
    for (const FieldUse& use : named) {
        const std::string& root = use.reference.root();
        const bool known = !use.certain || scope.find(root) != nullptr || scope.find(use.reference.name) != nullptr ||
                           repeat_index.starts_with(root + '.');
        if (!known) {
            scope.report_unknown(root, use.place);
        }
    }
}

} // namespace pb
