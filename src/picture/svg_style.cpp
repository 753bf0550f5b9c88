#include "picture/svg_style.h"

#include "base/strings.h"

#include <algorithm>

namespace pb {

Declarations declarations_in(std::string_view style) {
    Declarations declarations;
    for (const std::string_view declaration : split(style, ';')) {
        if (const std::size_t colon = declaration.find(':'); colon != std::string_view::npos) {
            declarations[std::string(trimmed(declaration.substr(0, colon)))] = trimmed(declaration.substr(colon + 1));
        }
    }
    return declarations;
}

std::string_view link_in(std::string_view value) {
    constexpr std::string_view opening = "url(";
    value = trimmed(value);
    if (!value.starts_with(opening)) {
        return "";
    }
    value.remove_prefix(std::min(value.find_first_not_of(" '\"", opening.size()), value.size()));
    return value.substr(0, value.find_first_of(" '\")"));
}

std::string font_families_in(const Declarations& declarations) {
    if (const auto own = declarations.find("font-family"); own != declarations.end()) {
        return own->second == "inherit" ? "" : own->second;
    }
    const auto all = declarations.find("font");
    if (all == declarations.end()) {
        return "";
    }
    // In "bold 12px/14px Lato, serif" they follow the first word that has a unit.
    Strings words = split(all->second, ' ');
    const auto size = std::ranges::find_if(words, [](const std::string& word) {
        return word.find_first_of("0123456789") < 2 && word.find_first_not_of("0123456789") != std::string::npos;
    });
    return size == words.end() ? "" : joined(Strings(size + 1, words.end()), " ");
}

std::string with_legal_families(std::string_view svg) {
    std::string_view rest = svg;
    constexpr std::string_view property = "font-family";
    std::string result;
    for (std::size_t at = rest.find(property); at != std::string_view::npos; at = rest.find(property)) {
        const std::size_t start = std::min(rest.find_first_not_of(" =:\"'", at + property.size()), rest.size());
        result += rest.substr(0, start);
        rest.remove_prefix(start);
        const std::string_view value = rest.substr(0, rest.find_first_of(";}<>\"'"));
        char last = ' ';
        for (const char letter : value) {
            if ((last == ' ' || last == ',') && letter >= '0' && letter <= '9') {
                result.append("\\3").append(1, letter).append(" "); // its code in hexadecimal, which a space ends
            } else {
                result += letter;
            }
            last = letter;
        }
        rest.remove_prefix(value.size());
    }
    return result.append(rest);
}

std::string without_icc_colours(std::string_view svg) {
    constexpr std::string_view opening = " icc-color(";
    std::string result;
    for (std::size_t at = svg.find(opening); at != std::string_view::npos; at = svg.find(opening)) {
        const std::size_t end = std::min(svg.find_first_of(")<>", at), svg.size());
        const bool closed = svg.substr(end).starts_with(')');
        result += svg.substr(0, closed ? at : end);
        svg.remove_prefix(closed ? end + 1 : end);
    }
    return result.append(svg);
}

void StyleSheet::add(std::string css) {
    for (std::size_t at = css.find("/*"); at != std::string::npos; at = css.find("/*", at)) {
        const std::size_t end = std::min(css.find("*/", at + 2), css.size() - 2) + 2;
        css.replace(at, end - at, end - at, ' ');
    }
    for (const std::string& rule : split(css, '}')) {
        const Strings parts = split(rule, '{');
        if (parts.size() < 2) {
            continue;
        }
        for (const std::string& selector : split(parts[parts.size() - 2], ',')) {
            std::string_view last = trimmed(selector);
            last.remove_prefix(last.find_last_of(" \n\t>+~") + 1);
            if (const std::size_t mark = last.find_last_of(".#"); mark != std::string_view::npos) {
                last.remove_prefix(mark);
            }
            for (const auto& [property, value] : declarations_in(parts.back())) {
                by_selector_[std::string(last)][property] = value;
            }
        }
    }
}

Declarations StyleSheet::declarations_for(std::string_view name, const std::string& id,
                                          std::string_view classes) const {
    Strings strongest_first{"#" + id};
    for (const std::string& one : split(classes, ' ')) {
        strongest_first.push_back("." + one);
    }
    strongest_first.insert(strongest_first.end(), {std::string(name), "*"});
    Declarations declarations;
    for (const std::string& selector : strongest_first) {
        if (const auto rule = by_selector_.find(selector); rule != by_selector_.end()) {
            declarations.insert(rule->second.begin(), rule->second.end());
        }
    }
    return declarations;
}

} // namespace pb
