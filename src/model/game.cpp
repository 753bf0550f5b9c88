#include "model/game.h"

#include "base/quantity.h"

namespace pb {
namespace {

template <class Held>
const Held* content_named(const Game& game, const Value& wanted, Sentence<1> complaint, Problems& problems) {
    Strings names;
    for (const Component& component : game.components) {
        if (const auto* content = std::get_if<Held>(&component.content)) {
            if (same_key(component.name, wanted.text)) {
                return content;
            }
            names.push_back(component.name);
        }
    }
    problems.error("unknown-component", wanted.place, say(complaint, in_quotes(wanted.text)),
                   suggestion(wanted.text, names));
    return nullptr;
}

} // namespace

const Rows* Game::table(std::string_view wanted) const {
    const auto found = std::ranges::find_if(tables, [&](const Rows& one) { return same_key(one.owner, wanted); });
    return found == tables.end() ? nullptr : &*found;
}

const Terrain& Game::terrain(std::string_view wanted) const {
    static const Terrain plain;
    const Terrain* found = find_named(terrains, wanted);
    return found != nullptr ? *found : plain;
}

Sample Game::sample(const std::string& wanted) const {
    Sample sample{wanted};
    if (const auto* line = find_named(line_types, wanted); line != nullptr && name_of(line->value) == line->name) {
        sample.line = line->value;
    } else if (terrain(wanted).is_line()) {
        sample.line = LineType::own;
    }
    if (const auto* crossing = find_named(crossing_types, wanted);
        crossing != nullptr && crossing->value != CrossingType::none) {
        sample.crossing = crossing->value;
    }
    return sample;
}

const Pieces* Game::pieces(const Value& wanted, Problems& problems) const {
    return content_named<Pieces>(*this, wanted, sentence("there are no pieces named {0}"), problems);
}

const Board* Game::board(const Value& wanted, Problems& problems) const {
    return content_named<Board>(*this, wanted, sentence("there is no board named {0}"), problems);
}

const Tracks* Game::tracks(const Value& wanted, Problems& problems) const {
    return content_named<Tracks>(*this, wanted, sentence("there is no track named {0}"), problems);
}

const Rows* Game::rows(const Value& wanted, Problems& problems) const {
    if (const Rows* own = table(wanted.text)) {
        return own;
    }
    if (const Component* named = component(wanted.text); named != nullptr && named->rows() != nullptr) {
        return named->rows();
    }
    Strings names = names_in(components);
    std::ranges::transform(tables, std::back_inserter(names), &Rows::owner);
    problems.error("unknown-component", wanted.place,
                   say("there is no table or component {0} with rows", in_quotes(wanted.text)),
                   suggestion(wanted.text, names));
    return nullptr;
}

const Template* Game::layout(const Value& wanted, Problems& problems) const {
    const Template* found = find_named(templates, wanted.text);
    if (found == nullptr) {
        problems.error("unknown-template", wanted.place, say("there is no template {0}", in_quotes(wanted.text)),
                       suggestion(wanted.text, names_in(templates)));
    }
    return found;
}

const Side* Game::side(const Value& wanted, Problems& problems) const {
    const Lookup* lookup = find_named(lookups, column::side);
    const LookupEntry* entry = lookup != nullptr ? lookup->entry(wanted.text) : nullptr;
    const Side* found = entry != nullptr ? find_named(sides, entry->name) : nullptr;
    if (found == nullptr) {
        problems.error("unknown-entry", wanted.place,
                       say("the list [lookup.{0}] has no entry {1}", column::side, in_quotes(wanted.text)),
                       suggestion(wanted.text, lookup != nullptr ? lookup->names_to_offer() : Strings{}));
    } else {
        warn_if_absent(wanted, *lookup, problems);
    }
    return found;
}

std::pair<Value, std::string> Game::picture_file(const Value& wanted) const {
    const Value* icon = icons.find(wanted.text);
    const Value& file = icon != nullptr ? *icon : wanted;
    const std::size_t mark = file.text.rfind('#');
    const std::string before = mark != std::string::npos ? folded(file.text.substr(0, mark)) : "";
    if (!before.ends_with(".svg") && !before.ends_with(".svgz")) {
        return {file, ""};
    }
    return {{file.text.substr(0, mark), file.place}, std::string(trimmed(file.text.substr(mark + 1)))};
}

bool Game::has_picture(const Value& wanted) const {
    const Value file = picture_file(wanted).first;
    return !file.blank() &&
           ((assets.has && assets.has(file)) || (assets.set_icon && !assets.set_icon(trimmed(file.text)).empty()));
}

std::string Game::unit_name(const Fields& row) const {
    if (!row[column::name].text.empty()) {
        return row[column::name].text;
    }
    return row[column::type].text.empty() ? name_of_row(row) : type_name(row[column::type].text);
}

std::string Game::type_name(const std::string& type) const {
    const UnitType* known = find_named(unit_types, type);
    return known != nullptr && !known->title.empty() ? known->title : capitalised(type);
}

std::string Game::side_name(const std::string& side) const {
    const Side* known = find_named(sides, side);
    return known != nullptr && !known->title.empty() ? known->title : capitalised(side);
}

std::optional<Colour> Game::side_colour(std::string_view side) const {
    const Side* known = find_named(sides, side);
    return known != nullptr ? known->colour : std::nullopt;
}

std::string Game::word(std::string_view id, const std::map<std::string, std::string>& values) const {
    const NamedPhrase* found = find_named(words, id);
    if (found == nullptr) {
        return std::string(id);
    }
    Fields given;
    for (const auto& [field, text] : values) {
        given.items.push_back({field, {text}});
    }
    Problems ignored;
    return found->phrase(scope(ignored).with(given)).text;
}

std::string Game::number_text(double number) const { return replaced(short_number(number), ".", word("decimal")); }

} // namespace pb
