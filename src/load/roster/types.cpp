// The types of unit in a roster: their ids, and the numbers, letter and symbol of a new one.
#include "load/layers/layer.h"
#include "load/lookups.h"
#include "load/roster/letters.h"
#include "load/roster/roster.h"

namespace pb {
namespace {

class TypeEnlister {
public:
    TypeEnlister(Rows& rows, const Roster& roster, const Vocabulary& vocabulary, const Loading& loading)
        : rows_(&rows), roster_(&roster), vocabulary_(&vocabulary), game_(&loading.game), problems_(&loading.problems),
          types_(&ensure_lookup(column::type, loading.game)), kinds_(&ensure_lookup(roster.kinds.text, loading.game)) {}

    void enlist_all() {
        for (const UnitType& type : game_->unit_types) {
            std::ranges::copy(vocabulary_->names("unit_", type.name),
                              std::back_inserter(type_entry(type.name).aliases));
        }
        for (Row& row : rows_->items) {
            translate(row.fields);
        }
        for (Row& row : rows_->items) {
            if (!row.fields[column::type].blank()) {
                describe_type(row.fields);
                add_kind(row.fields);
                choose_symbol(row.fields);
            }
        }
    }

private:
    LookupEntry& type_entry(const std::string& id) {
        LookupEntry* known = find_named(types_->entries, id);
        return known != nullptr ? *known : types_->entries.emplace_back(LookupEntry{id, {}, {as_spoken(id)}});
    }

    /// From the first row of the type that has it, or else from its kind.
    [[nodiscard]] const Value& of_type(const std::string& id, std::string_view key) const {
        const auto giver = std::ranges::find_if(rows_->items, [&](const Row& row) {
            return row.fields[column::type].text == id && !row.fields[key].blank();
        });
        const LookupEntry* kind = find_named(kinds_->entries, id);
        if (giver == rows_->items.end() && kind != nullptr) {
            return kind->fields[key];
        }
        return giver != rows_->items.end() ? giver->fields[key] : nothing_;
    }

    /// A type may also be written as one of its kinds: jägers are infantry.
    void translate(Fields& row) {
        if (const LookupEntry* kind = kinds_->entry(row[kinds_->name].text)) {
            row.set(kinds_->name, {kind->name, row[kinds_->name].place});
        }
        if (const std::string sign = vocabulary_->meaning("unit_", row[column::symbol].text);
            is_unit_symbol(sign) && !sign.empty()) {
            row.set(std::string(column::symbol), {sign, row[column::symbol].place});
        }
        Value type = row[column::type];
        if (type.blank()) {
            return;
        }
        const LookupEntry* kind =
            find_named(types_->entries, type.text) == nullptr ? kinds_->entry(type.text) : nullptr;
        if (kind != nullptr) {
            type.text = kind->fields[column::type].blank() ? kind->name : kind->fields[column::type].text;
            if (row[kinds_->name].blank()) {
                row.set(kinds_->name, {kind->name, type.place});
            }
        } else if (const LookupEntry* known = types_->entry(type.text)) {
            type.text = known->name;
        } else {
            refuse_slip(row);
            type_entry(folded(type.text)).fields.set(std::string(column::name), {capitalised(trimmed(type.text))});
            type.text = folded(type.text);
        }
        row.set(std::string(column::type), type);
    }

    void refuse_slip(const Fields& row) {
        const Value& type = row[column::type];
        const bool meant_as_new =
            !row[column::letter].blank() || !row[column::symbol].blank() || !row[kinds_->name].blank();
        if (const auto meant = meant_as_new ? std::nullopt : likely_slip(type.text, names_for_entries(*kinds_))) {
            slips_.insert(folded(type.text));
            problems_->error("unknown-entry", type.place, say("there is no type of unit {0}", in_quotes(type.text)),
                             say("did you mean {0}? If this is a new type, give it a letter in the column {1}",
                                 in_quotes(*meant), in_quotes(vocabulary_->heading(column::letter))));
        }
    }

    /// Gives a title and a letter to a type that has none.
    void describe_type(const Fields& row) {
        const std::string& id = row[column::type].text;
        const Fields& entry = type_entry(id).fields;
        UnitType* type = find_named(game_->unit_types, id);
        type = type != nullptr ? type : &game_->unit_types.emplace_back(UnitType{id});
        if (type->title.empty()) {
            const LookupEntry* kind = find_named(kinds_->entries, id);
            type->title = (kind != nullptr ? kind->fields : entry)[column::name].text;
        }
        if (type->letter.empty()) {
            const Value& given = of_type(id, column::letter);
            type->letter = given.blank() ? free_letter(game_->type_name(id), *rows_, *game_) : given.text;
        }
    }

    /// A new type is a kind too, with the numbers of its first row.
    void add_kind(const Fields& row) {
        const Value& type = row[column::type];
        if (!row[kinds_->name].blank() || kinds_->entries.empty() ||
            find_named(kinds_->entries, type.text) != nullptr) {
            return;
        }
        LookupEntry kind{type.text,
                         {{{std::string(column::name), {game_->type_name(type.text), type.place}}}, row.place}};
        Strings lacking;
        for (const Field& usual : kinds_->entries.front().fields.items) {
            if (!usual.value.number) {
                continue;
            }
            kind.fields.set(usual.name, of_type(type.text, usual.name));
            if (kind.fields[usual.name].blank() && is_stock(roster_->fields[usual.name].place)) {
                lacking.push_back(in_quotes(vocabulary_->heading(usual.name)));
            }
        }
        if (!lacking.empty() && !slips_.contains(type.text)) {
            problems_->error("missing-key", type.place,
                             say("{0} is a new type of unit, so it needs numbers of its own", in_quotes(type.text)),
                             say("fill in these columns in its row: {0}", joined(lacking, ", ")));
        }
        kinds_->entries.push_back(std::move(kind));
    }

    /// A type that no symbol stands for shows its picture, a symbol that it borrows, or else its letter.
    void choose_symbol(Fields& row) const {
        const Value type = row[column::type];
        const bool has_own_sign = is_unit_symbol(type.text);
        for (const std::string_view key : {column::symbol_picture, column::symbol}) {
            if (!has_own_sign && row[key].blank() && !of_type(type.text, key).blank()) {
                row.set(std::string(key), of_type(type.text, key));
            }
        }
        const bool pictured = !row[column::symbol_picture].blank();
        if (pictured ||
            (!has_own_sign && row[column::symbol].blank() && roster_->fields.find(column::symbol) == nullptr)) {
            row.set(std::string(column::symbol), {"none", type.place});
            const Value& letter = row[column::letter];
            const std::string shown = letter.blank() ? find_named(game_->unit_types, type.text)->letter : letter.text;
            row.set(std::string(column::symbol_letter), {pictured ? "" : shown, type.place});
        }
    }

    Rows* rows_;
    const Roster* roster_;
    const Vocabulary* vocabulary_;
    Game* game_;
    Problems* problems_;
    Lookup* types_;
    Lookup* kinds_;
    Value nothing_;
    std::set<std::string> slips_;
};

} // namespace

void enlist_types(Rows& rows, const Roster& roster, const Vocabulary& vocabulary, const Loading& loading) {
    TypeEnlister(rows, roster, vocabulary, loading).enlist_all();
}

} // namespace pb
