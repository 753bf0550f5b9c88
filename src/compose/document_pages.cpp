#include "compose/document_pages.h"

#include "compose/margins.h"
#include "game/options.h"
#include "impose/flow.h"
#include "layout/document/slices.h"

#include <deque>

namespace pb {
namespace {

/// The document set once, at one size of type.
struct Galley {
    Setting setting;
    Slices slices;
    std::vector<std::vector<Spot>> pages;
};

class Typesetting {
public:
    Typesetting(const Document& document, const Component& component, const Scope& scope, const Studio& studio)
        : document_(&document), component_(&component), studio_(&studio), scope_(&scope),
          settings_(component.table, options::document(), studio.problems()),
          canvas_{document.page.width / document.scale, document.page.height / document.scale},
          plain_(settings_.has("from") || document.fold == "leaflet") {
        const double margin = std::max(settings_.length("margin"), (paper_margin + 0.5) / document.scale);
        area_ = Rect::of(canvas_).grown(-margin);
        // Running heads and page numbers stand in the margins, if those are deep enough.
        const double lacking =
            plain_ ? 0 : std::max(0.0, paper_margin / document.scale + 3.1 * furniture_size() - margin);
        area_ = {area_.x, area_.y + (document.most_pages == 1 ? 0 : lacking), area_.width,
                 area_.height - (document.most_pages == 1 ? 1 : 2) * lacking};
    }

    [[nodiscard]] std::vector<Page> pages() const {
        const auto most = static_cast<std::size_t>(document_->most_pages);
        Galley galley = set(document_->text_size, settings_.flag("contents"));
        if (galley.pages.size() > 8 && !settings_.has("contents")) {
            add_contents(galley.slices, galley.setting);
            paginate(galley);
        }
        if (most > 0 && galley.pages.size() > most) {
            studio_->problems().warning("too-long",
                                        settings_.has("pages") && !settings_.place("pages").file->stock
                                            ? settings_.place("pages")
                                            : component_->table.key_place,
                                        in_quotes(component_->name) + " takes " + std::to_string(galley.pages.size()) +
                                            " pages, and must fit " + std::to_string(most),
                                        "shorten the text, make a figure smaller, or raise pages");
        }
        double fits = 1;
        double overruns = std::min(settings_.number("grow"), 4.0) + 0.01;
        for (int round = 0; round < 5 && !studio_->draft && galley.pages.size() <= most && overruns > 1.02; ++round) {
            const double middle = (fits + overruns) / 2;
            Problems trial; // a size that makes trouble is not the one to print
            Galley larger = set(document_->text_size * middle, settings_.flag("contents"), &trial);
            const bool good = larger.pages.size() <= most && !trial.has(Severity::warning);
            (good ? fits : overruns) = middle;
            if (good) {
                galley = std::move(larger);
            }
        }
        return draw(galley);
    }

private:
    [[nodiscard]] double furniture_size() const {
        return std::max(points(9.01) / document_->scale,
                        document_->text_size * (settings_.flag("large_print") ? 0.7 : 0.6));
    }
    [[nodiscard]] double gutter() const { return std::max(6.0, document_->text_size * 2.1); }

    /// The document's own key, or else the museum's, or else the cover's.
    [[nodiscard]] Node house_style(std::string_view own, std::string_view key) const {
        const Node& tree = studio_->game().tree;
        const Scope scope = studio_->game().scope();
        return settings_.has(own) ? settings_.raw(own)
               : tree["museum"].find(key) != nullptr
                   ? tree["museum"][key]
                   : Settings(tree["cover"], options::cover(), studio_->problems(), &scope).value(key);
    }

    void paginate(Galley& galley) const {
        std::vector<FlowItem> items;
        for (const Slice& slice : galley.slices) {
            const auto before = slice.starts == "page"     ? FlowItem::Break::page
                                : slice.starts == "column" ? FlowItem::Break::column
                                                           : FlowItem::Break::none;
            items.push_back({slice.panel.size.height, slice.gap, slice.keep, slice.wide, slice.floats, before,
                             slice.header ? slice.header->size.height : 0});
        }
        galley.pages = flow(items, document_->columns, area_.height);
    }

    [[nodiscard]] Galley set(double size, bool contents, Problems* overflows = nullptr) const {
        const bool large = settings_.flag("large_print");
        const double width = (area_.width - gutter() * (document_->columns - 1)) / document_->columns;
        const bool justify = settings_.flag("justify") && !large && width > size * 17; // a short line would gape
        const TextStyle body{.size = size,
                             .colour = studio_->game().print.ink == Ink::mono ? black : soft_black,
                             .font = large ? "Lato" : studio_->font(settings_.value("font")),
                             .align = justify ? Align::justify : Align::left,
                             .line_height = 1.3};
        Galley galley{{studio_, scope_, body, studio_->font(house_style("heading_font", "font")),
                       settings_.colour_of(house_style("colour", "colour")).value_or(soft_black), area_.size(), width,
                       points(large ? 18 : 9.01) / document_->scale, settings_.flag("answers"), overflows},
                      {},
                      {}};
        galley.slices = slice_document(document_->blocks, galley.setting);
        if (contents) {
            add_contents(galley.slices, galley.setting);
        }
        paginate(galley);
        return galley;
    }

