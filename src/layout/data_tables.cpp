#include "layout/data_tables.h"

#include "base/quantity.h"
#include "game/options.h"
#include "layout/markup.h"
#include "rules/odds.h"

namespace pb {
namespace {

TableCell cell_of(const Node& column, const Row& row, const Frame& frame, Colour colour) {
    const Scope scope = frame.scope->with(row.fields);
    const Settings settings(column, options::table_column(), frame.studio->problems(), &scope);
    TableCell cell{parse_markup(settings.text("text"), colour, *frame.studio)};
    for (Span& span : cell.text) {
        span.bold = span.bold || settings.flag("bold");
    }
    cell.draw = [&frame, &column, scope](const Rect& box, Picture& picture) {
        Frame inner = frame;
        inner.scope = &scope;
        inner.box = box;
        draw_layers(column["layer"].items, inner, picture);
    };
    return cell;
}

std::string percent(double share) {
    const long whole = std::lround(share * 100);
    return share == 0 ? "–" : whole == 0 ? "<1%" : whole == 100 && share < 1 ? ">99%" : std::to_string(whole) + "%";
}

TableCell odds_cell(const Dice& dice, Colour colour, const Game& game) {
    const Outcomes outcomes = outcomes_of(dice);
    const double chance = chance_of_effect(dice);
    std::string more;
    if (dice.mechanic == Mechanic::compare && outcomes[1].second.ways > 0) {
        more = percent(outcomes[1].second.share());
    } else if (dice.mechanic == Mechanic::window && chance > 0) {
        double hits = 0;
        for (std::size_t n = 0; n < outcomes.size(); ++n) {
            hits += static_cast<double>(n) * outcomes[n].second.share();
        }
        more = replaced(short_number(hits), ".", game.word("decimal"));
    }
    return {{{percent(chance), true},
             {more.empty() ? "" : (dice.mechanic == Mechanic::window ? "\n(" : "\u00A0(") + more + ")"}},
            mix(white, mix(colour, Colour::hex(0xf0b429), luminance(colour) < 0.05 ? 0.6 : 0), chance * 0.45)};
}

} // namespace

TextTable data_table(const Settings& settings, const TableStyle& style, const Frame& frame) {
    const Studio& studio = *frame.studio;
    const Rows* rows = studio.game().rows(settings.value("from"), settings.problems());
    TextTable table{{}, {}, settings.table().place};
    if (rows == nullptr) {
        return table;
    }
    for (const Node& entry : settings.raw("column").items) {
        const Settings column(entry, options::table_column(), settings.problems(), frame.scope);
        const std::string align = column.choice("align");
        table.columns.push_back({parse_markup(column.text("title"), ink_on(style.colour), studio),
                                 align == "centre"  ? Align::centre
                                 : align == "right" ? Align::right
                                                    : Align::left,
                                 column.length("width", frame.box.width)});
    }
    const Strings fields = settings.has("column") ? Strings{} : rows->columns;
    for (const std::string& field : fields) {
        table.columns.push_back({{{capitalised(replaced(field, "_", " "))}}});
    }
    for (const Row& row : rows->items) {
        if (matches(settings.raw("where"), frame.scope->with(row.fields), settings.problems())) {
            std::vector<TableCell>& cells = table.rows.emplace_back();
            for (const Node& column : settings.raw("column").items) {
                cells.push_back(cell_of(column, row, frame, style.text.colour));
            }
            for (const std::string& field : fields) {
                cells.push_back({{{row.fields[field].text}}});
            }
        }
    }
    return table;
}

TextTable odds_table(const Node& name, Colour colour, const Studio& studio) {
    const Game& game = studio.game();
    const Node* odds = game.tree["odds"].find(name.text);
    if (odds == nullptr) {
        studio.problems().error("unknown-odds", name.place, "there is no [odds." + name.text + "]",
                                suggestion(name.text, game.tree["odds"].keys()));
    }
    const std::vector<Roll> rolls = odds != nullptr ? rolls_of(*odds, game, studio.problems()) : std::vector<Roll>{};
    if (rolls.empty()) {
        return {};
    }
    const bool by_case = rolls.front().dice.mechanic == Mechanic::under;
    std::set<int> targets;
    Strings cases;
    std::vector<std::pair<std::string, std::vector<const Roll*>>> attackers;
    for (const Roll& roll : rolls) {
        targets.insert(roll.dice.target);
        if (std::ranges::count(cases, roll.label) == 0) {
            cases.push_back(roll.label);
        }
        const std::string title =
            roll.attacker.name + (by_case ? ""
                                          : (roll.label.empty() ? "" : ", " + roll.label) + "\u00A0(" +
                                                std::to_string(roll.dice.strength) + ")");
        const auto known = std::ranges::find_if(attackers, [&](const auto& entry) {
            return entry.first == title && entry.second.front()->dice.count == roll.dice.count;
        });
        (known != attackers.end() ? *known : attackers.emplace_back(title, std::vector<const Roll*>{}))
            .second.push_back(&roll);
    }
    TextTable table{{{{{game.word("odds_" + name_of(rolls.front().dice.mechanic))}}}}, {}, name.place};
    for (std::size_t n = 0; n < (by_case ? cases.size() : targets.size()); ++n) {
        table.columns.push_back({{{by_case ? cases[n]
                                           : game.word("odds_against") + (targets.size() > 4 ? "\n" : " ") +
                                                 std::to_string(*std::next(targets.begin(), static_cast<long>(n)))}},
                                 Align::centre});
    }
    for (const auto& [title, own] : attackers) {
        std::vector<TableCell>& cells = table.rows.emplace_back(1, TableCell{{{title}}});
        for (const std::string& label : by_case ? cases : Strings{}) {
            const auto roll = std::ranges::find(own, label, &Roll::label);
            cells.push_back(roll == own.end() ? TableCell{{{"–"}}} : odds_cell((*roll)->dice, colour, game));
        }
        for (const int target : by_case ? std::set<int>{} : targets) {
            Dice dice = own.front()->dice;
            dice.target = target;
            cells.push_back(odds_cell(dice, colour, game));
        }
    }
    return table;
}

} // namespace pb
