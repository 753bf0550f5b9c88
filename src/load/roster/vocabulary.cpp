#include "load/roster/vocabulary.h"

#include "load/words.h"

namespace pb {

Vocabulary::Vocabulary(const Loading& loading) {
    add(loading.draft.tree["words"]);
    for (const std::string& language : loading.game.languages) {
        add(words_of_language(language, loading));
    }
    add(words_of_language("en", loading));
}

void Vocabulary::add(const Node& words) {
    for (const Node& word : words.items) {
        if (is_one_of(word.key.substr(0, word.key.find('_')), "heading unit colour")) {
            for (const std::string& name : split(word.text, ',')) {
                terms_.push_back({word.key, std::string(trimmed(name)), as_spoken(name)});
            }
        }
    }
}

std::string Vocabulary::meaning(std::string_view prefix, std::string_view name) const {
    const std::string spoken = as_spoken(name);
    const auto found = std::ranges::find_if(
        terms_, [&](const Term& term) { return term.word.starts_with(prefix) && term.spoken == spoken; });
    return found != terms_.end() ? found->word.substr(prefix.size()) : "";
}

Strings Vocabulary::names(std::string_view prefix, std::string_view key) const {
    Strings all;
    for (const Term& term : terms_) {
        if (term.word.starts_with(prefix) && (key.empty() || term.word.substr(prefix.size()) == key)) {
            all.push_back(term.spoken);
        }
    }
    return all;
}

Strings Vocabulary::usual_names(std::string_view prefix) const {
    Strings all;
    std::set<std::string> words;
    for (const Term& term : terms_) {
        if (term.word.starts_with(prefix) && words.insert(term.word).second) {
            all.push_back(term.name);
        }
    }
    return all;
}

std::string Vocabulary::heading(std::string_view key) const {
    const auto found = std::ranges::find(terms_, "heading_" + std::string(key), &Term::word);
    return found != terms_.end() ? found->name : std::string(key);
}

} // namespace pb