    void add_furniture(Picture& picture, const Galley& galley, std::size_t number, const std::string& chapter) const {
        const Game& game = studio_->game();
        const double size = furniture_size();
        const TextStyle left{.size = size, .colour = margin_colour(*studio_)};
        const TextStyle right{.size = size, .weight = 700, .colour = margin_colour(*studio_), .align = Align::right};
        const auto write = [&](const std::string& text, const TextStyle& style, Point at, double room) {
            if (studio_->type().width_of(text, style) <= room) {
                picture.place(studio_->type().label(text, style, at));
            }
        };
        const Slice& first = galley.slices.front();
        if (number > 1) {
            const std::string title = first.level == 0 && !first.heading.empty() ? first.heading : game.title;
            write(title, left, {area_.x, area_.y - size * 2.2}, area_.width);
            write(chapter, right, {area_.right(), area_.y - size * 2.2},
                  area_.width - studio_->type().width_of(title, left) - 6);
            picture.stroke(segment({area_.x, area_.y - size * 1.35}, {area_.right(), area_.y - size * 1.35}),
                           {margin_colour(*studio_), 0.1});
        }
        const std::string& address = game.tree["museum"]["address"].text;
        const double y = area_.bottom() + size * 2;
        write(address.empty() ? game.title : address, left, {area_.x, y}, area_.width - size * 2);
        write(galley.pages.size() > 1 ? std::to_string(number) : "", right, {area_.right(), y}, area_.width);
    }

    [[nodiscard]] std::vector<Page> draw(Galley& galley) const {
        std::map<std::string, std::deque<std::size_t>> numbers;
        for (std::size_t n = 0; n < galley.pages.size(); ++n) {
            for (const Spot& spot : galley.pages[n]) {
                if (const Slice& slice = galley.slices[spot.item]; slice.level == 1 || slice.level == 2) {
                    numbers[slice.heading].push_back(n + 1);
                }
            }
        }
        std::vector<Page> pages;
        std::string chapter;
        for (const std::vector<Spot>& spots : galley.pages) {
            Page& page = pages.emplace_back(Page{document_->page, {}, {}});
            Picture picture;
            std::string running = chapter;
            for (const Spot& spot : spots) {
                Slice& slice = galley.slices[spot.item];
                const Point at = area_.origin() + Point{spot.column * (galley.setting.column_width + gutter()), spot.y};
                if (spot.under_header) {
                    picture.place(slice.header->picture, Transform::move(at - Point{0, slice.header->size.height}));
                }
                picture.place(std::move(slice.panel.picture), Transform::move(at));
                if (auto& found = numbers[slice.entry_for]; !slice.entry_for.empty() && !found.empty()) {
                    const TextStyle style{.size = galley.setting.small().size, .weight = 700, .align = Align::right};
                    picture.place(studio_->type().label(
                        std::to_string(found.front()), style,
                        at + Point{galley.setting.column_width, slice.panel.size.height - style.size * 0.6}));
                    found.pop_front();
                }
                if ((slice.level == 1 || slice.level == 2) && !slice.heading.empty()) {
                    page.headings.push_back(chapter = slice.heading);
                    running = &spot == &spots.front() ? "" : running;
                }
            }
            if (!plain_) {
                add_furniture(picture, galley, pages.size(), running);
            }
            if (studio_->game().print.ink == Ink::mono) {
                picture = in_black(picture);
            }
            page.picture.place(std::move(picture), Transform::scale(document_->scale));
        }
        return pages;
    }

    /// Near-black text would be screened by a photocopier.
    static Picture in_black(Picture picture) {
        for (Item& item : picture.items) {
            if (auto* run = std::get_if<GlyphRun>(&item.content); run != nullptr && run->colour == soft_black) {
                run->colour = black;
            } else if (auto* group = std::get_if<Group>(&item.content); group != nullptr && !group->repeated) {
                group->picture = share(in_black(*group->picture));
            }
        }
        return picture;
    }

    const Document* document_;
    const Component* component_;
    const Studio* studio_;
    const Scope* scope_;
    Settings settings_;
    Size canvas_;
    bool plain_; ///< without running heads and page numbers
    Rect area_;
};

} // namespace

std::vector<Page> typeset(const Document& document, const Component& component, const Scope& scope,
                          const Studio& studio) {
    return Typesetting(document, component, scope, studio).pages();
}

} // namespace pb
