#include "edit/markdown.h"

#include "base/system.h"

#include <glib.h>

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

constexpr char32_t line_edge = U' ';

bool is_blank_letter(char32_t letter) { return g_unichar_isspace(letter) != 0; }
bool is_word_letter(char32_t letter) { return !is_blank_letter(letter) && g_unichar_ispunct(letter) == 0; }

/// Only where Markdown would take it for a mark, so that {units[infantry].hit_points} stays easy to read.
bool needs_backslash(char32_t before, char32_t letter, char32_t after) {
    switch (letter) {
    case U'\\':
    case U'*':
    case U'`':
    case U'|': return true;
    case U'_': return !is_word_letter(before) || !is_word_letter(after);
    case U'<':
    case U'&': return !is_blank_letter(after);
    case U'(':
    case U':': return before == U']';
    default: return false;
    }
}

/// `always` are escaped wherever they stand.
std::string escaped_words(std::u32string_view words, std::u32string_view always = U"") {
    std::string typed;
    for (std::size_t n = 0; n < words.size(); ++n) {
        const char32_t before = n > 0 ? words[n - 1] : U']';
        const char32_t after = n + 1 < words.size() ? words[n + 1] : U'*';
        const bool is_mark =
            needs_backslash(before, words[n], after) || always.find(words[n]) != std::u32string_view::npos;
        typed += is_mark ? "\\" : "";
        typed += words[n] == U'\n' ? "<br>" : utf8(words[n]);
    }
    return typed;
}

/// So that "1831. A year" starts no list, nor "# of men" a heading.
std::string with_plain_start(std::string line) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const std::string_view marks = digits > 0 ? ".)" : "#>-+~";
    const bool is_tick_box = line.starts_with("[ ]") || line.starts_with("[x]") || line.starts_with("[X]");
    if (is_tick_box || (digits < line.size() && marks.find(line[digits]) != std::string_view::npos)) {
        line.insert(digits, "\\");
    }
    return line;
}

std::string link_target(const std::string& address) {
    const std::string escaped = escaped_words(characters(address), U"<>");
    return address.find_first_of(" ()") == std::string::npos ? replaced(escaped, "\\_", "_") : "<" + escaped + ">";
}

/// Markdown sees no emphasis that starts or ends with a space, or with punctuation against a letter. Those stay
/// outside.
std::string marked_words(const Inline& run, char32_t before, char32_t after) {
    const std::u32string all = characters(run.text);
    const auto stays_outside = [](char32_t letter, char32_t neighbour) {
        return is_blank_letter(letter) || (!is_word_letter(letter) && is_word_letter(neighbour));
    };
    std::size_t start = 0;
    std::size_t end = all.size();
    while (start < end && stays_outside(all[start], start > 0 ? all[start - 1] : before)) {
        ++start;
    }
    while (start < end && stays_outside(all[end - 1], end < all.size() ? all[end] : after)) {
        --end;
    }
    const std::u32string_view always = run.link.empty() ? U"" : U"[]";
    const std::string mark = std::string(run.bold ? "**" : "") + (run.italic ? "*" : "");
    if (mark.empty() || start == end) {
        return escaped_words(all, always);
    }
    return escaped_words(all.substr(0, start), always) + mark + escaped_words(all.substr(start, end - start), always) +
           mark + escaped_words(all.substr(end), always);
}

/// Word cuts a text into runs wherever it was once edited.
Inlines joined_runs(const Inlines& text) {
    const auto look = [](const Inline& run) { return std::tie(run.bold, run.italic, run.link, run.picture); };
    Inlines runs;
    for (const Inline& run : text) {
        if (!runs.empty() && run.picture.empty() && look(runs.back()) == look(run)) {
            runs.back().text += run.text;
        } else if (!run.text.empty() || !run.picture.empty()) {
            runs.push_back(run);
        }
    }
    return runs;
}

/// A heading is bold by itself, though Word's style or its author may say so too.
Inlines heading_runs(Inlines text) {
    if (std::ranges::all_of(text, [](const Inline& run) { return run.bold || trimmed(run.text).empty(); })) {
        std::ranges::for_each(text, [](Inline& run) { run.bold = false; });
    }
    return text;
}

std::string hanging(const std::string& text, const std::string& first, const std::string& others) {
    Strings lines = split(text, '\n');
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    for (std::size_t n = 0; n < lines.size(); ++n) {
        lines[n].insert(0, n == 0 ? first : others);
        lines[n].erase(lines[n].find_last_not_of(' ') + 1);
    }
    return joined(lines, "\n");
}

bool is_tick_marker(const std::string& marker) { return is_one_of(marker, "☐ ☒"); }

/// Markdown has no "a)" or "1.2", so such a list gets bullets, and its markers go into the words.
bool is_plainly_numbered(const Block& list) {
    int number = list.number;
    return number >= 0 && std::ranges::all_of(list.children, [&](const Block& item) {
               const std::string digits = std::to_string(number++);
               return item.marker.empty() || item.marker == digits + "." || item.marker == digits + ")";
           });
}

