// Pages of tracks, nets and player aids.
#include "compose/margins.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "impose/shelves.h"
#include "layout/cutouts.h"
#include "layout/faces.h"

namespace pb {
namespace {

struct Cutout {
    SharedPicture picture;
    Size size;
    bool repeated = false;
};

void add_copies(std::vector<Cutout>& all, Panel panel, int count, const Studio& studio) {
    const long copies = std::min<long>(1L * count * studio.game().print.sets, limits::pieces);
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

Sections shelve_cutouts(std::vector<Cutout> cutouts, const std::string& note, const Component& component,
                        const Studio& studio) {
    if (cutouts.empty()) {
        return {};
    }
    if (studio.game().print.purpose == Purpose::shop) {
        return one_to_a_page(std::move(cutouts), component);
    }
    std::vector<Size> sizes;
    std::ranges::transform(cutouts, std::back_inserter(sizes), &Cutout::size);
    auto shelving = shelve(sizes, studio.game().print.paper, band_height + 3);
    if (!shelving) {
        const Size largest = std::ranges::max(sizes, {}, [](Size size) { return std::max(size.width, size.height); });
        const Node* size = component.table.find("size");
        studio.problems().error("too-large", size != nullptr ? size->place : component.table.key_place,
                                "this " + component.kind + " is " + describe(largest) +
                                    " when flat, and does not fit the paper",
                                std::string(component.kind == "track" ? "write shape = \"snake\", " : "") +
                                    "make it smaller, or choose larger paper: --paper a3");
        return {};
    }
    const std::size_t pages = shelving->sheets.size();
    const auto held =
        std::make_shared<std::pair<Shelving, std::vector<Cutout>>>(std::move(*shelving), std::move(cutouts));
    return {
        {&component, Sides::one, pages,
         [held, note, &component, &studio](std::size_t index, Folio folio) {
             const Sheet& sheet = held->first.sheets[index];
             Page page{held->first.page, {}, {}};
             for (std::size_t n = 0; n < sheet.slots.size(); ++n) {
                 const Cutout& cutout = held->second[sheet.first + n];
                 page.picture.add(Group{cutout.picture, sheet.slots[n].placing(cutout.size), {}, 1, cutout.repeated});
             }
             add_margins(page, Rect(page.picture.bounds), {component.title, note, folio}, studio);
             return page;
         },
         note}};
}

} // namespace

Sections compose(const Tracks& tracks, const Component& component, const Studio& studio) {
    std::vector<Cutout> cutouts;
    for (std::size_t row = 0; row < tracks.rows.items.size(); ++row) {
        add_copies(cutouts, draw_track(tracks, row, component, studio), tracks.rows.items[row].count, studio);
    }
    return shelve_cutouts(std::move(cutouts), component.note, component, studio);
}

Sections compose(const Nets& nets, const Component& component, const Studio& studio) {
    std::vector<Cutout> cutouts;
    for (std::size_t row = 0; row < nets.rows.items.size(); row += nets.faces) {
        add_copies(cutouts, draw_net(nets, row, component, studio), nets.rows.items[row].count, studio);
    }
    return shelve_cutouts(std::move(cutouts), component.note.empty() ? studio.game().word("fold_key") : component.note,
                          component, studio);
}

Sections compose_aids(const Pieces& pieces, const Component& component, const Studio& studio) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < pieces.rows.items.size(); ++row) {
        rows.insert(rows.end(), static_cast<std::size_t>(1L * pieces.rows.items[row].count * studio.game().print.sets),
                    row);
    }
    const Size paper = studio.game().print.paper.value_or(Size{210, 297});
    const Size size = (pieces.size.width > pieces.size.height) == (paper.width > paper.height) ? paper : paper.turned();
    const auto faces = std::make_shared<Faces>(pieces, studio);
    return {{&component, Sides::one, rows.size(), [=, &pieces, &component, &studio](std::size_t index, Folio folio) {
                 Page page{size, {}, {}};
                 const Rect box = Rect::around(Rect::of(size).centre(), pieces.size);
                 Group face = faces->front(rows[index]);
                 face.transform = Transform::move(box.origin());
                 page.picture.add(std::move(face));
                 add_margins(page, box, {component.title, component.note, folio}, studio);
                 return page;
             }}};
}

} // namespace pb
