#include "layout/document/table_slices.h"

#include "layout/document/figures.h"

namespace pb {
namespace {

Panel repeat_of(const Panel& header) {
    return {tagged(header.picture, std::make_shared<Tag>(Tag{Tag::Kind::repeat})), header.size};
}

/// A heading stays with two rows, and so does the last row.
Slices row_slices(DrawnFigure figure, const HouseStyle& house) {
    const std::size_t count = figure.parts.size();
    std::shared_ptr<const Panel> header;
    std::size_t start = 0;
    std::size_t end = count;
    Slices slices;
    for (Panel& part : figure.parts) {
        const std::size_t n = slices.size();
        const bool heads = figure.headers.contains(n);
        if (heads) {
            const bool repeatable = part.size.height > 0 && part.size.height < house.area.height / 3;
            header = repeatable ? std::make_shared<const Panel>(repeat_of(part)) : nullptr;
            const auto next = figure.headers.upper_bound(n);
            start = n;
            end = next != figure.headers.end() ? *next : count;
        }
        const bool keep = n + 1 < end && (end - start <= 5 || n < start + 2 || n + 2 == end);
        slices.push_back({std::move(part), n == 0 ? house.body.size * 0.8 : 0, keep, figure.wide, false,
                          Starts::nothing, heads ? nullptr : header});
    }
    return slices;
}

/// On a worksheet, any with an empty cell. Elsewhere, one with an empty column.
bool is_to_fill_in(const TextTable& table, const HouseStyle& house) {
    for (std::size_t n = 0; n < table.columns.size() && !table.rows.empty(); ++n) {
        const auto empty = std::ranges::count_if(table.rows, [&](const auto& row) { return row[n].text.empty(); });
        if (empty == std::ssize(table.rows) || (house.worksheet && empty > 0)) {
            return true;
        }
    }
    return false;
}

} // namespace

Slices figure_of(const Run& picture, const HouseStyle& outer) {
    const HouseStyle house = outer.within({Tag::Kind::plate});
    const Run written{picture.parts};
    const Spans caption = spans_of({&written, 1}, house);
    DrawnFigure figure = draw_figure(*picture.picture, plain_text(caption), house);
    if (figure.parts.empty()) {
        return {};
    }
    if (!picture.parts.empty()) {
        const TextStyle style = house.caption();
        figure.parts.back().append(
            house.set_part({Tag::Kind::caption, 0, caption}, style, figure.parts.back().size.width, picture.place),
            style.size * 0.45);
    }
    figure.parts.back().size.height += house.body.size * 0.35;
    Slices slices = row_slices(std::move(figure), house);
    slices.front().floats = slices.size() == 1;
    return slices;
}

Slices table_slices(const Passage& block, const HouseStyle& house) {
    TextTable table{{}, {}, block.place};
    for (const Passage& row : block.children) {
        std::vector<TableCell> cells;
        for (const Passage& cell : row.children) {
            cells.push_back({spans_of(cell.text, &row == &block.children.front() ? house.on_colour() : house)});
            if (&row == &block.children.front()) {
                table.columns.push_back({cells.back().text, cell.align});
            }
        }
        cells.resize(table.columns.size());
        if (&row != &block.children.front()) {
            table.rows.push_back(std::move(cells));
        }
    }
    constexpr double writing_height = 11; // mm, for a child's hand
    TableStyle style{house.small(), house.colour};
    if (is_to_fill_in(table, house)) {
        style.text.size = house.body.size;
        style.row_height = std::max(writing_height, house.body.size * 2.4);
        style.to_fill_in = true;
    }
    DrawnFigure drawn = draw_table(std::move(table), style, house.column_width, house);
    drawn.parts.back().size.height += house.body.size * 0.35;
    Slices slices = row_slices(std::move(drawn), house);
    if (style.to_fill_in && static_cast<double>(slices.size()) * style.row_height < house.area.height / 2) {
        std::for_each(slices.begin(), slices.end() - 1, [](Slice& row) { row.keep = true; });
    }
    return slices;
}

} // namespace pb
