#include "load/options/types.h"

namespace pb {
namespace {

Range range_of(const Node& table, Problems& problems) {
    Range range;
    for (const Node& bound : table.items) {
        const auto limit = number_in(bound);
        const bool is_min = same_key(bound.key, "min");
        if (!limit || (!is_min && !same_key(bound.key, "max"))) {
            problems.error("bad-value", bound.key_place,
                           say("a range has the numbers min and max, not {0}", in_quotes(bound.key)),
                           say("write { min = 1, max = 3 }; put a name with a dot in quotation marks"));
        }
        (is_min ? range.min : range.max) = limit;
    }
    return range;
}

void add_wanted(Condition& condition, const Node& wanted, const Reader& reader) {
    if (wanted.is_list()) {
        for (const Node& one : wanted.items) {
            add_wanted(condition, one, reader);
        }
    } else if (wanted.is_table()) {
        condition.any_of.emplace_back(range_of(wanted, reader.problems));
    } else if (wanted.kind == Node::Kind::boolean) {
        condition.any_of.emplace_back(Truth{wanted.text == "true"});
    } else {
        condition.any_of.emplace_back(Equal{phrase_of(wanted, reader), wanted.kind == Node::Kind::number});
    }
}

std::string matcher_text(const Node& value) {
    Strings parts;
    for (const Node& item : value.items) {
        parts.push_back((item.key.empty() ? "" : item.key + " = ") + matcher_text(item));
    }
    if (value.is_value()) {
        return value.text;
    }
    return joined(parts, value.is_list() ? " | " : ", ");
}

std::optional<Matcher> parse_matcher(const Node& node, const Type<Matcher>&, const Asked& asked) {
    Matcher matcher{{}, node.place, true, matcher_text(node)};
    if (node.is_value()) {
        FieldUses uses;
        matcher.test = phrase_of(node, {asked.reader.problems, &uses});
        if (matcher.test->parts.size() > 1) {
            return asked.reject(node, say("put all of it in one formula, such as {0}", R"("{= cost > 2 and rare}")"));
        }
        uses.make_uncertain();
        if (asked.reader.uses != nullptr) {
            asked.reader.uses->add(uses);
        }
    }
    for (const Node& wanted : node.items) {
        Condition& condition =
            matcher.conditions.emplace_back(Condition{reference_to(wanted.key), wanted.key_place, {}});
        condition.negated = wanted.items.size() == 1 && wanted.find("not") != nullptr;
        add_wanted(condition, condition.negated ? wanted.items.front() : wanted, asked.reader);
        if (asked.reader.uses != nullptr) {
            asked.reader.uses->named.push_back({condition.field, condition.place, false});
        }
    }
    return matcher;
}

} // namespace

constexpr Type<Matcher> types::matcher{
    {"{ field = value }, or a formula", sentence("{0} must be { field = value } or a formula, not {1}"), Holds::test},
    parse_matcher};

} // namespace pb
