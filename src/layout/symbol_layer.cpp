// Land unit symbols after NATO's APP-6, drawn in a frame 30 wide and 20 high.
#include "layout/layer.h"

#include <array>

namespace pb {
namespace {

struct Sign {
    std::string_view names;
    std::string_view lines;
    std::string_view solid = {};
};

constexpr Rect symbol_frame{0, 0, 30, 20};

constexpr std::array signs{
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

/// So many dots (o), bars (I) or crosses (X).
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> echelons{{{"squad", "o"},
                                                                                  {"section", "oo"},
                                                                                  {"platoon troop", "ooo"},
                                                                                  {"company battery squadron", "I"},
                                                                                  {"battalion", "II"},
                                                                                  {"regiment", "III"},
                                                                                  {"brigade", "X"},
                                                                                  {"division", "XX"},
                                                                                  {"corps", "XXX"},
                                                                                  {"army", "XXXX"},
                                                                                  {"army-group", "XXXXX"}}};

std::string hyphened(std::string_view name) { return replaced(replaced(folded(name), " ", "-"), "_", "-"); }

const Sign* sign_named(const std::string& name) {
    const auto* found = std::ranges::find_if(signs, [&](const Sign& sign) { return is_one_of(name, sign.names); });
    return found == signs.end() ? nullptr : found;
}

std::vector<const Sign*> signs_of(const Node& value, Problems& problems) {
    if (const Sign* whole = sign_named(hyphened(value.text))) {
        return {whole};
    }
    std::vector<const Sign*> found;
    for (const std::string& word : split(folded(value.text), ' ')) {
        if (const Sign* sign = sign_named(word)) {
            found.push_back(sign);
        } else if (!word.empty()) {
            Strings names;
            for (const Sign& known : signs) {
                names.push_back(split(known.names, ' ').front());
            }
            problems.error("unknown-symbol", value.place, "there is no unit symbol " + in_quotes(word),
                           suggestion(word, names));
        }
    }
    return found;
}

std::string_view echelon_marks(const Node& value, Problems& problems) {
    Strings names;
    for (const auto& [words, marks] : echelons) {
        if (is_one_of(hyphened(value.text), words) || folded(value.text) == lower_case(marks)) {
            return marks;
        }
        names.push_back(split(words, ' ').front());
    }
    if (!trimmed(value.text).empty()) {
        problems.error("unknown-symbol", value.place, "there is no echelon " + in_quotes(value.text),
                       suggestion(value.text, names));
    }
    return "";
}

void draw_echelon(std::string_view marks, Stroke pen, Picture& picture) {
    const double pitch = marks.starts_with('I') ? 4 : 5.4;
    pen.width = std::min(pen.width, 1.2);
    for (std::size_t n = 0; n < marks.size(); ++n) {
        const Rect box = Rect::around(
            {15 + pitch * (static_cast<double>(n) - static_cast<double>(marks.size() - 1) / 2), -4.8}, {3.8, 5});
        if (marks[n] == 'o') {
            picture.fill(circle(box.centre(), 1.7), pen.colour, Role::emblem);
        } else {
            picture.stroke(marks[n] == 'I'
                               ? segment(box.at(0.5, 0), box.at(0.5, 1))
                               : segment(box.at(0, 0), box.at(1, 1)).add(segment(box.at(1, 0), box.at(0, 1))),
                           pen);
        }
    }
}

} // namespace

void draw_symbol(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    const Rect box = layer.box.fitting(symbol_frame.size());
    if (box.width <= 0) {
        return;
    }
    const Stroke pen{settings.colour("stroke").value_or(soft_black),
                     settings.length("stroke_width", box.height) * symbol_frame.width / box.width};
    Picture symbol;
    symbol.add(Shape{rectangle(symbol_frame), settings.colour("fill"), pen}, Role::emblem);
    Picture inside;
    for (const Sign* sign : signs_of(settings.value("symbol"), settings.problems())) {
        inside.stroke(parse_svg_path(sign->lines).value_or(Path{}), pen);
        inside.fill(parse_svg_path(sign->solid).value_or(Path{}), pen.colour, Role::emblem);
    }
    symbol.place(std::move(inside));
    draw_echelon(echelon_marks(settings.value("echelon"), settings.problems()),
                 {settings.colour("echelon_colour").value_or(pen.colour), pen.width}, symbol);
    picture.place(std::move(symbol), Transform::mapping(symbol_frame, box));
}

} // namespace pb
