#include "layout/piece/faces.h"

#include "layout/layers/layer.h"
#include "layout/piece/auto_card.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/proof.h"
#include "picture/ink.h"

namespace pb {

namespace {

Strings columns_read_by(const Template& layout, Strings columns) {
    std::erase_if(columns, [&](const std::string& name) { return !layout.uses.reads(name); });
    return columns;
}

bool shows_row_number(const Template& layout, const Game& game) {
    const auto reads_it = [](const Template& one) { return one.uses.row_number; };
    return reads_it(layout) || (layout.uses.any && std::ranges::any_of(game.templates, reads_it));
}

} // namespace

Picture draw_face(const Template& layout, Size size, double bleed, const Scope& scope, const Message& whose,
                  const Workshop& workshop, int nesting) {
    int layers_left = limits::layers_per_face;
    Picture picture;
    draw_template(layout, {workshop, scope, Rect::of(size), Rect::of(size), &whose, &layers_left, bleed, nesting},
                  picture);
    return picture;
}

PieceFaces::PieceFaces(const Pieces& pieces, const Workshop& workshop, int nesting)
    : pieces_(&pieces), workshop_(workshop), nesting_(nesting), back_keys_(pieces.rows.items.size()) {
    std::map<const Template*, Strings> columns;
    for (std::size_t n = 0; n < back_keys_.size() && !pieces.back.empty(); ++n) {
        const Row& row = pieces.rows.items[n];
        const Value name = pieces.back(workshop.scope().with(row.fields));
        const Template* layout = name.blank() ? nullptr : workshop.game().layout(name, workshop.problems());
        if (layout == nullptr) {
            continue;
        }
        if (!columns.contains(layout)) {
            columns[layout] = columns_read_by(*layout, pieces.rows.columns);
        }
        back_keys_[n] =
            "back " + name.text + (shows_row_number(*layout, workshop.game()) ? " " + std::to_string(n) : "");
        for (const std::string& read : columns[layout]) {
            back_keys_[n] += '\0' + row.fields[read].text;
        }
        first_rows_.try_emplace(back_keys_[n], n);
        back_uses_[back_keys_[n]] += row.count;
    }
}

SharedPicture PieceFaces::draw(const Phrase& layout, std::size_t row, bool proofed) const {
    Problems problems(workshop_.problems(), pieces_->rows.subject(row));
    const Workshop workshop = workshop_.reporting_to(problems);
    const Fields& fields = pieces_->rows.items[row].fields;
    const Scope scope = workshop.scope().with(fields);
    const Message whose = label_of_row(fields);

    Picture content;
    if (const Value name = layout(scope); name.blank()) {
        content = draw_auto_card(*pieces_, row, workshop);
    } else if (const Template* named = workshop.game().layout(name, problems)) {
        content = draw_face(*named, pieces_->size, pieces_->bleed, scope, whose, workshop, nesting_);
    }
    if (proofed) {
        proof_face(content, *pieces_, fields.place, whose, workshop);
    }
    const Path edge = pieces_->base > 0 ? rectangle(Rect::of(pieces_->size)) : pieces_->cut(pieces_->bleed);
    Picture clipped;
    clipped.add(Group{share(with_ink(cull(content, edge.bounds()), workshop.game().print.ink)), {}, edge});
    return share(std::move(clipped));
}

Group PieceFaces::printed(const Phrase& layout, std::size_t row, const std::string& key, bool repeated) const {
    const auto make = [&] { return draw(layout, row, true); };
    return {repeated ? repeated_.get(key, make) : make(), {}, {}, 1, repeated};
}

Group PieceFaces::front(std::size_t row) const {
    const bool stands = pieces_->base > 0;
    const bool repeated = stands || pieces_->rows.items[row].count * workshop_.game().print.sets > 1;
    Group side = printed(pieces_->front, row, std::to_string(row), repeated);
    if (!stands) {
        return side;
    }
    return Group{share(unfold_standee(side, has_back(row) ? back(row) : side, *pieces_, workshop_))};
}

Group PieceFaces::back(std::size_t row) const {
    // The first row with this back draws it, so that a warning names the same row whichever thread comes first.
    const bool repeated = back_uses_.at(back_keys_[row]) * workshop_.game().print.sets > 1;
    return printed(pieces_->back, first_rows_.at(back_keys_[row]), back_keys_[row], repeated);
}

Picture PieceFaces::cut_out(std::size_t row, bool reverse) const {
    constexpr double edge_width = 0.12;
    const Path edge = pieces_->base > 0 ? rectangle(Rect::of(pieces_->size)) : pieces_->cut();
    Picture picture;
    picture.add(Group{draw(reverse && has_back(row) ? pieces_->back : pieces_->front, row, false), {}, edge});
    picture.stroke(edge, {workshop_.game().print.ink == Ink::mono ? black : soft_black, edge_width});
    return picture;
}

} // namespace pb
