// A type says how one kind of value is written, and refuses anything else.
#pragma once

#include "base/quantity.h"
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
    double pixel = 0;           ///< the size of a `px`, if the game states a resolution
    const Game* game = nullptr; ///< as far as it has been read. Without it, no formula is worked out at once
};

/// Whether a value, or an item of a list, has a `{= }`.
bool holds_formula(const Node& node);
/// With the formulas' results, for the game as a whole.
Node worked_out(Node node, const Reader& reader);

/// Whether a value of this type is the same for every row, so that its formula is worked out as it is read.
template <class T, class... Others> constexpr bool is_any_of_types = (std::is_same_v<T, Others> || ...);
template <class T>
constexpr bool is_settled = std::is_arithmetic_v<T> || std::is_enum_v<T> ||
                            is_any_of_types<T, std::string, Value, std::vector<Value>, Length, Point, Size, Colour,
                                            std::optional<Colour>, std::optional<Size>>;

/// The option that a value is being read for.
struct Asked {
    std::string_view key;
    Form form;
    Reader reader;

    /// Reports that `value` is not what the option takes.
    std::nullopt_t reject(const Node& value, Message hint) const;
    /// False, and reported, if it has not even the outward shape.
    [[nodiscard]] bool has_shape(const Node& value) const;
    /// For what a formula gave, which may hold a cell's text.
    [[nodiscard]] Asked without_formulas() const {
        return {key, form, {reader.problems, reader.uses, reader.decimal_comma, reader.pixel}};
    }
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
        if (is_settled<T> && asked.reader.game != nullptr && holds_formula(node)) {
            return read_as_it_is(worked_out(node, asked.reader), asked.without_formulas());
        }
        return read_as_it_is(node, asked);
    }

    [[nodiscard]] std::optional<T> read_as_it_is(const Node& node, const Asked& asked) const {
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
Phrase phrase_of(const Node& node, const Reader& reader);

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
    const auto convert = [type, key = asked.key, comma = asked.reader.decimal_comma, pixel = asked.reader.pixel,
                          otherwise = std::move(otherwise)](const Node& filled, Problems& problems) {
        auto value = type.read(filled, {key, type.form, {problems, nullptr, comma, pixel}});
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
    // Its numbers are not printed, and a comma would part the coordinates of a path.
    Phrase phrase = phrase_of(node, {asked.reader.problems, asked.reader.uses});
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
