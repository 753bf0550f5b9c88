// A user's text file while it is edited. What is not replaced keeps its very bytes.
#pragma once

#include "edit/refusal.h"
#include "input/spans.h"

namespace pb {

struct Splice {
    TextSpan span;    ///< of the text
    std::string text; ///< UTF-8, with \n line ends
};
using Splices = std::vector<Splice>;

class TextFile {
public:
    /// Refuses, as stale, bytes that are not those which `source` was read from.
    TextFile(const SourceFile& source, std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] const std::string& text() const { return source_->text; }
    [[nodiscard]] std::string name() const;
    /// For the readers. The spans of the places that they give are spans of `text`.
    [[nodiscard]] Source plain_source() const { return make_source(source_->path, text()); }

    /// In the file's own encoding and line ends. The spans may not overlap.
    void splice(Splices splices);
    /// As an editor saves it. The start and the end that stay the same are not written again.
    void set_text(std::string text) { splice({{{0, this->text().size()}, std::move(text)}}); }

    /// For an edit that, read back, turned out to mean something else.
    [[nodiscard]] EditRefusal too_unusual() const;

private:
    [[nodiscard]] std::string line_end() const;

    std::string bytes_;
    Source source_;
};

std::size_t line_start(std::string_view text, std::size_t at);
/// Before its line break.
std::size_t line_end(std::string_view text, std::size_t at);
/// Removes the lines that the span touches. A file that had no last line break gets none.
Splice without_lines(std::string_view text, TextSpan span);
/// Moves the text in one slot to another, and the texts between make room. What lies outside the slots stays.
Splices moved_between(std::string_view text, const std::vector<TextSpan>& slots, std::size_t from, std::size_t to);

} // namespace pb
