#include "input/outline.h"

#include "base/limits.h"
#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

using TypedRole = TypedParagraph::Role;

constexpr std::size_t longest_heading = 70; // characters

bool ends_sentence(std::string_view words) {
    words = trimmed(words);
    return !words.empty() && std::string_view(".!?:;,").find(words.back()) != std::string_view::npos;
}

void drop_bytes(Inlines& text, std::size_t count) {
    for (Inline& run : text) {
        const std::size_t here = std::min(count, run.text.size());
        run.text.erase(0, here);
        run.offset += here;
        count -= here;
    }
    std::erase_if(text, [](const Inline& run) { return run.text.empty(); });
}

/// "• Text" or "12. Text".
void read_typed_marker(TypedParagraph& paragraph, const std::string& words) {
    constexpr std::size_t most_digits = 2; // or it is a year
    const std::size_t gap = words.find_first_of(" \t");
    const std::size_t start = words.find_first_not_of(" \t", gap);
    if (start == std::string::npos || gap == 0) {
        return;
    }
    const std::string marker = words.substr(0, gap);
    const bool numbered =
        gap > 1 && gap <= most_digits + 1 && marker.find_first_not_of("0123456789") == gap - 1 && marker.ends_with('.');
    if (numbered || is_one_of(marker, "• · ▪ - *")) {
        paragraph.role = TypedRole::item;
        paragraph.number = numbered ? parse_count(marker.substr(0, gap - 1)).value_or(1) : -1;
        drop_bytes(paragraph.text, start);
    }
}

/// How many lines to write on a paragraph of only dots or underscores stands for.
std::size_t dotted_lines(const std::string& words) {
    constexpr std::size_t fewest_dots = 10;
    constexpr std::size_t dots_in_a_line = 150;
    constexpr std::size_t most = 50;
    const std::string dots = replaced(replaced(words, "…", "..."), "_", "..");
    if (dots.size() < fewest_dots || dots.find_first_not_of(". \n\t") != std::string::npos) {
        return 0;
    }
    return std::clamp<std::size_t>((dots.size() + dots_in_a_line / 2) / dots_in_a_line, 1, most);
}

/// As in Markdown, but Word will have curled its quotation marks.
void read_typed_figure(TypedParagraph& paragraph, std::string words) {
    const std::size_t name = words.rfind("](");
    std::string target = words.substr(name);
    for (const char* quote : {"„", "“", "”", "«\u00A0", "\u00A0»", "«", "»"}) {
        target = replaced(std::move(target), quote, "\"");
    }
    Problems ignored;
    const std::vector<Block> read = read_markdown(make_source({}, words.erase(name) + target), ignored);
    if (read.size() == 1 && read.front().text.size() == 1 && !read.front().text.front().picture.empty()) {
        const std::size_t offset = paragraph.text.front().offset;
        paragraph = {TypedRole::picture, read.front().text};
        paragraph.text.front().offset = offset;
    }
}

void read_typed_marks(TypedParagraph& paragraph) {
    const std::string words = words_in(paragraph.text);
    if (paragraph.role != TypedRole::body || words.empty()) {
        return;
    }
    if (const std::size_t lines = dotted_lines(words); lines > 0) {
        paragraph = {TypedRole::body,
                     {{.text = "{answer " + std::to_string(lines) + "}", .offset = paragraph.text.front().offset}}};
    } else if (words.starts_with("![") && words.find("](") != std::string::npos) {
        read_typed_figure(paragraph, words);
    } else {
        read_typed_marker(paragraph, words);
    }
}

bool may_be_heading(const TypedParagraph& paragraph) {
    const std::string words = words_in(paragraph.text);
    const bool is_command = words.starts_with('{') && words.find('.') > words.find('}'); // unlike {game.title}
    return paragraph.role == TypedRole::body && paragraph.stands_out && !is_command && !ends_sentence(words) &&
           character_count(words) <= longest_heading && words.find_first_of("\n_") == std::string::npos &&
           words.find("…") == std::string::npos && words.find("☐") == std::string::npos;
}

void find_headings(TypedParagraphs& all) {
    if (std::ranges::count(all, TypedRole::heading, &TypedParagraph::role) > 0) {
        return;
    }
    for (std::size_t n = 0; n + 1 < all.size(); ++n) {
        const bool heads_text = !may_be_heading(all[n + 1]);
        if (!may_be_heading(all[n])) {
            continue;
        }
        if (n == 0) {
            all[n].role = TypedRole::title;
        } else if (heads_text) {
            all[n].role = TypedRole::heading;
            all[n].level = 1;
        } else if (n == 1 && all.front().role == TypedRole::title) {
            all[n].role = TypedRole::subtitle;
        }
    }
}

/// The title is level 1 and comes first. Without a paragraph in that style, a lone top heading at the start is it.
void rank_headings(TypedParagraphs& all) {
    const auto is_top = [](const TypedParagraph& one) { return one.role == TypedRole::heading && one.level == 1; };
    const auto first =
        std::ranges::find_if(all, [](const TypedParagraph& one) { return one.role != TypedRole::picture; });
    if (first == all.end()) {
        return;
    }
    const bool heading_is_title = is_top(*first) && std::ranges::count_if(all, is_top) == 1;
    if (first->role == TypedRole::title || heading_is_title) {
        const bool subtitled = first + 1 != all.end() && (first + 1)->role == TypedRole::subtitle;
        std::rotate(all.begin(), first, first + (subtitled ? 2 : 1));
    }
    for (TypedParagraph& paragraph : all) {
        paragraph.level += paragraph.role == TypedRole::heading && !heading_is_title ? 1 : 0;
    }
}

