#include "app/json.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double mm) { return std::round(mm * 1000) / 1000; }

std::string text_of(const Json& value) { return value.dump(1, ' ', false, Json::error_handler_t::replace); }

Json fields_json(const Node& fields) {
    Json object = Json::object();
    for (const Node& field : fields.items) {
        object[field.key] = field.text;
    }
    return object;
}

void describe_in(Json& entry, const Pieces& pieces) {
    entry["size_mm"] = {rounded(pieces.size.width), rounded(pieces.size.height)};
    entry["count"] = pieces.rows.total();
    Json& rows = entry["pieces"] = Json::array();
    for (const Row& row : pieces.rows.items) {
        rows.push_back({{"count", row.count}, {"fields", fields_json(row.fields)}});
    }
    if (pieces.copies > 0) {
        entry["copies"] = pieces.copies;
        Json& spares = entry["spares"] = Json::array();
        for (const Spare& spare : pieces.spares) {
            spares.push_back({{"name", spare.name}, {"count", spare.count}});
        }
    }
}

} // namespace

std::string game_json(const Game& game) {
    Json components = Json::array();
    for (const Component& component : game.components) {
        Json entry{{"name", component.name}, {"kind", component.kind}, {"title", component.title}};
        std::visit([&](const auto& content) { describe_in(entry, content); }, component.content);
        components.push_back(std::move(entry));
    }
    return text_of({{"name", game.name},
                    {"title", game.title},
                    {"language", game.language},
                    {"languages", game.languages},
                    {"components", std::move(components)}});
}

std::string problems_json(const std::vector<Problem>& problems) {
    Json all = Json::array();
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::note) {
            all.push_back({{"severity", name_of(problem.severity)},
                           {"code", problem.code},
                           {"file", problem.place.file ? problem.place.file->path.string() : ""},
                           {"line", problem.place.line},
                           {"column", problem.place.column},
                           {"message", problem.message},
                           {"hint", problem.hint}});
        }
    }
    return text_of({{"problems", std::move(all)}});
}

} // namespace pb
