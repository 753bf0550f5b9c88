#include "compose/document_pages.h"

#include "compose/margins.h"
#include "impose/flow.h"
#include "layout/document/slices.h"

#include <deque>

namespace pb {
namespace {

/// The document set once, at one size of type.
struct Galley {
    HouseStyle house;
    Slices slices;
    std::vector<std::vector<Spot>> pages;
};

/// Text that overflows would only overflow further.
bool adds_trouble(const std::vector<Problem>& found, const std::vector<Problem>& known) {
    return std::ranges::any_of(found, [&](const Problem& problem) {
        const auto is_it = [&](const Problem& other) {
            return other.code == problem.code && other.place.file == problem.place.file &&
                   other.place.line == problem.place.line;
        };
        return problem.code == "text-overflow" || std::ranges::none_of(known, is_it);
    });
}

FlowItem::Break break_before(const Slice& slice) {
    if (slice.starts == Starts::nothing) {
        return FlowItem::Break::none;
    }
    return slice.starts == Starts::page ? FlowItem::Break::page : FlowItem::Break::column;
}

class Typesetting {
public:
    Typesetting(const Document& document, const Component& component, const Fields& row, const Workshop& workshop)
        : document_(&document), component_(&component), workshop_(&workshop),
          row_(&row), canvas_{document.page.width / document.scale, document.page.height / document.scale},
          plain_(!document.running_heads) {
        const double margin = std::max(document.margin, (paper_margin + 0.5) / document.scale);
        area_ = Rect::of(canvas_).grown(-margin);
        // Running heads and page numbers stand in the margins, if those are deep enough.
        const double lacking =
            plain_ ? 0 : std::max(0.0, paper_margin / document.scale + 3.1 * furniture_size() - margin);
        area_ = {area_.x, area_.y + (document.most_pages == 1 ? 0 : lacking), area_.width,
                 area_.height - (document.most_pages == 1 ? 1 : 2) * lacking};
    }

    [[nodiscard]] std::vector<Page> pages(Tag& tags) const {
        constexpr std::size_t most_without_contents = 8;
        const auto most = static_cast<std::size_t>(document_->most_pages);
        Problems found;
        Galley galley = set(document_->text_size, found);
        if (galley.pages.size() > most_without_contents && !document_->contents) {
            add_contents(galley.slices, galley.house);
            paginate(galley);
        }
        const std::vector<Problem> known = found.sorted();
        std::ranges::for_each(known, [&](const Problem& problem) { workshop_->problems().add(problem); });
        if (most > 0 && galley.pages.size() > most) {
            workshop_->problems().warning(
                "too-long", document_->pages_place,
                say("{0} takes {1} pages, and must fit {2}", in_quotes(component_->name), galley.pages.size(), most),
                say("shorten the text, make a figure smaller, or raise pages"));
        }
        if (galley.pages.size() <= most && !workshop_->draft) {
            grow_type(galley, known);
        }
        tags.children.push_back(galley.house.tag);
        return draw(galley);
    }

    [[nodiscard]] HouseStyle usual_house() const { return house_at(document_->text_size, workshop_->problems()); }

private:
    /// The largest type that fits the pages and makes no new trouble. So a draft, which does not look for it, finds the
    /// same problems.
    void grow_type(Galley& galley, const std::vector<Problem>& known) const {
        constexpr int rounds = 5;
        constexpr double most_growth = 4;
        double fits = 1;
        double overruns = std::min(document_->grow, most_growth) + 0.01;
        for (int round = 0; round < rounds && overruns > 1.02; ++round) {
            const double middle = (fits + overruns) / 2;
            Problems trial;
            Galley larger = set(document_->text_size * middle, trial);
            const bool good = larger.pages.size() <= static_cast<std::size_t>(document_->most_pages) &&
                              !adds_trouble(trial.sorted(), known);
            (good ? fits : overruns) = middle;
            if (good) {
                galley = std::move(larger);
                galley.house.workshop = *workshop_;
                galley.house.scope.problems = &workshop_->problems();
            }
        }
    }

    [[nodiscard]] double furniture_size() const {
        return std::max(points(9.01) / document_->scale, document_->text_size * (document_->large_print ? 1 : 0.6));
    }
    [[nodiscard]] double gutter() const { return std::max(6.0, document_->text_size * 2.1); }

