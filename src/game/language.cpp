#include "game/language.h"

#include <algorithm>

namespace pb {
namespace {

bool is_language_code(std::string_view key) {
    const auto letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    return key.size() >= 2 && letter(key[0]) && letter(key[1]) &&
           (key.size() == 2 || (key[2] == '-' && key.size() <= 7));
}

bool is_translation(const Node& node, const Strings& declared) {
    const auto known = [&](const Node& entry) {
        return is_one_of(entry.key, "en pl fr") || std::ranges::count(declared, entry.key) > 0;
    };
    const auto plausible = [&](const Node& entry) {
        const bool texts = entry.kind == Node::Kind::text || (entry.is_list() && node.key == "source");
        return texts && (is_language_code(entry.key) || known(entry));
    };
    return node.is_table() && std::ranges::all_of(node.items, plausible) && std::ranges::any_of(node.items, known);
}

/// "name:pl" is the column "name" in Polish.
std::pair<std::string, std::string> name_and_code(const Node& cell, const LanguageChoice& language) {
    const std::size_t colon = cell.key.rfind(':');
    const std::string code(colon == std::string::npos ? "" : trimmed(std::string_view(cell.key).substr(colon + 1)));
    const bool coded = is_language_code(code) || std::ranges::count(language.declared, code) > 0;
    return coded ? std::pair(folded(cell.key.substr(0, colon)), code) : std::pair(cell.key, std::string());
}

void report_missing(const std::string& what, const std::string& code, const Place& place, Problems& problems) {
    problems.warning("missing-translation", place, what + " has no text in the language " + in_quotes(code),
                     "add one, or take " + in_quotes(code) + " out of languages");
}

} // namespace

std::size_t LanguageChoice::pick(const Strings& offered) const {
    for (const std::string& code : {chosen, std::string(), declared.empty() ? "en" : declared.front()}) {
        if (const auto found = std::ranges::find(offered, code); found != offered.end()) {
            return static_cast<std::size_t>(found - offered.begin());
        }
    }
    return 0;
}

LanguageChoice choose_language(const Node& tree, const std::string& asked) {
    LanguageChoice choice;
    for (const Node* code : tree["languages"].each()) {
        choice.declared.push_back(folded(code->text));
    }
    if (choice.declared.empty() && is_translation(tree["title"], {})) {
        choice.declared = tree["title"].keys();
    }
    if (choice.declared.empty()) {
        choice.chosen = asked.empty() ? "en" : folded(asked);
    } else {
        choice.chosen =
            std::ranges::count(choice.declared, folded(asked)) > 0 ? folded(asked) : choice.declared.front();
    }
    return choice;
}

void translate(Node& tree, const LanguageChoice& language) {
    for (Node& item : tree.items) {
        if (is_translation(item, language.declared)) {
            Node text = item.items[language.pick(item.keys())];
            text.key = item.key;
            text.key_place = item.key_place;
            item = std::move(text);
        } else {
            translate(item, language);
        }
    }
}

void translate_columns(Node& row, const LanguageChoice& language) {
    const auto parts = [&](const Node& cell) { return name_and_code(cell, language); };
    if (std::ranges::all_of(row.items, [&](const Node& cell) { return parts(cell).second.empty(); })) {
        return;
    }
    std::vector<Node> cells;
    for (const Node& cell : row.items) {
        const std::string name = parts(cell).first;
        if (std::ranges::count(cells, name, &Node::key) > 0) {
            continue;
        }
        Strings codes;
        std::vector<const Node*> versions;
        for (const Node& version : row.items) {
            if (parts(version).first == name && !version.text.empty()) {
                codes.push_back(parts(version).second);
                versions.push_back(&version);
            }
        }
        cells.push_back(versions.empty() ? cell : *versions[language.pick(codes)]);
        cells.back().key = name;
    }
    row.items = std::move(cells);
}

void check_translations(const Node& tree, const LanguageChoice& language, Problems& problems) {
    for (const Node& item : tree.items) {
        if (!is_translation(item, language.declared)) {
            check_translations(item, language, problems);
            continue;
        }
        for (const std::string& code : language.declared) {
            if (item.find(code) == nullptr && item.place.file && !item.place.file->stock) {
                report_missing(item.key.empty() ? "this" : in_quotes(item.key), code, item.place, problems);
            }
        }
    }
}

void check_translated_columns(const Node& row, const LanguageChoice& language, Problems& problems) {
    for (const Node& cell : row.items) {
        const auto [name, own] = name_and_code(cell, language);
        for (std::size_t n = 0;
             !own.empty() && !cell.text.empty() && row[name].text.empty() && n < language.declared.size(); ++n) {
            const Node* other = row.find(name + ":" + language.declared[n]);
            if (other == nullptr || other->text.empty()) {
                report_missing(in_quotes(name), language.declared[n], other != nullptr ? other->place : cell.place,
                               problems);
            }
        }
    }
}

} // namespace pb
