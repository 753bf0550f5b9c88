// A type says how one kind of value is written, and refuses anything else.
#pragma once

#include "input/node.h"
#include "load/options/schema.h"
#include "model/formula.h"
#include <utility>

namespace pb {

/// What a table is read with.
struct Reader {
    Problems& problems;
    FieldUses* uses = nullptr; ///< gathers the fields that its formulas read
    bool decimal_comma = false;
};

/// The option that a value is being read for.
struct Asked {
    std::string_view key;
    Form form;
    Reader reader;

    /// Reports that `value` is not what the option takes.
    std::nullopt_t reject(const Node& value, Message hint) const;
    /// False, and reported, if it has not even the outward shape.
    [[nodiscard]] bool has_shape(const Node& value) const;
};

template <class T> struct Type {
    Form form;
    /// Nothing for a value that it has reported, or that means the default.
    std::optional<T> (*parse)(const Node&, const Type&, const Asked&);
    bool parses_blank = false; ///< or else a blank means the default
    SchemaOf inner = nullptr;
    std::span<const Keyword<T>> keywords = {};
    double least = 0;
    double most = 0;
    Sentence<0> hint = {};       ///< for a value beyond those
    bool told_when_used = false; ///< a formula's wrong value may be a draft, or one that another template replaces

    [[nodiscard]] std::optional<T> read(const Node& node, const Asked& asked) const {
        const bool blank = node.is_value() && trimmed(node.text).empty();
        if (!asked.has_shape(node) || (blank && !parses_blank)) {
            return std::nullopt;
        }
        return parse(node, *this, asked);
    }
};

/// The number that a workbook holds, or else the one that the text spells.
std::optional<double> number_in(const Node& node);
/// How a table says that something does not apply.
bool is_blank_or_dash(const Node& node);

Value value_of(const Node& node);
Node node_of(const Value& value);
/// The single values of a table.
Fields fields_of(const Node& table);
/// For a message: a text in quotation marks, or the brackets of a list or a table.
std::string shown(const Node& value);

Reference reference_to(std::string_view text);
Phrase phrase_of(const Node& node, FieldUses* uses = nullptr);

template <class T> constexpr Type<T> told_when_used(Type<T> type) {
    type.told_when_used = true;
    return type;
}

/// Reports `faults` whenever it is worked out.
template <class Result> Formula<Result> faulty_formula(std::vector<Problem> faults, const Place& place) {
    const auto report = [faults = std::move(faults)](const Value&, Problems& problems) {
        std::ranges::for_each(faults, [&](const Problem& fault) { problems.add(fault); });
        return Result{};
    };
    using Varying = typename Formula<Result>::Varying;
    return {{}, std::make_shared<const Varying>(Varying{{}, report}), place, true};
}

/// The value, which may hold `{field}`s. It is `otherwise` wherever it is blank or wrong.
template <class Result, class T>
Formula<Result> formula_of(const Node& node, const Type<T>& type, const Asked& asked, Result otherwise = {}) {
    const auto convert = [type, key = asked.key, comma = asked.reader.decimal_comma,
                          otherwise = std::move(otherwise)](const Node& filled, Problems& problems) {
        auto value = type.read(filled, {key, type.form, {problems, nullptr, comma}});
        return value ? Result(std::move(*value)) : otherwise;
    };
    if (node.text.find_first_of("{}") == std::string::npos) {
        Problems held;
        Result value = convert(node, type.told_when_used ? held : asked.reader.problems);
        if (held.has(Severity::error)) {
            return faulty_formula<Result>(held.sorted(), node.place);
        }
        return {std::move(value), {}, node.place, true};
    }
    Phrase phrase = phrase_of(node, asked.reader.uses);
    if (!phrase.varies()) {
        return {convert(node_of(phrase.written), asked.reader.problems), {}, node.place, true};
    }
    const auto from_cell = [convert](const Value& cell, Problems& problems) {
        return convert(node_of(cell), problems);
    };
    using Varying = typename Formula<Result>::Varying;
    return {{}, std::make_shared<const Varying>(Varying{std::move(phrase), from_cell}), node.place, true};
}

} // namespace pb
