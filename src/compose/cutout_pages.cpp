// Pages of tracks, nets and player aids.
#include "compose/margins.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "impose/shelves.h"
#include "layout/piece/cutouts.h"
#include "layout/piece/faces.h"

namespace pb {
namespace {

struct Cutout {
    SharedPicture picture;
    Size size;
    bool repeated = false;
};

/// What to say if one does not fit the paper.
struct TooLarge {
    Place place;
    Message hint;
};

void add_copies(std::vector<Cutout>& all, Panel panel, int count, const Workshop& workshop) {
    const long copies = std::min<long>(1L * count * workshop.game().print.sets, limits::pieces);
    all.insert(all.end(), static_cast<std::size_t>(copies), {share(std::move(panel.picture)), panel.size, copies > 1});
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
    auto shelving = shelve(sizes, workshop.game().print.paper, band_height + 3);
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
                 page.picture.add(Group{cutout.picture, sheet.slots[n].placing(cutout.size), {}, 1, cutout.repeated});
             }
             add_margins(page, Rect(page.picture.bounds), {component.title, note, folio}, workshop);
             return page;
         },
         note}};
}

} // namespace

Sections compose(const Tracks& tracks, const Component& component, const Workshop& workshop) {
    std::vector<Cutout> cutouts;
    for (std::size_t row = 0; row < tracks.rows.items.size(); ++row) {
        add_copies(cutouts, draw_cutout(tracks, row, component, workshop), tracks.rows.items[row].count, workshop);
    }
    return shelve_cutouts(
        std::move(cutouts), component.note,
        {tracks.size_place, say(R"(write shape = "snake", make it smaller, or choose larger paper: --paper a3)")},
        component, workshop);
}

Sections compose(const Nets& nets, const Component& component, const Workshop& workshop) {
    std::vector<Cutout> cutouts;
    for (std::size_t row = 0; row < nets.rows.items.size(); row += nets.rows_each) {
        add_copies(cutouts, draw_cutout(nets, row, component, workshop), nets.rows.items[row].count, workshop);
    }
    return shelve_cutouts(
        std::move(cutouts), component.note.empty() ? workshop.game().word("fold_key") : component.note,
        {nets.size_place, say("make it smaller, or choose larger paper: --paper a3")}, component, workshop);
}

Sections compose_aids(const Pieces& pieces, const Component& component, const Workshop& workshop) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
        rows.insert(rows.end(),
                    static_cast<std::size_t>(1L * pieces.rows.items[row].count * workshop.game().print.sets), row);
    }
    const Size paper = workshop.game().print.usual_paper();
    const Size size = (pieces.size.width > pieces.size.height) == (paper.width > paper.height) ? paper : paper.turned();
    const auto faces = std::make_shared<PieceFaces>(pieces, workshop);
    return {{&component, Sides::one, rows.size(), [=, &pieces, &component, &workshop](std::size_t index, Folio folio) {
                 Page page{size, {}, {}};
                 const Rect box = Rect::around(Rect::of(size).centre(), pieces.size);
                 Group face = faces->front(rows[index]);
                 face.transform = Transform::move(box.origin());
                 page.picture.add(std::move(face));
                 add_margins(page, box, {component.title, component.note, folio}, workshop);
                 return page;
             }}};
}

} // namespace pb
