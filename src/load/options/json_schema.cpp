#include "load/options/reference.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

class JsonSchema {
public:
    using Json = nlohmann::ordered_json;

    Json whole(const Schema& top) {
        Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A Punchboard game"}};
        schema.update(table(top));
        schema["definitions"] = definitions_;
        return schema;
    }

private:
    Json inner_table(SchemaOf inner) {
        if (inner == nullptr) {
            return {{"type", "object"}};
        }
        const std::string id(inner().id);
        if (id.empty()) {
            return table(inner());
        }
        if (!definitions_.contains(id)) {
            definitions_[id] = nullptr; // it may hold itself
            const Json definition = table(inner());
            definitions_[id] = definition;
        }
        return {{"$ref", "#/definitions/" + id}};
    }

    /// Any value may be given in several languages, and nearly any as a "{field}".
    Json value(const Option& option) {
        Json shape = Json::object();
        switch (option.form.holds) {
        case Holds::choice: shape["anyOf"] = {{{"enum", option.choices}}, {{"type", {"string", "boolean"}}}}; break;
        case Holds::flag: shape["type"] = {"boolean", "string"}; break;
        case Holds::test: shape["type"] = {"object", "string"}; break;
        case Holds::list: shape["type"] = "array"; break;
        case Holds::table:
        case Holds::lookups: shape = inner_table(option.inner); break;
        case Holds::tables: shape = {{"type", "array"}, {"items", inner_table(option.inner)}}; break;
        case Holds::named_tables:
            shape = {{"type", "object"}, {"additionalProperties", inner_table(option.inner)}};
            break;
        case Holds::value:
        case Holds::various: break;
        }
        Json described{{"description", option.help}};
        described.update(shape);
        return described;
    }

    void add_properties(const Schema& schema, Json& properties) {
        if (schema.common != nullptr) {
            add_properties(schema.common(), properties);
        }
        for (const Option& option : schema.options) {
            const std::string name(option.name);
            const Json same = properties[name] = value(option);
            if (name.starts_with("colour") || name == "defence") {
                properties[replaced(replaced(name, "colour", "color"), "defence", "defense")] = same;
            }
        }
    }

    /// A layer that changes one of an extended template has no type, so then any key is allowed.
    Json table(const Schema& schema) {
        Json properties = Json::object();
        add_properties(schema, properties);
        Json shape{{"type", "object"},
                   {"properties", properties},
                   {"additionalProperties", schema.open || !schema.variants.empty()}};
        for (const Schema::Variant& variant : schema.variants) {
            for (const std::string& name : variant.names) {
                shape["properties"]["type"]["enum"].push_back(name);
            }
            const Json chosen{{"properties", {{"type", {{"const", variant.names.front()}}}}}, {"required", {"type"}}};
            shape["allOf"].push_back({{"if", chosen}, {"then", table(variant.schema())}});
        }
        return shape;
    }

    Json definitions_ = Json::object();
};

} // namespace

std::string json_schema(const Schema& top) { return JsonSchema().whole(top).dump(1); }

} // namespace pb
