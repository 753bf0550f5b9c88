// What is wrong with the input, and where.
#pragma once

#include "base/allowed.h"
#include "base/byte_map.h"
#include "base/message.h"

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace pb {

struct SourceFile {
    std::filesystem::path path; ///< as the user would type it
    std::string text;           ///< UTF-8, with \n line ends
    bool stock = false;         ///< shipped with the program
    std::vector<std::size_t> line_starts;
    std::string sheet = {};         ///< of a workbook, whose lines are rows and whose columns are cells
    std::string encoding = "UTF-8"; ///< the file's own
    ByteMap bytes = ByteMap();
    std::map<std::pair<int, int>, Message> faults = {}; ///< of a workbook's formulas, by row and column

    [[nodiscard]] std::string_view line(int number) const;
};
using Source = std::shared_ptr<const SourceFile>;

Source make_source(std::filesystem::path path, std::string text, bool stock = false);

/// Lines and columns count characters from 1. In a workbook they are the row and the column of a cell, which has no
/// span: `begin` and `end` are 0.
struct Place {
    Source file;
    int line = 1;
    int column = 1;
    std::uint32_t begin = 0; ///< of the file's own bytes that the value was written as, with any quotation marks
    std::uint32_t end = 0;
};

/// Whether it is in a file that ships with the program, which is not the user's to mend.
inline bool is_stock(const Place& place) { return place.file && place.file->stock; }
/// The first that is in one of the user's files, or else the very first.
Place first_own(std::initializer_list<Place> places);

/// Where a byte of the source stands.
Place place_at(const Source& source, std::size_t offset);

enum class Severity { error, warning, note };
std::string_view name_of(Severity severity);

/// What a problem is about, as far as that is known.
struct Subject {
    std::string component = {};
    std::size_t row = 0;    ///< from 1
    std::string layer = {}; ///< its name, or else its type
    Message label = {};     ///< tells it from others with the same place, as one row from the next
};

struct Problem {
    Severity severity = Severity::error;
    std::string code;
    Place place;
    Message message;
    Message hint;
    Subject subject = {};
};

/// The message, with its subject's label, and with the sheet and cell of a place in a workbook.
std::string in_words(const Problem& problem, const Catalogue& catalogue);

/// `file:line:column: error: message`, the line quoted, and the hint.
std::string describe(const Problem& problem, const Catalogue& catalogue);

/// Collects problems from any thread, each once.
class Problems {
public:
    Problems() = default;
    /// Passes each on to `all`, with whatever of this subject it lacks, unless it is `allowed`.
    Problems(Problems& all, Subject subject, Allowed allowed = {})
        : all_(&all), subject_(std::move(subject)), allowed_(allowed) {}

    /// Drops these warnings and notes about a component, or with no name about anything: those found, and those to
    /// come.
    void allow(const std::string& component, Allowed allowed);

    void add(Problem problem);
    void error(std::string code, Place place, Message message, Message hint);
    void warning(std::string code, Place place, Message message, Message hint);
    [[nodiscard]] bool has(Severity severity) const;
    /// In the order of the files' lines, however they were found.
    [[nodiscard]] std::vector<Problem> sorted() const;

private:
    [[nodiscard]] bool is_allowed(const Problem& problem) const;

    Problems* all_ = nullptr;
    Subject subject_;
    Allowed allowed_;
    std::map<std::string, Allowed> allowed_by_component_;
    mutable std::mutex mutex_;
    std::map<std::tuple<std::string, int, int, Message, Message>, Problem> found_;
};

/// For a cell that is being used: reports it, and is true, if its formula has failed.
bool report_formula(const Place& cell, Problems& problems);

} // namespace pb
