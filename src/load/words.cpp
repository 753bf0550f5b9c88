#include "load/words.h"

namespace pb {

namespace {

/// A game may name and letter its own types of unit, unless that looks like a slip for a stock one.
bool names_own_unit(const std::string& key, const Node& words) {
    for (const std::string prefix : {"unit_", "letter_"}) {
        Strings types;
        for (const Node& word : words.items) {
            if (word.key.starts_with(prefix) && is_stock(word.key_place)) {
                types.push_back(word.key.substr(prefix.size()));
            }
        }
        if (key.starts_with(prefix)) {
            return !closest_name(key.substr(prefix.size()), types);
        }
    }
    return false;
}

/// English, then the game's language; then the game file's own words.
Node merged_words(const Node& own, const Loading& loading) {
    Node words = words_of_language("en", loading);
    merge(words, words_of_language(loading.game.language, loading));
    for (const Node& word : own.items) {
        if (words.find(word.key) == nullptr && !names_own_unit(word.key, words)) {
            loading.problems.error("unknown-key", word.key_place,
                                   say("the program prints no word {0}", in_quotes(word.key)),
                                   suggestion(word.key, words.keys()));
        }
        words.set(word);
    }
    return words;
}

std::vector<UnitType> unit_types_in(const Node& words, const Lookup* lookup) {
    std::vector<UnitType> types;
    const auto describe = [&](const std::string& name, std::string UnitType::*member, const std::string& text) {
        UnitType* known = find_named(types, name);
        if (!text.empty()) {
            (known != nullptr ? *known : types.emplace_back(UnitType{name})).*member = text;
        }
    };
    for (const Node& word : words.items) {
        const std::string name = word.key.substr(word.key.find('_') + 1);
        if (word.key.starts_with("unit_")) {
            describe(name, &UnitType::title, word.text);
        } else if (word.key.starts_with("letter_")) {
            describe(name, &UnitType::letter, word.text);
        }
    }
    for (std::size_t n = 0; lookup != nullptr && n < lookup->entries.size(); ++n) {
        const LookupEntry& entry = lookup->entries[n];
        describe(entry.name, &UnitType::title, entry.fields[column::name].text);
        describe(entry.name, &UnitType::letter, entry.fields[column::letter].text);
    }
    return types;
}

} // namespace

Node words_of_language(const std::string& language, const Loading& loading) {
    const Files& files = loading.files();
    Node words;
    for (const fs::path& folder : {files.stock, files.folder}) {
        const fs::path file = folder / "words" / to_path(language.substr(0, language.find('-')) + ".toml");
        if (const Node* more = files.has(file) ? loading.includes().read(file, {}, loading.problems) : nullptr) {
            merge(words, *more);
        }
    }
    return words;
}

Fields read_words(const Node& own, Loading& loading) {
    Game& game = loading.game;
    const Node words = merged_words(own, loading);
    Fields fields;
    for (const Node& word : words.items) {
        game.words.push_back({word.key, phrase_of(word, loading.reader())});
        fields.items.push_back({"word." + word.key, value_of(word.text)});
    }
    game.unit_types = unit_types_in(words, find_named(game.lookups, column::type));
    loading.decimal_comma = words["decimal"].text != ".";
    return fields;
}

} // namespace pb
