// The one list of the kinds of component.
#include "load/board/board.h"
#include "load/components/component.h"
#include "load/components/nets.h"
#include "load/components/pieces.h"
#include "load/components/tracks.h"
#include "load/document/document.h"

namespace pb {

namespace {

template <PieceKind kind> Component read_pieces_of(const Node& table, Loading& loading) {
    return read_pieces(kind, table, loading);
}

constexpr std::array<KindOfComponent, 10> all_kinds_of_component{{
    {"cards", "`[cards.NAME]`: pieces, 63 × 88 mm unless told.", pieces_schema, read_pieces_of<PieceKind::cards>},
    {"counters", "`[counters.NAME]`: pieces, 15 mm and grouped by side unless told.", pieces_schema,
     read_pieces_of<PieceKind::counters>},
    {"tokens", "`[tokens.NAME]`: pieces, 20 mm and round unless told.", pieces_schema,
     read_pieces_of<PieceKind::tokens>},
    {"tiles", "`[tiles.NAME]`: pieces, 40 mm and hexagonal unless told.", pieces_schema,
     read_pieces_of<PieceKind::tiles>},
    {"standees", "`[standees.NAME]`: pieces that fold and stand, each side 20 × 28 mm unless told.", pieces_schema,
     read_pieces_of<PieceKind::standees>},
    {"aid", "`[aid.NAME]`: pieces as large as the page, to read rather than cut.", pieces_schema,
     read_pieces_of<PieceKind::aid>},
    {"board", "`[board.NAME]`: maps, pitches and other boards.", board_schema, read_board},
    {"track", "`[track.NAME]`: numbered spaces.", tracks_schema, read_tracks},
    {"net", "`[net.NAME]`: dice, boxes and towers to fold.", nets_schema, read_nets},
    {"document", "`[document.NAME]`: rules, handouts and panels, from Markdown.", document_schema, read_document},
}};

} // namespace

std::span<const KindOfComponent> kinds_of_component() { return all_kinds_of_component; }

bool is_component_kind(std::string_view key) { return find_named(all_kinds_of_component, key) != nullptr; }

} // namespace pb
