#include "load/layers/layer.h"

namespace pb {
namespace {

struct Sign {
    std::string_view names;
    std::string_view lines;
    std::string_view solid = {};
};

constexpr std::array signs{
    Sign{"none", ""},
    Sign{"infantry", "M0 0 30 20M0 20 30 0"},
    Sign{"cavalry reconnaissance recon", "M0 20 30 0"},
    Sign{"artillery", "", "M11.2 10a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z"},
    Sign{"horse-artillery", "M0 20 30 0", "M11.2 10a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z"},
    Sign{"armour armor tank", "M10 5.2h10a4.8 4.8 0 0 1 0 9.6H10a4.8 4.8 0 0 1 0-9.6z"},
    Sign{"mechanised mechanized", "M0 0 30 20M0 20 30 0M10 5.2h10a4.8 4.8 0 0 1 0 9.6H10a4.8 4.8 0 0 1 0-9.6z"},
    Sign{"motorised motorized", "M0 0 30 20M0 20 30 0M15 0v20"},
    Sign{"engineers engineer", "M7 14V7h16v7M15 7v7"},
    Sign{"headquarters hq", "M0 5.5h30"},
    Sign{"supply", "M0 14.5h30"},
    Sign{"air-defence air-defense", "M0 20C5 9 25 9 30 20"},
    Sign{"anti-tank", "M0 20 15 0 30 20"},
    Sign{"medical", "M15 0v20M0 10h30"},
    Sign{"signals", "M0 0 15 14V6l15 14"},
    Sign{"mortar", "M15 12.5V3.5M11.5 7 15 3.5 18.5 7M12.8 14.7a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0z"},
    Sign{"maintenance", "M10 10h10M6 6a4 4 0 0 1 0 8M24 6a4 4 0 0 0 0 8"},
    Sign{"transport",
         "M8.5 10a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0zM8.5 10h13M15 3.5v13M10.4 5.4l9.2 9.2M10.4 14.6l9.2-9.2"},
    Sign{"aviation", "", "M6 5v10l18-10v10z"},
    Sign{"airborne", "M10 18c0-3.6 5-3.6 5 0c0-3.6 5-3.6 5 0"},
    Sign{"mountain", "", "M10.5 20 15 13.5l4.5 6.5z"},
    Sign{"amphibious marines", "M0 11q2.5-5 5 0t5 0t5 0t5 0t5 0t5 0"},
};

struct NamedEchelon {
    std::string_view names;
    std::string_view marks; ///< as they may be typed
    Echelon echelon;
};

using Mark = Echelon::Mark;
constexpr std::array<NamedEchelon, 11> echelons{{{"squad", "o", {Mark::dot, 1}},
                                                 {"section", "oo", {Mark::dot, 2}},
                                                 {"platoon troop", "ooo", {Mark::dot, 3}},
                                                 {"company battery squadron", "i", {Mark::bar, 1}},
                                                 {"battalion", "ii", {Mark::bar, 2}},
                                                 {"regiment", "iii", {Mark::bar, 3}},
                                                 {"brigade", "x", {Mark::cross, 1}},
                                                 {"division", "xx", {Mark::cross, 2}},
                                                 {"corps", "xxx", {Mark::cross, 3}},
                                                 {"army", "xxxx", {Mark::cross, 4}},
                                                 {"army-group", "xxxxx", {Mark::cross, 5}}}};

std::string hyphened(std::string_view name) { return replaced(replaced(folded(name), " ", "-"), "_", "-"); }

template <class Table> Strings first_names(const Table& table) {
    Strings names;
    for (const auto& entry : table) {
        names.push_back(split(entry.names, ' ').front());
    }
    return names;
}

std::optional<UnitSign> sign_named(const std::string& name) {
    const auto* found = std::ranges::find_if(signs, [&](const Sign& sign) { return is_one_of(name, sign.names); });
    if (found == signs.end()) {
        return std::nullopt;
    }
    return UnitSign{parse_svg_path(found->lines).value_or(Path{}), parse_svg_path(found->solid).value_or(Path{})};
}

std::optional<std::vector<UnitSign>> parse_signs(const Node& node, const Type<std::vector<UnitSign>>&,
                                                 const Asked& asked) {
    if (auto whole = sign_named(hyphened(node.text))) {
        return std::vector{std::move(*whole)};
    }
    std::vector<UnitSign> found;
    for (const std::string& word : split(folded(node.text), ' ')) {
        if (auto sign = sign_named(word)) {
            found.push_back(std::move(*sign));
        } else if (!word.empty()) {
            asked.reader.problems.error("unknown-symbol", node.place,
                                        say("there is no unit symbol {0}", in_quotes(word)),
                                        suggestion(word, first_names(signs)));
        }
    }
    return found;
}

std::optional<Echelon> parse_echelon(const Node& node, const Type<Echelon>&, const Asked& asked) {
    for (const NamedEchelon& known : echelons) {
        if (is_one_of(hyphened(node.text), known.names) || folded(node.text) == known.marks) {
            return known.echelon;
        }
    }
    asked.reader.problems.error("unknown-symbol", node.place, say("there is no echelon {0}", in_quotes(node.text)),
                                suggestion(node.text, first_names(echelons)));
    return std::nullopt;
}

} // namespace

bool is_unit_symbol(std::string_view text) {
    return sign_named(hyphened(text)) || std::ranges::all_of(split(folded(text), ' '), [](const std::string& word) {
               return sign_named(word).has_value();
           });
}

void declare(Options& options, SymbolLayer& layer) {
    options.add("symbol", layer.signs, told_when_used(Type<std::vector<UnitSign>>{forms::text, parse_signs}), "",
                "A unit symbol, or several with spaces between them. Blank is the bare frame.");
    options.add("echelon", layer.echelon, told_when_used(Type<Echelon>{forms::text, parse_echelon}), "",
                "The unit's size, marked above the frame.");
    options.add("fill", layer.fill, types::colour, "#fffaf0", "Inside the frame.");
    options.add("stroke", layer.stroke, types::colour, "#22201c", "The frame and the symbol.");
    options.add("stroke_width", layer.stroke_width, types::length, "0.3", "Their lines' thickness.");
    options.add("echelon_colour", layer.echelon_colour, types::colour, "",
                "Of the size mark, if it differs from `stroke`.");
}

} // namespace pb
