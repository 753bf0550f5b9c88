#include "model/scope.h"

namespace pb {

const Value* Scope::find(std::string_view name) const {
    for (const Scope* level = this; level != nullptr && level->fields != nullptr; level = level->outer) {
        if (const Value* found = level->fields->find(name)) {
            report_formula(found->place, *problems);
            return found;
        }
    }
    return shared->find(name);
}

void Scope::report_unknown(std::string_view name, const Place& place) const {
    Strings known;
    const auto offer = [&](const Fields& some) {
        for (const Field& field : some.items) {
            if (!field.name.starts_with("word.") && std::ranges::count(known, field.name) == 0) {
                known.push_back(field.name);
            }
        }
    };
    for (const Scope* level = this; level != nullptr && level->fields != nullptr; level = level->outer) {
        offer(*level->fields);
    }
    offer(*shared);
    problems->error("unknown-field", place, say("there is no field {0}", in_quotes(name)), suggestion(name, known));
}

bool is_built_in(std::string_view root) { return is_one_of(root, "game print word repeat"); }

} // namespace pb
