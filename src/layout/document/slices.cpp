#include "layout/document/slices.h"

#include "base/parallel.h"
#include "picture/ink.h"

#include <utility>

namespace pb {
namespace {

using Kind = Block::Kind;

Slices slice_blocks(const std::vector<Block>& blocks, std::size_t from, const Setting& setting);

Place place_of(const Block& block) {
    return !block.text.empty()       ? place_in(block.source, block.text.front().offset)
           : !block.children.empty() ? place_of(block.children.front())
                                     : Place{block.source};
}

void append(Slices& all, Slices more) { std::ranges::move(more, std::back_inserter(all)); }

bool ends_in_hyphen(const Picture& line) {
    const auto* run = line.items.empty() ? nullptr : std::get_if<GlyphRun>(&line.items.back().content);
    return run != nullptr && run->text.ends_with('-');
}

/// One slice a line. The first and the last line never stand alone, and no word is split between columns.
Slices lines_of(const Spans& spans, const TextStyle& style, double gap, const Place& place, const Setting& setting) {
    Panel text = setting.set(spans, style, setting.column_width, place);
    const double leading = style.size * style.line_height;
    const auto count = static_cast<std::size_t>(std::max(1L, std::lround(text.size.height / leading)));
    std::vector<Picture> pictures(count);
    for (Item& item : text.picture.items) {
        const auto line = static_cast<std::size_t>(std::max(0.0, item.bounds.centre().y / leading));
        pictures[std::min(count - 1, line)].add(std::move(item));
    }
    Slices lines(count);
    for (std::size_t n = 0; n < count; ++n) {
        const bool keep = n + 1 < count && (n == 0 || n + 2 == count || ends_in_hyphen(pictures[n]));
        lines[n] = {{{}, {setting.column_width, leading}}, n == 0 ? gap : 0, keep};
        lines[n].panel.picture.place(std::move(pictures[n]), Transform::move({0, -leading * static_cast<double>(n)}));
    }
    return lines;
}

Slices heading_of(const Block& block, const Setting& setting) {
    const double body = setting.body.size;
    const double width = block.number == 1 ? setting.area.width : setting.column_width;
    const double size = std::min(body * (block.number == 1   ? 2.0
                                         : block.number == 2 ? 1.42
                                         : block.number == 3 ? 1.12
                                                             : 1),
                                 std::max(body, width / 9));
    const Spans spans = spans_of(block.text, block.source, setting);
    Panel panel = setting.set(spans,
                              {.size = size,
                               .weight = 700,
                               .colour = setting.pen(setting.accent()),
                               .font = setting.heading_font,
                               .line_height = 1.1},
                              width, place_of(block));
    if (block.number <= 2) {
        panel.size.height += body * 0.22;
        panel.picture.stroke(segment({0, panel.size.height}, {width, panel.size.height}),
                             {setting.pen(setting.colour), body * (block.number == 1 ? 0.16 : 0.06)});
    }
    return {{std::move(panel),
             body * (block.number <= 2 ? 1.3 : 0.9),
             true,
             block.number == 1,
             false,
             "",
             {},
             plain_text(spans),
             block.number}};
}

/// A heading stays with two rows, and so does the last row.
Slices row_slices(std::vector<Panel> parts, bool has_header, bool wide, const Setting& setting) {
    const auto header = has_header && !parts.empty() && parts.front().size.height > 0
                            ? std::make_shared<const Panel>(parts.front())
                            : nullptr;
    Slices slices;
    for (Panel& part : parts) {
        const std::size_t n = slices.size();
        const bool keep = n + 1 < parts.size() && (parts.size() <= 5 || n < 2 || n + 2 == parts.size());
        slices.push_back(
            {std::move(part), n == 0 ? setting.body.size * 0.8 : 0, keep, wide, false, "", n > 0 ? header : nullptr});
    }
    return slices;
}

Slices figure_of(const Inline& picture, const Source& source, const Setting& setting) {
    Figure figure = draw_figure(picture, source, setting);
    if (figure.parts.empty()) {
        return {};
    }
    if (!picture.text.empty()) {
        TextStyle style = setting.small();
        style.italic = true;
        style.align = Align::centre;
        const Inline caption{picture.text, false, false, false, "", "", "", picture.offset};
        figure.parts.back().append(setting.set(spans_of({caption}, source, setting), style,
                                               figure.parts.back().size.width, place_in(source, picture.offset)),
                                   style.size * 0.45);
    }
    figure.parts.back().size.height += setting.body.size * 0.35;
    Slices slices = row_slices(std::move(figure.parts), figure.has_header, figure.wide, setting);
    slices.front().floats = slices.size() == 1;
    return slices;
}

Slices table_slices(const Block& block, const Setting& setting) {
    TextTable table{{}, {}, place_of(block)};
    for (const Block& row : block.children) {
        std::vector<TableCell> cells;
        for (const Block& cell : row.children) {
            cells.push_back({spans_of(cell.text, cell.source, setting)});
            if (&row == &block.children.front()) {
                table.columns.push_back({cells.back().text, cell.number == 1   ? Align::centre
                                                            : cell.number == 2 ? Align::right
                                                                               : Align::left});
            }
        }
        cells.resize(table.columns.size());
        if (&row != &block.children.front()) {
            table.rows.push_back(std::move(cells));
        }
    }
    std::vector<Panel> parts =
        set_table(table, {setting.small(), setting.colour}, setting.column_width, *setting.studio);
    for (Panel& part : parts) {
        part.picture = with_ink(std::move(part.picture), setting.studio->game().print.ink);
    }
    parts.back().size.height += setting.body.size * 0.35;
    return row_slices(std::move(parts), true, false, setting);
}

/// "{answer 3} The text": lines to write on, or in the key the text.
Slices answer_of(const Block& block, const Setting& setting) {
    Inlines text = block.text;
    const std::size_t close = text.front().text.find('}');
    const std::string number(trimmed(text.front().text.substr(7, close - 7)));
    const int count = number.empty() ? 2 : parse_count(number).value_or(-1);
    if (count < 0 || count > 50) {
        setting.studio->problems().error("bad-value", place_of(block),
                                         "an answer has from 0 to 50 lines, not " + in_quotes(number),
                                         "write {answer 3}, and then the answer for the key");
    }
    text.front().text.erase(0, close + 1);
    Spans spans = spans_of(text, block.source, setting);
    if (setting.answers) {
        TextStyle style = setting.body;
        style.colour = setting.pen(setting.accent());
        spans.insert(spans.begin(), {setting.studio->game().word("answer"), true});
        return lines_of(spans, style, style.size * 0.3, place_of(block), setting);
    }
    Panel lines{{}, {setting.column_width, 0}};
    for (int n = 0; n < std::min(count, 50); ++n) {
        lines.size.height += std::max(8.0, setting.body.size * 2);
        lines.picture.stroke(segment({0, lines.size.height - 0.6}, {lines.size.width, lines.size.height - 0.6}),
                             {setting.pen(Colour::hex(0x6f6b64)), 0.25, Cap::round, {0, 0.9}});
    }
    return {{std::move(lines)}};
}

bool starts_with(const Block& block, std::string_view words) {
    return block.kind == Kind::paragraph && !block.text.empty() && !block.text.front().code &&
           block.text.front().picture.empty() && block.text.front().text.starts_with(words);
}

bool is_answer(const Block& block) {
    return starts_with(block, "{answer}") ||
           (starts_with(block, "{answer ") && block.text.front().text.find('}') != std::string::npos);
}

Slices paragraph_of(const Block& block, const Setting& setting) {
    if (is_answer(block)) {
        return answer_of(block, setting);
    }
    if (block.text.size() == 1 && is_one_of(block.text.front().text, "{page} {column}") && starts_with(block, "{")) {
        return {{{}, 0, true, false, false, starts_with(block, "{page}") ? "page" : "column"}};
    }
    Slices slices;
    Inlines words;
    const auto flush = [&] {
        const Spans spans = spans_of(std::exchange(words, {}), block.source, setting);
        if (std::ranges::any_of(spans, [](const Span& span) { return span.icon || !trimmed(span.text).empty(); })) {
            TextStyle style = setting.body;
            style.align = block.kind == Kind::code ||
                                  std::ranges::any_of(spans, [](const Span& span) { return !span.link.empty(); })
                              ? Align::left
                              : style.align;
            style.hyphenate = style.align == Align::justify;
            append(slices, lines_of(spans, style, style.size * 0.5, place_of(block), setting));
            slices.back().keep = trimmed(spans.back().text).ends_with(':'); // it introduces what follows
        }
    };
    for (const Inline& run : block.text) {
        if (run.picture.empty()) {
            words.push_back(run);
        } else {
            flush();
            append(slices, figure_of(run, block.source, setting));
        }
    }
    flush();
    return slices;
}

Slices indented(const std::vector<Block>& blocks, double left, double right, Setting setting) {
    const double width = setting.column_width;
    setting.area.width = setting.column_width = std::max(width - left - right, setting.body.size * 4);
    Slices slices = slice_blocks(blocks, 0, setting);
    for (Slice& slice : slices) {
        Panel moved{{}, {width, slice.panel.size.height}};
        moved.picture.place(std::move(slice.panel.picture), Transform::move({left, 0}));
        slice = {std::move(moved), slice.gap, slice.keep};
    }
    return slices;
}

Slices list_of(const Block& block, const Setting& setting) {
    const double size = setting.body.size;
    const double indent = size * (block.number == 0                                             ? 1.1
                                  : block.number + static_cast<int>(block.children.size()) > 10 ? 2
                                                                                                : 1.5);
    Slices all;
    int number = block.number;
    for (const Block& item : block.children) {
        Slices slices = indented(item.children, indent, 0, setting);
        slices.resize(std::max<std::size_t>(1, slices.size()),
                      {{{}, {setting.column_width, size * setting.body.line_height}}});
        const TextStyle style{
            .size = size, .weight = 700, .colour = setting.pen(setting.accent()), .font = setting.body.font};
        slices.front().panel.picture.place(setting.studio->type().label(
            number == 0 ? "•" : std::to_string(number++) + ".", style, {0, size * setting.body.line_height / 2}));
        slices.front().gap = size * (all.empty() ? 0.4 : item.children.size() > 1 ? 0.7 : 0.25);
        append(all, std::move(slices));
    }
    return all;
}

/// A quotation that opens with a heading is a side box.
Slices quote_of(const Block& block, Setting setting) {
    const double size = setting.body.size;
    const bool boxed = !block.children.empty() && block.children.front().kind == Kind::heading;
    std::vector<Block> inside = block.children;
    if (boxed) {
        inside.front().number = 3;
        setting.body.font = "Lato";
        setting.body.size = std::max(setting.least_size, size * 0.94);
    }
    setting.body.italic = !boxed;
    setting.body.align = Align::left;
    Slices slices = indented(inside, size * 1.1, boxed ? size * 0.8 : size, setting);
    const double padding = boxed ? size * 0.65 : 0;
    Slices parts;
    for (Slice& slice : slices) { // in one piece, unless that is too tall to place
        if (parts.empty() || (parts.back().panel.size.height > setting.area.height * 0.55 && !(&slice - 1)->keep)) {
            parts.push_back({{{}, {setting.column_width, padding + 1e-9}}, size * 0.9});
            slice.gap = 0;
        }
        parts.back().panel.append(std::move(slice.panel), slice.gap);
    }
    for (Slice& part : parts) {
        const Rect box{0, 0, setting.column_width, part.panel.size.height + padding};
        Picture picture;
        if (boxed) {
            const bool tinted = setting.studio->game().print.ink == Ink::full;
            picture.add(Shape{rectangle(box), tinted ? std::optional(mix(setting.colour, white, 0.9)) : std::nullopt,
                              tinted ? std::nullopt : std::optional(Stroke{black, 0.15})},
                        Role::background);
        }
        picture.fill(rectangle({0, 0, size * (boxed ? 0.3 : 0.15), box.height}), setting.pen(setting.colour));
        picture.place(std::move(part.panel.picture));
        part.panel = {std::move(picture), {box.width, box.height + size * 0.4}};
        part.floats = boxed && parts.size() == 1;
    }
    return parts;
}

Slices slice_block(const Block& block, const Setting& setting) {
    switch (block.kind) {
    case Kind::heading: return heading_of(block, setting);
    case Kind::list: return list_of(block, setting);
    case Kind::quote: return quote_of(block, setting);
    case Kind::table: return table_slices(block, setting);
    case Kind::rule: {
        Panel rule{{}, {setting.column_width, setting.body.size * 0.4}};
        rule.picture.stroke(segment({0, 0}, {rule.size.width, 0}), {setting.pen(setting.colour), 0.2});
        return {{std::move(rule), setting.body.size * 0.9}};
    }
    default: return paragraph_of(block, setting);
    }
}

void join(Slices& all, Slices more, const Block& block, const Setting& setting) {
    if (!all.empty() && !more.empty()) {
        all.back().keep = all.back().keep || is_answer(block);
        more.front().floats = more.front().floats && !all.back().keep;
        if (all.back().level > 0) {
            more.front().gap = std::min(more.front().gap, setting.body.size * (more.front().level > 0 ? 0.9 : 0.5));
        }
        if (!all.back().starts.empty() &&
            all.back().panel.size.height == 0) { // a break belongs to what it comes before
            more.front().starts = all.back().starts;
            all.pop_back();
        }
        if (more.front().wide && !all.empty() && all.back().level > 0) {
            all.back().wide = true;
        }
    }
    append(all, std::move(more));
}

Slices slice_blocks(const std::vector<Block>& blocks, std::size_t from, const Setting& setting) {
    Slices all;
    for (std::size_t n = from; n < blocks.size(); ++n) {
        join(all, slice_block(blocks[n], setting), blocks[n], setting);
    }
    return all;
}

Slices contents_of(const Slices& body, const Setting& setting) {
    const Block title{
        Kind::heading, 2, {{setting.studio->game().word("contents")}}, {}, setting.studio->game().tree.place.file};
    Slices slices = heading_of(title, setting);
    slices.front().heading.clear();
    for (const Slice& slice : body) {
        if (slice.level == 1 || slice.level == 2) {
            TextStyle style = setting.small();
            style.weight = slice.level == 1 ? 700 : 400;
            slices.push_back(
                {setting.set({{slice.heading}}, style, setting.column_width - style.size * 2.5, {title.source}),
                 style.size * (slice.level == 1 ? 0.6 : 0.3)});
            slices.back().entry_for = slice.heading;
        }
    }
    return slices;
}

} // namespace

Slices slice_document(const std::vector<Block>& blocks, const Setting& setting) {
    Slices all;
    std::size_t first = 0;
    if (!blocks.empty() && blocks.front().kind == Kind::heading && blocks.front().number == 1) {
        const bool subtitled = blocks.size() > 1 && blocks[1].kind == Kind::paragraph &&
                               std::ranges::all_of(blocks[1].text, &Inline::italic);
        const Spans title = spans_of(blocks[0].text, blocks[0].source, setting);
        all.push_back({draw_masthead(title, subtitled ? spans_of(blocks[1].text, blocks[1].source, setting) : Spans{},
                                     place_of(blocks[0]), setting),
                       0, false, true});
        all.back().heading = plain_text(title);
        all.back().panel.size.height += setting.body.size * 0.3;
        first = subtitled ? 2 : 1;
    }
    Slices body;
    constexpr std::size_t batch = 12; // a thread for each block would cost more than most blocks do
    std::vector<Slices> sliced(blocks.size());
    run_in_order((blocks.size() + batch - 1) / batch, [&](std::size_t part) -> Sequel {
        for (std::size_t n = std::max(first, part * batch); n < std::min(blocks.size(), (part + 1) * batch); ++n) {
            sliced[n] = slice_block(blocks[n], setting);
        }
        return [] {};
    });
    for (std::size_t n = first; n < blocks.size(); ++n) {
        join(body, std::move(sliced[n]), blocks[n], setting);
    }
    if (!body.empty() && !body.back().starts.empty() && body.back().panel.size.height == 0) {
        body.pop_back();
    }
    append(all, std::move(body));
    return all;
}

void add_contents(Slices& slices, const Setting& setting) {
    Slices contents = contents_of(slices, setting);
    const bool titled = !slices.empty() && slices.front().level == 0 && !slices.front().heading.empty();
    slices.insert(slices.begin() + (titled ? 1 : 0), std::make_move_iterator(contents.begin()),
                  std::make_move_iterator(contents.end()));
}

} // namespace pb
