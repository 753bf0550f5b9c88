#include "load/roster/letters.h"

namespace pb {
namespace {

constexpr std::size_t longest_dot_label = 2;

/// The name's last word, cut to what a counter has room for.
std::string counter_label(const std::string& name) {
    constexpr std::size_t most_letters = 10;
    const std::u32string word = characters(lower_case(split(trimmed(name), ' ').back()));
    std::string label;
    for (const char32_t letter : word.substr(0, word.size() > most_letters ? most_letters - 2 : most_letters)) {
        label += utf8(letter);
    }
    return word.size() > most_letters ? label + "." : label;
}

/// Rows that set themselves up have no other way to say which of a side's two infantries goes on a dot.
void letter_variants(Rows& rows, const Game& game) {
    std::map<std::pair<std::string, std::string>, std::string> first_names; // by side and letter
    std::map<std::string, std::string> given;                               // by name
    for (const Row& row : rows.items) {
        if (const Badge badge = badge_of(row.fields, game); same_key(badge.meaning, row.fields[column::name].text)) {
            first_names.try_emplace({row.fields[column::side].text, badge.letter}, row.fields[column::name].text);
        }
    }
    for (Row& row : rows.items) {
        const std::string name = row.fields[column::name].text;
        const std::pair dot(row.fields[column::side].text, badge_of(row.fields, game).letter);
        const bool differs = first_names.try_emplace(dot, name).first->second != name;
        if (differs && !name.empty() && row.fields[column::letter].blank() &&
            !row.fields[column::start_hexes].blank()) {
            const auto letter = given.try_emplace(name, free_letter(name, rows, game)).first;
            row.fields.set(std::string(column::letter), {letter->second, row.fields.place});
        }
    }
}

/// Whether the row's letter sets it apart from others of its type, so that its own name explains the letter.
bool is_variant(const Row& row, const Rows& rows, const Game& game) {
    const UnitType* type = find_named(game.unit_types, row.fields[column::type].text);
    const std::string& letter = row.fields[column::letter].text;
    return !letter.empty() && type != nullptr && letter != type->letter && !row.fields[column::name].blank() &&
           std::ranges::any_of(rows.items, [&](const Row& other) {
               return other.fields[column::type].text == type->name && other.fields[column::letter].text != letter;
           });
}

} // namespace

Badge badge_of(const Fields& row, const Game& game) {
    const std::string& name = row[column::name].text;
    const std::string& label = row[column::label].text;
    const UnitType* type = find_named(game.unit_types, row[column::type].text);
    Badge badge{row[column::letter].text, game.type_name(row[column::type].text),
                parse_colour(row[column::colour].text)};
    if (!row[column::dot_letter].blank()) {
        return {row[column::dot_letter].text, row[column::dot_name].text, badge.colour};
    }
    if (badge.meaning.empty()) {
        badge.meaning = name;
    }
    if (!badge.letter.empty()) {
        return badge;
    }
    if (!label.empty() && character_count(label) <= longest_dot_label) {
        badge.letter = label;
        badge.meaning = name.empty() ? badge.meaning : name;
    } else if (type != nullptr && !type->letter.empty()) {
        badge.letter = type->letter;
    } else if (!badge.meaning.empty()) {
        badge.letter = upper_case(utf8(characters(badge.meaning).front()));
    }
    return badge;
}

std::string free_letter(const std::string& name, const Rows& rows, const Game& game) {
    std::set<std::string> taken;
    for (const UnitType& type : game.unit_types) {
        taken.insert(folded(type.letter));
    }
    for (const Row& row : rows.items) {
        taken.insert({folded(row.fields[column::letter].text), folded(row.fields[column::label].text)});
    }
    const std::u32string letters = characters(folded(name));
    const std::string initial = upper_case(utf8(letters.front()));
    Strings candidates{initial};
    if (const std::size_t gap = letters.rfind(U' '); gap != std::u32string::npos) {
        candidates.push_back(initial + upper_case(utf8(letters[gap + 1])));
    }
    for (const char32_t letter : letters.substr(1) + U"23456789") {
        candidates.push_back(letter == U' ' ? initial : initial + utf8(letter));
    }
    const auto found =
        std::ranges::find_if(candidates, [&](const std::string& one) { return !taken.contains(folded(one)); });
    return found != candidates.end() ? *found : initial;
}

void letter_rows(Rows& rows, const Loading& loading) {
    const Game& game = loading.game;
    for (const std::string_view name : {column::dot_letter, column::dot_name, column::letter, column::label}) {
        if (!rows.has_column(name)) {
            rows.columns.emplace_back(name);
        }
        for (Row& row : rows.items) {
            const bool kept = name == column::letter || name == column::label;
            row.fields.set(std::string(name), kept ? row.fields[name] : Value{});
        }
    }
    letter_variants(rows, game);

    std::map<std::string, const Row*> owners;
    for (Row& row : rows.items) {
        Badge badge = badge_of(row.fields, game);
        const bool variant = is_variant(row, rows, game);
        badge.meaning = variant ? row.fields[column::name].text : badge.meaning;
        // Its symbol is another's too, so the counter needs a word to be matched with its dot.
        const std::string& symbol = row.fields[column::symbol].text;
        const bool borrows = !symbol.empty() && symbol != row.fields[column::type].text &&
                             find_named(game.unit_types, symbol) != nullptr;
        const bool has_only_letter = !row.fields[column::symbol_letter].blank();
        if ((((variant || borrows) && symbol != "none") || has_only_letter) && row.fields[column::label].blank()) {
            row.fields.set(std::string(column::label), {counter_label(badge.meaning), row.fields.place});
        }
        row.fields.set(std::string(column::dot_letter), {badge.letter, row.fields.place});
        row.fields.set(std::string(column::dot_name), {badge.meaning, row.fields.place});

        const Fields& owner = owners.try_emplace(badge.letter, &row).first->second->fields;
        if (!badge.letter.empty() && owner[column::dot_name].text != badge.meaning) {
            loading.problems.warning("shared-letter", first_own({row.fields[column::letter].place, row.fields.place}),
                                     say("the letter {0} stands for both {1} and {2}", in_quotes(badge.letter),
                                         in_quotes(owner[column::dot_name].text), in_quotes(badge.meaning)),
                                     say("give one of them another in the column {0}",
                                         in_quotes(split(game.word("heading_letter"), ',').front())));
        }
    }
}

} // namespace pb
