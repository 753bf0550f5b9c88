#include "load/language.h"

#include "base/names.h"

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
        const bool texts = entry.kind == Node::Kind::text || (entry.is_list() && is_one_of(node.key, "source words"));
        return texts && (is_language_code(entry.key) || known(entry));
    };
    return node.is_table() && std::ranges::all_of(node.items, plausible) && std::ranges::any_of(node.items, known);
}

void report_untranslated(const std::string& key, const std::string& code, const Place& place, Problems& problems) {
    problems.warning("missing-translation", place,
                     key.empty() ? say("this has no text in the language {0}", in_quotes(code))
                                 : say("{0} has no text in the language {1}", in_quotes(key), in_quotes(code)),
                     say("add one, or take {0} out of languages", in_quotes(code)));
}

/// A layer that changes an inherited one has no type, so the option may be any variant's.
const Option* option_in_any_variant(const Schema& schema, std::string_view key) {
    const Option* found = schema.find(key);
    for (std::size_t n = 0; found == nullptr && n < schema.variants.size(); ++n) {
        found = schema.variants[n].schema().find(key);
    }
    return found;
}

/// How many tables or lists stand between an option and the tables that hold its values.
std::optional<int> levels_above_tables(Holds holds) {
    switch (holds) {
    case Holds::table:
    case Holds::test: return 0;
    case Holds::tables:
    case Holds::named_tables: return 1;
    case Holds::lookups: return 2;
    default: return std::nullopt;
    }
}

struct Translator {
    const LanguageChoice& language;
    Problems& problems;

    void value(Node& node) const {
        if (!is_translation(node, language.declared)) {
            tables(node, 0, nullptr);
            return;
        }
        for (const std::string& code : language.declared) {
            if (node.find(code) == nullptr && node.place.file && !node.place.file->stock) {
                report_untranslated(node.key, code, node.place, problems);
            }
        }
        Node text = node.items[language.pick(node.keys())];
        text.key = node.key;
        text.key_place = node.key_place;
        node = std::move(text);
    }

    void tables(Node& node, int levels_above, const Schema* schema) const {
        for (Node& item : node.items) {
            if (item.is_value()) {
                continue;
            }
            const Option* option =
                schema != nullptr && levels_above == 0 ? option_in_any_variant(*schema, item.key) : nullptr;
            if (levels_above > 0) {
                tables(item, levels_above - 1, schema);
            } else if (const auto levels = option != nullptr ? levels_above_tables(option->form.holds) : std::nullopt) {
                tables(item, *levels, option->inner != nullptr ? &option->inner() : nullptr);
            } else {
                value(item);
            }
        }
    }
};

/// "name:pl" is the column "name" in Polish.
struct CodedColumn {
    std::string name;
    std::string code;
};

CodedColumn coded_column(const std::string& heading, const LanguageChoice& language) {
    const std::size_t colon = heading.rfind(':');
    const std::string code(colon == std::string::npos ? "" : trimmed(std::string_view(heading).substr(colon + 1)));
    const bool coded = is_language_code(code) || std::ranges::count(language.declared, code) > 0;
    return coded ? CodedColumn{folded(heading.substr(0, colon)), code} : CodedColumn{heading, ""};
}

void check_translated_cell(const Field& cell, const Fields& row, const LanguageChoice& language, Problems& problems) {
    const CodedColumn column = coded_column(cell.name, language);
    if (column.code.empty() || cell.value.text.empty() || !row[column.name].text.empty()) {
        return;
    }
    for (const std::string& code : language.declared) {
        if (const Value* other = row.find(column.name + ":" + code); other == nullptr || other->text.empty()) {
            report_untranslated(column.name, code, other != nullptr ? other->place : cell.value.place, problems);
        }
    }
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
    LanguageChoice choice{folded(asked), {}};
    for (const Node* code : tree["languages"].each()) {
        choice.declared.push_back(folded(code->text));
    }
    if (choice.declared.empty() && is_translation(tree["title"], {})) {
        choice.declared = tree["title"].keys();
    }
    if (choice.declared.empty() && asked.empty()) {
        choice.chosen = "en";
    } else if (!choice.declared.empty() && std::ranges::count(choice.declared, choice.chosen) == 0) {
        choice.chosen = choice.declared.front();
    }
    return choice;
}

Node translated(Node tree, const Schema& schema, const LanguageChoice& language, Problems& problems) {
    Translator{language, problems}.tables(tree, 0, &schema);
    return tree;
}

Fields with_translated_columns(Fields row, const LanguageChoice& language, Problems& problems) {
    const auto is_plain = [&](const Field& cell) {
        return cell.name.find(':') == std::string::npos || coded_column(cell.name, language).code.empty();
    };
    if (std::ranges::all_of(row.items, is_plain)) {
        return row;
    }
    Fields chosen{{}, row.place};
    for (const Field& cell : row.items) {
        check_translated_cell(cell, row, language, problems);
        const std::string name = coded_column(cell.name, language).name;
        if (std::ranges::count(chosen.items, name, &Field::name) > 0) {
            continue;
        }
        Strings codes;
        std::vector<const Value*> versions;
        for (const Field& version : row.items) {
            if (const CodedColumn column = coded_column(version.name, language);
                column.name == name && !version.value.text.empty()) {
                codes.push_back(column.code);
                versions.push_back(&version.value);
            }
        }
        chosen.items.push_back({name, versions.empty() ? cell.value : *versions[language.pick(codes)]});
    }
    return chosen;
}

} // namespace pb
