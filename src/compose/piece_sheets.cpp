// Sheets of cards, counters, tokens and tiles.
#include "base/limits.h"
#include "base/quantity.h"
#include "compose/margins.h"
#include "impose/sheets.h"
#include "layout/piece/faces.h"
#include "layout/piece/proof.h"

namespace pb {
namespace {

class PieceSheets {
public:
    PieceSheets(const Pieces& pieces, const Component& component, const Workshop& workshop)
        : pieces_(&pieces), component_(&component), workshop_(&workshop), faces_(pieces, workshop) {}

    /// False if no piece fits the paper.
    bool arrange() {
        SheetRequest request{workshop_->game().print.paper,
                             pieces_->flat_size(),
                             pieces_->outline,
                             pieces_->bleed,
                             Duplex::none,
                             order_pieces()};
        if (std::ranges::any_of(order_, [&](std::size_t row) { return has_back(row); })) {
            request.duplex = pieces_->duplex;
        }
        request.reserved = note().empty() ? 0 : band_height + 0.5;
        auto imposition = impose(request);
        if (!imposition) {
            report_too_large(request);
            return false;
        }
        imposition_ = std::move(*imposition);
        return true;
    }

    [[nodiscard]] const Imposition& imposition() const { return imposition_; }

    /// Sheets with backs come first, so these are the ones to print on both sides.
    [[nodiscard]] std::size_t sheets_with_backs() const {
        const auto backed = [&](const Sheet& sheet) { return has_back(order_[sheet.first]); };
        return static_cast<std::size_t>(std::ranges::count_if(imposition_.sheets, backed));
    }

    [[nodiscard]] Page page(std::size_t number, bool reverse, Folio folio) const {
        const Sheet& sheet = imposition_.sheets[number];
        const bool folded_sheet = imposition_.duplex == Duplex::fold && has_back(order_[sheet.first]);
        Page page{imposition_.page, {}, {}};
        std::vector<Slot> slots;
        for (std::size_t n = 0; n < sheet.slots.size(); ++n) {
            const std::size_t row = order_[sheet.first + n];
            if (!reverse) {
                add_face(page, faces_.front(row), slots.emplace_back(sheet.slots[n]));
            }
            if ((reverse || folded_sheet) && has_back(row)) {
                Slot slot = imposition_.behind(sheet.slots[n]);
                slot.centre = slot.centre + (reverse ? workshop_->game().print.back_offset : Point{});
                add_face(page, faces_.back(row), slots.emplace_back(slot));
            }
        }
        std::vector<Rect> boxes;
        boxes.reserve(slots.size());
        for (const Slot& slot : slots) {
            boxes.push_back(slot.box(pieces_->flat_size()));
        }
        if (!reverse) {
            add_headings(page, sheet);
        }
        Rect content = page.picture.empty() ? boxes.front() : page.picture.bounds;
        for (const Rect& box : boxes) {
            content = content.joined(box.grown(pieces_->bleed));
        }
        const std::string subject =
            reverse ? workshop_->game().word("backs", {{"name", component_->title}}) : component_->title;
        const Rect allowed = add_margins(page, content, {subject, reverse ? "" : note(), folio}, *workshop_);
        add_cuts(page, slots, boxes, allowed, reverse);
        if (folded_sheet) {
            add_fold(page, content.grown(4).within(allowed));
        }
        return page;
    }

    [[nodiscard]] std::string note() const {
        if (pieces_->copies == 0 || !component_->note.empty()) {
            return component_->note.empty() && pieces_->base > 0 ? workshop_->game().word("fold_key")
                                                                 : component_->note;
        }
        Strings spares;
        int total = 0;
        for (const Spare& spare : pieces_->spares) {
            spares.push_back(std::to_string(spare.count) + " × " + spare.name);
            total += spare.count;
        }
        const Game& game = workshop_->game();
        const std::string copies = game.word("print_copies", {{"n", std::to_string(pieces_->copies)}});
        return total == 0
                   ? copies
                   : copies + " " + game.word("spares", {{"n", std::to_string(total)}, {"list", joined(spares, ", ")}});
    }

private:
    [[nodiscard]] bool has_back(std::size_t row) const {
        return pieces_->duplex != Duplex::none && faces_.has_back(row);
    }

    /// Fills `order_`, and returns the size of each group in it.
    std::vector<std::size_t> order_pieces() {
        std::map<std::string, std::size_t> ranks;
        std::map<std::pair<bool, std::size_t>, std::vector<std::size_t>> groups;
        for (std::size_t row = 0; row < pieces_->rows.items.size(); ++row) {
            const Row& entry = pieces_->rows.items[row];
            const std::size_t rank =
                ranks.try_emplace(folded(entry.fields[pieces_->group_by].text), ranks.size()).first->second;
            for (int n = entry.count * workshop_->game().print.sets; n > 0; --n) {
                groups[{!has_back(row), rank}].push_back(row);
            }
        }
        std::vector<std::size_t> sizes;
        for (const auto& [key, rows] : groups) {
            order_.insert(order_.end(), rows.begin(), rows.end());
            sizes.push_back(rows.size());
            group_rows_.push_back(rows.front());
        }
        return pieces_->group_by.empty() ? std::vector{order_.size()} : sizes;
    }

