// Timelines, bar charts and QR codes.
#include "layout/document/setting.h"

#include "base/quantity.h"
#include "game/options.h"
#include "layout/markup.h"
#include "rules/check.h"

#include <qrcodegen/qrcodegen.hpp>

namespace pb {
namespace {

std::vector<Counted> rows_of(const Settings& figure, const Setting& setting) {
    return subjects_of(figure.value("from"), figure.raw("where"), setting.studio->game(), figure.problems())
        .value_or(std::vector<Counted>{});
}

struct Bar {
    std::string side;
    double value = 0;
    std::string text; ///< as it was typed
};
using BarGroups = std::vector<std::pair<std::string, std::vector<Bar>>>;

BarGroups bars_of(const Settings& figure, const Setting& setting) {
    const Game& game = setting.studio->game();
    BarGroups groups;
    for (const Counted& row : rows_of(figure, setting)) {
        const Scope scope = setting.scope->with(row.fields);
        const Settings filled(figure.table(), options::figure(), figure.problems(), &scope);
        const Node* type = row.fields.find("type");
        const std::string name =
            filled.has("text")
                ? filled.text("text")
                : game.unit_name(type != nullptr && !filled.has("value") ? nested({}, *type) : row.fields);
        const Node typed = filled.value("value");
        const auto value = filled.has("value")
                               ? parse_number(replaced(replaced(replaced(typed.text, " ", ""), "\u00A0", ""),
                                                       game.word("decimal") == "." ? "," : " ", ""))
                               : row.count;
        if (value.value_or(-1) < 0) {
            figure.problems().error("bad-value", typed.place, in_quotes(typed.text) + " cannot be the length of a bar",
                                    "write a number, zero or more");
        }
        const auto group = std::ranges::find(groups, name, [](const auto& entry) { return entry.first; });
        std::vector<Bar>& bars =
            (group != groups.end() ? *group : groups.emplace_back(name, std::vector<Bar>{})).second;
        const auto known = std::ranges::find(bars, row.fields["side"].text, &Bar::side);
        const bool first = known == bars.end();
        Bar& bar = first ? bars.emplace_back(Bar{row.fields["side"].text, 0, ""}) : *known;
        bar.value += std::max(0.0, value.value_or(0));
        bar.text = first && filled.has("value") ? typed.text : short_number(bar.value);
    }
    return groups;
}

} // namespace

std::vector<Panel> draw_timeline(const Settings& figure, double width, const Setting& setting) {
    TextStyle style = setting.small();
    TextStyle date_style = style;
    date_style.align = Align::right;
    date_style.colour = setting.pen(setting.accent());
    const std::vector<Counted> rows = rows_of(figure, setting);
    std::vector<std::pair<Node, Node>> entries;
    double widest = 0;
    for (const Counted& row : rows) {
        const Scope scope = setting.scope->with(row.fields);
        const auto fill = [&](const char* key) {
            return interpolate(figure.has(key) ? figure.raw(key)
                                               : Node::of_text(key, std::string("{") + key + "}", figure.table().place),
                               scope, figure.problems());
        };
        entries.emplace_back(fill("date"), fill("text"));
        widest = std::max(widest, setting.studio->type()
                                          .set({{entries.back().first.text, true}}, style, {width * 0.3, any_height})
                                          .size.width +
                                      0.1);
    }
    const double spine = widest + style.size * 0.9;
    std::vector<Panel> panels;
    for (const auto& [date, text] : entries) {
        Panel when = setting.set({{date.text, true}}, date_style, widest, date.place);
        Panel what = setting.set(parse_markup(text.text, style.colour, *setting.studio), style,
                                 width - spine - style.size * 0.9, text.place);
        const bool last = panels.size() + 1 == entries.size();
        Panel& entry = panels.emplace_back(
            Panel{{}, {width, std::max(when.size.height, what.size.height) + (last ? 0 : style.size * 0.55)}});
        const Point dot{spine, style.size * 0.6};
        entry.picture.stroke(
            segment({spine, panels.size() == 1 ? dot.y : 0}, {spine, last ? dot.y : entry.size.height}),
            {setting.pen(setting.colour), style.size * 0.11});
        entry.picture.add(
            Shape{circle(dot, style.size * 0.3), white, Stroke{setting.pen(setting.colour), style.size * 0.18}});
        entry.picture.place(std::move(when.picture));
        entry.picture.place(std::move(what.picture), Transform::move({spine + style.size * 0.9, 0}));
    }
    return panels;
}

Panel draw_chart(const Settings& figure, double width, const Setting& setting) {
    const Game& game = setting.studio->game();
    const Typesetter& type = setting.studio->type();
    const BarGroups groups = bars_of(figure, setting);
    const TextStyle style = setting.small();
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
    Panel chart;
    for (const auto& group : groups) {
        Panel panel = setting.set({{group.first, true}}, style, width, figure.table().place);
        // Men and guns cannot share a scale.
        const double full = most > 20 * least ? std::max(1e-9, longest(group)) : most;
        for (const Bar& bar : group.second) {
            const Rect box{indent, panel.size.height + style.size * 0.15, (width - indent - figures) * bar.value / full,
                           style.size * 1.15};
            panel.picture.fill(
                rectangle(box),
                setting.pen(
                    parse_colour(game.tree["lookup"]["side"][bar.side]["colour"].text).value_or(setting.colour)),
                Role::emblem);
            panel.picture.place(
                type.label(game.side_name(bar.side), style, {0, box.centre().y}, std::max(1.0, indent - 1)));
            panel.picture.place(
                type.label(bar.text, {.size = style.size, .weight = 700}, {box.right() + 1.2, box.centre().y}));
            panel.size.height = box.bottom();
        }
        chart.append(std::move(panel), style.size * 0.55);
    }
    return chart;
}

Panel draw_qr(const Settings& figure, double size) {
    constexpr std::size_t most_bytes = 1000;
    constexpr int quiet_zone = 3;
    const std::string text = figure.require("text", "\"https://example.org\"") ? figure.text("text") : "";
    if (text.size() > most_bytes) {
        figure.problems().error("limit", figure.place("text"), "a QR code holds 1,000 bytes at most",
                                "use a short address");
        return {};
    }
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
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
