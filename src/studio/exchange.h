// A request from the page and its reply, apart from the library that carries them.
#pragma once

#include "base/message.h"

#include <nlohmann/json.hpp>

namespace pb {

using PageJson = nlohmann::ordered_json;

/// A request that cannot be met, with its HTTP status.
struct Refusal {
    int status = 400;
    Message message;
    bool stale = false; ///< the page has an older file than the disk
};

struct Query {
    std::map<std::string, std::string> values;
    std::string_view body;
    const Catalogue& messages; ///< in the page's language

    [[nodiscard]] bool has(const std::string& key) const { return values.contains(key); }
    /// Blank, or 0, if it is not given.
    [[nodiscard]] std::string text(const std::string& key) const;
    [[nodiscard]] double number(const std::string& key) const;
    [[nodiscard]] std::size_t index(const std::string& key) const { return static_cast<std::size_t>(number(key)); }
};

struct Reply {
    std::string type;
    std::string body;
    std::map<std::string, std::string> headers = {};
};

Reply json_reply(const PageJson& value);
std::string json_text(const PageJson& value);
/// Refuses what is no JSON, or is nested deeper than a game may be.
PageJson parse_request(std::string_view text);
Refusal request_not_understood();

} // namespace pb
