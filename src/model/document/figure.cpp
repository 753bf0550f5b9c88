#include "model/document/figure.h"

#include "model/game.h"

namespace pb {
namespace {

Figure with_options(Figure figure, const Figure& asked) {
    const auto prefer = [](auto& own, const auto& option) {
        if (option.given) {
            own = option;
        }
    };
    prefer(figure.wide, asked.wide);
    prefer(figure.legend, asked.legend);
    prefer(figure.reverse, asked.reverse);
    prefer(figure.scale, asked.scale);
    prefer(figure.width.length, asked.width.length);
    prefer(figure.height.length, asked.height.length);
    return figure;
}

FigureType usual_view_of(const Component* component) {
    if (component == nullptr || component->rows() == nullptr) {
        return FigureType::table;
    }
    return std::holds_alternative<Pieces>(component->content) ? FigureType::pieces : FigureType::cutout;
}

/// Fills in what the name says of the figure, and returns its type.
std::optional<FigureType> imply(Figure& figure, const FigureName& name, const Game& game, Problems& problems) {
    const Place& place = figure.place;
    const Component* component = game.component(name.owner);
    const bool is_odds = find_named(game.odds, name.whole) != nullptr;
    const RowSource source{{name.owner, place}};
    figure.from.value = {source, {}, place, true};
    if (name.qr_text) {
        figure.text.value = {{*name.qr_text, place}, {}, true};
        return FigureType::qr;
    }
    if (name.is_image_file || (game.icons.find(name.whole) != nullptr && component == nullptr && !is_odds &&
                               game.table(name.whole) == nullptr)) {
        figure.file.value = {{name.whole, place}, {}, true};
        return FigureType::image;
    }
    const bool of_board =
        name.view == FigureType::legend || name.view == FigureType::verdict || name.view == FigureType::fighting;
    if (component != nullptr && std::holds_alternative<Board>(component->content)) {
        if (of_board) {
            return name.view;
        }
        for (const std::string& corner : name.corners) {
            figure.crop.push_back({corner, place});
        }
        return FigureType::board;
    }
    if (component != nullptr || game.table(name.owner) != nullptr) {
        if (name.view && !of_board) {
            return name.view;
        }
        figure.where = matcher_of(name.picks, source, game, problems);
        return usual_view_of(component);
    }
    return is_odds ? std::optional(FigureType::odds) : std::nullopt;
}

void report_unknown_figure(const std::string& name, const Place& place, const Game& game, Problems& problems) {
    Strings known = names_in(game.components);
    std::ranges::move(names_in(game.figures), std::back_inserter(known));
    std::ranges::move(names_in(game.odds), std::back_inserter(known));
    std::ranges::transform(game.tables, std::back_inserter(known), &Rows::owner);
    problems.error("unknown-figure", place,
                   say("there is no figure, component, table or odds named {0}", in_quotes(name)),
                   suggestion(name, known));
}

} // namespace

std::optional<Figure> Illustration::figure(const Scope& scope, const Game& game) const {
    if (asked.embedded) {
        Figure own = asked;
        own.type.value = {FigureType::image, {}, asked.place, true};
        return own;
    }
    const FigureName named = name(scope);
    if (trimmed(named.whole).empty()) {
        return std::nullopt;
    }
    if (const Figure* declared = find_named(game.figures, named.whole)) {
        return with_options(*declared, asked);
    }
    Figure implied = asked;
    const auto type = imply(implied, named, game, *scope.problems);
    if (!type) {
        report_unknown_figure(named.owner, asked.place, game, *scope.problems);
        return std::nullopt;
    }
    implied.type.value = {type, {}, asked.place, true};
    return implied;
}

} // namespace pb
