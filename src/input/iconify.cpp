#include "input/iconify.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "input/json.h"

#include <algorithm>
#include <fmt/format.h>

namespace pb {

std::string IconSet::svg(std::string_view name) const {
    // An alias's own values come first, and its turns and flips add to its parent's.
    Node icon;
    int turns = 0;
    Point flip{1, 1};
    auto link = icons.find(name);
    for (int depth = 0; link != icons.end() && depth < limits::nesting;
         link = icons.find(link->second["parent"].text), ++depth) {
        const Node& own = link->second;
        std::ranges::copy_if(own.items, std::back_inserter(icon.items),
                             [&](const Node& entry) { return icon.find(entry.key) == nullptr; });
        turns += static_cast<int>(std::fmod(parse_number(own["rotate"].text).value_or(0), 4));
        flip = {own["hFlip"].text == "true" ? -flip.x : flip.x, own["vFlip"].text == "true" ? -flip.y : flip.y};
    }
    if (icon.find("body") == nullptr) {
        return "";
    }
    const auto measure = [&](const char* key, double usual) {
        return parse_number((icon.find(key) != nullptr ? icon : defaults)[key].text).value_or(usual);
    };
    const Rect box{measure("left", 0), measure("top", 0), measure("width", 16), measure("height", 16)};
    const Rect view = Rect::around({}, turns % 2 == 0 ? box.size() : box.size().turned());
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{} {} {} {}">)svg"
        R"svg(<g transform="rotate({}) scale({} {}) translate({} {})">{}</g></svg>)svg",
        view.x, view.y, view.width, view.height, turns * 90, flip.x, flip.y, -box.centre().x, -box.centre().y,
        icon["body"].text);
}

std::optional<IconSet> read_icon_set(const Source& source, Problems& problems) {
    auto tree = read_json(source, problems);
    if (tree && (tree->find("prefix") == nullptr || tree->find("icons") == nullptr)) {
        problems.error("bad-value", {source}, say("this is not an icon set in Iconify's format"),
                       say("name the file icons.json of an @iconify-json package"));
        return std::nullopt;
    }
    if (!tree) {
        return std::nullopt;
    }
    IconSet set{(*tree)["prefix"].text, {}, {}};
    for (Node& part : tree->items) {
        for (std::size_t n = 0; is_one_of(part.key, "icons aliases") && n < part.items.size(); ++n) {
            const std::string name = part.items[n].key;
            set.icons.try_emplace(name, std::move(part.items[n]));
        }
        set.defaults.items.push_back(is_one_of(part.key, "icons aliases") ? Node{} : std::move(part));
    }
    return set;
}

std::string credit_of(const Node& info, const std::string& prefix) {
    const auto with_address = [](const std::string& name, const Node& entry) {
        return name + (entry["url"].text.empty() ? "" : " (" + entry["url"].text + ")");
    };
    const std::string& author = info["author"]["name"].text;
    const std::string& licence = info["license"]["title"].text;
    return (info["name"].text.empty() ? prefix : info["name"].text) +
           (author.empty() ? "" : " © " + with_address(author, info["author"])) +
           (licence.empty() ? "" : ", " + with_address(licence, info["license"]));
}

} // namespace pb