    void paginate(Galley& galley) const {
        std::vector<FlowItem> items;
        for (const Slice& slice : galley.slices) {

            items.push_back({slice.panel.size.height, slice.gap, slice.keep, slice.wide, slice.floats,
                             break_before(slice), slice.header ? slice.header->size.height : 0});
        }
        galley.pages = flow(items, document_->columns, area_.height);
    }

    [[nodiscard]] HouseStyle house_at(double size, Problems& problems) const {
        const Workshop workshop = workshop_->reporting_to(problems);
        const Scope scope = workshop.scope().with(*row_);
        const bool large = document_->large_print;
        const double width = (area_.width - gutter() * (document_->columns - 1)) / document_->columns;
        const bool justify = document_->justify && !large && width > size * 17; // a short line would gape
        const TextStyle body{.size = size,
                             .colour = workshop_->game().print.ink == Ink::mono ? black : soft_black,
                             .font = large ? "Lato" : workshop.font(document_->font),
                             .align = justify ? Align::justify : Align::left,
                             .line_height = 1.3};
        return {workshop,
                scope,
                body,
                workshop.font(document_->heading_font(scope)),
                document_->colour(scope).value_or(soft_black),
                area_.size(),
                width,
                points(large ? 18 : 9.01) / document_->scale,
                document_->answers,
                document_->worksheet,
                large};
    }

    [[nodiscard]] Galley set(double size, Problems& problems) const {
        Galley galley{house_at(size, problems), {}, {}};
        galley.slices = slice_document(document_->passages, galley.house);
        if (document_->contents.value_or(false)) {
            add_contents(galley.slices, galley.house);
        }
        paginate(galley);
        return galley;
    }

    void add_furniture(Picture& picture, const Galley& galley, std::size_t number, const std::string& chapter) const {
        const Game& game = workshop_->game();
        const double size = furniture_size();
        const TextStyle left{.size = size, .colour = margin_colour(*workshop_)};
        const TextStyle right{.size = size, .weight = 700, .colour = margin_colour(*workshop_), .align = Align::right};
        const auto write = [&](const std::string& text, const TextStyle& style, Point at, double room) {
            if (workshop_->type().width_of(text, style) <= room) {
                picture.place(workshop_->type().label(text, style, at));
            }
        };
        const Slice& first = galley.slices.front();
        if (number > 1) {
            const std::string title = first.level == 0 && !first.heading.empty() ? first.heading : game.title;
            write(title, left, {area_.x, area_.y - size * 2.2}, area_.width);
            write(chapter, right, {area_.right(), area_.y - size * 2.2},
                  area_.width - workshop_->type().width_of(title, left) - 6);
            picture.stroke(segment({area_.x, area_.y - size * 1.35}, {area_.right(), area_.y - size * 1.35}),
                           {margin_colour(*workshop_), 0.1});
        }
        const std::string& address = game.museum.address;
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
                const Point at = area_.origin() + Point{spot.column * (galley.house.column_width + gutter()), spot.y};
                if (spot.under_header) {
                    picture.place(slice.header->picture, Transform::move(at - Point{0, slice.header->size.height}));
                }
                picture.place(std::move(slice.panel.picture), Transform::move(at));
                if (auto& found = numbers[slice.entry_for]; !slice.entry_for.empty() && !found.empty()) {
                    const TextStyle style{.size = galley.house.small().size, .weight = 700, .align = Align::right};
                    picture.place(
                        tagged(workshop_->type().label(
                                   std::to_string(found.front()), style,
                                   at + Point{galley.house.column_width, slice.panel.size.height - style.size * 0.6}),
                               slice.entry));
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
            if (workshop_->game().print.ink == Ink::mono) {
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
    const Workshop* workshop_;
    const Fields* row_;
    Size canvas_;
    bool plain_; ///< without running heads and page numbers
    Rect area_;
};

} // namespace

std::vector<Page> typeset(const Document& document, const Component& component, const Fields& row,
                          const Workshop& workshop, Tag& tags) {
    return Typesetting(document, component, row, workshop).pages(tags);
}

HouseStyle house_style_of(const Document& document, const Component& component, const Fields& row,
                          const Workshop& workshop) {
    return Typesetting(document, component, row, workshop).usual_house();
}

} // namespace pb