class MarkdownWriter {
public:
    explicit MarkdownWriter(std::function<std::string(const std::string&)> name_picture)
        : name_picture_(std::move(name_picture)) {}

    MarkdownCopy copy_of(const std::vector<Block>& blocks) {
        copy_.text = of_blocks(blocks, false) + "\n";
        return std::move(copy_);
    }

private:
    std::string of_blocks(const std::vector<Block>& blocks, bool in_item) {
        std::string text;
        bool other_signs = false; // which keep one list from running into the next
        for (const Block& block : blocks) {
            const bool is_list = block.kind == Block::Kind::list;
            const bool may_follow_closely = in_item && is_list && (block.number == 1 || !is_plainly_numbered(block));
            if (!text.empty()) {
                text += may_follow_closely ? "\n" : "\n\n";
            }
            text += is_list ? of_list(block, other_signs) : of_block(block);
            other_signs = is_list && !other_signs;
        }
        return text;
    }

    std::string of_block(const Block& block) {
        constexpr int deepest_heading = 6;
        switch (block.kind) {
        case Block::Kind::heading:
            return std::string(static_cast<std::size_t>(std::min(block.number, deepest_heading)), '#') + " " +
                   replaced(of_line(heading_runs(block.text)), " #", " \\#");
        case Block::Kind::quote: return hanging(of_blocks(block.children, false), "> ", "> ");
        case Block::Kind::table: return of_table(block);
        case Block::Kind::rule: return "***";
        default: return with_plain_start(of_line(block.text));
        }
    }

    std::string of_list(const Block& list, bool other_signs) {
        const bool numbered = is_plainly_numbered(list);
        const std::string bullet = other_signs ? "+ " : "- ";
        const std::string after_number = other_signs ? ") " : ". ";
        int number = list.number;
        Strings items;
        for (const Block& item : list.children) {
            const std::string sign = numbered ? std::to_string(number++) + after_number : bullet;
            std::string text = of_blocks(item.children, true);
            if (is_tick_marker(item.marker)) {
                text.insert(0, item.marker == "☐" ? "[ ] " : "[x] ");
            } else if (!numbered && !item.marker.empty()) {
                text.insert(0, with_plain_start(escaped_words(characters(item.marker + " "))));
            }
            items.push_back(hanging(text, sign, std::string(sign.size(), ' ')));
        }
        return joined(items, "\n");
    }

    std::string of_table(const Block& table) {
        const Strings rules{"---", ":---:", "---:"};
        Strings lines;
        for (const Block& row : table.children) {
            std::string line = "|";
            std::string rule = "|";
            for (const Block& cell : row.children) {
                line += " " + of_line(cell.text) + " |";
                rule += rules.at(static_cast<std::size_t>(cell.number)) + "|";
            }
            lines.push_back(line);
            if (lines.size() == 1) {
                lines.push_back(rule);
            }
        }
        return joined(lines, "\n");
    }

    std::string of_line(const Inlines& text) {
        const Inlines runs = joined_runs(text);
        const auto letters_of = [&](std::size_t n) {
            return n < runs.size() && runs[n].picture.empty() ? characters(runs[n].text) : std::u32string{line_edge};
        };
        std::string line;
        for (std::size_t n = 0; n < runs.size(); ++n) {
            if (!runs[n].picture.empty()) {
                line += of_picture(runs[n]);
            } else if (runs[n].link.empty()) {
                line += marked_words(runs[n], letters_of(n - 1).back(), letters_of(n + 1).front());
            } else {
                if (line.ends_with('!')) { // or the link would be a picture
                    line.insert(line.size() - 1, "\\");
                }
                line += "[" + marked_words(runs[n], line_edge, line_edge) + "](" + link_target(runs[n].link) + ")";
            }
        }
        return std::string(trimmed(line));
    }

    std::string of_picture(const Inline& run) {
        std::string options = run.options;
        if (run.embedded && run.embedded->size.height >= 1) {
            options = std::to_string(std::lround(run.embedded->size.height / run.embedded->part.height)) + "mm";
        }
        return "![" + escaped_words(characters(run.text), U"[]") + "](" +
               link_target(run.embedded ? file_of(*run.embedded) : run.picture) +
               (options.empty() ? "" : " \"" + escaped_words(characters(options), U"\"") + "\"") + ")";
    }

    const std::string& file_of(const EmbeddedPicture& picture) {
        const auto [named, is_new] = files_.try_emplace(picture.name);
        if (is_new) {
            named->second = name_picture_(replaced(extension_of(to_path(picture.name)), ".jfif", ".jpg"));
            copy_.pictures[named->second] = picture.bytes;
        }
        return named->second;
    }

    std::function<std::string(const std::string&)> name_picture_;
    std::map<std::string, std::string> files_;
    MarkdownCopy copy_;
};

} // namespace

MarkdownCopy markdown_of(const std::vector<Block>& blocks,
                         const std::function<std::string(const std::string& ending)>& name_picture) {
    return MarkdownWriter(name_picture).copy_of(blocks);
}

} // namespace pb
