#include "studio/exchange.h"

#include "base/limits.h"
#include "base/quantity.h"

namespace pb {

std::string Query::text(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() ? "" : found->second;
}

double Query::number(const std::string& key) const {
    constexpr double most = 1e9;
    return std::clamp(parse_number(text(key)).value_or(0), 0.0, most);
}

std::string json_text(const PageJson& value) { return value.dump(-1, ' ', false, PageJson::error_handler_t::replace); }

Reply json_reply(const PageJson& value) { return {"application/json", json_text(value)}; }

Refusal request_not_understood() { return {400, say("this request is not understood")}; }

PageJson parse_request(std::string_view text) {
    return PageJson::parse(text, [](int depth, PageJson::parse_event_t, const PageJson&) {
        if (static_cast<std::size_t>(depth) > limits::nesting) {
            throw request_not_understood();
        }
        return true;
    });
}

} // namespace pb
