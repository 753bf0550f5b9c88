#include "layout/document/descriptions.h"

#include <set>

namespace pb {
namespace {

/// Not a cell's number, a unit's letter or a counter's strength, which say nothing out of their places.
bool has_a_word(const std::string& text) {
    const std::u32string upper = characters(upper_case(text));
    const std::u32string lower = characters(lower_case(text));
    int letters = 0;
    for (std::size_t n = 0; n < std::min(upper.size(), lower.size()) && letters < 3; ++n) {
        constexpr char32_t first_caseless_script = 0x590;
        letters = upper[n] != lower[n] || upper[n] >= first_caseless_script ? letters + 1 : 0;
    }
    return letters == 3;
}

Strings names_of_pieces(const Figure& figure, const Component* component, const HouseStyle& house) {
    Strings names;
    const Rows* rows = component != nullptr ? component->rows() : nullptr;
    for (std::size_t n = 0; rows != nullptr && n < rows->items.size(); ++n) {
        if (const Fields& row = rows->items[n].fields; figure.where.matches(house.scope.with(row))) {
            names.push_back(house.workshop.game().unit_name(row));
        }
    }
    names.resize(std::min(names.size(), figure.callouts ? 1 : names.size()));
    return names;
}

/// Each once, and no more than can be listened to.
Strings distinct_words(const Strings& texts) {
    constexpr std::size_t most_bytes = 1000;
    std::set<std::string> seen;
    Strings kept;
    std::size_t bytes = 0;
    for (const std::string& text : texts) {
        if (has_a_word(text) && seen.insert(folded(text)).second) {
            bytes += text.size();
            kept.push_back(bytes > most_bytes ? "…" : text);
        }
        if (bytes > most_bytes) {
            break;
        }
    }
    return kept;
}

} // namespace

std::string describe_figure(const Figure& figure, FigureType type, const std::string& caption, const Picture& picture,
                            const HouseStyle& house) {
    if (std::string own = figure.description(house.scope).text; !trimmed(own).empty()) {
        return own;
    }
    const Game& game = house.workshop.game();
    const bool has_owner = figure.from.value && type != FigureType::image && type != FigureType::qr;
    const Component* component = has_owner ? game.component((*figure.from.value)(house.scope).name.text) : nullptr;
    std::string subject = component != nullptr ? component->title : game.word("figure_picture");
    Strings details = texts_in(picture);
    if (type == FigureType::qr && figure.text.value) {
        return game.word("figure_qr", {{"text", (*figure.text.value)(house.scope).text}});
    }
    if (type == FigureType::chart) {
        subject = game.word("figure_chart");
    } else if (type != FigureType::verdict) { // whose numbers are all that it says
        if (type == FigureType::pieces) {
            const Strings names = names_of_pieces(figure, component, house);
            details.insert(details.begin(), names.begin(), names.end());
        }
        details = distinct_words(details);
    }
    if (!trimmed(caption).empty()) {
        subject = trimmed(caption);
    }
    if (details.empty()) {
        return subject;
    }
    return subject + (subject.ends_with('.') ? " " : ". ") +
           game.word("figure_words", {{"text", joined(details, "; ")}});
}

} // namespace pb