/// A caption belongs to the picture above it, or else to the one below. An italic paragraph under a picture is one.
void attach_captions(TypedParagraphs& all) {
    const auto lacks_caption = [&](std::size_t n) {
        return n < all.size() && all[n].role == TypedRole::picture && all[n].text.front().text.empty();
    };
    for (std::size_t n = 0; n < all.size(); ++n) {
        if (n > 0 && lacks_caption(n - 1) && all[n].role == TypedRole::body &&
            std::ranges::all_of(all[n].text, &Inline::italic)) {
            all[n].role = TypedRole::caption;
        }
        const std::size_t picture = n > 0 && lacks_caption(n - 1) ? n - 1 : n + 1;
        if (all[n].role == TypedRole::caption && lacks_caption(picture)) {
            all[picture].text.front().text = words_in(all[n].text);
            all[n].text.clear();
        }
    }
    std::erase_if(all, [](const TypedParagraph& one) { return one.role == TypedRole::caption && one.text.empty(); });
}

bool goes_on(const Block& list, const TypedParagraph& item) {
    return list.kind == Block::Kind::list &&
           item.number == (list.number < 0 ? -1 : list.number + static_cast<int>(list.children.size()));
}

void add_item(std::vector<Block>& blocks, TypedParagraph item) {
    std::vector<Block>* within = &blocks;
    for (int level = 0; level < item.level && !within->empty() && within->back().kind == Block::Kind::list; ++level) {
        within = &within->back().children.back().children;
    }
    if (within->empty() || !goes_on(within->back(), item)) {
        within->push_back({Block::Kind::list, item.number});
    }
    within->back().children.push_back({.kind = Block::Kind::item,
                                       .children = {{Block::Kind::paragraph, 0, std::move(item.text)}},
                                       .marker = std::move(item.marker)});
}

void add_paragraph(std::vector<Block>& blocks, TypedParagraph paragraph, bool after_quote) {
    const TypedRole role = paragraph.role;
    for (Inline& run : paragraph.text) {
        run.italic = run.italic || role == TypedRole::subtitle || role == TypedRole::caption;
    }
    if (role == TypedRole::block) {
        blocks.push_back(std::move(paragraph.block));
    } else if (role == TypedRole::item) {
        add_item(blocks, std::move(paragraph));
    } else if (role == TypedRole::title || role == TypedRole::heading) {
        blocks.push_back({Block::Kind::heading, std::max(1, paragraph.level), std::move(paragraph.text)});
    } else if (role == TypedRole::quote) {
        (after_quote ? blocks.back() : blocks.emplace_back(Block{Block::Kind::quote}))
            .children.push_back({Block::Kind::paragraph, 0, std::move(paragraph.text)});
    } else {
        blocks.push_back({Block::Kind::paragraph, 0, std::move(paragraph.text)});
    }
}

bool has_markdown_marks(std::string_view text) {
    const auto has = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    return text.starts_with('#') ||
           std::ranges::any_of(std::array{"\n# ", "\n##", "\n> ", "**", "-|", "- |", "](http", "===\n"}, has);
}

/// A line that an editor has wrapped is nearly full, and stops within a sentence.
bool is_wrapped(std::string_view line, std::string_view next) {
    constexpr std::size_t shortest = 55; // characters
    constexpr std::size_t longest = 120;
    const std::size_t length = character_count(line);
    const std::string start = utf8(characters(next.substr(0, next.find(' '))).front());
    const bool in_lower_case = upper_case(start) != start;
    const bool is_word = in_lower_case || lower_case(start) != start;
    return length >= shortest && length <= longest && (in_lower_case || (is_word && !ends_sentence(line)));
}

} // namespace

std::string words_in(const Inlines& text) {
    std::string words;
    for (const Inline& run : text) {
        words += run.text;
    }
    return words;
}

std::vector<Block> blocks_of(TypedParagraphs paragraphs) {
    std::ranges::for_each(paragraphs, read_typed_marks);
    attach_captions(paragraphs);
    std::vector<Block> blocks;
    bool after_quote = false;
    for (TypedParagraph& paragraph : paragraphs) {
        const bool is_quote = paragraph.role == TypedRole::quote;
        add_paragraph(blocks, std::move(paragraph), after_quote);
        after_quote = is_quote;
    }
    return blocks;
}

std::vector<Block> outline_of(TypedParagraphs paragraphs) {
    std::ranges::for_each(paragraphs, read_typed_marks);
    find_headings(paragraphs);
    attach_captions(paragraphs);
    rank_headings(paragraphs);
    return blocks_of(std::move(paragraphs));
}

std::vector<Block> read_plain_text(const Source& source, Problems& problems) {
    if (has_markdown_marks(source->text)) {
        return read_markdown(source, problems);
    }
    TypedParagraphs paragraphs;
    std::string_view previous;
    for (int number = 1; number <= std::ssize(source->line_starts); ++number) {
        const std::string_view line = trimmed(source->line(number));
        const std::string words = replaced(std::string(line), "\t", " ");
        if (!line.empty() && is_wrapped(previous, line)) {
            paragraphs.back().text.front().text += " " + words;
        } else if (!line.empty()) {
            const auto offset = static_cast<std::size_t>(line.data() - source->text.data());
            paragraphs.push_back({.text = {{.text = words, .offset = offset}}, .stands_out = true});
        }
        if (paragraphs.size() > limits::sheet_cells) {
            problems.error("limit", {source, number},
                           say("this file passes the limit of a million paragraphs, cells and runs of text"),
                           say("split it, or make it smaller"));
            return {};
        }
        previous = line;
    }
    return outline_of(std::move(paragraphs));
}

} // namespace pb
