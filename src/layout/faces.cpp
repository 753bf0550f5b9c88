#include "layout/faces.h"

#include "base/limits.h"
#include "game/templates.h"
#include "layout/auto_card.h"
#include "layout/cutouts.h"
#include "layout/layer.h"
#include "layout/proof.h"
#include "picture/ink.h"

#include <set>

namespace pb {
namespace {

/// Adds every name that a template could read as a field. "*" stands for all, where it draws further templates.
void collect_fields(const Node& node, std::set<std::string>& names) {
    Strings found = fields_in(node.text);
    if (node.key == "when" || node.key == "unless") {
        std::ranges::move(node.keys(), std::back_inserter(found));
    }
    if (node.key == "template") {
        names.insert("*");
    }
    for (const std::string& name : found) {
        names.insert({name, name.substr(0, name.find('.'))});
    }
    for (const Node& item : node.items) {
        collect_fields(item, names);
    }
}

Strings columns_read_by(const Template& layout, const Strings& columns) {
    std::set<std::string> names;
    collect_fields(layout.defaults, names);
    for (const Node& layer : layout.layers) {
        collect_fields(layer, names);
    }
    Strings read = columns;
    std::erase_if(read, [&](const std::string& column) {
        return std::ranges::none_of(names,
                                    [&](const std::string& name) { return name == "*" || same_key(name, column); });
    });
    return read;
}

} // namespace

Picture draw_face(const Template& layout, Size size, double bleed, const Scope& scope, const std::string& whose,
                  const Studio& studio, int nesting) {
    int layers_left = limits::layers_per_face;
    Picture picture;
    draw_template(layout, {&studio, &scope, Rect::of(size), Rect::of(size), bleed, 1, whose, 0, &layers_left, nesting},
                  picture);
    return picture;
}

Faces::Faces(const Pieces& pieces, const Studio& studio, int nesting)
    : pieces_(&pieces), studio_(&studio), nesting_(nesting), back_keys_(pieces.rows.items.size()) {
    if (pieces.front.text.empty() || pieces.front.text.find('{') != std::string::npos) {
        plan_ = plan_card(pieces.rows);
    }
    std::map<const Template*, Strings> columns;
    for (std::size_t row = 0; row < back_keys_.size(); ++row) {
        const Node name = template_name(pieces.back, row);
        const Template* layout =
            trimmed(name.text).empty() ? nullptr : find_template(studio.game(), name, studio.problems());
        if (layout == nullptr) {
            continue;
        }
        if (!columns.contains(layout)) {
            columns[layout] = columns_read_by(*layout, pieces.rows.columns);
        }
        back_keys_[row] = "back " + name.text;
        for (const std::string& column : columns[layout]) {
            back_keys_[row] += '\0' + pieces.rows.items[row].fields[column].text;
        }
        first_rows_.try_emplace(back_keys_[row], row);
        back_uses_[back_keys_[row]] += pieces.rows.items[row].count;
    }
}

Node Faces::template_name(const Node& pattern, std::size_t row) const {
    const Scope outer = studio_->game().scope();
    return interpolate(pattern, outer.with(pieces_->rows.items[row].fields), studio_->problems());
}

Group Faces::face(const Node& pattern, std::size_t row, const std::string& key, bool repeated) const {
    const Game& game = studio_->game();
    const auto draw = [&] {
        const Node& fields = pieces_->rows.items[row].fields;
        const Node name = template_name(pattern, row);
        const Scope outer = game.scope();
        Picture content;
        if (trimmed(name.text).empty()) {
            content = draw_auto_card(fields, plan_, *pieces_, *studio_);
        } else if (const Template* layout = find_template(game, name, studio_->problems())) {
            content = draw_face(*layout, pieces_->size, pieces_->bleed, outer.with(fields), describe_row(fields),
                                *studio_, nesting_);
        }
        if (!key.empty()) {
            proof_face(content, *pieces_, fields, *studio_);
        }
        const Path edge = pieces_->base > 0 ? rectangle(Rect::of(pieces_->size)) : pieces_->cut(pieces_->bleed);
        Picture clipped;
        clipped.add(Group{share(with_ink(cull(content, edge.bounds()), game.print.ink)), {}, edge});
        return share(std::move(clipped));
    };
    return {repeated ? repeated_.get(key, draw) : draw(), {}, {}, 1, repeated};
}

Group Faces::front(std::size_t row) const {
    const bool stands = pieces_->base > 0;
    const bool repeated = stands || pieces_->rows.items[row].count * studio_->game().print.sets > 1;
    const Group side = face(pieces_->front, row, std::to_string(row), repeated);
    return stands ? Group{share(unfold_standee(side, has_back(row) ? back(row) : side, *pieces_, *studio_))} : side;
}

Group Faces::back(std::size_t row) const {
    // The first row with this back draws it, so that a warning names the same row whichever thread comes first.
    const bool repeated = back_uses_.at(back_keys_[row]) * studio_->game().print.sets > 1;
    return face(pieces_->back, first_rows_.at(back_keys_[row]), back_keys_[row], repeated);
}

Picture Faces::cut_out(std::size_t row, bool reverse) const {
    const Path edge = pieces_->base > 0 ? rectangle(Rect::of(pieces_->size)) : pieces_->cut();
    Group side = face(reverse && has_back(row) ? pieces_->back : pieces_->front, row, "", false);
    side.clip = edge;
    Picture picture;
    picture.add(std::move(side));
    picture.stroke(edge, {studio_->game().print.ink == Ink::mono ? black : soft_black, 0.12});
    return picture;
}

} // namespace pb
