#include "base/message.h"

namespace pb {
namespace {

/// As the Plural-Forms line of the language's catalogue has it.
std::size_t plural_form(std::string_view language, std::size_t count) {
    if (language == "fr") {
        return count > 1 ? 1 : 0;
    }
    if (count == 1) {
        return 0;
    }
    const bool few = count % 10 >= 2 && count % 10 <= 4 && (count % 100 < 12 || count % 100 > 14);
    return language == "pl" && !few ? 2 : 1;
}

std::string_view sentence_for(const Message& message, const Catalogue& catalogue) {
    const bool counts = !message.plural_id.empty();
    const std::size_t form = counts ? plural_form(catalogue.language, message.count) : 0;
    if (const auto found = catalogue.forms.find(message.id);
        found != catalogue.forms.end() && form < found->second.size()) {
        return found->second[form];
    }
    return counts && message.count != 1 ? message.plural_id : message.id;
}

} // namespace

std::string in_words(const Message& message, const Catalogue& catalogue) {
    std::string_view rest = sentence_for(message, catalogue);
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
