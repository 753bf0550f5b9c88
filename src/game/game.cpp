#include "game/game.h"

#include <numeric>

namespace pb {

int Rows::total() const {
    return std::accumulate(items.begin(), items.end(), 0, [](int sum, const Row& row) { return sum + row.count; });
}

Path Pieces::cut(double by) const {
    const Rect box = Rect::of(size);
    switch (outline) {
    case Outline::rounded: return rectangle(box.grown(by), radius + by);
    case Outline::round: return ellipse(box.grown(by));
    case Outline::hexagon:
        return hexagon(box.grown(by * size.width / size.shorter(), by * size.height / size.shorter()));
    case Outline::rectangle: break;
    }
    return rectangle(box.grown(by));
}

const Component* Game::component(std::string_view wanted) const {
    const auto found =
        std::ranges::find_if(components, [&](const Component& one) { return same_key(one.name, wanted); });
    return found == components.end() ? nullptr : &*found;
}

Strings Game::component_names() const {
    Strings names;
    for (const Component& one : components) {
        names.push_back(one.name);
    }
    return names;
}

const Pieces* Game::pieces(const Node& reference, Problems& problems) const {
    const Component* named = component(reference.text);
    const Pieces* found = named != nullptr ? std::get_if<Pieces>(&named->content) : nullptr;
    if (found == nullptr) {
        Strings names = component_names();
        std::erase_if(names,
                      [&](const std::string& one) { return !std::holds_alternative<Pieces>(component(one)->content); });
        problems.error("unknown-component", reference.place,
                       "there are no pieces named " + in_quotes(reference.text) + " to take from",
                       suggestion(reference.text, names));
    }
    return found;
}

std::string Game::word(std::string_view key, const std::map<std::string, std::string>& values) const {
    Node given;
    for (const auto& [field, text] : values) {
        given.set(Node::of_text(field, text));
    }
    const Node* found = tree["words"].find(key);
    Problems ignored;
    return found != nullptr ? interpolate(*found, scope().with(given), ignored).text : std::string(key);
}

} // namespace pb
