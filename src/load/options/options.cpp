#include "load/options/options.h"

namespace pb {

void store(Measure& member, const OptionEntry& entry, const Type<Length>& type) {
    store(member.length, entry, type);
    member.least = type.least;
}

void store(Phrase& member, const OptionEntry& entry, const Type<Phrase>& type) {
    auto given = entry.given(type);
    member = given ? std::move(*given)
                   : phrase_of(Node::of_text("", std::string(entry.fallback), entry.table_place),
                               {entry.asked.reader.problems});
    member.given = given.has_value();
}

void store(Value& member, const OptionEntry& entry, const Type<Value>& type) {
    member = entry.given(type).value_or(Value{std::string(entry.fallback), entry.table_place});
}

void store(Matcher& member, const OptionEntry& entry, const Type<Matcher>& type) {
    member = entry.given(type).value_or(Matcher{{}, entry.table_place});
}

Options::Options(const Node& table, const Reader& reader, Schema* schema)
    : table_(&table), reader_(reader), schema_(schema) {}

void Options::title(std::string_view text, std::string_view id) {
    if (schema_ != nullptr) {
        schema_->title = text;
        schema_->id = id;
    }
}

OptionEntry Options::entry(std::string_view key, const Form& form, std::string_view fallback) {
    const Node* node = table_->find(key);
    declared_.push_back(key);
    if (node != nullptr) {
        read_.push_back(node);
    }
    return {node, fallback, table_->place, {key, form, reader_}};
}

std::shared_ptr<const Problem> Options::lack_of(std::string_view key, std::string_view example) const {
    return std::make_shared<const Problem>(Problem{Severity::error, "missing-key", table_->place,
                                                   say("{0} is missing here", in_quotes(key)),
                                                   say("add {0} = {1}", key, example)});
}

void Options::finish() {
    constexpr std::size_t shortest_slip = 4;
    Problems& problems = reader_.problems;
    if (schema_ != nullptr) {
        schema_->open = open_;
    }
    if (!table_->is_table()) {
        problems.error("bad-value", table_->place,
                       say("{0} must be a section of settings, not {1}", in_quotes(table_->key), shown(*table_)),
                       say("give it a heading in single brackets, with its settings on the lines below"));
        return;
    }
    for (const Node& entry : table_->items) {
        if (std::ranges::count(read_, &entry) > 0) {
            continue;
        }
        const Strings known(declared_.begin(), declared_.end());
        const auto twin = std::ranges::find_if(known, [&](const std::string& key) { return same_key(key, entry.key); });
        if (twin != known.end()) {
            problems.error("duplicate-name", entry.key_place,
                           say("{0} is given twice, in two spellings", in_quotes(*twin)), say("keep one"));
        } else if (!open_ || (entry.key.size() >= shortest_slip && did_you_mean(entry.key, known))) {
            problems.error("unknown-key", entry.key_place, say("unknown setting {0}", in_quotes(entry.key)),
                           suggestion(entry.key, known));
        }
    }
}

} // namespace pb
