#include "layout/data_tables.h"

namespace pb {

namespace {

TableStyle table_style_of(const TableLook& look, const Placed& placed) {
    const Scope& scope = placed.scope();
    return {{.size = look.size(scope), .font = placed.workshop().font(look.font(scope))},
            look.colour(scope).value_or(soft_black)};
}

/// More than could show, however the table is turned. A long table is not set whole for every card.
std::size_t too_many_rows(const TableStyle& style, const Placed& placed) {
    const Rect& face = placed.frame.face;
    const double room = std::max(placed.box.height, std::hypot(face.width, face.height));
    return static_cast<std::size_t>(std::min(room / least_row_height(style), 1e9)) + 1;
}

Panel panel_of(const TableLayer& layer, const Placed& placed) {
    TableStyle style = table_style_of(layer.look, placed);
    style.row_height = layer.row_height(placed.scope());
    const Phrase* from = layer.from.get(placed.problems());
    if (from == nullptr) {
        return {};
    }
    Frame frame = placed.frame;
    frame.box = placed.box;
    const Listing listing{(*from)(placed.scope()), layer.where, layer.columns, placed.layer.place,
                          too_many_rows(style, placed)};
    const TextTable table = data_table(listing, style, frame);
    Panel panel = stacked(set_table(table, style, placed.box.width, placed.workshop()));
    if (table.rows.size() == listing.most_rows) {
        placed.problems().warning("text-overflow", listing.place,
                                  say("this table has more rows than the piece has room for"),
                                  say("choose fewer with where, or put the table in a document"));
        panel.size.height = placed.box.height; // its own is not known
    }
    return panel;
}

Panel panel_of(const OddsLayer& layer, const Placed& placed) {
    const TableStyle style = table_style_of(layer.look, placed);
    const Phrase* from = layer.from.get(placed.problems());
    if (from == nullptr) {
        return {};
    }
    const TextTable table = odds_table((*from)(placed.scope()), style.colour, placed.workshop());
    return stacked(set_table(table, style, placed.box.width, placed.workshop()));
}

void place_table(Panel table, const Placed& placed, Picture& picture) {
    constexpr double slack = 0.3;
    if (table.size.height > placed.box.height + slack) {
        placed.problems().warning("text-overflow", placed.layer.place,
                                  say("this table is {0} mm tall, and its box {1} mm", short_number(table.size.height),
                                      short_number(placed.box.height)),
                                  say("enlarge the box, or make the type or the rows smaller"));
    }
    picture.place(std::move(table.picture), Transform::move(placed.box.origin()));
}

} // namespace

void draw(const TableLayer& kind, const Placed& placed, Picture& picture) {
    place_table(panel_of(kind, placed), placed, picture);
}

Size room_needed(const TableLayer& kind, const Placed& placed, bool) { return panel_of(kind, placed).size; }

void draw(const OddsLayer& kind, const Placed& placed, Picture& picture) {
    place_table(panel_of(kind, placed), placed, picture);
}

Size room_needed(const OddsLayer& kind, const Placed& placed, bool) { return panel_of(kind, placed).size; }

} // namespace pb
