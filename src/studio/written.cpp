#include "studio/written.h"

#include "base/limits.h"
#include "input/recode.h"
#include "input/toml.h"

namespace pb {

const WrittenGame& written_of(Reading& reading) {
    if (!reading.written()) {
        throw Refusal{409, say("the game cannot be read")};
    }
    return *reading.written();
}

PageJson json_of(const Node& node) {
    if (node.is_value()) {
        // A number that JSON would respell, as +1 or 1.50, stays as it was typed.
        const bool plain = node.kind != Node::Kind::text && PageJson::accept(node.text);
        return plain && PageJson::parse(node.text).dump() == node.text ? PageJson::parse(node.text)
                                                                       : PageJson(node.text);
    }
    PageJson all = node.is_list() ? PageJson::array() : PageJson::object();
    for (const Node& item : node.items) {
        (node.is_list() ? all[all.size()] : all[item.key]) = json_of(item);
    }
    return all;
}

Node node_from(const PageJson& value) {
    if (value.is_null()) {
        throw request_not_understood();
    }
    if (value.is_string()) {
        return Node::of_text("", composed(replaced(value.get<std::string>(), "\r\n", "\n")));
    }
    if (value.is_primitive()) {
        return read_assignment("value=" + value.dump()).value_or(Node{})["value"];
    }
    Node node;
    node.kind = value.is_array() ? Node::Kind::list : Node::Kind::table;
    for (const auto& item : value.items()) {
        node.items.push_back(node_from(item.value()));
        node.items.back().key = value.is_array() ? "" : composed(item.key());
    }
    return node;
}

KeyPath key_path_from(const PageJson& steps) {
    if (!steps.is_array() || steps.size() > limits::nesting) {
        throw request_not_understood();
    }
    KeyPath path;
    for (const PageJson& step : steps) {
        path.push_back(node_from(step).text);
    }
    return path;
}

std::string place_id(const Place& place) {
    const std::size_t file = place.file ? std::hash<std::string>()(to_text(place.file->path)) : 0;
    return joined({std::to_string(file), std::to_string(place.line), std::to_string(place.column)}, ":");
}

PageJson setting_at(const Place& place, Reading& reading) {
    const auto path = reading.written() ? path_at(reading.written()->tree, place) : std::nullopt;
    return path && !path->empty() ? PageJson(*path) : PageJson();
}

} // namespace pb
