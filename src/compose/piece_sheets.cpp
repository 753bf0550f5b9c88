// Sheets of cards, counters, tokens and tiles.
#include "compose/piece_sheets.h"

#include "base/limits.h"
#include "compose/margins.h"
#include "compose/piece_marks.h"
#include "layout/piece/proof.h"

#include <numeric>
#include <span>

namespace pb {
namespace {

/// What goes on a run of sheets.
struct Batch {
    std::vector<PickedPiece> pieces; ///< those with backs first
    std::vector<std::size_t> groups; ///< how many each has
    std::string title;
    std::string note;
};

bool prints_back(const PickedPiece& piece, const Pieces& pieces) {
    return pieces.duplex != Duplex::none && piece.faces->has_back(piece.row);
}

std::string note_on_folds(const Pieces& pieces, const Game& game) {
    return pieces.base > 0 ? game.word("fold_key") : "";
}

std::string note_of(const Pieces& pieces, const Component& component, const Game& game) {
    if (pieces.copies == 0 || !component.note.empty()) {
        return component.note.empty() ? note_on_folds(pieces, game) : component.note;
    }
    Strings spares;
    int total = 0;
    for (const Spare& spare : pieces.spares) {
        spares.push_back(std::to_string(spare.count) + " × " + spare.name);
        total += spare.count;
    }
    const std::string copies = game.word("print_copies", {{"n", std::to_string(pieces.copies)}});
    return total == 0
               ? copies
               : copies + " " + game.word("spares", {{"n", std::to_string(total)}, {"list", joined(spares, ", ")}});
}

Batch whole_batch(const Pieces& pieces, const Component& component, const Workshop& workshop) {
    const auto faces = std::make_shared<const PieceFaces>(pieces, workshop);
    std::map<std::string, std::size_t> ranks;
    for (const Row& row : pieces.rows.items) {
        ranks.try_emplace(folded(row.fields[pieces.group_by].text), ranks.size());
    }
    std::map<std::pair<bool, std::size_t>, std::vector<PickedPiece>> groups;
    for (const std::size_t row : rows_to_print(pieces.rows, workshop.game().print.sets)) {
        const PickedPiece piece{faces, row};
        const std::size_t rank = ranks.at(folded(pieces.rows.items[row].fields[pieces.group_by].text));
        groups[{!prints_back(piece, pieces), rank}].push_back(piece);
    }
    Batch batch{{}, {}, component.title, note_of(pieces, component, workshop.game())};
    for (const auto& [key, group] : groups) {
        batch.pieces.insert(batch.pieces.end(), group.begin(), group.end());
        batch.groups.push_back(group.size());
    }
    if (pieces.group_by.empty()) {
        batch.groups = {batch.pieces.size()};
    }
    return batch;
}

class PieceSheets {
public:
    PieceSheets(Batch batch, Imposition imposition, const Component& component, const Workshop& workshop)
        : batch_(std::move(batch)), imposition_(std::move(imposition)), pieces_(&std::get<Pieces>(component.content)),
          component_(&component), workshop_(&workshop) {}

    /// Sheets with backs come first, so these are the ones to print on both sides.
    [[nodiscard]] std::size_t sheets_with_backs() const {
        const auto backed = [&](const Sheet& sheet) { return prints_back(batch_.pieces[sheet.first], *pieces_); };
        return static_cast<std::size_t>(std::ranges::count_if(imposition_.sheets, backed));
    }

    [[nodiscard]] Page page(std::size_t number, bool reverse, Folio folio) const {
        const Sheet& sheet = imposition_.sheets[number];
        const PrintSettings& print = workshop_->game().print;
        const bool folded_sheet =
            imposition_.duplex == Duplex::fold && prints_back(batch_.pieces[sheet.first], *pieces_);
        const Point drift = reverse && print.purpose != Purpose::shop ? print.back_offset : Point{};
        Page page{imposition_.page, {}, {}};
        for (std::size_t n = 0; n < sheet.slots.size(); ++n) {
            const PickedPiece& piece = batch_.pieces[sheet.first + n];
            if (!reverse) {
                add_face(page, piece, false, sheet.slots[n]);
            }
            if ((reverse || folded_sheet) && prints_back(piece, *pieces_)) {
                Slot slot = imposition_.behind(sheet.slots[n]);
                slot.centre = slot.centre + drift;
                add_face(page, piece, true, slot);
            }
        }
        if (!reverse) {
            add_headings(page, sheet);
        }
        Rect content = page.picture.empty() ? box_of(page.cuttings.front()) : page.picture.bounds;
        for (const Cutting& cutting : page.cuttings) {
            content = content.joined(box_of(cutting).grown(pieces_->bleed));
        }
        const std::string subject = reverse ? workshop_->game().word("backs", {{"name", batch_.title}}) : batch_.title;
        const Rect allowed =
            add_margins(page, content, {subject, reverse ? "" : batch_.note, folio, component_->sheet}, *workshop_);
        add_cutting_guides(page, *pieces_, {component_->sheet.marks, allowed, reverse, print.ink});
        if (folded_sheet) {
            add_fold(page, content.grown(4).within(allowed));
        }
        return page;
    }

private:
    [[nodiscard]] Rect box_of(const Cutting& cutting) const { return cutting.placing(Rect::of(pieces_->flat_size())); }

