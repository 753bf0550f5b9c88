#include "input/toml.h"

#include "input/toml_text.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <sstream>
#include <toml++/toml.h>

namespace pb {
namespace {

std::size_t start_of(const toml::source_region& region, const TextIndex& index) {
    return index.offset_of(region.begin.line, region.begin.column);
}

void set_number(Node& node, const toml::node& value, std::string_view typed) {
    const auto* whole = value.as_integer();
    const double number = whole != nullptr ? static_cast<double>(whole->get()) : value.as_floating_point()->get();
    node.kind = Node::Kind::number;
    node.number = std::isfinite(number) ? std::optional(number) : std::nullopt;
    if (!typed.empty() && typed.find_first_not_of("0123456789+-.") == std::string_view::npos) {
        node.text = typed; // so that +1 and 1.50 print so
    } else {
        node.text = whole != nullptr ? std::to_string(whole->get()) : fmt::format("{}", number);
    }
}

Node convert(const toml::node& value, std::string_view text, const TextIndex& index) {
    const std::size_t begin = start_of(value.source(), index);
    const bool made_by_key = value.is_table() && text.substr(begin, 1).find_first_of("[{") == std::string_view::npos;
    const std::size_t end = made_by_key ? end_of_toml_key(text, begin) : end_of_toml_value(text, begin);
    Node node;
    node.key_place = node.place = index.place_of({begin, end});
    if (const auto* table = value.as_table()) {
        node.items.reserve(table->size());
        for (const auto& [key, entry] : *table) {
            Node& item = node.items.emplace_back(convert(entry, text, index));
            const std::size_t key_begin = start_of(key.source(), index);
            item.key = key.str();
            item.key_place = index.place_of({key_begin, end_of_toml_key(text, key_begin)});
        }
        std::ranges::stable_sort(
            node.items, {}, [](const Node& item) { return std::pair(item.key_place.line, item.key_place.column); });
    } else if (const auto* array = value.as_array()) {
        node.kind = Node::Kind::list;
        node.items.reserve(array->size());
        for (const toml::node& entry : *array) {
            node.items.push_back(convert(entry, text, index));
        }
    } else if (value.is_number()) {
        set_number(node, value, text.substr(begin, end - begin));
    } else if (const auto* flag = value.as_boolean()) {
        node.kind = Node::Kind::boolean;
        node.text = flag->get() ? "true" : "false";
    } else if (const auto* string = value.as_string()) {
        node.kind = Node::Kind::text;
        node.text = string->get();
    } else {
        std::ostringstream date;
        date << toml::toml_formatter(value);
        node.kind = Node::Kind::text;
        node.text = date.str();
    }
    return node;
}

} // namespace

std::optional<Node> read_toml(const Source& source, Problems& problems) {
    if (auto problem = toml_over_limit(source)) {
        problems.add(std::move(*problem));
        return std::nullopt;
    }
    const TextIndex index(source);
    try {
        Node tree = convert(toml::parse(source->text), source->text, index);
        tree.key_place = tree.place = index.place_of({0, source->text.size()});
        return tree;
    } catch (const toml::parse_error& fault) {
        problems.add(toml_syntax_problem(source, start_of(fault.source(), index), fault.description()));
        return std::nullopt;
    }
}

std::optional<Node> read_assignment(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        return std::nullopt;
    }
    Problems ignored;
    if (auto typed = read_toml(make_source("--set", assignment), ignored)) {
        return typed;
    }
    std::string value = replaced(replaced(assignment.substr(equals + 1), "\\", "\\\\"), "\"", "\\\"");
    value = replaced(value, "\n", "\\n");
    return read_toml(make_source("--set", assignment.substr(0, equals) + "=\"" + value + "\""), ignored);
}

} // namespace pb
