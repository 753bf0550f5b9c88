#include "load/options/type.h"

#include "base/quantity.h"

namespace pb {

std::nullopt_t Asked::reject(const Node& value, Message hint) const {
    reader.problems.error("bad-value", value.place, say(form.complaint, key, shown(value)), std::move(hint));
    return std::nullopt;
}

bool Asked::has_shape(const Node& value) const {
    std::optional<Message> hint;
    switch (form.holds) {
    case Holds::value:
    case Holds::choice:
    case Holds::flag:
        if (!value.is_value()) {
            hint = say(R"(write one value, or {0} = { en = "...", pl = "..." } with the game's languages)", key);
        }
        break;
    case Holds::table:
    case Holds::named_tables:
    case Holds::lookups:
        if (!value.is_table()) {
            hint = say("write {0} = { setting = value }", key);
        }
        break;
    case Holds::test:
        if (!value.is_table() && !(value.is_value() && holds_formula(value))) {
            hint = say("write {0} = { field = value }, or a formula such as {1}", key, R"("{= cost > 2}")");
        }
        break;
    case Holds::tables:
        if (!value.is_list() || !std::ranges::all_of(value.items, &Node::is_table)) {
            hint = say("write {0} = [{ ... }, { ... }], or use a heading in double brackets", key);
        }
        break;
    case Holds::list:
    case Holds::various: break;
    }
    if (hint) {
        reject(value, *hint);
    }
    return !hint;
}

std::optional<double> number_in(const Node& node) { return node.number ? node.number : parse_number(node.text); }

bool is_blank_or_dash(const Node& node) {
    return node.is_value() && (trimmed(node.text).empty() || is_one_of(trimmed(node.text), "- – —"));
}

Value value_of(const Node& node) {
    return node.number ? Value{node.text, node.place, node.number} : value_of(node.text, node.place);
}

Node node_of(const Value& value) {
    Node node = Node::of_text("", value.text, value.place);
    node.number = value.number;
    return node;
}

Fields fields_of(const Node& table) {
    Fields fields{{}, table.place};
    fields.items.reserve(table.items.size());
    for (const Node& entry : table.items) {
        if (entry.is_value()) {
            fields.items.push_back({entry.key, value_of(entry)});
        }
    }
    return fields;
}

std::string shown(const Node& value) {
    if (value.is_value()) {
        return in_quotes(value.text);
    }
    return value.is_list() ? "[…]" : "{…}";
}

} // namespace pb