    void add_face(Page& page, const PickedPiece& piece, bool reverse, const Slot& slot) const {
        Group face = reverse ? piece.faces->back(piece.row) : piece.faces->front(piece.row);
        face.transform = slot.placing(pieces_->flat_size());
        page.cuttings.push_back({piece.row, reverse, face.picture, face.transform, pieces_->cut(), pieces_->folds()});
        page.picture.add(std::move(face));
    }

    void add_headings(Page& page, const Sheet& sheet) const {
        for (const Heading& heading : sheet.headings) {
            const auto earlier = std::span(batch_.groups).first(heading.group);
            const std::size_t first = std::accumulate(earlier.begin(), earlier.end(), std::size_t{0});
            const Fields& fields = pieces_->rows.items[batch_.pieces[first].row].fields;
            Problems ignored;
            const std::string name =
                resolve(pieces_->group_title, {}, workshop_->game().scope(ignored).with(fields)).text;
            const TextStyle style{.size = points(8), .weight = 700, .colour = margin_colour(*workshop_)};
            page.picture.place(
                workshop_->type().label(name.empty() ? capitalised(fields[pieces_->group_by].text) : name, style,
                                        heading.at, page.size.width - heading.at.x - 2 * paper_margin));
        }
    }

    void add_fold(Page& page, const Rect& span) const {
        const Point middle = Rect::of(page.size).centre();
        page.score = imposition_.mirror_across ? segment({middle.x, span.y}, {middle.x, span.bottom()})
                                               : segment({span.x, middle.y}, {span.right(), middle.y});
        page.picture.stroke(page.score, {margin_colour(*workshop_), 0.2, Cap::butt, {3, 1.2, 0.6, 1.2}});
        Picture label;
        label.place(line_label("fold_here", *workshop_), Transform::move(page.score.bounds().centre()) *
                                                             Transform::rotate(imposition_.mirror_across ? -90 : 0));
        // On a full sheet the pieces come up to the fold.
        if (std::ranges::none_of(page.cuttings,
                                 [&](const Cutting& one) { return box_of(one).overlaps(label.bounds); })) {
            page.picture.place(std::move(label));
        }
    }

    Batch batch_;
    Imposition imposition_;
    const Pieces* pieces_;
    const Component* component_;
    const Workshop* workshop_;
};

Sections compose_batch(Batch batch, const Component& component, const Workshop& workshop) {
    const auto& pieces = std::get<Pieces>(component.content);
    const Duplex duplex = prints_back(batch.pieces.front(), pieces) ? pieces.duplex : Duplex::none;
    const SheetRequest request{component.sheet,
                               pieces.flat_size(),
                               pieces.outline,
                               pieces.bleed,
                               duplex,
                               batch.groups,
                               batch.note.empty() ? 0 : band_height + 0.5};
    auto imposition = impose(request);
    if (!imposition) {
        report_misfit(request, pieces, component, workshop.problems());
        return {};
    }
    const std::size_t all = imposition->sheets.size();
    const std::string note = batch.note;
    const auto sheets =
        std::make_shared<const PieceSheets>(std::move(batch), std::move(*imposition), component, workshop);
    const std::size_t backed = sheets->sheets_with_backs();
    const std::size_t pages_each = duplex == Duplex::fold ? 1 : 2;
    const Sides turning = duplex == Duplex::short_edge ? Sides::short_edge : Sides::long_edge;
    const Sides sides = duplex == Duplex::fold ? Sides::folded : turning;
    return {{&component, sides, backed * pages_each,
             [=](std::size_t index, Folio folio) {
                 return sheets->page(index / pages_each, index % pages_each == 1, folio);
             }},
            {&component, Sides::one, all - backed,
             [=](std::size_t index, Folio folio) { return sheets->page(backed + index, false, folio); }, note}};
}

} // namespace

Sections compose(const Pieces& pieces, const Component& component, const Workshop& workshop) {
    if (1LL * pieces.rows.total() * workshop.game().print.sets > limits::pieces) {
        workshop.problems().error("limit", component.place, say("so many sets pass the limit of 100,000 pieces"),
                                  say("print fewer sets at a time"));
        return {};
    }
    proof_sides(pieces, workshop);
    if (pieces.whole_page) {
        return compose_aids(pieces, component, workshop);
    }
    return pieces.rows.total() == 0 ? Sections{}
                                    : compose_batch(whole_batch(pieces, component, workshop), component, workshop);
}

bool are_cut_alike(const Component& one, const Component& other) {
    const auto cutting_of = [](const Component& component) {
        const auto& pieces = std::get<Pieces>(component.content);
        return std::tie(pieces.size, pieces.outline, pieces.radius, pieces.base, pieces.bleed, pieces.duplex,
                        pieces.cut_lines, component.sheet);
    };
    return cutting_of(one) == cutting_of(other);
}

Sections compose_picked(std::vector<PickedPiece> picked, const Component& like, const std::string& title,
                        const Workshop& workshop) {
    const auto& pieces = std::get<Pieces>(like.content);
    std::stable_partition(picked.begin(), picked.end(),
                          [&](const PickedPiece& piece) { return prints_back(piece, pieces); });
    const std::size_t count = picked.size();
    return compose_batch({std::move(picked), {count}, title, note_on_folds(pieces, workshop.game())}, like, workshop);
}

} // namespace pb
