#include "game/game.h"

#include "input/iconify.h"

#include <numeric>

namespace pb {

namespace {

template <class Content>
const Content* content_named(const Game& game, const Node& reference, const std::string& complaint,
                             Problems& problems) {
    Strings names;
    for (const Component& component : game.components) {
        if (const auto* content = std::get_if<Content>(&component.content)) {
            if (same_key(component.name, reference.text)) {
                return content;
            }
            names.push_back(component.name);
        }
    }
    problems.error("unknown-component", reference.place, complaint + in_quotes(reference.text),
                   suggestion(reference.text, names));
    return nullptr;
}

} // namespace

Rows* Component::rows() {
    return std::visit(
        [](auto& held) -> Rows* {
            if constexpr (requires { held.rows; } && !std::is_same_v<decltype(held), Document&>) {
                return &held.rows;
            }
            return nullptr;
        },
        content);
}

const Rows* Component::rows() const { return const_cast<Component&>(*this).rows(); }

int Component::count() const {
    const auto* nets = std::get_if<Nets>(&content);
    return rows() == nullptr ? 1 : rows()->total() / (nets != nullptr ? static_cast<int>(nets->faces) : 1);
}

std::string Component::contents(const Game& game) const {
    std::vector<std::pair<std::string, int>> kinds;
    for (std::size_t n = 0; rows() != nullptr && kind != "net" && n < rows()->items.size(); ++n) {
        const Row& row = rows()->items[n];
        const std::string& label = row.fields.find("name") != nullptr
                                       ? row.fields["name"].text
                                       : game.tree["terrain"][row.fields["terrain"].text]["name"].text;
        const auto known = std::ranges::find(kinds, label, &std::pair<std::string, int>::first);
        if (row.count > 0) {
            (known != kinds.end() ? *known : kinds.emplace_back(label, 0)).second += row.count;
        }
        if (label.empty() || kinds.size() > 20) {
            return "";
        }
    }
    Strings parts;
    for (const auto& [label, number] : kinds) {
        parts.push_back(number == 1 ? label : std::to_string(number) + "\u00A0×\u00A0" + label);
    }
    return joined(parts, ", ");
}

int Rows::total() const {
    return std::accumulate(items.begin(), items.end(), 0, [](int sum, const Row& row) { return sum + row.count; });
}

Path Pieces::cut(double by) const {
    const Rect box = Rect::of(flat_size());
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
    return content_named<Pieces>(*this, reference, "there are no pieces named ", problems);
}

const Board* Game::board(const Node& reference, Problems& problems) const {
    return content_named<Board>(*this, reference, "there is no board named ", problems);
}

const Rows* Game::rows(const Node& reference, Problems& problems) const {
    if (const auto table = tables.find(folded(reference.text)); table != tables.end()) {
        return &table->second;
    }
    if (const Component* named = component(reference.text); named != nullptr && named->rows() != nullptr) {
        return named->rows();
    }
    Strings names = component_names();
    for (const auto& table : tables) {
        names.push_back(table.first);
    }
    problems.error("unknown-component", reference.place,
                   "there is no table or component " + in_quotes(reference.text) + " with rows",
                   suggestion(reference.text, names));
    return nullptr;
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

std::string Game::unit_name(const Node& row) const {
    const std::string& type = row["type"].text;
    for (const std::string& text : {row["name"].text, tree["lookup"]["type"][type]["name"].text,
                                    tree["words"]["unit_" + type].text, capitalised(type)}) {
        if (!text.empty()) {
            return text;
        }
    }
    return name_of_row(row);
}

std::string Game::side_name(const std::string& side) const {
    const std::string& given = tree["lookup"]["side"][side]["name"].text;
    return given.empty() ? capitalised(side) : given;
}

std::string Game::icon(std::string_view wanted) const {
    const std::size_t mark = wanted.find_first_of(":/");
    for (const auto& set : icon_sets) {
        if (std::string svg = mark == std::string_view::npos || wanted.substr(0, mark) == set->prefix
                                  ? set->svg(wanted.substr(mark + 1))
                                  : "";
            !svg.empty()) {
            return svg;
        }
    }
    return "";
}

} // namespace pb
