#include "commands/alike.h"

#include "base/quantity.h"
#include "input/table.h"

#include <algorithm>

namespace pb {
namespace {

constexpr std::size_t most_told_of_a_kind = 8;
constexpr std::size_t most_lines_named = 6;

/// The file, the code and the sentence.
using ProblemKind = std::tuple<const SourceFile*, std::string, std::string_view>;
/// With the component, the layer, and what the sentence names.
using Cause = std::tuple<ProblemKind, std::string, std::string, Strings>;

ProblemKind problem_kind(const Problem& problem) {
    return {problem.place.file.get(), problem.code, problem.message.id};
}

/// A bare number in a message is a measurement, which differs from row to row.
Cause cause_of(const Problem& problem) {
    Strings named = problem.message.arguments;
    std::erase_if(named, [](const std::string& argument) { return parse_number(argument).has_value(); });
    return {problem_kind(problem), problem.subject.component, problem.subject.layer, named};
}

/// Empty if the problem is not about a row.
Message row_of(const Problem& problem) {
    const bool in_table = problem.place.file && is_table_file(problem.place.file->path);
    return problem.subject.label.empty() && in_table ? say("line {0}", problem.place.line) : problem.subject.label;
}

void put_in_row_order(AlikeProblems& group) {
    std::vector<const Problem*>& all = group.in_other_rows;
    all.insert(all.begin(), group.first);
    std::ranges::stable_sort(all, {}, [](const Problem* problem) { return problem->subject.row; });
    group.first = all.front();
    all.erase(all.begin());
}

} // namespace

std::vector<AlikeProblems> group_alike(const std::vector<Problem>& problems) {
    std::vector<AlikeProblems> groups;
    std::map<ProblemKind, std::vector<std::size_t>> told;
    // A row that has one fault twice has it from two causes, so each is counted in turn.
    std::map<std::pair<Cause, Message>, std::size_t> turns;
    std::map<std::pair<Cause, std::size_t>, std::size_t> group_of;
    for (const Problem& problem : problems) {
        const Message row = row_of(problem);
        const Cause cause = cause_of(problem);
        const std::pair turn(cause, turns[{cause, row}]++);
        std::vector<std::size_t>& of_its_kind = told[problem_kind(problem)];
        if (const auto known = row.empty() ? group_of.end() : group_of.find(turn); known != group_of.end()) {
            groups[known->second].in_other_rows.push_back(&problem);
        } else if (of_its_kind.size() == most_told_of_a_kind) {
            ++groups[of_its_kind.back()].untold;
        } else {
            if (!row.empty()) {
                group_of[turn] = groups.size();
            }
            of_its_kind.push_back(groups.size());
            groups.push_back({&problem});
        }
    }
    for (AlikeProblems& group : groups) {
        put_in_row_order(group);
    }
    return groups;
}

std::string describe(const AlikeProblems& alike, const Catalogue& catalogue) {
    std::string text = describe(*alike.first, catalogue);
    const auto add = [&](const Message& message) {
        text.append("  ").append(in_words(message, catalogue)).append("\n");
    };
    if (!alike.in_other_rows.empty()) {
        Strings rows;
        for (std::size_t n = 0; n < std::min(alike.in_other_rows.size(), most_lines_named + 1); ++n) {
            rows.push_back(n < most_lines_named ? in_words(row_of(*alike.in_other_rows[n]), catalogue) : "…");
        }
        add(say_count(alike.in_other_rows.size(), "the same in {n} more row: {0}", "the same in {n} more rows: {0}",
                      joined(rows, ", ")));
    }
    if (alike.untold > 0) {
        add(say_count(alike.untold, "this file has {n} more problem of this kind; check --json lists them all",
                      "this file has {n} more problems of this kind; check --json lists them all"));
    }
    return text;
}

} // namespace pb
