// The kit's first page.
#include "compose/kit.h"

#include "compose/margins.h"
#include "layout/document/bands.h"
#include "layout/markup.h"
#include "layout/table.h"
#include "picture/ink.h"

#include <utility>

namespace pb {
namespace {

class CoverPages {
public:
    CoverPages(const std::vector<KitEntry>& entries, const Workshop& workshop)
        : entries_(&entries), workshop_(&workshop), game_(&workshop.game()), cover_(&game_->cover),
          colour_(cover_->colour(workshop.scope()).value_or(soft_black)),
          font_(workshop.font(cover_->font(workshop.scope()))), paper_(game_->print.usual_paper()) {
        paper_ = paper_.shorter() < 90 ? a4_paper : paper_; // on a label's paper it could not be read
        area_ = Rect::of(paper_).grown(-std::min(14.0, paper_.shorter() / 12));
    }

    std::vector<Page> draw() {
        Panel band = title_band();
        std::vector<Panel> blocks;
        double spare = 0;
        for (const double size : {10.0, 9.5, 9.0, 8.5, 8.0}) { // smaller type leaves room for the picture
            size_ = points(size);
            blocks = body();
            spare = area_.height - band.size.height;
            for (const Panel& block : blocks) {
                spare -= block.size.height;
            }
            if (spare > area_.height * (size > 9 ? 0.27 : 0.16)) {
                break;
            }
        }
        std::vector<Page> pages{{paper_, {}, game_->title}};
        double y = area_.y + band.size.height;
        pages.back().picture.place(with_ink(std::move(band.picture), game_->print.ink),
                                   Transform::move(area_.origin()));
        if (const double height = std::min(spare < 28 ? area_.height * 0.3 : spare, area_.width * 0.72); height > 20) {
            Picture picture = draw_cover_picture(*entries_, {area_.x, y, area_.width, height}, colour_, *workshop_);
            y += picture.empty() ? 0 : height;
            pages.back().picture.place(std::move(picture));
        }
        for (Panel& block : in_short_pieces(std::move(blocks))) {
            if (y + block.size.height > area_.bottom() + 0.01) {
                pages.push_back({paper_, {}, {}});
                y = area_.y;
            }
            pages.back().picture.place(with_ink(std::move(block.picture), game_->print.ink),
                                       Transform::move({area_.x, y}));
            y += block.size.height;
        }
        return pages;
    }

private:
    /// So that a long text starts on the page that it reaches.
    [[nodiscard]] std::vector<Panel> in_short_pieces(std::vector<Panel> blocks) const {
        std::vector<Panel> pieces;
        for (Panel& block : blocks) {
            if (block.size.height > area_.height / 3) {
                std::ranges::move(cut_into_bands(block, area_.height / 10), std::back_inserter(pieces));
            } else {
                pieces.push_back(std::move(block));
            }
        }
        return pieces;
    }

    [[nodiscard]] Panel text(const Spans& spans, const TextStyle& style, double above, double indent = 0) const {
        TextBlock block = workshop_->type().set(spans, style, {area_.width - 2 * indent, any_height});
        workshop_->report(block, cover_->place, say("the cover"));
        Panel panel{{}, {area_.width, above + block.size.height}};
        panel.picture.place(std::move(block.picture), Transform::move({indent, above}));
        return panel;
    }

    [[nodiscard]] std::string filled(const Phrase& phrase) const { return phrase(workshop_->scope()).text; }

    [[nodiscard]] Panel heading(const std::string& word) const {
        Panel panel = text({{game_->word(word)}},
                           {.size = size_ * 1.4,
                            .weight = 700,
                            .colour = luminance(colour_) < 0.2 ? colour_ : dark(colour_),
                            .font = font_},
                           size_ * 1.2);
        panel.size.height += size_ * 0.35;
        return panel;
    }

    [[nodiscard]] Panel title_band() const {
        const double unit = std::min(1.0, area_.width / 180);
        TextBlock title = workshop_->type().set(
            {{game_->title}},
            {.size = points(38) * unit, .weight = 700, .colour = ink_on(colour_), .font = font_, .line_height = 1.05},
            {area_.width - 14, 20 * unit}, points(9));
        workshop_->report(title, game_->place, say("the title"));
        Panel words{{}, {area_.width, 5 * unit + title.size.height}};
        words.picture.place(std::move(title.picture), Transform::move({7, 5 * unit}));
        if (!game_->subtitle.empty()) {
            words.append(text({{game_->subtitle}},
                              {.size = std::max(points(9), points(13) * unit), .colour = ink_on(colour_)}, 1.6 * unit,
                              7));
        }
        Panel band{{}, {area_.width, words.size.height + 5 * unit}};
        band.picture.fill(rectangle(Rect::of(band.size)), colour_, Role::background);
        band.picture.place(std::move(words.picture));
        return band;
    }

