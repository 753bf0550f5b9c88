#include "base/message.h"

namespace pb {

std::string in_words(const Message& message) {
    std::string_view rest = message.plural_id.empty() || message.count == 1 ? message.id : message.plural_id;
    std::string words;
    while (!rest.empty()) {
        const char slot = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}' ? rest[1] : ' ';
        const auto index = static_cast<std::size_t>(slot - '0');
        if (index < message.arguments.size()) {
            words += message.arguments[index];
            rest.remove_prefix(3);
        } else if (slot == 'n' && !message.plural_id.empty()) {
            words += std::to_string(message.count);
            rest.remove_prefix(3);
        } else {
            words += rest.front();
            rest.remove_prefix(1);
        }
    }
    return words;
}

std::optional<Message> did_you_mean(std::string_view typed, const Strings& known) {
    const auto closest = closest_name(typed, known);
    return closest ? std::optional(say("did you mean {0}?", in_quotes(*closest))) : std::nullopt;
}

Message suggestion(std::string_view typed, const Strings& known) {
    if (auto guess = did_you_mean(typed, known)) {
        return std::move(*guess);
    }
    constexpr std::size_t most = 40;
    Strings shown = known;
    if (shown.size() > most) {
        shown.resize(most);
        shown.emplace_back("…");
    }
    return known.empty() ? say("none is defined") : say("choose from: {0}", joined(shown, ", "));
}

} // namespace pb
