// A game as it was read: includes merged, one language chosen, every value checked.
#pragma once

#include "model/assets.h"
#include "model/board/terrain.h"
#include "model/component.h"
#include "model/expectation.h"
#include "model/odds.h"
#include "model/play.h"
#include "model/text_styles.h"
#include "model/totals.h"

namespace pb {

struct Side {
    std::string name;
    std::string title;
    Value colour_text;
    std::optional<Colour> colour;
    bool light = false; ///< every other side in play is, so that a photocopy tells them apart
};

/// What the game, or else its language, says of a unit's `type`.
struct UnitType {
    std::string name;
    std::string title = {};
    std::string letter = {};
};

struct Cover {
    Place place;
    ColourFormula colour;
    Phrase font;
    std::optional<Value> image;
    Phrase text;
    Phrase needs;
};

struct Museum {
    Value name;
    std::optional<Value> logo;
    std::string address;
    ColourFormula colour;
    Phrase font;
};

struct Game;

struct Scenario {
    std::string name;
    std::shared_ptr<const Game> game; ///< as it stands in that scenario
};

struct Game {
    std::string name;
    Place place;
    std::map<const SourceFile*, Place> included_at; ///< for each stock file, the user's line that brought it in
    std::string title;
    bool titled = false; ///< or it has a title made of its name
    std::string subtitle;
    std::string credits;
    std::string language;
    Strings languages;
    bool bare = false; ///< a lone table or map, which is read forgivingly
    double pixel = 0;  ///< the size of a `px`, if it states a resolution
    PrintSettings print;
    Cover cover;
    Museum museum;
    Assets assets;

    Fields fields; ///< those that every template sees
    Value turns;   ///< the one of those that says how long it lasts
    Lookups lookups;
    std::vector<Side> sides;
    std::vector<UnitType> unit_types;
    Fields icons;
    std::vector<NamedStyle> styles;
    std::vector<Replacement> replacements; ///< the longest first
    std::vector<NamedPhrase> words;        ///< the program's own, in the game's language
    std::vector<Terrain> terrains;
    std::vector<LandmarkType> landmarks;
    Theme usual_theme;
    Strings theme_names;
    std::vector<Template> templates;
    std::vector<Figure> figures;

    std::vector<Rows> tables; ///< data that is not cut out
    std::vector<Component> components;
    std::vector<Odds> odds;
    std::optional<PlayRules> play;
    std::vector<Expectation> expectations;
    std::vector<Scenario> scenarios;
    std::vector<Problem> unused;            ///< its own definitions that nothing names
    std::map<std::string, Allowed> allowed; ///< by component, and under a blank for the whole game
    std::shared_ptr<const Totals> totals = std::make_shared<Totals>();

    [[nodiscard]] Scope scope(Problems& problems) const { return {&fields, &lookups, &problems, this, totals.get()}; }

    [[nodiscard]] const Component* component(std::string_view wanted) const { return find_named(components, wanted); }
    [[nodiscard]] const Rows* table(std::string_view wanted) const;
    /// Plain ground with no name, if there is no such terrain.
    [[nodiscard]] const Terrain& terrain(std::string_view wanted) const;
    [[nodiscard]] Sample sample(const std::string& wanted) const;
    // Each of these is null, and reported, if nothing of its kind has that name.
    const Pieces* pieces(const Value& wanted, Problems& problems) const;
    const Board* board(const Value& wanted, Problems& problems) const;
    const Tracks* tracks(const Value& wanted, Problems& problems) const;
    /// Those of a table or of a component.
    const Rows* rows(const Value& wanted, Problems& problems) const;
    const Template* layout(const Value& wanted, Problems& problems) const;
    const Side* side(const Value& wanted, Problems& problems) const;

    /// Whether a file, an icon or a part of an SVG file has that name. Only the file of a part is looked for.
    [[nodiscard]] bool has_picture(const Value& wanted) const;
    /// The file that an image's name stands for, and the id after its # if it is a part of an SVG file.
    [[nodiscard]] std::pair<Value, std::string> picture_file(const Value& wanted) const;

    /// What a unit is called: its name, or else its type's.
    [[nodiscard]] std::string unit_name(const Fields& row) const;
    [[nodiscard]] std::string type_name(const std::string& type) const;
    [[nodiscard]] std::string side_name(const std::string& side) const;
    [[nodiscard]] std::optional<Colour> side_colour(std::string_view side) const;
    /// One of the program's own words, with `{name}` and the like filled in.
    [[nodiscard]] std::string word(std::string_view id, const std::map<std::string, std::string>& values = {}) const;
    /// A `short_number`, with the decimal sign of the game's language.
    [[nodiscard]] std::string number_text(double number) const;
};

} // namespace pb