    void report_too_large(const SheetRequest& request) const {
        const Size printable = Rect::of(request.paper.value_or(Size{})).grown(-paper_margin).size();
        const std::string piece = describe(request.piece);
        const std::string room = describe(printable);
        Message message = say("a piece of {0} does not fit the paper, which has {1} to print on", piece, room);
        if (request.duplex == Duplex::fold) {
            message =
                say("a piece of {0} beside its back does not fit the paper, which has {1} to print on", piece, room);
        } else if (request.bleed > 0) {
            message =
                say("a piece of {0} with its bleed does not fit the paper, which has {1} to print on", piece, room);
        }
        workshop_->problems().error("too-large", pieces_->size_place, message,
                                    say("make it smaller, or choose larger paper: --paper a3, or --paper fit"));
    }

    void add_face(Page& page, Group face, const Slot& slot) const {
        face.transform = slot.placing(pieces_->flat_size());
        page.picture.add(std::move(face));
    }

    void add_headings(Page& page, const Sheet& sheet) const {

        for (const Heading& heading : sheet.headings) {
            const Fields& fields = pieces_->rows.items[group_rows_[heading.group]].fields;
            Problems ignored;
            const std::string name =
                resolve(pieces_->group_title, {}, workshop_->game().scope(ignored).with(fields)).text;
            const TextStyle style{.size = points(8), .weight = 700, .colour = margin_colour(*workshop_)};
            page.picture.place(
                workshop_->type().label(name.empty() ? capitalised(fields[pieces_->group_by].text) : name, style,
                                        heading.at, page.size.width - heading.at.x - 2 * paper_margin));
        }
    }

    void add_cuts(Page& page, const std::vector<Slot>& slots, const std::vector<Rect>& boxes, const Rect& allowed,
                  bool reverse) const {
        const bool straight = pieces_->outline == Outline::rectangle || pieces_->outline == Outline::rounded;
        const bool plain_paper = workshop_->game().print.ink != Ink::full;
        const Stroke casing{white, 0.36};
        const Stroke pen{black, 0.14};
        // One cuts from the front. On the back, a line that the printer has shifted would only spoil the face.
        if (pieces_->cut_lines && !reverse && (pieces_->bleed == 0 || pieces_->outline != Outline::rectangle)) {
            Path outlines;
            for (const Slot& slot : slots) {
                outlines.add(pieces_->cut().transformed(slot.placing(pieces_->flat_size())));
            }
            if (straight && !plain_paper && pieces_->base == 0) {
                page.picture.stroke(outlines, {white, 0.3});
            }
            page.picture.stroke(std::move(outlines), {plain_paper || pieces_->base > 0 ? black : Colour::hex(0x77736c),
                                                      pieces_->base > 0 ? 0.2 : 0.1});
        }
        if (!straight) {
            return;
        }
        std::vector<Mark> marks = crop_marks(boxes, pieces_->bleed, allowed);
        const bool ruled_counters = pieces_->cut_lines && pieces_->size.shorter() < 30; // ticks would crowd them
        if (!reverse && !ruled_counters && pieces_->bleed == 0) {
            std::ranges::move(corner_ticks(boxes), std::back_inserter(marks));
        }
        add_marks(page.picture, marks, casing);
        add_marks(page.picture, marks, pen);
    }

    void add_fold(Page& page, const Rect& span) const {
        const Point middle = Rect::of(page.size).centre();
        const Path line = imposition_.mirror_across ? segment({middle.x, span.y}, {middle.x, span.bottom()})
                                                    : segment({span.x, middle.y}, {span.right(), middle.y});
        page.picture.stroke(line, {margin_colour(*workshop_), 0.2, Cap::butt, {3, 1.2, 0.6, 1.2}});
    }

    const Pieces* pieces_;
    const Component* component_;
    const Workshop* workshop_;
    PieceFaces faces_;
    std::vector<std::size_t> order_; ///< the row of each piece
    std::vector<std::size_t> group_rows_;
    Imposition imposition_;
};

} // namespace

Sections compose(const Pieces& pieces, const Component& component, const Workshop& workshop) {
    if (1L * pieces.rows.total() * workshop.game().print.sets > limits::pieces) {
        workshop.problems().error("limit", component.place, say("so many sets pass the limit of 100,000 pieces"),
                                  say("print fewer sets at a time"));
        return {};
    }
    proof_sides(pieces, workshop);
    if (pieces.whole_page) {
        return compose_aids(pieces, component, workshop);
    }
    const auto sheets = std::make_shared<PieceSheets>(pieces, component, workshop);
    if (pieces.rows.total() == 0 || !sheets->arrange()) {
        return {};
    }
    const Duplex duplex = sheets->imposition().duplex;
    const std::size_t backed = sheets->sheets_with_backs();
    const std::size_t pages_each = duplex == Duplex::fold ? 1 : 2;
    const Sides turning = duplex == Duplex::short_edge ? Sides::short_edge : Sides::long_edge;
    const Sides sides = duplex == Duplex::fold ? Sides::folded : turning;
    return {{&component, sides, backed * pages_each,
             [=](std::size_t index, Folio folio) {
                 return sheets->page(index / pages_each, index % pages_each == 1, folio);
             }},
            {&component, Sides::one, sheets->imposition().sheets.size() - backed,
             [=](std::size_t index, Folio folio) { return sheets->page(backed + index, false, folio); },
             sheets->note()}};
}

} // namespace pb
