// The pieces that start on a board.
#include "load/board/features.h"

namespace pb {

namespace {

Badge badge_of(const Fields& row, const Game& game) {
    constexpr std::size_t longest_label = 2;
    const std::string& name = row[column::name].text;
    const std::string& label = row[column::label].text;
    const UnitType* type = find_named(game.unit_types, row[column::type].text);
    Badge badge{row[column::letter].text, game.type_name(row[column::type].text),
                parse_colour(row[column::colour].text)};
    if (badge.meaning.empty()) {
        badge.meaning = name;
    }
    if (!badge.letter.empty()) {
        return badge;
    }
    if (!label.empty() && character_count(label) <= longest_label) {
        badge.letter = label;
        badge.meaning = name.empty() ? badge.meaning : name;
    } else if (type != nullptr && !type->letter.empty()) {
        badge.letter = type->letter;
    } else if (!badge.meaning.empty()) {
        badge.letter = upper_case(utf8(characters(badge.meaning).front()));
    }
    return badge;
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
    for (std::size_t row = 0; row < pieces->rows.items.size(); ++row) {
        const Row& entry = pieces->rows.items[row];
        if (!options.where.matches(loading.scope().with(entry.fields))) {
            continue;
        }
        matching += entry.count;
        auto used = std::ranges::count_if(
            board.places, [&](const Placement& place) { return place.row == row && place.component == component; });
        for (; used < entry.count && next < ids->size(); ++used, ++next) {
            if (const auto cell = board.cell_named((*ids)[next], problems)) {
                board.places.push_back({*cell, component, row, entry.fields, badge_of(entry.fields, loading.game),
                                        next == 0 ? name_on(board, options.name, problems) : MapName{},
                                        (*ids)[next].place});
            }
        }
    }
    if (matching == 0) {
        report_no_piece(component, options.where.place, problems);
    } else if (next < ids->size()) {
        problems.error(
            "too-many-placed", (*ids)[next].place,
            say("more pieces are placed than are printed: {0} has {1} of this kind", in_quotes(component), matching),
            say("remove a cell, or raise the row's count"));
    }
}

} // namespace pb
