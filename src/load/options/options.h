// An option is declared once, bound to its member:
//
//     void declare(Options& options, Scan& scan) {
//         options.title("`[board.NAME.scan]`");
//         options.add("opacity", scan.opacity, types::share, "1", "Fade it to trace over it.");
//     }
//
// `read_options` runs that on a table, and `schema_of` on nothing, to learn what the table may hold.
#pragma once

#include "load/options/types.h"

namespace pb {

/// One option of the table being read.
struct OptionEntry {
    const Node* node = nullptr; ///< null if it was left out
    std::string_view fallback;
    const Place& table_place;
    Asked asked;

    template <class T> [[nodiscard]] std::optional<T> given(const Type<T>& type) const {
        return node != nullptr ? type.read(*node, asked) : std::nullopt;
    }
    template <class T> [[nodiscard]] std::optional<T> usual(const Type<T>& type) const {
        if (fallback.empty()) {
            return std::nullopt;
        }
        return type.read(Node::of_text("", std::string(fallback), table_place), asked);
    }
    [[nodiscard]] const Place& place() const { return node != nullptr ? node->place : table_place; }
};

// How each sort of member takes a value. Only formulas, measures and phrases may depend on the row.

template <class Member, class T> void store(Member& member, const OptionEntry& entry, const Type<T>& type) {
    if (auto value = entry.given(type)) {
        member = std::move(*value);
    } else if (auto usual = entry.usual(type)) {
        member = std::move(*usual);
    }
}

template <class T> void store(std::optional<T>& member, const OptionEntry& entry, const Type<T>& type) {
    member = entry.given(type);
}

template <class Member, class T> void store(Written<Member>& member, const OptionEntry& entry, const Type<T>& type) {
    store(member.value, entry, type);
    member.place = entry.place();
    member.given = entry.node != nullptr;
}

template <class Result, class T> void store(Formula<Result>& member, const OptionEntry& entry, const Type<T>& type) {
    auto usual = entry.usual(type);
    Result otherwise = usual ? Result(std::move(*usual)) : Result{};
    member = entry.node != nullptr ? formula_of(*entry.node, type, entry.asked, std::move(otherwise))
                                   : Formula<Result>{std::move(otherwise), {}, entry.table_place};
}

void store(Measure& member, const OptionEntry& entry, const Type<Length>& type);
void store(Phrase& member, const OptionEntry& entry, const Type<Phrase>& type);
void store(Value& member, const OptionEntry& entry, const Type<Value>& type);
void store(Matcher& member, const OptionEntry& entry, const Type<Matcher>& type);

template <class T> const Schema& schema_of();

class Options {
public:
    /// With a `schema`, it writes the declarations there.
    Options(const Node& table, const Reader& reader, Schema* schema = nullptr);

    /// The heading in the reference.
    void title(std::string_view text, std::string_view id = {});
    /// Lets the table hold other keys, unless they look like declared ones mistyped.
    void allow_others() { open_ = true; }

    /// `fallback` is the default, as it would be written.
    template <class Member, class T>
    void add(std::string_view key, Member& member, const Type<T>& type, std::string_view fallback,
             std::string_view help) {
        if (schema_ != nullptr) {
            schema_->options.push_back({key, type.form, fallback, help, names_in(type.keywords), type.inner});
        } else {
            store(member, entry(key, type.form, fallback), type);
        }
    }

    /// An option that has no default. Whatever asks for it in vain shows the `example`.
    template <class Member, class T>
    void need(std::string_view key, Needed<Member>& member, const Type<T>& type, std::string_view example,
              std::string_view help) {
        add(key, member.value.emplace(), type, "", help);
        if (table_->find(key) == nullptr) {
            member = {std::nullopt, lack_of(key, example)};
        }
    }

    /// Takes the options of another kind of table too.
    template <class Common> void extend(Common& common) {
        if (schema_ != nullptr) {
            schema_->common = schema_of<Common>;
        } else {
            declare(*this, common);
        }
    }

    /// Reports the keys that nothing declared.
    void finish();

    [[nodiscard]] const Node& table() const { return *table_; }
    [[nodiscard]] const Place& place() const { return table_->place; }
    [[nodiscard]] const Reader& reader() const { return reader_; }

private:
    OptionEntry entry(std::string_view key, const Form& form, std::string_view fallback);
    [[nodiscard]] std::shared_ptr<const Problem> lack_of(std::string_view key, std::string_view example) const;

    const Node* table_;
    Reader reader_;
    Schema* schema_;
    bool open_ = false;
    std::vector<std::string_view> declared_;
    std::vector<const Node*> read_;
};

/// A wrong value is reported and gives way to the default, so that one run finds every mistake.
template <class T> T read_options(const Node& table, const Reader& reader) {
    T result{};
    Options options(table, reader);
    declare(options, result);
    options.finish();
    return result;
}

template <class T> const Schema& schema_of() {
    static const Schema schema = [] {
        Schema found;
        const Node nothing;
        Problems ignored;
        Options options(nothing, {ignored}, &found);
        T unread{};
        declare(options, unread);
        options.finish();
        return found;
    }();
    return schema;
}

namespace types {

template <class T> constexpr Type<T> table_of() {
    const auto parse = [](const Node& node, const Type<T>&, const Asked& asked) {
        return std::optional(read_options<T>(node, asked.reader));
    };
    return {forms::table, parse, false, schema_of<T>};
}

template <class T> constexpr Type<std::vector<T>> list_of(const Form& form = forms::tables) {
    const auto parse = [](const Node& node, const Type<std::vector<T>>&, const Asked& asked) {
        std::optional<std::vector<T>> all(std::in_place);
        for (const Node& table : node.items) {
            all->push_back(read_options<T>(table, asked.reader));
        }
        return all;
    };
    return {form, parse, false, schema_of<T>};
}

} // namespace types

} // namespace pb
