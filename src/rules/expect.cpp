// The facts that a game declares about itself.
#include "rules/check.h"

#include "base/quantity.h"
#include "game/options.h"
#include "game/settings.h"

namespace pb {
namespace {

void fail(const Settings& expect, const Place& place, const std::string& message) {
    const Place& own = expect.table().place;
    const std::string where =
        own.file ? " (" + own.file->path.filename().string() + ":" + std::to_string(own.line) + ")" : "";
    expect.problems().error("expectation", place, message,
                            expect.has("why") ? expect.text("why") + where
                                              : "correct the data, or the [[expect]]" + where);
}

std::string values_text(const Node& value) {
    Strings parts;
    for (const Node& item : value.items) {
        parts.push_back((item.key.empty() ? "" : item.key + " = ") + values_text(item));
    }
    return value.is_value() ? value.text : joined(parts, value.is_list() ? " or " : ", ");
}

std::string scope_text(const Settings& expect, std::string_view kind) {
    return in_quotes(expect.text(kind)) + (expect.has("where") ? " where " + values_text(expect.raw("where")) : "");
}

struct Breach {
    std::string key;
    std::string wanted;
};

/// The first of the expectation's limits that the value breaks.
std::optional<Breach> breach_of(const Settings& expect, const std::string& text) {
    const auto number = parse_number(text);
    const auto is = [&](const std::string& other) {
        return folded(other) == folded(text) || (number && number == parse_number(other));
    };
    if (expect.has("equals") && !is(expect.text("equals"))) {
        return Breach{"equals", expect.text("equals").empty() ? "blank" : expect.text("equals")};
    }
    if (expect.has("one_of") && std::ranges::none_of(expect.texts("one_of"), is)) {
        return Breach{"one_of", "one of " + joined(expect.texts("one_of"), ", ")};
    }
    if (expect.has("min") && !(number >= expect.number("min"))) {
        return Breach{"min", "at least " + expect.text("min")};
    }
    if (expect.has("max") && !text.empty() && !(number && *number <= expect.number("max"))) {
        return Breach{"max", "at most " + expect.text("max")};
    }
    return std::nullopt;
}

Node field_of(const Settings& expect, const Counted& subject, const Game& game) {
    const Scope outer = game.scope();
    return resolve(expect.text("field"), expect.place("field"), outer.with(subject.fields), expect.problems());
}

void check_total(const Settings& expect, const std::string& kind, const std::vector<Counted>& subjects,
                 const Game& game) {
    double total = 0;
    Strings rows;
    for (const Counted& subject : subjects) {
        const Node value = kind == "sum" ? field_of(expect, subject, game) : Node::of_text("", "1");
        const auto number = value.text.empty() ? 0 : parse_number(value.text);
        if (!number) {
            fail(expect, value.place,
                 in_quotes(value.text) + " is not a number, so " + in_quotes(expect.text("field")) +
                     " cannot be added up");
        }
        total += number.value_or(0) * subject.count;
        if (subjects.size() <= 12 && subject.count > 0) {
            rows.push_back(short_number(number.value_or(0) * subject.count) + " in " + describe_row(subject.fields));
        }
    }
    if (const auto breach = breach_of(expect, short_number(total))) {
        fail(expect, expect.place(breach->key),
             "expected " +
                 (kind == "sum" ? "the sum of " + in_quotes(expect.text("field")) + " in " : "the count of ") +
                 scope_text(expect, kind) + " to be " + breach->wanted + ", but found " + short_number(total) +
                 (rows.empty() ? "" : ": " + joined(rows, ", ")));
    }
}

void check_each(const Settings& expect, const std::vector<Counted>& subjects, const Game& game) {
    const std::string field = in_quotes(expect.text("field"));
    std::map<std::string, const Counted*> seen;
    for (const Counted& subject : subjects) {
        const Node value = field_of(expect, subject, game);
        if (const auto breach = breach_of(expect, value.text)) {
            fail(expect, value.place,
                 "expected " + field + " to be " + breach->wanted + ", but " + describe_row(subject.fields) + " has " +
                     (value.text.empty() ? "nothing" : value.text));
        }
        if (const auto [first, added] = seen.try_emplace(folded(value.text), &subject);
            !added && !value.text.empty() && expect.flag("unique")) {
            fail(expect, value.place,
                 "expected each " + field + " to be unique, but " + describe_row(first->second->fields) + " has " +
                     in_quotes(value.text) + " too");
        }
    }
    if (subjects.empty()) {
        expect.problems().error("no-match", expect.place("where"),
                                "nothing in " + scope_text(expect, "every") + " is there to test",
                                "compare the values with the rows");
    }
}

void check_symmetry(const Settings& expect, const Board& board) {
    const Point twice = board.extent().centre() * 2;
    const std::string across = expect.choice("across");
    const auto key = [](Point p) { return std::pair(std::lround(p.x * 20 + 0.137), std::lround(p.y * 20 + 0.137)); };
    std::map<std::pair<long, long>, std::size_t> by_centre;
    for (const BoardCell& cell : board.cells) {
        by_centre[key(cell.centre)] = static_cast<std::size_t>(&cell - board.cells.data());
    }
    const auto twin_of = [&](const BoardCell& cell) {
        const auto found = by_centre.find(key({across == "top-bottom" ? cell.centre.x : twice.x - cell.centre.x,
                                               across == "left-right" ? cell.centre.y : twice.y - cell.centre.y}));
        return found == by_centre.end() ? board.cells.size() : found->second;
    };
    for (const BoardCell& cell : board.cells) {
        const BoardCell* twin = twin_of(cell) < board.cells.size() ? &board.cells[twin_of(cell)] : nullptr;
        const auto is_linked = [&](std::size_t next) {
            return std::ranges::count(twin->neighbours, twin_of(board.cells[next])) > 0;
        };
        const std::string fault =
            twin == nullptr                 ? " has no counterpart"
            : twin->terrain != cell.terrain ? " is " + cell.terrain + " and " + twin->id + " is " + twin->terrain
            : twin->label != cell.label
                ? " is labelled " + in_quotes(cell.label) + " and " + twin->id + " " + in_quotes(twin->label)
            : !std::ranges::all_of(cell.neighbours, is_linked) ? " has a link that " + twin->id + " lacks"
                                                               : "";
        if (!fault.empty()) {
            fail(expect, expect.place("symmetric"),
                 "expected " + in_quotes(expect.text("symmetric")) + " to be symmetric, but " + cell.id + fault);
            return;
        }
    }
}

void check_straight(const Settings& expect, const Board& board) {
    const std::vector<std::size_t> stops = expect.require("through", R"(["0101", "0505"])")
                                               ? board.cells_named(expect.raw("through"), expect.problems())
                                               : std::vector<std::size_t>{};
    if (stops.empty()) {
        return;
    }
    const Point way = unit(board.cells[stops.back()].centre - board.cells[stops.front()].centre);
    std::size_t at = stops.front();
    int steps = 0;
    for (const std::size_t stop : stops) {
        for (; at != stop; ++steps) {
            const std::vector<std::size_t>& next = board.cells[at].neighbours;
            const auto ahead = std::ranges::find_if(next, [&](std::size_t one) {
                return dot(unit(board.cells[one].centre - board.cells[at].centre), way) > 0.9999 &&
                       board.cells[one].centre != board.cells[at].centre;
            });
            if (ahead == next.end()) {
                fail(expect, expect.place("through"),
                     "expected a straight line to " + board.cells[stop].id + ", but it ends at " + board.cells[at].id);
                return;
            }
            at = *ahead;
        }
    }
    if (const auto breach = breach_of(expect, std::to_string(steps))) {
        fail(expect, expect.place(breach->key),
             "expected the line's steps to be " + breach->wanted + ", but found " + std::to_string(steps));
    }
}

void check_expectation(const Settings& expect, const Game& game) {
    Problems& problems = expect.problems();
    Strings kinds = split("count sum every symmetric straight", ' ');
    std::erase_if(kinds, [&](const std::string& kind) { return !expect.has(kind); });
    if (kinds.size() != 1) {
        problems.error("missing-key", expect.table().place,
                       "an expectation has exactly one of count, sum, every, symmetric and straight",
                       "write count = \"deck\", and below it equals = 52");
        return;
    }
    const std::string& kind = kinds.front();
    if (is_one_of(kind, "symmetric straight")) {
        if (const Board* board = game.board(expect.raw(kind), problems)) {
            kind == "symmetric" ? check_symmetry(expect, *board) : check_straight(expect, *board);
        }
        return;
    }
    const bool limited = expect.has("min") || expect.has("max") || expect.has("one_of") ||
                         (kind == "every" && expect.has("unique")) || expect.require("equals", "52");
    const auto subjects = limited && (kind == "count" || expect.require("field", "\"attack\""))
                              ? subjects_of(expect.raw(kind), expect.raw("where"), game, problems)
                              : std::nullopt;
    if (subjects) {
        kind == "every" ? check_each(expect, *subjects, game) : check_total(expect, kind, *subjects, game);
    }
}

} // namespace

void check_expectations(const Game& game, Problems& problems) {
    if (!game.tree["expect"].is_list()) {
        return; // the reader has said so
    }
    for (const Node& table : game.tree["expect"].items) {
        const Settings expect(table, options::expect(), problems);
        expect.check();
        check_expectation(expect, game);
    }
}

} // namespace pb
