#include "layout/document/slices.h"

#include "base/parallel.h"
#include "layout/document/bands.h"
#include "layout/document/figures.h"
#include "layout/document/nested_slices.h"
#include "layout/document/table_slices.h"

#include <utility>

namespace pb {
namespace {

using Kind = Passage::Kind;

bool ends_in_hyphen(const Picture& line) {
    const auto* run = line.items.empty() ? nullptr : std::get_if<GlyphRun>(&line.items.back().content);
    return run != nullptr && run->text.ends_with('-');
}

/// One slice a line. The first and the last line never stand alone, and no word is split between columns.
Slices lines_of(const Spans& spans, const TextStyle& style, double gap, const Place& place, const HouseStyle& house) {
    Panel text = house.set(spans, style, house.column_width, place);
    const double leading = style.size * style.line_height;
    const auto count = static_cast<std::size_t>(std::max(1L, std::lround(text.size.height / leading)));
    std::vector<Picture> pictures(count);
    for (Item& item : text.picture.items) {
        const auto line = static_cast<std::size_t>(std::max(0.0, item.bounds.centre().y / leading));
        pictures[std::min(count - 1, line)].add(std::move(item));
    }
    const SharedTag paragraph = add_tag(house.tag, {Tag::Kind::paragraph, 0, spans});
    Slices lines(count);
    for (std::size_t n = 0; n < count; ++n) {
        const bool keep = n + 1 < count && (n == 0 || n + 2 == count || ends_in_hyphen(pictures[n]));
        lines[n] = {{{}, {house.column_width, leading}}, n == 0 ? gap : 0, keep};
        lines[n].panel.picture.place(tagged(std::move(pictures[n]), add_tag(paragraph, {})),
                                     Transform::move({0, -leading * static_cast<double>(n)}));
    }
    return lines;
}

double heading_scale(int level) {
    constexpr std::array scales{2.0, 1.42, 1.12, 1.0};
    return scales.at(std::clamp<std::size_t>(static_cast<std::size_t>(level), 1, scales.size()) - 1);
}

Slices heading_of(const Passage& block, const HouseStyle& house) {
    const double body = house.body.size;
    const double width = block.number == 1 ? house.area.width : house.column_width;
    const double size = std::min(body * heading_scale(block.number), std::max(body, width / 9));
    const Spans spans = spans_of(block.text, house);
    Panel panel = house.set_part({Tag::Kind::heading, block.number, spans},
                                 {.size = size,
                                  .weight = 700,
                                  .colour = house.pen(house.accent()),
                                  .font = house.heading_font,
                                  .line_height = 1.1},
                                 width, block.place);
    if (block.number <= 2) {
        panel.size.height += body * 0.22;
        panel.picture.stroke(segment({0, panel.size.height}, {width, panel.size.height}),
                             {house.pen(house.colour), body * (block.number == 1 ? 0.16 : 0.06)});
    }
    return {{std::move(panel),
             body * (block.number <= 2 ? 1.3 : 0.9),
             true,
             block.number == 1,
             false,
             Starts::nothing,
             {},
             plain_text(spans),
             block.number}};
}

/// With any that no column could hold cut into some that it can.
Slices within_columns(Slices slices, const HouseStyle& house) {
    Slices all;
    for (Slice& slice : slices) {
        const double room = house.area.height - (slice.header ? slice.header->size.height : 0);
        if (slice.panel.size.height <= room) {
            all.push_back(std::move(slice));
            continue;
        }
        std::vector<Panel> bands = cut_into_bands(std::exchange(slice.panel, {}), room);
        slice.floats = false;
        for (Panel& band : bands) {
            all.push_back(&band == &bands.front() ? slice
                                                  : Slice{.panel = {}, .wide = slice.wide, .header = slice.header});
            all.back().keep = slice.keep && &band == &bands.back();
            all.back().panel = std::move(band);
        }
    }
    return all;
}

/// Lines to write on, or in the key the text.
Slices answer_of(const Passage& block, const HouseStyle& house) {
    Spans spans = spans_of(block.text, house);
    if (house.answers) {
        TextStyle style = house.body;
        style.colour = house.pen(house.accent());
        spans.insert(spans.begin(), {house.workshop.game().word("answer"), true});
        return lines_of(spans, style, style.size * 0.3, block.place, house);
    }
    add_tag(house.tag, {Tag::Kind::writing_lines, block.number});
    Panel lines{{}, {house.column_width, 0}};
    for (int n = 0; n < block.number; ++n) {
        lines.size.height += std::max(8.0, house.body.size * 2);
        lines.picture.stroke(segment({0, lines.size.height - 0.6}, {lines.size.width, lines.size.height - 0.6}),
                             {house.pen(Colour::hex(0x6f6b64)), 0.25, Cap::round, {0, 0.9}});
    }
    return {{std::move(lines)}};
}

Slices paragraph_of(const Passage& block, const HouseStyle& house) {
    Slices slices;
    Runs words;
    const auto flush = [&] {
        const Spans spans = spans_of(std::exchange(words, {}), house);
        if (std::ranges::any_of(spans, [](const Span& span) { return span.icon || !trimmed(span.text).empty(); })) {
            TextStyle style = house.body;
            style.align = block.kind == Kind::code ||
                                  std::ranges::any_of(spans, [](const Span& span) { return !span.link.empty(); })
                              ? Align::left
                              : style.align;
            style.hyphenate = style.align == Align::justify;
            append(slices, lines_of(spans, style, style.size * 0.5, block.place, house));
            slices.back().keep = trimmed(spans.back().text).ends_with(':'); // it introduces what follows
        }
    };
    for (const Run& run : block.text) {
        if (!run.picture) {
            words.push_back(run);
        } else {
            flush();
            append(slices, figure_of(run, house));
        }
    }
    flush();
    return slices;
}

Slices slice_block(const Passage& block, const HouseStyle& house) {
    switch (block.kind) {
    case Kind::heading: return heading_of(block, house);
    case Kind::list: return list_of(block, house);
    case Kind::quote: return quote_of(block, house);
    case Kind::table: return table_slices(block, house);
    case Kind::answer: return answer_of(block, house);
    case Kind::page_break:
    case Kind::column_break:
        if (house.large_print) { // it was placed for smaller type
            return {};
        }
        return {{{}, 0, true, false, false, block.kind == Kind::page_break ? Starts::page : Starts::column}};
    case Kind::rule: {
        add_tag(house.tag, {Tag::Kind::rule});
        Panel rule{{}, {house.column_width, house.body.size * 0.4}};
        rule.picture.stroke(segment({0, 0}, {rule.size.width, 0}), {house.pen(house.colour), 0.2});
        return {{std::move(rule), house.body.size * 0.9}};
    }
    default: return paragraph_of(block, house);
    }
}

/// Whether it is where a pupil answers the question above it.
bool takes_answer(const Passage& block, const HouseStyle& house) {
    if (block.kind == Kind::list) {
        return std::ranges::any_of(block.children, has_tick_box);
    }
    if (block.kind == Kind::paragraph && !block.text.empty() && !block.text.front().parts.empty()) {
        const auto* words = std::get_if<std::string>(&block.text.front().parts.front());
        return words != nullptr && words->starts_with("☐");
    }
    return block.kind == Kind::answer || (block.kind == Kind::table && house.worksheet);
}

/// All the lines of the last paragraph stay with what follows. Only its first has a gap above it.
void keep_question(Slices& all) {
    constexpr std::size_t most_lines = 6;
    for (std::size_t n = 1; n <= std::min(all.size(), most_lines); ++n) {
        Slice& line = all[all.size() - n];
        line.keep = true;
        if (line.gap > 0) {
            return;
        }
    }
}

void join(Slices& all, Slices more, const Passage& block, const HouseStyle& house) {
    if (!all.empty() && !more.empty()) {
        if (takes_answer(block, house)) {
            keep_question(all);
        }
        more.front().floats = more.front().floats && !all.back().keep;
        if (all.back().level > 0) {
            more.front().gap = std::min(more.front().gap, house.body.size * (more.front().level > 0 ? 0.9 : 0.5));
        }
        if (all.back().starts != Starts::nothing &&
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

Slices contents_of(const Slices& body, const HouseStyle& house) {
    const Game& game = house.workshop.game();
    const Passage title{Kind::heading, 2, {Run{{game.word("contents")}}}, game.place};
    Slices slices = heading_of(title, house);
    slices.front().heading.clear();
    const SharedTag entries = add_tag(house.tag, {Tag::Kind::contents});
    for (const Slice& slice : body) {
        if (slice.level == 1 || slice.level == 2) {
            TextStyle style = house.small();
            style.weight = slice.level == 1 ? 700 : 400;
            slices.push_back({house.set({{slice.heading}}, style, house.column_width - style.size * 2.5, title.place),
                              style.size * (slice.level == 1 ? 0.6 : 0.3)});
            Slice& line = slices.back();
            line.entry_for = slice.heading;
            line.entry = add_tag(add_tag(entries, {Tag::Kind::entry}), {Tag::Kind::paragraph});
            line.panel.picture = tagged(std::move(line.panel.picture), line.entry);
        }
    }
    return slices;
}

} // namespace

Slices slice_blocks(const Passages& blocks, const HouseStyle& house) {
    Slices all;
    for (const Passage& block : blocks) {
        join(all, within_columns(slice_block(block, house), house), block, house);
    }
    return all;
}

Slices slice_document(const Passages& blocks, const HouseStyle& house) {
    Slices all;
    std::size_t first = 0;
    if (!blocks.empty() && blocks.front().kind == Kind::heading && blocks.front().number == 1) {
        const bool subtitled =
            blocks.size() > 1 && blocks[1].kind == Kind::paragraph && std::ranges::all_of(blocks[1].text, &Run::italic);
        const Spans title = spans_of(blocks[0].text, house.on_colour());
        all.push_back({draw_masthead(title, subtitled ? spans_of(blocks[1].text, house.on_colour()) : Spans{},
                                     blocks[0].place, house.within({Tag::Kind::masthead})),
                       0, false, true});
        all.back().heading = plain_text(title);
        all.back().panel.size.height += house.body.size * 0.3;
        all = within_columns(std::move(all), house);
        first = subtitled ? 2 : 1;
    }
    Slices body;
    constexpr std::size_t batch = 12; // a thread for each block would cost more than most blocks do
    std::vector<Slices> sliced(blocks.size());
    std::vector<HouseStyle> houses; // each batch has its own place in the order
    while (houses.size() * batch < blocks.size()) {
        houses.push_back(house.within({}));
    }
    run_in_order(houses.size(), [&](std::size_t part) -> Sequel {
        for (std::size_t n = std::max(first, part * batch); n < std::min(blocks.size(), (part + 1) * batch); ++n) {
            sliced[n] = within_columns(slice_block(blocks[n], houses[part]), house);
        }
        return [] {};
    });
    for (std::size_t n = first; n < blocks.size(); ++n) {
        join(body, std::move(sliced[n]), blocks[n], house);
    }
    if (!body.empty() && body.back().starts != Starts::nothing && body.back().panel.size.height == 0) {
        body.pop_back();
    }
    append(all, std::move(body));
    return all;
}

void add_contents(Slices& slices, const HouseStyle& house) {
    Slices contents = contents_of(slices, house.within({}));
    const bool titled = !slices.empty() && slices.front().level == 0 && !slices.front().heading.empty();
    if (const std::size_t next = titled ? 1 : 0; next < slices.size()) {
        slices[next].gap = std::max(slices[next].gap, house.body.size * 1.3);
    }
    std::vector<SharedTag>& order = house.tag->children;
    std::rotate(order.begin() + (titled ? 1 : 0), order.end() - 1, order.end());
    slices.insert(slices.begin() + (titled ? 1 : 0), std::make_move_iterator(contents.begin()),
                  std::make_move_iterator(contents.end()));
}

} // namespace pb
