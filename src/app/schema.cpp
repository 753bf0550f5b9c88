// A JSON Schema of game.toml, from the declarations of its options.
#include "app/json.h"

#include "game/options.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Json = nlohmann::ordered_json;

Json reference(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Json list_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json named(const Json& entry) { return {{"type", "object"}, {"additionalProperties", entry}}; }

/// Any value may be given in several languages, and nearly any as a "{field}".
Json value_of(const Option& option) {
    Json value{{"description", option.help}};
    if (option.type == Type::choice) {
        value["anyOf"] = {{{"enum", split(option.choices, ' ')}}, {{"type", {"string", "boolean"}}}};
    } else if (option.type == Type::table || option.type == Type::matcher) {
        value["type"] = "object";
    } else if (option.type == Type::tables) {
        value.update(list_of({{"type", "object"}}));
    } else if (option.type == Type::flag) {
        value["type"] = {"boolean", "string"};
    } else if (option.type == Type::point || option.type == Type::points || option.type == Type::box) {
        value["type"] = "array";
    }
    return value;
}

/// `inner` gives the shape of those keys that hold further tables.
Json table_of(const Schema& schema, const std::map<std::string, Json>& inner = {}, bool closed = true) {
    Json table{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", !closed}};
    for (const std::string& name : schema.names()) {
        Json& value = table["properties"][name] = value_of(*schema.find(name));
        if (const auto shape = inner.find(name); shape != inner.end()) {
            value.update(shape->second);
        }
        if (name.starts_with("colour") || name == "defence") {
            const Json same = value;
            table["properties"][replaced(replaced(name, "colour", "color"), "defence", "defense")] = same;
        }
    }
    return table;
}

/// A layer that changes one of an extended template has no type, so then any key is allowed.
Json layer_schema(const std::map<std::string, Json>& inner) {
    Json layer = table_of(options::any_layer(), {{"type", {{"enum", options::layer_types()}}}}, false);
    layer["properties"]["type"]["enum"].insert(layer["properties"]["type"]["enum"].end(), {"rectangle", "circle"});
    for (const std::string& type : options::layer_types()) {
        layer["allOf"].push_back({{"if", {{"properties", {{"type", {{"const", type}}}}}, {"required", {"type"}}}},
                                  {"then", table_of(*options::layer(type), inner)}});
    }
    return layer;
}

} // namespace

std::string schema_json() {
    using namespace options;
    const std::map<std::string, Json> layers{{"layer", list_of(reference("layer"))},
                                             {"column", list_of(reference("column"))},
                                             {"callout", list_of(table_of(callout()))}};
    std::map<std::string, Json> board_tables{{"layer", layers.at("layer")}, {"colours", table_of(theme())}};
    for (const std::string& part : board_parts()) {
        board_tables[part] = part == "scan" ? table_of(board_part(part)) : list_of(table_of(board_part(part), layers));
    }
    const std::map<std::string, Json> levels{{"part", list_of(table_of(scenario_part()))},
                                             {"change", list_of(table_of(scenario_change()))}};
    std::map<std::string, Json> top{{"print", table_of(print())},
                                    {"cover", table_of(cover())},
                                    {"museum", table_of(museum())},
                                    {"expect", list_of(table_of(expect()))},
                                    {"template", named(table_of(layout_template(), layers))},
                                    {"board", named(table_of(board(), board_tables))},
                                    {"track", named(table_of(track(), {{"space", list_of(table_of(track_space()))}}))},
                                    {"net", named(table_of(net()))},
                                    {"table", named(table_of(rows()))},
                                    {"terrain", named(table_of(terrain(), {}, false))},
                                    {"theme", named(table_of(theme()))},
                                    {"scenario", named(table_of(scenario(), levels))},
                                    {"campaign", named(table_of(campaign(), levels))},
                                    {"odds", named(table_of(odds()))},
                                    {"document", named(table_of(document()))},
                                    {"layout", named(table_of(document()))},
                                    {"figure", named(table_of(figure(), layers))}};
    for (const std::string& kind : split("cards counters tokens tiles standees aid", ' ')) {
        top[kind] = named(reference("pieces"));
    }
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A Punchboard game"}};
    schema.update(table_of(game(), top));
    schema["definitions"] = {
        {"layer", layer_schema(layers)}, {"column", table_of(table_column(), layers)}, {"pieces", table_of(pieces())}};
    return schema.dump(1);
}

} // namespace pb
