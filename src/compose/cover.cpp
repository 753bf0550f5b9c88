// The kit's first page.
#include "compose/kit.h"

#include "compose/margins.h"
#include "game/options.h"
#include "game/settings.h"
#include "layout/markup.h"
#include "layout/table.h"
#include "picture/ink.h"

#include <utility>

namespace pb {
namespace {

Colour cover_colour(const Studio& studio) {
    const Scope scope = studio.game().scope();
    const Settings cover(studio.game().tree["cover"], options::cover(), studio.problems(), &scope);
    return cover.colour("colour").value_or(soft_black);
}

class Cover {
public:
    Cover(const std::vector<KitEntry>& entries, const Studio& studio)
        : entries_(&entries), studio_(&studio), game_(&studio.game()),
          settings_(game_->tree["cover"], options::cover(), studio.problems()), colour_(cover_colour(studio)),
          font_(studio.font(settings_.value("font"))), paper_(game_->print.paper.value_or(Size{210, 297})) {
        paper_ = paper_.shorter() < 90 ? Size{210, 297} : paper_; // on a label's paper it could not be read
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
            Picture picture = draw_cover_picture(*entries_, {area_.x, y, area_.width, height}, colour_, *studio_);
            y += picture.empty() ? 0 : height;
            pages.back().picture.place(std::move(picture));
        }
        for (Panel& block : blocks) {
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
    [[nodiscard]] Panel text(const Spans& spans, const TextStyle& style, double above, double indent = 0) const {
        TextBlock block = studio_->type().set(spans, style, {area_.width - 2 * indent, any_height});
        studio_->report(block, settings_.table().place.file ? settings_.table().place : game_->tree.place, "the cover");
        Panel panel{{}, {area_.width, above + block.size.height}};
        panel.picture.place(std::move(block.picture), Transform::move({indent, above}));
        return panel;
    }

    [[nodiscard]] std::string filled(std::string_view key) const {
        return interpolate(settings_.value(key), game_->scope(), studio_->problems()).text;
    }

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
        TextBlock title = studio_->type().set(
            {{game_->title}},
            {.size = points(38) * unit, .weight = 700, .colour = ink_on(colour_), .font = font_, .line_height = 1.05},
            {area_.width - 14, 20 * unit}, points(9));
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
        const auto title = [&](const char* word) { return Spans{{game_->word(word)}}; };
        TextTable table{{{title("cover_part")},
                         {title("cover_count"), Align::centre},
                         {title("cover_pages"), Align::centre, size_ * 5.4},
                         {title("cover_stock")},
                         {title("cover_sides")}},
                        {},
                        game_->tree.place};
        const Component* previous = nullptr;
        std::vector<KitEntry> in_order = *entries_;
        std::ranges::stable_sort(in_order, {}, &KitEntry::first);
        for (const KitEntry& entry : in_order) {
            const Component& component = *entry.component;
            const bool again = std::exchange(previous, &component) == &component;
            const std::string pages =
                std::to_string(entry.first) + (entry.last > entry.first ? "–" + std::to_string(entry.last) : "");

            const char* sides = entry.sides == Sides::one         ? "sides_one"
                                : entry.sides == Sides::folded    ? "sides_fold"
                                : entry.sides == Sides::long_edge ? "sides_long"
                                                                  : "sides_short";
            table.rows.push_back({{{{again ? "" : component.title, true}}},
                                  {{{again ? ""
                                           : std::to_string(component.count() *
                                                            (component.kind == "document" ? 1 : game_->print.sets))}}},
                                  {{{pages}}},
                                  {{{stock_of(component, *game_)}}},
                                  {title(sides)}});
        }
        return table;
    }

    /// One note for each way of making things that the kit has.
    [[nodiscard]] Strings assembly_notes() const {
        Strings keys{"make_print"};
        for (const KitEntry& entry : *entries_) {
            const Component& component = *entry.component;
            std::string kind = is_one_of(component.kind, "tokens tiles") ? "counters" : component.kind;
            if (const auto* nets = std::get_if<Nets>(&component.content)) {
                kind = nets->shape.starts_with('d') ? "die" : nets->shape;
            } else if (const auto* document = std::get_if<Document>(&component.content)) {
                kind = document->fold;
            } else if (const auto* board = std::get_if<Board>(&component.content)) {
                kind = entry.last - entry.first >= static_cast<std::size_t>(game_->print.sets) ? "board"
                       : board->frame == BoardFrame::join                                      ? "module"
                                                                                               : "";
            }
            for (const std::string& key :
                 {"make_" + kind, std::string(entry.sides == Sides::folded ? "make_folded" : "")}) {
                if (game_->tree["words"].find(key) != nullptr && std::ranges::count(keys, key) == 0) {
                    keys.push_back(key);
                }
            }
        }
        return keys;
    }

    [[nodiscard]] std::vector<Panel> body() const {
        const TextStyle style{.size = size_, .line_height = 1.25};
        const auto marked = [&](const std::string& words) { return parse_markup(words, style.colour, *studio_); };
        std::vector<Panel> blocks;
        if (settings_.has("text")) {
            blocks.push_back(text(marked(filled("text")), {.size = size_ * 1.1, .line_height = 1.3}, size_ * 1.3));
        }
        std::vector<Panel> rows = set_table(parts_list(), {style, colour_}, area_.width, *studio_);
        blocks.push_back(heading("cover_print"));
        blocks.back().append(std::move(rows.front()));
        std::move(rows.begin() + 1, rows.end(), std::back_inserter(blocks));
        if (settings_.has("needs")) {
            blocks.push_back(
                text(marked("**" + game_->word("cover_needs") + "** " + filled("needs")), style, size_ * 0.7));
        }
        blocks.push_back(heading("cover_make"));
        for (const std::string& key : assembly_notes()) {
            Panel note = text(marked(game_->word(key)), style, size_ * 0.22);
            key == "make_print" ? blocks.back().append(std::move(note)) : blocks.push_back(std::move(note));
        }
        if (!game_->credits.empty()) {
            blocks.push_back(text({{game_->credits}},
                                  {.size = points(7.5), .colour = margin_colour(*studio_), .italic = true}, size_));
        }
        return blocks;
    }

    const std::vector<KitEntry>* entries_;
    const Studio* studio_;
    const Game* game_;
    Settings settings_;
    Colour colour_;
    std::string font_;
    Size paper_;
    Rect area_;
    double size_ = 0;
};

} // namespace

std::vector<Page> draw_cover(const std::vector<KitEntry>& entries, const Studio& studio) {
    return Cover(entries, studio).draw();
}

std::string stock_of(const Component& component, const Game& game) {
    const std::string& own = component.table["stock"].text;
    return !own.empty() ? own
                        : game.word(is_one_of(component.kind, "aid board document")            ? "stock_paper"
                                    : is_one_of(component.kind, "counters tokens tiles track") ? "stock_glued"
                                                                                               : "stock_card");
}

} // namespace pb
