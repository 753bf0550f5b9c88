#include "layout/table.h"

#include "base/quantity.h"

#include <numeric>

namespace pb {
namespace {

constexpr double cell_line_height = 1.15;
constexpr double padding_above = 0.3; ///< and below, in ems

/// A negative number gets a sign as wide as a plus.
Spans with_minus(Spans text) {
    if (text.size() == 1 && text[0].text.starts_with('-') && parse_number(text[0].text)) {
        text[0].text.replace(0, 1, "−");
    }
    return text;
}

double sum_of(const std::vector<double>& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

Point padding_of(const TextTable& table, const TextStyle& style) {
    return Point{table.columns.size() > 7 ? 0.3 : 0.55, padding_above} * style.size;
}

/// Of each column.
struct Needs {
    std::vector<double> least;
    std::vector<double> wanted;  ///< beyond that, to keep to one line
    std::vector<double> elastic; ///< 1, or 0 if its width is fixed
};

Needs needs_of(const TextTable& table, const TextStyle& style, const Workshop& workshop) {
    const double padding = padding_of(table, style).x;
    Needs needs;
    auto& [least, wanted, elastic] = needs;
    TextStyle bold = style;
    bold.weight = 700;
    for (std::size_t n = 0; n < table.columns.size(); ++n) {
        const TableColumn& column = table.columns[n];
        double word = style.size;
        double line = 0;
        const auto measure = [&](const Spans& text, const TextStyle& in, double eagerness) {
            word = std::max(word, workshop.type().set(text, in, {0.1, any_height}).size.width);
            line = std::max(line, workshop.type().set(text, in, {any_height, any_height}).size.width * eagerness);
        };
        for (std::size_t row = 0; column.width == 0 && row < table.rows.size(); ++row) {
            measure(table.rows[row][n].text, style, 1);
        }
        measure(column.title, bold, 0.7);
        least.push_back(column.width > 0 ? column.width : word + 2 * padding + 0.05);
        wanted.push_back(column.width > 0 ? 0 : std::max(0.0, line - word));
        elastic.push_back(column.width > 0 ? 0 : 1);
    }
    return needs;
}

void favour_empty_cells(const TextTable& table, Needs& needs) {
    constexpr double share_of_filled = 0.15;
    for (std::size_t n = 0; n < table.columns.size(); ++n) {
        const bool has_empty = std::ranges::any_of(table.rows, [&](const auto& row) { return row[n].text.empty(); });
        needs.elastic[n] *= has_empty ? 1 : share_of_filled;
    }
}

void rule_off(const std::vector<double>& widths, Colour colour, Panel& row) {
    Path lines = rectangle(Rect::of(row.size));
    double x = 0;
    for (std::size_t n = 0; n + 1 < widths.size(); ++n) {
        x += widths[n];
        lines.add(segment({x, 0}, {x, row.size.height}));
    }
    row.picture.stroke(std::move(lines), {colour, 0.2});
}

/// Each column gets its longest word, and what is left goes to those with the most to say.
std::vector<double> column_widths(const Needs& needs, double width) {
    const auto& [least, wanted, elastic] = needs;
    const double spare = width - sum_of(least);
    const double granted = std::clamp(spare, 0.0, sum_of(wanted));
    std::vector<double> widths;
    for (std::size_t n = 0; n < least.size(); ++n) {
        const double rest = spare < 0 || sum_of(elastic) == 0 ? spare * least[n] / sum_of(least)
                                                              : (spare - granted) * elastic[n] / sum_of(elastic);
        widths.push_back(least[n] + (granted > 0 ? granted * wanted[n] / sum_of(wanted) : 0) + rest);
    }
    return widths;
}

bool is_only_text(const Picture& picture) {
    return std::ranges::all_of(picture.items, [](const Item& item) {
        const auto* group = std::get_if<Group>(&item.content);
        return group != nullptr ? is_only_text(*group->picture) : std::holds_alternative<GlyphRun>(item.content);
    });
}

/// What is drawn in a cell is known by its own words, or else by those of its row.
void draw_in_cell(const TableCell& cell, const std::vector<TableCell>& row, const Rect& box, const SharedTag& tag,
                  const Workshop& workshop, Picture& picture) {
    if (!tag) {
        cell.draw(box, picture);
        return;
    }
    Picture drawn;
    cell.draw(box, drawn);
    std::string description = joined(texts_in(drawn), " ");
    if (is_only_text(drawn)) {
        picture.place(tagged(std::move(drawn), add_tag(tag, {.words = {{description}}})));
        return;
    }
    for (auto other = row.begin(); other != row.end() && trimmed(description).empty(); ++other) {
        description += text_of(other->text);
    }
    const Rect shown = drawn.bounds.within(box.grown(1));
    picture.place(tagged_figure(std::move(drawn), shown,
                                trimmed(description).empty() ? workshop.game().word("figure_picture") : description,
                                tag));
}

} // namespace

std::vector<Panel> set_table(const TextTable& table, const TableStyle& style, double width, const Workshop& workshop,
                             const SharedTag& within) {
    const SharedTag table_tag = add_tag(within, {Tag::Kind::table});
    const Point padding = padding_of(table, style.text);
    TextStyle plain = style.text;
    plain.line_height = cell_line_height;
    plain.hyphenate = false;
    Needs needs = needs_of(table, plain, workshop);
    if (style.to_fill_in) {
        favour_empty_cells(table, needs);
    }
    const std::vector<double> widths = column_widths(needs, width);
    const auto set_row = [&](const std::vector<TableCell>& cells, TextStyle text, std::optional<Colour> ground,
                             double least, Tag::Kind cell_kind) {
        std::vector<TextBlock> blocks;
        double height = least;
        for (std::size_t n = 0; n < cells.size(); ++n) {
            text.align = table.columns[n].align;
            blocks.push_back(
                workshop.type().set(with_minus(cells[n].text), text, {widths[n] - 2 * padding.x, any_height}));
            workshop.report(blocks.back(), table.place, say("a cell of this table"));
            height = std::max(height, blocks.back().size.height + 2 * padding.y);
        }
        Panel row{{}, {width, height}};
        row.picture.add(Shape{rectangle(Rect::of(row.size)), ground}, Role::background);
        Rect box{0, 0, 0, height};
        const SharedTag row_tag = add_tag(table_tag, {Tag::Kind::row});
        for (std::size_t n = 0; n < cells.size(); ++n) {
            box = {box.right(), 0, widths[n], height};
            row.picture.add(Shape{rectangle(box), cells[n].fill}, Role::background);
            const SharedTag tag = row_tag ? add_tag(row_tag, {.kind = cell_kind,
                                                              .words = with_minus(cells[n].text),
                                                              .align = table.columns[n].align,
                                                              .fill = cells[n].fill})
                                          : nullptr;
            if (cells[n].draw) {
                draw_in_cell(cells[n], cells, box.grown(-0.7), tag, workshop, row.picture);
            }
            row.picture.place(tagged(std::move(blocks[n].picture), tag),
                              Transform::move({box.x + padding.x, (height - blocks[n].size.height) / 2}));
        }
        if (style.to_fill_in) {
            rule_off(widths, style.colour, row);
        } else {
            row.picture.stroke(segment({0, height - 0.06}, {width, height - 0.06}),
                               {mix(style.colour, white, 0.6), 0.12});
        }
        return row;
    };
    std::vector<TableCell> titles;
    bool titled = false;
    for (const TableColumn& column : table.columns) {
        titles.push_back({column.title});
        titled = titled ||
                 std::ranges::any_of(column.title, [](const Span& span) { return !span.text.empty() || span.icon; });
    }
    TextStyle heading = plain;
    heading.weight = 700;
    heading.colour = ink_on(style.colour);
    std::vector<Panel> panels{titled ? set_row(titles, heading, style.colour, 0, Tag::Kind::header_cell) : Panel{}};
    for (std::size_t n = 0; n < table.rows.size(); ++n) {
        const bool striped = n % 2 == 1 && !style.to_fill_in && workshop.game().print.ink != Ink::mono;
        panels.push_back(set_row(table.rows[n], plain,
                                 striped ? std::optional(mix(style.colour, white, 0.94)) : std::nullopt,
                                 style.row_height, Tag::Kind::cell));
    }
    return panels;
}

double least_row_height(const TableStyle& style) {
    return std::max(style.row_height, style.text.size * (cell_line_height + 2 * padding_above));
}

double least_width(const TextTable& table, const TextStyle& style, const Workshop& workshop) {
    return sum_of(needs_of(table, style, workshop).least);
}

std::vector<TextTable> split_to_fit(TextTable table, const TextStyle& style, double width, const Workshop& workshop) {
    const std::size_t count = table.columns.size();
    std::vector<TextTable> parts;
    const auto fits = [&](const TextTable& part) { return least_width(part, style, workshop) <= width; };
    if (count < 3 || fits(table)) {
        parts.push_back(std::move(table));
        return parts;
    }
    const auto columns_from = [&](std::size_t first, std::size_t end) {
        TextTable part{{}, std::vector<std::vector<TableCell>>(table.rows.size()), table.place};
        for (std::size_t n = 0; n < end; n = std::max(n + 1, first)) {
            part.columns.push_back(table.columns[n]);
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                part.rows[row].push_back(table.rows[row][n]);
            }
        }
        return part;
    };
    for (std::size_t each = (count - 1) / 2 + (count - 1) % 2;; each = std::min(each - 1, each * 3 / 4 + 1)) {
        const std::size_t lots = (count - 2) / each + 1;
        parts.clear();
        for (std::size_t lot = 0; lot < lots; ++lot) { // as even as they can be
            parts.push_back(columns_from(1 + (count - 1) * lot / lots, 1 + (count - 1) * (lot + 1) / lots));
        }
        if (each == 1 || std::ranges::all_of(parts, fits)) {
            return parts;
        }
    }
}

Panel stacked(std::vector<Panel> panels) {
    Panel all;
    for (Panel& panel : panels) {
        all.append(std::move(panel));
    }
    return all;
}

} // namespace pb
