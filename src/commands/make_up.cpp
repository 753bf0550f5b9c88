// `odds --by COLUMN`.
#include "commands/json.h"
#include "commands/report.h"

namespace pb {
namespace {

/// A line and a bar for each value.
std::string make_up_text(const std::vector<Portion>& portions, int total) {
    constexpr int longest_bar = 30;
    std::size_t widest = 1;
    int most = 1;
    for (const Portion& portion : portions) {
        widest = std::max(widest, character_count(portion.value));
        most = std::max(most, portion.count);
    }
    const auto padded = [](const std::string& text, std::size_t width) {
        return std::string(width - std::min(width, character_count(text)), ' ') + text;
    };
    std::string text;
    for (const Portion& portion : portions) {
        text += "  " + padded(portion.value.empty() ? "–" : replaced(portion.value, "\n", " "), widest) + "  " +
                padded(std::to_string(portion.count), std::to_string(most).size()) +
                padded(std::to_string(std::lround(100.0 * portion.count / total)) + "%", 6) + "  ";
        for (int n = (portion.count * longest_bar + most - 1) / most; n > 0; --n) {
            text += "█";
        }
        text += "\n";
    }
    return text;
}

std::vector<const Rows*> all_rows_of(const Game& game) {
    std::vector<const Rows*> all;
    for (const Component& component : game.components) {
        if (component.rows() != nullptr && component.has_file) {
            all.push_back(component.rows());
        }
    }
    std::ranges::transform(game.tables, std::back_inserter(all), [](const Rows& rows) { return &rows; });
    return all;
}

Strings make_ups_in(const Game& game, const Job& job, const Console& console, Problems& problems) {
    const Value column{job.by_column, {make_source("--by", job.by_column)}};
    Strings found;
    Strings columns;
    for (const Rows* rows : all_rows_of(game)) {
        columns.insert(columns.end(), rows->columns.begin(), rows->columns.end());
        if (!rows->has_column(column.text)) {
            continue;
        }
        std::vector<Counted> counted;
        std::ranges::transform(rows->items, std::back_inserter(counted), [](const Row& row) {
            return Counted{row.fields, row.count};
        });
        const std::vector<Portion> portions = make_up_of(counted, column, problems);
        const Message heading = say("{0}: {1} by {2}, {3} in all", game.name, rows->owner, column.text, rows->total());
        found.push_back(job.json ? make_up_json(game, *rows, column.text, portions)
                                 : console.words(heading) + "\n" + make_up_text(portions, rows->total()));
    }
    if (found.empty()) {
        problems.error("unknown-field", column.place,
                       say("no table of {0} has a column {1}", in_quotes(game.name), in_quotes(column.text)),
                       suggestion(column.text, columns));
    }
    return found;
}

} // namespace

int tell_make_up(const Job& job, const Console& console) {
    Strings all;
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        return [&all, own = make_ups_in(game, job, console, found)] { all.insert(all.end(), own.begin(), own.end()); };
    });
    print_problems(problems, job, console);
    console.out << (job.json ? "{\"make_up\": [\n" + joined(all, ",\n") + "\n]}\n" : joined(all, ""));
    return exit_status(problems);
}

} // namespace pb
