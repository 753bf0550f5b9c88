#include "load/board/themes.h"

namespace pb {

namespace {

constexpr std::array<Keyword<bool>, 2> hachure_words{{{"hachures", true}, {"contours", false}}};
constexpr std::array<Keyword<bool>, 2> lobed_words{{{"lobed", true}, {"round", false}}};

/// From the one named to the last that it extends.
std::vector<const Node*> theme_chain(Value name, const Loading& loading) {
    std::vector<const Node*> chain;
    while (const Node* theme = loading.themes.find(name.text)) {
        if (chain.size() > limits::nesting) {
            loading.problems.error("cycle", name.place, say("this theme ends up extending itself"),
                                   say("remove this line"));
            return chain;
        }
        chain.push_back(theme);
        if (theme->find("extends") == nullptr) {
            return chain;
        }
        name = value_of((*theme)["extends"]);
    }
    loading.problems.error("unknown-theme", name.place, say("there is no theme {0}", in_quotes(name.text)),
                           suggestion(name.text, loading.themes.keys()));
    return chain;
}

} // namespace

static void declare(Options& options, Theme& theme) {
    Value merged_beforehand;
    const auto colour = [&](std::string_view key, Colour& member, std::string_view help) {
        options.add(key, member, types::colour_or_clear, "", help);
    };
    options.title("`[theme.NAME]`, and a board's `colours`");
    options.add("extends", merged_beforehand, types::value, "staff", "The theme that gives every key left out.");
    options.add("font", theme.font, types::value, "", "Of names and the cartouche.");
    options.add("hills", theme.hachures, types::choice(hachure_words), "", "How slopes are shown.");
    options.add("trees", theme.lobed_trees, types::choice(lobed_words), "", "The shape of crowns.");
    options.add("texture", theme.texture, types::flag, "", "Faint furrows and grass on open ground.");
    options.add("outlines", theme.outlines, types::flag, "",
                "A line round each region, for when fills are too pale to show.");
    options.add("grid_width", theme.grid_width, types::length_mm, "", "Of the grid's lines.");
    colour("paper", theme.paper, "Open ground.");
    colour("ink", theme.ink, "Names, frames and markings.");
    colour("grid", theme.grid, "The grid's lines.");
    colour("number", theme.number, "Cell ids.");
    colour("accent", theme.accent, "Objectives, and the cartouche's ornament.");
    colour("point", theme.point, "Inside a point.");
    colour("wood", theme.wood, "The floor of a wood.");
    colour("crown", theme.crown, "Trees.");
    colour("crown_edge", theme.crown_edge, "Their outline, reeds, and the names of woods.");
    colour("hill", theme.hill, "High ground.");
    colour("slope", theme.slope, "Hachures and contours.");
    colour("marsh", theme.marsh, "Wet ground.");
    colour("water", theme.water, "Lakes and rivers.");
    colour("bank", theme.bank, "Their edges and names.");
    colour("field", theme.field, "Farmland.");
    colour("furrow", theme.furrow, "Its lines.");
    colour("village", theme.village, "Built-up ground.");
    colour("roof", theme.roof, "Houses.");
    colour("road", theme.road, "A highway's surface.");
    colour("verge", theme.verge, "Its edges, and tracks.");
}

const Schema& theme_schema() { return schema_of<Theme>(); }

void read_themes(const Node& own, Loading& loading) {
    for (const Node& theme : own.items) {
        read_options<Theme>(theme, loading.reader());
    }
    loading.themes = loading.includes().read_stock("themes", loading.problems)["theme"];
    merge(loading.themes, own);
    loading.game.theme_names = loading.themes.keys();
    loading.game.usual_theme = theme_named({"staff"}, {}, loading.game.print.ink, loading);
}

Theme theme_named(const Value& name, const Node& changes, Ink ink, const Loading& loading) {
    read_options<Theme>(changes, loading.reader()); // for its problems, even where it is not used
    const std::vector<const Node*> chain = theme_chain(name, loading);
    Node whole = loading.themes["staff"];
    for (auto theme = chain.rbegin(); theme != chain.rend() && (*theme)->is_table(); ++theme) {
        merge(whole, **theme);
    }
    Node line = loading.themes["line"];
    line.erase("font");
    merge(whole, ink == Ink::mono ? line : changes);
    return read_options<Theme>(whole, loading.reader());
}

} // namespace pb
