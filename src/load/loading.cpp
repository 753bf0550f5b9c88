#include "load/loading.h"

#include "load/assets.h"
#include "load/board/terrains.h"
#include "load/board/themes.h"
#include "load/components/component.h"
#include "load/document/figures.h"
#include "load/document/settle.h"
#include "load/expectations.h"
#include "load/game_options.h"
#include "load/lookups.h"
#include "load/odds.h"
#include "load/options/keywords.h"
#include "load/play.h"
#include "load/scenarios.h"
#include "load/templates.h"
#include "load/text_styles.h"
#include "load/unused.h"
#include "load/words.h"
#include "load/worked_examples.h"

namespace pb {

namespace {

double usual_bleed(Purpose purpose) {
    constexpr double for_shop = 3;
    constexpr double for_cutter = 1.5; // with more, a sheet between the machine's marks would hold half as many cards
    if (purpose == Purpose::shop) {
        return for_shop;
    }
    return purpose == Purpose::cutter ? for_cutter : 0;
}

Game titled_game(const GameOptions& options, const Draft& draft) {
    Game game;
    game.name = name_of_game(draft.written->file);
    game.place = draft.tree.place;
    game.included_at = draft.written->includes.included_at();
    game.bare = is_bare(draft.written->file);
    game.titled = options.title.has_value();
    game.title = options.title.value_or(title_from(game.name));
    game.subtitle = options.subtitle;
    game.credits = options.credits;
    game.language = draft.language.chosen;
    game.languages = draft.language.declared.empty() ? Strings{game.language} : draft.language.declared;
    game.cover = options.cover;
    game.museum = options.museum;
    game.allowed[""] = options.allowed;

    game.print = options.print.settings;
    game.print.sets = draft.sets;
    game.print.purpose = draft.purpose;
    game.print.paper = options.print.sheet.paper.value_or(a4_paper);
    game.print.bleed = options.print.bleed.value_or(usual_bleed(draft.purpose));
    return game;
}

Fields shared_fields(const Node& own, const Node& tree, const Game& game) {
    Fields fields;
    for (const Node& field : own.items) {
        fields.items.push_back({field.key, value_of(field)});
    }
    for (const auto& [name, text] : {std::pair{"game.title", game.title},
                                     {"game.subtitle", game.subtitle},
                                     {"game.credits", game.credits},
                                     {"game.language", game.language},
                                     {"print.ink", keyword_for(ink_words, game.print.ink)}}) {
        const Node& written = tree[std::string_view(name).substr(std::string_view(name).find('.') + 1)];
        fields.set(name, value_of(text, holds_formula(written) ? written.place : Place{}));
    }
    return fields;
}

} // namespace

Game read_game(const Draft& draft, const Lenders& lenders, Problems& problems) {
    const double pixel = pixel_stated_in(draft.tree);
    const auto options = read_options<GameOptions>(draft.tree, {.problems = problems, .pixel = pixel});
    Game game = titled_game(options, draft);
    game.pixel = pixel;
    Node themes;
    std::vector<RowChange> changes;
    std::map<std::string, Node> heritable;
    Loading loading{game, draft, lenders, problems, themes, changes, heritable, options.print.sheet};

    const Node terrains = completed_terrains(*options.terrains, problems);
    read_terrains(terrains, loading);
    read_lookups(*options.lookups, terrains, loading);
    read_themes(*options.themes, loading);
    game.landmarks = options.landmarks;
    const Fields words = read_words(*options.words, loading);
    read_assets(options, loading);
    game.fields = shared_fields(*options.fields, draft.tree, game);
    std::ranges::copy(words.items, std::back_inserter(game.fields.items));
    read_text_styles(options, loading);
    const Node stock_templates = read_templates(*options.templates, loading);

    const auto levels = read_scenario_levels(options, loading);
    enter_scenario(levels, loading);
    game.turns = game.fields["turns"];
    read_components(loading);
    shade_sides(game);
    game.assets.font_families = named_font_families(draft.tree, game);
    game.figures = read_figures(*options.figures, loading);
    game.odds = read_odds(*options.odds, loading);
    if (options.play) {
        game.play = read_play(*options.play, loading);
    }
    add_worked_examples(loading);
    settle_documents(loading);

    if (draft.scenario.empty()) {
        game.expectations = read_expectations(*options.expectations, loading);
        check_scenarios(options, loading);
        game.unused = find_unused(terrains, stock_templates, loading);
    } else {
        keep_scenario_parts(levels, loading);
    }
    if (game.components.empty() && !problems.has(Severity::error)) {
        problems.error("empty-game", game.place, say("this game has nothing to print"),
                       say(R"(add a component, such as [cards.deck] with data = "cards.csv")"));
    }
    game.totals = std::make_shared<Totals>(); // a scenario has changed the quantities since any were counted
    return game;
}

std::string title_from(const std::string& name) { return capitalised(replaced(replaced(name, "-", " "), "_", " ")); }

} // namespace pb
