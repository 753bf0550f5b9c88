// Pages of tracks, nets and player aids.
#include "compose/margins.h"

#include "base/quantity.h"
#include "impose/shelves.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/faces.h"

namespace pb {
namespace {

struct Cutout {
    SharedPicture picture;
    Size size;
    std::size_t row = 0;
    std::shared_ptr<const CutoutLines> lines;
    bool repeated = false;
};

/// What to say if one does not fit the paper.
struct TooLarge {
    Place place;
    Message hint;
};

template <CutOutWhole Held>
std::vector<Cutout> cutouts_of(const Held& held, const std::vector<std::size_t>& rows, const Component& component,
                               const Workshop& workshop) {
    std::vector<Cutout> all;
    for (const std::size_t row : rows) {
        if (!all.empty() && all.back().row == row) {
            all.back().repeated = true;
            all.push_back(all.back());
            continue;
        }
        Panel panel = draw_cutout(held, row, component, workshop);
        all.push_back({share(std::move(panel.picture)), panel.size, row,
                       std::make_shared<const CutoutLines>(lines_of(held, row, panel.size, workshop))});
    }
    return all;
}

Sections one_to_a_page(std::vector<Cutout> cutouts, const Component& component) {
    const auto held = std::make_shared<const std::vector<Cutout>>(std::move(cutouts));
    return {{&component, Sides::one, held->size(), [held](std::size_t index, Folio) {
                 Page page{(*held)[index].size, {}, {}};
                 page.picture.add(Group{(*held)[index].picture, {}, {}, 1, (*held)[index].repeated});
                 return page;
             }}};
}

Sections shelve_cutouts(std::vector<Cutout> cutouts, const std::string& note, const TooLarge& too_large,
                        const Component& component, const Workshop& workshop) {
    if (cutouts.empty()) {
        return {};
    }
    if (workshop.game().print.purpose == Purpose::shop) {
        return one_to_a_page(std::move(cutouts), component);
    }
    std::vector<Size> sizes;
    std::ranges::transform(cutouts, std::back_inserter(sizes), &Cutout::size);
    auto shelving = shelve(sizes, component.sheet, band_height + 3);
    if (!shelving) {
        const Size largest = std::ranges::max(sizes, {}, [](Size size) { return std::max(size.width, size.height); });
        workshop.problems().error(
            "too-large", too_large.place,
            say("{0} is {1} when flat, and does not fit the paper", in_quotes(component.name), describe(largest)),
            too_large.hint);
        return {};
    }
    const std::size_t pages = shelving->sheets.size();
    const auto held =
        std::make_shared<std::pair<Shelving, std::vector<Cutout>>>(std::move(*shelving), std::move(cutouts));
    return {
        {&component, Sides::one, pages,
         [held, note, &component, &workshop](std::size_t index, Folio folio) {
             const Sheet& sheet = held->first.sheets[index];
             Page page{held->first.page, {}, {}};
             for (std::size_t n = 0; n < sheet.slots.size(); ++n) {
                 const Cutout& cutout = held->second[sheet.first + n];
                 const Transform placing = sheet.slots[n].placing(cutout.size);
                 page.picture.add(Group{cutout.picture, placing, {}, 1, cutout.repeated});
                 page.cuttings.push_back(
                     {cutout.row, false, cutout.picture, placing, cutout.lines->cut, cutout.lines->folds});
             }
             add_margins(page, Rect(page.picture.bounds), {component.title, note, folio, component.sheet}, workshop);
             return page;
         },
         note}};
}

} // namespace

Sections compose_cutouts(const Component& component, const std::vector<std::size_t>& rows, const Workshop& workshop) {
    if (const auto* tracks = std::get_if<Tracks>(&component.content)) {
        return shelve_cutouts(
            cutouts_of(*tracks, rows, component, workshop), component.note,
            {tracks->size_place, say(R"(write shape = "snake", make it smaller, or choose larger paper: --paper a3)")},
            component, workshop);
    }
    const auto& nets = std::get<Nets>(component.content);
    return shelve_cutouts(cutouts_of(nets, rows, component, workshop),
                          component.note.empty() ? workshop.game().word("fold_key") : component.note,
                          {nets.size_place, say("make it smaller, or choose larger paper: --paper a3")}, component,
                          workshop);
}

Sections compose(const Tracks& tracks, const Component& component, const Workshop& workshop) {
    return compose_cutouts(component, rows_to_print(tracks.rows, workshop.game().print.sets), workshop);
}

Sections compose(const Nets& nets, const Component& component, const Workshop& workshop) {
    return compose_cutouts(component, rows_to_print(nets.rows, workshop.game().print.sets, nets.rows_each), workshop);
}

Sections compose_aids(const Pieces& pieces, const Component& component, const Workshop& workshop) {
    const std::vector<std::size_t> rows = rows_to_print(pieces.rows, workshop.game().print.sets);
    const Size paper = workshop.game().print.usual_paper();
    const Size size = (pieces.size.width > pieces.size.height) == (paper.width > paper.height) ? paper : paper.turned();
    const auto faces = std::make_shared<PieceFaces>(pieces, workshop);
    return {{&component, Sides::one, rows.size(), [=, &pieces, &component, &workshop](std::size_t index, Folio folio) {
                 Page page{size, {}, {}};
                 const Rect box = Rect::around(Rect::of(size).centre(), pieces.size);
                 Group face = faces->front(rows[index]);
                 face.transform = Transform::move(box.origin());
                 page.body = face.picture;
                 page.picture.add(std::move(face));
                 add_margins(page, box, {component.title, component.note, folio, component.sheet}, workshop);
                 return page;
             }}};
}

} // namespace pb
