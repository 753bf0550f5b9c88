// Things that are folded: nets and standees. Solid lines are cut, dashed ones folded, and hatched tabs glued.
#include "layout/cutouts.h"

#include "base/curves.h"
#include "game/settings.h"
#include "game/templates.h"
#include "layout/faces.h"
#include "picture/ink.h"

namespace pb {
namespace {

void draw_folds(const Path& folds, Picture& picture) {
    picture.stroke(folds, {white, 0.3, Cap::butt, {1.6, 1.1}});
    picture.stroke(folds, {black, 0.16, Cap::butt, {1.6, 1.1}});
}

void draw_glue(const Path& tab, const Studio& studio, Picture& picture) {
    Picture lines;
    lines.stroke(hatching(tab.bounds(), 2),
                 {studio.game().print.ink == Ink::mono ? black : Colour::hex(0x9a968e), 0.1});
    picture.add(Group{share(std::move(lines)), {}, tab});
}

} // namespace

Panel draw_net(const Nets& nets, std::size_t row, const Component& component, const Studio& studio) {
    const Game& game = studio.game();
    const Scope outer = game.scope();
    Picture picture;
    for (const Tab& tab : nets.net.tabs) {
        if (tab.kind == TabKind::glue) {
            draw_glue(polygon(tab.outline), studio, picture);
        }
    }
    for (const NetFace& face : nets.net.faces) {
        const std::size_t offset =
            nets.faces > 1 ? static_cast<std::size_t>(parse_count(face.name).value_or(1) - 1) : 0;
        const Node& fields = nets.rows.items[row + offset].fields;
        Node own;
        own.items = {Node::of_text("face", face.name), Node::of_text("net.shape", nets.shape),
                     Node::of_text("net.title", component.title)};
        const Scope net_scope = outer.with(own);
        const Scope scope = net_scope.with(fields);
        if (const Template* layout =
                find_template(game, interpolate(nets.layout, scope, studio.problems()), studio.problems())) {
            const Size size = face.picture.size();
            const Transform placing =
                Transform::rotate(face.turn, face.picture.centre()) * Transform::move(face.picture.origin());
            const Path edge = polygon(face.flat).transformed(placing.inverse());
            // A triangle reaches past its picture's square, so the ground bleeds out to it.
            Picture drawn = draw_face(*layout, size, size.shorter(), scope, "the face " + in_quotes(face.name), studio);
            picture.add(Group{share(with_ink(cull(drawn, edge.bounds()), game.print.ink)), placing, edge});
        }
    }
    draw_folds(nets.net.folds(), picture);
    const Path cuts = nets.net.cuts();
    picture.stroke(cuts, {black, 0.25, Cap::round});
    Panel panel{{}, cuts.bounds().size()};
    panel.picture.place(std::move(picture), Transform::move(cuts.bounds().origin() * -1));
    return panel;
}

//   | flap     |   The far side hangs upside down from the top fold, so it stands upright once folded.
//   | far side |   The flaps fold inwards and are glued one on the other.
//   | near side|
//   | flap     |
Picture unfold_standee(const Group& near_side, const Group& far_side, const Pieces& pieces, const Studio& studio) {
    const Size flat = pieces.flat_size();
    Picture picture;
    draw_glue(rectangle({0, 0, flat.width, pieces.base}), studio, picture);
    Group side = near_side;
    side.transform = Transform::move({0, flat.height / 2});
    picture.add(side);
    const Transform lower_half = side.transform;
    side = far_side;
    side.transform = Transform::rotate(180, Rect::of(flat).centre()) * lower_half;
    picture.add(side);
    Path folds;
    for (const double y : {pieces.base, flat.height / 2, flat.height - pieces.base}) {
        folds.add(segment({0, y}, {flat.width, y}));
    }
    draw_folds(folds, picture);
    return picture;
}

} // namespace pb
