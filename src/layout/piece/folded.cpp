// Things that are folded: nets and standees. Solid lines are cut, dashed ones folded, and hatched tabs glued.
#include "layout/piece/cutouts.h"

#include "base/curves.h"
#include "layout/piece/faces.h"
#include "picture/ink.h"

namespace pb {
namespace {

void draw_folds(const Path& folds, Picture& picture) {
    picture.stroke(folds, {white, 0.3, Cap::butt, {1.6, 1.1}});
    picture.stroke(folds, {black, 0.16, Cap::butt, {1.6, 1.1}});
}

void draw_glue(const Path& tab, const Workshop& workshop, Picture& picture) {
    Picture lines;
    lines.stroke(hatching(tab.bounds(), 2),
                 {workshop.game().print.ink == Ink::mono ? black : Colour::hex(0x9a968e), 0.1});
    picture.add(Group{share(std::move(lines)), {}, tab});
}

} // namespace

CutoutLines lines_of(const Nets& nets, std::size_t, Size, const Workshop&) {
    const Path cuts = nets.net.cuts();
    const Transform to_origin = Transform::move(cuts.bounds().origin() * -1);
    return {cuts.transformed(to_origin), nets.net.folds().transformed(to_origin)};
}

Panel draw_cutout(const Nets& nets, std::size_t row, const Component&, const Workshop& workshop) {
    const Game& game = workshop.game();

    Picture picture;
    for (const Tab& tab : nets.net.tabs) {
        if (tab.kind == TabKind::glue) {
            draw_glue(polygon(tab.outline), workshop, picture);
        }
    }
    for (std::size_t n = 0; n < nets.net.faces.size(); ++n) {
        const NetFace& face = nets.net.faces[n];
        const Scope of_side = workshop.scope().with(nets.sides[n].fields);
        const Scope scope = of_side.with(nets.rows.items[row + nets.sides[n].row].fields);
        if (const Template* layout = game.layout(nets.layout(scope), workshop.problems())) {
            const Size size = face.picture.size();
            const Transform placing =
                Transform::rotate(face.turn, face.picture.centre()) * Transform::move(face.picture.origin());
            const Path edge = polygon(face.flat).transformed(placing.inverse());
            // A triangle reaches past its picture's square, so the ground bleeds out to it.
            Picture drawn =
                draw_face(*layout, size, size.shorter(), scope, say("the face {0}", in_quotes(face.name)), workshop);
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
Picture unfold_standee(const Group& near_side, const Group& far_side, const Pieces& pieces, const Workshop& workshop) {
    const Size flat = pieces.flat_size();
    Picture picture;
    draw_glue(rectangle({0, 0, flat.width, pieces.base}), workshop, picture);
    Group side = near_side;
    side.transform = Transform::move({0, flat.height / 2});
    picture.add(side);
    const Transform lower_half = side.transform;
    side = far_side;
    side.transform = Transform::rotate(180, Rect::of(flat).centre()) * lower_half;
    picture.add(side);
    draw_folds(pieces.folds(), picture);
    return picture;
}

} // namespace pb