    [[nodiscard]] TextTable parts_list() const {
        const auto title = [&](std::string_view word) { return Spans{{game_->word(word)}}; };
        TextTable table{{{title("cover_part")},
                         {title("cover_count"), Align::centre},
                         {title("cover_pages"), Align::centre, size_ * 5.4},
                         {title("cover_stock")},
                         {title("cover_sides")}},
                        {},
                        game_->place};
        const Component* previous = nullptr;
        std::vector<KitEntry> in_order = *entries_;
        std::ranges::stable_sort(in_order, {}, &KitEntry::first);
        for (const KitEntry& entry : in_order) {
            const Component& component = *entry.component;
            const bool again = std::exchange(previous, &component) == &component;
            table.rows.push_back(
                {{{{again ? "" : component.title, true}}},
                 {{{again ? ""
                          : std::to_string(component.count() * (component.handling.per_set ? game_->print.sets : 1))}}},
                 {{{entry.pages()}}},
                 {{{component.handling.stock}}},
                 {title(word_for(entry.sides))}});
        }
        return table;
    }

    [[nodiscard]] std::vector<Panel> body() const {
        const TextStyle style{.size = size_, .line_height = 1.25};
        const auto marked = [&](const Value& words) { return parse_markup(words, style.colour, *workshop_); };
        std::vector<Panel> blocks;
        if (cover_->text.given) {
            blocks.push_back(text(marked({filled(cover_->text), cover_->text.place()}),
                                  {.size = size_ * 1.1, .line_height = 1.3}, size_ * 1.3));
        }
        std::vector<Panel> rows = set_table(parts_list(), {style, colour_}, area_.width, *workshop_);
        blocks.push_back(heading("cover_print"));
        blocks.back().append(std::move(rows.front()));
        std::move(rows.begin() + 1, rows.end(), std::back_inserter(blocks));
        for (const std::string& note : notes_on_choices(*entries_, *game_)) {
            blocks.push_back(text(marked({note}), style, size_ * 0.7));
        }
        if (cover_->needs.given) {
            blocks.push_back(
                text(marked({"**" + game_->word("cover_needs") + "** " + filled(cover_->needs), cover_->needs.place()}),
                     style, size_ * 0.7));
        }
        blocks.push_back(heading("cover_make"));
        for (const std::string& key : assembly_notes(*entries_, *game_)) {
            Panel note = text(marked({game_->word(key)}), style, size_ * 0.22);
            key == "make_print" ? blocks.back().append(std::move(note)) : blocks.push_back(std::move(note));
        }
        if (!game_->credits.empty()) {
            blocks.push_back(text({{game_->credits}},
                                  {.size = points(7.5), .colour = margin_colour(*workshop_), .italic = true}, size_));
        }
        return blocks;
    }

    const std::vector<KitEntry>* entries_;
    const Workshop* workshop_;
    const Game* game_;
    const Cover* cover_;
    Colour colour_;
    std::string font_;
    Size paper_;
    Rect area_;
    double size_ = 0;
};

} // namespace

std::string_view word_for(Sides sides) {
    switch (sides) {
    case Sides::folded: return "sides_fold";
    case Sides::long_edge: return "sides_long";
    case Sides::short_edge: return "sides_short";
    case Sides::one: break;
    }
    return "sides_one";
}

Strings assembly_notes(const std::vector<KitEntry>& entries, const Game& game) {
    Strings keys{"make_print"};
    for (const KitEntry& entry : entries) {
        const Handling& handling = entry.component->handling;
        const bool joined_up =
            !handling.joining.empty() && entry.last - entry.first >= static_cast<std::size_t>(game.print.sets);
        const bool is_folded = entry.sides == Sides::folded;
        const std::string& making = joined_up ? handling.joining : handling.making;
        // Counters that are folded are not also glued flat on card.
        for (const std::string& key : {is_folded && making == "make_counters" ? std::string() : making,
                                       std::string(is_folded ? "make_folded" : "")}) {
            if (find_named(game.words, key) != nullptr && std::ranges::count(keys, key) == 0) {
                keys.push_back(key);
            }
        }
    }
    return keys;
}

std::vector<Page> draw_cover(const std::vector<KitEntry>& entries, const Workshop& workshop) {
    return CoverPages(entries, workshop).draw();
}

} // namespace pb
