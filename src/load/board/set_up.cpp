// The pieces that start on a board.
#include "load/board/features.h"
#include "load/roster/letters.h"

namespace pb {

namespace {

/// With its side's mark, if the piece's template has one.
Badge marked_badge(const Pieces& pieces, const Fields& row, const Game& game) {
    Badge badge = badge_of(row, game);
    Problems told_when_drawn;
    const Scope scope = game.scope(told_when_drawn).with(row);
    const Template* layout = find_named(game.templates, pieces.front(scope).text);
    if (const NamedPhrase* usual = layout != nullptr ? find_named(layout->defaults, column::mark) : nullptr) {
        badge.mark = row[column::mark].blank() ? usual->phrase(scope) : row[column::mark];
    }
    return badge;
}

/// Of "0301, 0302". A spreadsheet takes a lone 0301 for a number, and drops its zero.
std::vector<Value> listed_cells(const Value& list, const Board& board) {
    std::vector<Value> ids;
    constexpr std::size_t id_length = 4;
    std::string text = list.text;
    // Where the comma is the decimal sign, it takes 0102,0110 for 102.011 too.
    if (const std::size_t point = text.find_first_not_of("0123456789");
        point != std::string::npos && point >= id_length - 1 && is_one_of(text.substr(point, 1), ". ,") &&
        point == text.find_last_not_of("0123456789") && point + 1 < text.size()) {
        text.resize(std::max(text.size(), point + 1 + id_length), '0');
        text[point] = ' ';
    }
    for (const std::string_view gap : {",", ";", "\n", "\u00A0"}) {
        text = replaced(std::move(text), gap, " ");
    }
    for (const std::string& id : split(text, ' ')) {
        if (!id.empty()) {
            const std::string padded = std::string(id.size() < id_length ? id_length - id.size() : 1, '0') + id;
            const bool lost_zero = !board.by_id.contains(folded(id)) && board.by_id.contains(padded);
            ids.push_back({lost_zero ? padded : id, list.place});
        }
    }
    return ids;
}

void report_too_many(const Value& id, const std::string& component, int printed, Problems& problems) {
    problems.error(
        "too-many-placed", id.place,
        say("more pieces are placed than are printed: {0} has {1} of this kind", in_quotes(component), printed),
        say("remove a cell, or raise the row's count"));
}

} // namespace

void add_places(Board& board, const PlaceOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    const Value* from = options.from.get(problems);
    const std::vector<Value>* ids = from != nullptr ? options.at.get(problems) : nullptr;
    const Pieces* pieces = ids != nullptr ? loading.game.pieces(*from, problems) : nullptr;
    if (pieces == nullptr) {
        return;
    }
    const std::string& component = pieces->rows.owner;
    std::size_t next = 0;
    int matching = 0;
    std::vector<std::size_t> picked;
    const std::size_t earlier = board.places.size();
    for (std::size_t row = 0; row < pieces->rows.items.size(); ++row) {
        const Row& entry = pieces->rows.items[row];
        if (!options.where.matches(loading.scope().with(entry.fields))) {
            continue;
        }
        matching += entry.count;
        picked.push_back(row);
        auto used = std::ranges::count_if(
            board.places, [&](const Placement& place) { return place.row == row && place.component == component; });
        for (; used < entry.count && next < ids->size(); ++used, ++next) {
            if (const auto cell = board.cell_named((*ids)[next], problems)) {
                board.places.push_back(
                    {*cell, component, row, entry.fields, marked_badge(*pieces, entry.fields, loading.game),
                     next == 0 ? name_on(board, options.name, problems) : MapName{}, (*ids)[next].place});
            }
        }
    }
    for (std::size_t n = earlier; n < board.places.size(); ++n) {
        board.places[n].rivals = picked;
    }
    if (matching == 0) {
        report_no_piece(component, options.where.place, problems);
    } else if (next < ids->size()) {
        report_too_many((*ids)[next], component, matching, problems);
    }
}

void add_forces(Board& board, const Value& from, const Loading& loading) {
    const Pieces* pieces = loading.game.pieces(from, loading.problems);
    for (std::size_t row = 0; pieces != nullptr && row < pieces->rows.items.size(); ++row) {
        const Row& entry = pieces->rows.items[row];
        int placed = 0;
        for (const Value& id : listed_cells(entry.fields[column::start_hexes], board)) {
            if (++placed > entry.count) {
                report_too_many(id, pieces->rows.owner, entry.count, loading.problems);
            } else if (const auto cell = board.cell_named(id, loading.problems)) {
                board.places.push_back({*cell,
                                        pieces->rows.owner,
                                        row,
                                        entry.fields,
                                        marked_badge(*pieces, entry.fields, loading.game),
                                        {},
                                        id.place});
            }
        }
    }
}

} // namespace pb
