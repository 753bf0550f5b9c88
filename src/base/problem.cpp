#include "base/problem.h"

#include "base/grid.h"
#include "base/strings.h"
#include "base/system.h"

#include <algorithm>
#include <fmt/core.h>

namespace pb {
namespace {

/// The line, cut to a window round the column, with a caret beneath.
std::string quoted_line(const Place& place) {
    constexpr std::size_t window = 110;
    const std::u32string line = characters(
        place.file->line(place.line).substr(0, 4 * (static_cast<std::size_t>(std::max(place.column, 1)) + window)));
    if (line.empty()) {
        return "";
    }
    const std::size_t column = std::min(static_cast<std::size_t>(std::max(place.column, 1)) - 1, line.size());
    const std::size_t from = column > window - 20 ? column - window / 2 : 0;
    std::string shown;
    for (const char32_t character : line.substr(from, window)) {
        shown += utf8(character < ' ' ? ' ' : character);
    }
    if (!place.file->sheet.empty()) {
        return fmt::format("{:>5} | {}\n", place.line, shown);
    }
    return fmt::format("{:>5} | {}\n      | {}^\n", place.line, shown, std::string(column - from, ' '));
}

Message with_severity(Severity severity, const std::string& words) {
    if (severity == Severity::error) {
        return say("error: {0}", words);
    }
    return severity == Severity::warning ? say("warning: {0}", words) : say("note: {0}", words);
}

} // namespace

std::string_view SourceFile::line(int number) const {
    if (number < 1 || static_cast<std::size_t>(number) > line_starts.size()) {
        return {};
    }
    const auto next = static_cast<std::size_t>(number);
    const std::size_t end = next < line_starts.size() ? line_starts[next] - 1 : text.size();
    return std::string_view(text).substr(line_starts[next - 1], end - line_starts[next - 1]);
}

Source make_source(std::filesystem::path path, std::string text, bool stock) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        starts.push_back(at + 1);
    }
    return std::make_shared<SourceFile>(SourceFile{std::move(path), std::move(text), stock, std::move(starts)});
}

std::string_view name_of(Severity severity) {
    if (severity == Severity::error) {
        return "error";
    }
    return severity == Severity::warning ? "warning" : "note";
}

std::string in_words(const Problem& problem, const Catalogue& catalogue) {
    const Place& place = problem.place;
    std::string words = in_words(problem.message, catalogue);
    if (!problem.subject.label.empty()) {
        words = in_words(say("{0}: {1}", in_words(problem.subject.label, catalogue), words), catalogue);
    }
    if (!place.file || place.file->sheet.empty()) {
        return words;
    }
    const std::string cell = column_letters(place.column) + std::to_string(place.line);
    return in_words(say("{0} (sheet {1}, cell {2})", words, in_quotes(place.file->sheet), cell), catalogue);
}

std::string describe(const Problem& problem, const Catalogue& catalogue) {
    const Place& place = problem.place;
    const std::string where =
        place.file ? fmt::format("{}:{}:{}", to_text(place.file->path), place.line, place.column) : "punchboard";
    std::string text =
        where + ": " + in_words(with_severity(problem.severity, in_words(problem, catalogue)), catalogue) + "\n";
    if (place.file && problem.severity != Severity::note) {
        text += quoted_line(place);
    }
    if (!problem.hint.empty()) {
        text += "  " + in_words(say("hint: {0}", in_words(problem.hint, catalogue)), catalogue) + "\n";
    }
    return text;
}

bool Problems::is_allowed(const Problem& problem) const {
    const auto own = allowed_by_component_.find(problem.subject.component);
    const Allowed allowed = own != allowed_by_component_.end() ? allowed_ | own->second : allowed_;
    return problem.severity != Severity::error && allowed.has(problem.code);
}

void Problems::allow(const std::string& component, Allowed allowed) {
    if (all_ != nullptr) {
        all_->allow(component, allowed);
        return;
    }
    const std::scoped_lock lock(mutex_);
    (component.empty() ? allowed_ : allowed_by_component_[component]) |= allowed;
    std::erase_if(found_, [&](const auto& entry) { return is_allowed(entry.second); });
}

void Problems::add(Problem problem) {
    Subject& subject = problem.subject;
    if (all_ != nullptr) {
        if (is_allowed(problem)) {
            return;
        }
        if (subject.component.empty()) {
            subject.component = subject_.component;
            subject.row = subject_.row;
        }
        if (subject.layer.empty()) {
            subject.layer = subject_.layer;
        }
        all_->add(std::move(problem));
        return;
    }
    const Place& place = problem.place;
    auto key = std::tuple(place.file ? to_text(place.file->path) : "", place.line, place.column, problem.message,
                          subject.label);
    const std::scoped_lock lock(mutex_);
    if (is_allowed(problem)) {
        return;
    }
    const auto [known, added] = found_.try_emplace(std::move(key), problem);
    // Of several rows with one fault it keeps the first, whichever thread came first.
    const auto order = [](const Subject& one) { return std::tuple(one.component.empty(), one.component, one.row); };
    if (!added && order(subject) < order(known->second.subject)) {
        known->second = std::move(problem);
    }
}

void Problems::error(std::string code, Place place, Message message, Message hint) {
    add({Severity::error, std::move(code), std::move(place), std::move(message), std::move(hint)});
}

void Problems::warning(std::string code, Place place, Message message, Message hint) {
    add({Severity::warning, std::move(code), std::move(place), std::move(message), std::move(hint)});
}

bool Problems::has(Severity severity) const {
    if (all_ != nullptr) {
        return all_->has(severity);
    }
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(found_, [&](const auto& entry) { return entry.second.severity == severity; });
}

std::vector<Problem> Problems::sorted() const {
    if (all_ != nullptr) {
        return all_->sorted();
    }
    const std::scoped_lock lock(mutex_);
    std::vector<Problem> all;
    all.reserve(found_.size());
    for (const auto& entry : found_) {
        all.push_back(entry.second);
    }
    return all;
}

Place first_own(std::initializer_list<Place> places) {
    const auto* own = std::ranges::find_if(places, [](const Place& one) { return one.file && !one.file->stock; });
    return own != places.end() ? *own : *places.begin();
}

Place place_at(const Source& source, std::size_t offset) {
    offset = std::min(offset, source->text.size());
    const auto line = std::ranges::upper_bound(source->line_starts, offset) - source->line_starts.begin();
    const std::size_t start = source->line_starts[static_cast<std::size_t>(line - 1)];
    return {source, static_cast<int>(line),
            1 + static_cast<int>(character_count(std::string_view(source->text).substr(start, offset - start)))};
}

bool report_formula(const Place& cell, Problems& problems) {
    if (!cell.file || !cell.file->faults.contains({cell.line, cell.column})) {
        return false;
    }
    problems.error("bad-formula", cell, cell.file->faults.at({cell.line, cell.column}),
                   say("open the workbook in a spreadsheet, mend the formula if need be, and save it"));
    return true;
}

} // namespace pb
