// Pieces and maps, as the printing code draws them.
#include "base/address.h"
#include "base/parallel.h"
#include "layout/board/board_picture.h"
#include "layout/piece/faces.h"
#include "studio/studio.h"
#include "studio/terrain.h"

namespace pb {
namespace {

const Pieces& pieces_of(const Component& component, std::size_t row) {
    const auto* pieces = std::get_if<Pieces>(&component.content);
    if (pieces == nullptr || row >= pieces->rows.items.size()) {
        throw Refusal{404, say("there is no such piece")};
    }
    return *pieces;
}

/// Just that row, however long the deck, and without a standee's base.
Pieces one_side_alone(const Pieces& all, std::size_t row, double bleed) {
    Pieces one;
    one.rows = {{all.rows.items[row]}, all.rows.columns, all.rows.count_column, all.rows.owner};
    one.size = all.size;
    one.outline = all.outline;
    one.radius = all.radius;
    one.whole_page = all.whole_page;
    one.front = all.front;
    one.back = all.back;
    one.bleed = bleed;
    one.plan = all.plan;
    if (!all.plan.colours.empty()) {
        one.plan.colours = {all.plan.colours[row]};
    }
    return one;
}

void collect_layers(const Picture& picture, const Transform& to_face, PageJson& layers) {
    for (const Item& item : picture.items) {
        const auto* shape = std::get_if<Shape>(&item.content);
        if (const auto* group = std::get_if<Group>(&item.content)) {
            collect_layers(*group->picture, to_face * group->transform, layers);
        } else if (shape != nullptr && shape->path.empty() && item.source.file) {
            const Rect box = to_face(item.bounds);
            const Rect& own = item.bounds;
            const Point origin = to_face(Point{0, 0});
            const Point across = to_face(Point{1, 0}) - origin;
            const Point down = to_face(Point{0, 1}) - origin;
            layers.push_back({{"box", {box.x, box.y, box.width, box.height}},
                              {"own_box", {own.x, own.y, own.width, own.height}},
                              {"matrix", {across.x, across.y, down.x, down.y, origin.x, origin.y}},
                              {"at", place_id(item.source)},
                              {"file", to_text(item.source.file->path.filename())},
                              {"line", item.source.line},
                              {"stock", is_stock(item.source)}});
        }
    }
}

PageJson face_json(const Query& query, const Snapshot& now) {
    const std::size_t row = query.index("row");
    const Pieces& pieces = pieces_of(component_asked(query, now), row);
    Problems ignored;
    Workshop workshop = workshop_of(*now.shown).reporting_to(ignored);
    workshop.marks_layers = true;
    const Scope scope = workshop.scope().with(pieces.rows.items[row].fields);
    const Value name = (query.has("back") ? pieces.back : pieces.front)(scope);
    PageJson layers = PageJson::array();
    if (const Template* layout = workshop.game().layout(name, ignored)) {
        collect_layers(draw_face(*layout, pieces.size, 0, scope, {}, workshop), {}, layers);
    }
    return {{"template", name.text}, {"layers", layers}};
}

Page piece_page(const Query& query, const Snapshot& now) {
    constexpr double most_bleed = 10;
    const double bleed = std::min(most_bleed, query.number("bleed"));
    const std::size_t row = query.index("row");
    const Pieces pieces = one_side_alone(pieces_of(component_asked(query, now), row), row, bleed);
    const PieceFaces faces(pieces, workshop_of(*now.shown));
    Group face = query.has("back") && faces.has_back(0) ? faces.back(0) : faces.front(0);
    face.transform = Transform::move({bleed, bleed});
    Page page{Rect::of(pieces.size).grown(bleed).size(), {}, {}};
    page.picture.fill(pieces.cut(bleed).transformed(face.transform), white);
    page.picture.add(std::move(face));
    return page;
}

/// Its look, and its picture unless the page has that look already. Null if there is no such piece.
PageJson piece_entry(const PageJson& asked, const Query& query, const Snapshot& now) {
    Query one{{}, {}, query.messages};
    asked.get_to(one.values);
    try {
        const Page page = piece_page(one, now);
        const std::string look =
            joined({now.shown->atelier->name, std::to_string(look_of(page.picture)), one.text("pixels")}, " ");
        if (look == one.text("look")) {
            return {{"look", look}};
        }
        if (one.has("pixels")) {
            return {{"look", look}, {"png", in_base64(quick_png_of(page, dpi_for(page, one.number("pixels"))))}};
        }
        return {{"look", look}, {"svg", quick_svg_of(page)}};
    } catch (const Refusal&) {
        return nullptr;
    }
}

/// Strokes and the set-up change the legend, and so the sheet; each picture therefore has measures of its own.
Reply map_reply(const Query& query, const Snapshot& now) {
    constexpr double fewest_pixels = 200;
    Component component = component_asked(query, now);
    board_of(component);
    Strokes strokes = strokes_in(query.body);
    if (query.has("repainted")) {
        strokes.merge(repainted_cells(component, now));
    }
    auto& board = std::get<Board>(component.content);
    for (const auto& [id, terrain] : strokes) {
        if (const auto cell = paintable_cell(board, id)) {
            board.cells[*cell].terrain = terrain;
        }
    }
    if (query.has("bare")) {
        board.set_up = SetUp::none;
    }
    Problems of_strokes; // which are not this reading's
    const Workshop workshop = workshop_of(*now.shown).reporting_to(strokes.empty() ? now.shown->problems : of_strokes);
    auto [panel, sheet] = draw_and_measure_board(component, workshop);
    const Page page{panel.size, std::move(panel.picture), {}};
    return {"image/png",
            now.shown->atelier->easel.png_of(page, dpi_for(page, std::max(fewest_pixels, query.number("pixels")))),
            {{"X-Measures", json_text(measures_of(sheet))}}};
}

} // namespace

PageJson measures_of(const BoardSheet& sheet) {
    return {{"size", {sheet.size.width, sheet.size.height}}, {"origin", {sheet.origin.x, sheet.origin.y}}};
}

Reply get_piece(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) {
        return Reply{"image/svg+xml", svg_of(piece_page(query, now))};
    });
}

Reply post_pieces(Studio& studio, const Query& query) {
    const auto asked = parse_request(query.body).get<std::vector<PageJson>>();
    return from_shown(studio, query, [&](const Snapshot& now) {
        PageJson all = PageJson::array();
        run_in_order(asked.size(), [&](std::size_t n) -> Sequel {
            return [&, entry = piece_entry(asked[n], query, now)] { all.push_back(entry); };
        });
        return json_reply(all);
    });
}

Reply get_face(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) { return json_reply(face_json(query, now)); });
}

Reply get_layers(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) { return json_reply(face_json(query, now)["layers"]); });
}

Reply post_map(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) { return map_reply(query, now); });
}

} // namespace pb
