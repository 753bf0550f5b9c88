// Timelines, bar charts and QR codes.
#include "layout/document/figures.h"

#include "base/address.h"
#include "base/quantity.h"
#include "layout/markup.h"
#include "rules/make_up.h"

#include <qrcodegen/qrcodegen.hpp>

namespace pb {
namespace {

std::vector<Counted> rows_of(const Figure& figure, const RowSource& from, const HouseStyle& house) {
    return select_rows(from, figure.where, house.workshop.game(), house.workshop.problems())
        .value_or(std::vector<Counted>{});
}

struct Bar {
    std::string side;
    double value = 0;
    std::string text; ///< as it was typed
};
using BarGroups = std::vector<std::pair<std::string, std::vector<Bar>>>;

/// Pieces that are only counted go by their type.
std::string name_of_bar(const Figure& figure, const Fields& row, const Scope& scope, const Game& game) {
    if (figure.text.value) {
        return (*figure.text.value)(scope).text;
    }
    const Value* type = row.find(column::type);
    return type != nullptr && !figure.value.given ? game.type_name(type->text) : game.unit_name(row);
}

BarGroups bars_of(const Figure& figure, const RowSource& from, const HouseStyle& house) {
    BarGroups groups;
    if (!figure.by.blank()) {
        for (const Portion& portion : make_up_of(rows_of(figure, from, house), figure.by, house.workshop.problems())) {
            groups.push_back({portion.value.empty() ? "–" : portion.value,
                              {{"", 1.0 * portion.count, std::to_string(portion.count)}}});
        }
        return groups;
    }
    std::map<std::string, std::size_t> positions;
    for (const Counted& row : rows_of(figure, from, house)) {
        const Scope scope = house.scope.with(row.fields);
        const std::string name = name_of_bar(figure, row.fields, scope, house.workshop.game());
        const std::string& side = row.fields[column::side].text;
        const Value length =
            figure.value.given ? figure.value(scope) : whole_number(static_cast<std::size_t>(row.count));

        const auto [position, added] = positions.try_emplace(name, groups.size());
        std::vector<Bar>& bars =
            (added ? groups.emplace_back(name, std::vector<Bar>{}) : groups[position->second]).second;
        const auto known = std::ranges::find(bars, side, &Bar::side);
        const bool first = known == bars.end();
        Bar& bar = first ? bars.emplace_back(Bar{side, 0, ""}) : *known;
        bar.value += std::max(0.0, length.number.value_or(0));
        bar.text = first ? length.text : short_number(bar.value);
    }
    const auto number_of = [](const auto& group) { return parse_number(group.first); };
    if (std::ranges::all_of(groups, [&](const auto& group) { return number_of(group) || group.first.empty(); })) {
        std::ranges::stable_sort(groups, {}, number_of);
    }
    return groups;
}

} // namespace

std::vector<Panel> draw_timeline(const Figure& figure, const RowSource& from, double width, const HouseStyle& house) {
    TextStyle style = house.small();
    TextStyle date_style = style;
    date_style.align = Align::right;
    date_style.colour = house.pen(house.accent());
    const std::vector<Counted> rows = rows_of(figure, from, house);
    std::vector<std::pair<Value, Value>> entries;
    double widest = 0;
    for (const Counted& row : rows) {
        const Scope scope = house.scope.with(row.fields);
        entries.emplace_back(figure.date(scope), figure.entry(scope));
        widest = std::max(widest, house.workshop.type()
                                          .set({{entries.back().first.text, true}}, style, {width * 0.3, any_height})
                                          .size.width +
                                      0.1);
    }
    const double spine = widest + style.size * 0.9;
    const HouseStyle list = house.within({Tag::Kind::timeline});
    std::vector<Panel> panels;
    for (const auto& [date, text] : entries) {
        const HouseStyle item = list.within({Tag::Kind::item});
        Panel when = item.set_part({Tag::Kind::label, 0, {{date.text, true}}}, date_style, widest, date.place);
        Panel what = item.set_part({Tag::Kind::item_body, 0, parse_markup(text, style.colour, house.workshop)}, style,
                                   width - spine - style.size * 0.9, text.place);
        const bool last = panels.size() + 1 == entries.size();
        Panel& entry = panels.emplace_back(
            Panel{{}, {width, std::max(when.size.height, what.size.height) + (last ? 0 : style.size * 0.55)}});
        const Point dot{spine, style.size * 0.6};
        entry.picture.stroke(
            segment({spine, panels.size() == 1 ? dot.y : 0}, {spine, last ? dot.y : entry.size.height}),
            {house.pen(house.colour), style.size * 0.11});
        entry.picture.add(
            Shape{circle(dot, style.size * 0.3), white, Stroke{house.pen(house.colour), style.size * 0.18}});
        entry.picture.place(std::move(when.picture));
        entry.picture.place(std::move(what.picture), Transform::move({spine + style.size * 0.9, 0}));
    }
    return panels;
}

Panel draw_chart(const Figure& figure, const RowSource& from, double width, const HouseStyle& house) {
    const Game& game = house.workshop.game();
    const Typesetter& type = house.workshop.type();
    const BarGroups groups = bars_of(figure, from, house);
    const TextStyle style = house.small();
    const auto longest = [](const auto& group) { return std::ranges::max(group.second, {}, &Bar::value).value; };
    double most = 1e-9;
    double least = 1e18;
    double indent = 0;
    double figures = 0;
    for (const auto& group : groups) {
        most = std::max(most, longest(group));
        least = std::min(least, longest(group));
        for (const Bar& bar : group.second) {
            indent = std::max(indent, std::min(width * 0.4, type.width_of(game.side_name(bar.side), style) + 2));
            figures = std::max(figures, type.width_of(bar.text, style) * 1.1 + 1.5);
        }
    }
    const bool named_beside = !figure.by.blank(); // each has one bar, of no side
    for (std::size_t n = 0; named_beside && n < groups.size(); ++n) {
        indent = std::max(indent, std::min(width * 0.4, type.width_of(groups[n].first, style) + 2));
    }
    Panel chart;
    for (const auto& group : groups) {
        Panel panel =
            named_beside ? Panel{{}, {width, 0}} : house.set({{group.first, true}}, style, width, figure.place);
        // Men and guns cannot share a scale.
        const double full = most > 20 * least && !named_beside ? std::max(1e-9, longest(group)) : most;
        for (const Bar& bar : group.second) {
            const Rect box{indent, panel.size.height + style.size * 0.15, (width - indent - figures) * bar.value / full,
                           style.size * 1.15};
            panel.picture.fill(rectangle(box), house.pen(game.side_colour(bar.side).value_or(house.colour)),
                               Role::emblem);
            panel.picture.place(type.label(named_beside ? group.first : game.side_name(bar.side), style,
                                           {0, box.centre().y}, std::max(1.0, indent - 1)));
            panel.picture.place(
                type.label(bar.text, {.size = style.size, .weight = 700}, {box.right() + 1.2, box.centre().y}));
            panel.size.height = box.bottom();
        }
        chart.append(std::move(panel), style.size * (named_beside ? 0.2 : 0.55));
    }
    return chart;
}

Panel draw_qr(const Value& text, double size, Problems& problems) {
    constexpr std::size_t most_bytes = 1000;
    constexpr int quiet_zone = 3;
    const std::string content = is_address(text.text) ? as_uri(text.text) : text.text;
    if (content.size() > most_bytes) {
        problems.error("limit", text.place, say("a QR code holds 1,000 bytes at most"), say("use a short address"));
        return {};
    }
    const auto code = qrcodegen::QrCode::encodeText(content.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const double module = size / (code.getSize() + 2 * quiet_zone);
    Path dark;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            dark.add(code.getModule(x, y)
                         ? rectangle({(x + quiet_zone) * module, (y + quiet_zone) * module, module, module})
                         : Path{});
        }
    }
    Panel panel{{}, {size, size}};
    panel.picture.fill(rectangle(Rect::of(panel.size)), white, Role::emblem);
    panel.picture.fill(std::move(dark), black, Role::emblem);
    return panel;
}

} // namespace pb
