#include "input/markdown.h"

#include "base/address.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "base/strings.h"
#include "input/markdown_comments.h"

#include <md4c-html.h>

#include <algorithm>
#include <utility>

namespace pb {
namespace {

constexpr unsigned markdown_dialect =
    MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;

/// Stands in for each star of a formula, which multiplies and is no emphasis.
constexpr char hidden_star = '\x02';

std::string with_formulas_guarded(std::string text) {
    for (const std::string_view opening : {"{=", "{if ="}) {
        for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            for (const std::size_t end = std::min(text.find_first_of("}\n", at), text.size()); at < end; ++at) {
                text[at] = text[at] == '*' && text[at - 1] != '\\' ? hidden_star : text[at];
            }
        }
    }
    return text;
}

/// Only md4c's writer of HTML has the table of entities. One that is not known stays as it was typed.
std::string entity_text(std::string_view entity) {
    std::string html;
    md_html(
        entity.data(), static_cast<MD_SIZE>(entity.size()),
        [](const MD_CHAR* text, MD_SIZE size, void* into) { static_cast<std::string*>(into)->append(text, size); },
        &html, 0, 0);
    html.erase(std::min(html.rfind("</p>"), html.size()));
    html.erase(0, html.find('>') + 1);
    std::ranges::replace_if(
        html, [](unsigned char byte) { return byte < ' '; }, ' ');
    for (const auto& [escape, character] : {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}}) {
        html = replaced(std::move(html), escape, character);
    }
    return html;
}

std::string text_of(const MD_ATTRIBUTE& attribute) {
    std::string text;
    for (std::size_t n = 0; attribute.size > 0 && attribute.substr_offsets[n] < attribute.size; ++n) {
        const std::string_view part(attribute.text + attribute.substr_offsets[n],
                                    attribute.substr_offsets[n + 1] - attribute.substr_offsets[n]);
        text += attribute.substr_types[n] == MD_TEXT_ENTITY ? entity_text(part) : std::string(part);
    }
    return text;
}

std::string words_of(MD_TEXTTYPE type, std::string_view typed) {
    if (type == MD_TEXT_SOFTBR) {
        return " ";
    }
    if (type == MD_TEXT_ENTITY) {
        return entity_text(typed);
    }
    std::string words(typed);
    std::erase(words, hidden_byte);
    std::ranges::replace(words, hidden_star, '*');
    if (type == MD_TEXT_NORMAL) { // a table's cell has no other way to break a line
        for (const std::string_view tag : {"<br>", "<br/>", "<br />"}) {
            words = replaced(std::move(words), tag, "\n");
        }
    }
    return words;
}

int number_of_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_H) {
        return static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    }
    if (type == MD_BLOCK_OL) {
        return static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    }
    if (type == MD_BLOCK_UL) {
        return -1;
    }
    if (type != MD_BLOCK_TH && type != MD_BLOCK_TD) {
        return 0;
    }
    const MD_ALIGN align = static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align;
    if (align == MD_ALIGN_CENTER) {
        return 1;
    }
    return align == MD_ALIGN_RIGHT ? 2 : 0;
}

std::string marker_of_block(MD_BLOCKTYPE type, const void* detail) {
    const auto* item = type == MD_BLOCK_LI ? static_cast<const MD_BLOCK_LI_DETAIL*>(detail) : nullptr;
    if (item == nullptr || item->is_task == 0) {
        return "";
    }
    return item->task_mark == ' ' ? "☐" : "☒";
}

class Reader {
public:
    /// `text` is the source's, with the same offsets.
    Reader(Source source, std::string_view text, Problems& problems)
        : source_(std::move(source)), text_(text), problems_(&problems) {
        open_.emplace_back();
    }

    void enter(MD_BLOCKTYPE type, void* detail) {
        using enum Block::Kind;
        static const std::map<MD_BLOCKTYPE, Block::Kind> kinds{
            {MD_BLOCK_P, paragraph}, {MD_BLOCK_H, heading},   {MD_BLOCK_UL, list},     {MD_BLOCK_OL, list},
            {MD_BLOCK_LI, item},     {MD_BLOCK_QUOTE, quote}, {MD_BLOCK_TABLE, table}, {MD_BLOCK_TR, row},
            {MD_BLOCK_TH, cell},     {MD_BLOCK_TD, cell},     {MD_BLOCK_HR, rule},     {MD_BLOCK_CODE, code}};
        counted_.push_back(kinds.contains(type));
        if (counted_.back()) {
            wrap_loose_text();
            open_.push_back(
                {kinds.at(type), number_of_block(type, detail), {}, {}, source_, marker_of_block(type, detail)});
            ++parts_;
        }
    }

    [[nodiscard]] bool too_deep() const {
        const auto nests = [](const Block& block) {
            return block.kind == Block::Kind::list || block.kind == Block::Kind::quote;
        };
        return open_.size() > limits::nesting && std::ranges::count_if(open_, nests) > limits::nesting;
    }
    /// What tells md4c to go on, or to stop.
    [[nodiscard]] int verdict() const { return parts_ > limits::sheet_cells || too_deep() ? -1 : 0; }

    void leave() {
        if (counted_.back()) {
            wrap_loose_text();
            Block done = std::move(open_.back());
            open_.pop_back();
            if (done.kind == Block::Kind::row) {
                warn_of_surplus_cells();
            } else if (done.kind == Block::Kind::item && done.marker.empty()) {
                done.marker = own_number_of(done, open_.back());
            }
            open_.back().children.push_back(std::move(done));
        }
        counted_.pop_back();
    }

    void span(MD_SPANTYPE type, void* detail, bool entering) {
        const int step = entering ? 1 : -1;
        bold_ += type == MD_SPAN_STRONG ? step : 0;
        italic_ += type == MD_SPAN_EM ? step : 0;
        code_ += type == MD_SPAN_CODE ? step : 0;
        pictures_ += type == MD_SPAN_IMG ? step : 0;
        if (type == MD_SPAN_A) {
            link_ = entering ? text_of(static_cast<MD_SPAN_A_DETAIL*>(detail)->href) : "";
        } else if (type == MD_SPAN_IMG && entering && pictures_ == 1) {
            const auto* image = static_cast<MD_SPAN_IMG_DETAIL*>(detail);
            advance({image->src.text, image->src.size});
            ++parts_;
            open_.back().text.push_back({"", false, false, false, "",
                                         image->src.size > 0 ? without_uri_escapes(text_of(image->src)) : " ",
                                         text_of(image->title), offset_});
        }
    }

    void text(MD_TEXTTYPE type, std::string_view typed) {
        advance(typed);
        const std::string words = words_of(type, typed);
        Inlines& all = open_.back().text;
        const Inline next{words, bold_ > 0, italic_ > 0, code_ > 0 || type == MD_TEXT_CODE, link_, "", "", offset_};
        const auto style = [](const Inline& run) {
            return std::tie(run.bold, run.italic, run.code, run.link, run.picture);
        };
        if (!all.empty() && (pictures_ > 0 || style(all.back()) == style(next))) {
            all.back().text += words;
        } else {
            all.push_back(next);
            ++parts_;
        }
    }

    [[nodiscard]] std::size_t offset() const { return offset_; }
    std::vector<Block> take() { return std::move(open_.front().children); }

private:
    /// md4c gives no positions, but most of its text points into the source.
    void advance(std::string_view part) {
        const char* at = part.data();
        const std::string_view whole = text_;
        if (std::less_equal<>()(whole.data(), at) && std::less<>()(at, whole.data() + whole.size())) {
            offset_ = static_cast<std::size_t>(at - whole.data());
            read_to_ = offset_ + part.size();
        }
    }

    /// md4c counts on from a list's first number. In one that starts above 1 they may be years, which must stay as
    /// typed.
    [[nodiscard]] std::string own_number_of(const Block& item, const Block& list) const {
        if (list.number <= 1 || item.children.empty() || item.children.front().text.empty()) {
            return "";
        }
        std::string_view line = text_.substr(0, item.children.front().text.front().offset);
        line.remove_prefix(line.rfind('\n') + 1);
        line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
        const auto typed = parse_count(line.substr(0, line.find_first_of(".)")));
        const bool counts_on = !typed || *typed == list.number || *typed == list.number + std::ssize(list.children);
        return counts_on ? "" : std::to_string(*typed) + ".";
    }

    /// md4c passes over those beyond the heading's, so they are what the line holds after the last text read.
    void warn_of_surplus_cells() {
        const std::string_view rest = text_.substr(read_to_, text_.find('\n', read_to_) - read_to_);
        const std::size_t surplus = rest.find_first_not_of(std::string("| \t\r") + hidden_byte, rest.find('|'));
        if (surplus != std::string_view::npos) {
            problems_->warning("left-out", place_at(source_, read_to_ + surplus),
                               say("this row has more cells than the table's heading, and the rest are left out"),
                               say(R"(add a column to the heading; write a | within a cell as \|)"));
        }
    }

    /// The items of a tight list hold their text without a paragraph.
    void wrap_loose_text() {
        if (Block& block = open_.back(); block.kind == Block::Kind::item && !block.text.empty()) {
            block.children.push_back({Block::Kind::paragraph, 0, std::exchange(block.text, {}), {}, source_});
        }
    }

    Source source_;
    std::string_view text_;
    Problems* problems_;
    std::size_t parts_ = 0;
    std::vector<Block> open_;
    std::vector<bool> counted_;
    int bold_ = 0;
    int italic_ = 0;
    int code_ = 0;
    int pictures_ = 0;
    std::string link_;
    std::size_t offset_ = 0;
    std::size_t read_to_ = 0;
};

/// Blanks the settings that blog tools keep between two rules at the top of a file.
std::string without_front_matter(std::string text, const Source& source, Problems& problems) {
    const std::size_t second_line = text.find('\n') + 1;
    const std::size_t key_end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-", second_line);
    const std::size_t closer = text.find("\n---", second_line);
    if (trimmed(std::string_view(text).substr(0, second_line)) == "---" && closer != std::string::npos &&
        key_end > second_line && text[key_end] == ':') {
        problems.add({Severity::note, "left-out", place_at(source, 0),
                      say("the settings between the two rules at the top are left out"),
                      say("write the title as a line that starts with #")});
        std::fill_n(text.begin(), closer + std::string_view("\n---").size(), ' ');
    }
    return text;
}

} // namespace

std::vector<Block> read_markdown(const Source& source, Problems& problems) {
    MD_PARSER parser{};
    parser.flags = markdown_dialect;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* reader) {
        static_cast<Reader*>(reader)->enter(type, detail);
        return static_cast<Reader*>(reader)->verdict();
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void* reader) {
        static_cast<Reader*>(reader)->leave();
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* reader) {
        static_cast<Reader*>(reader)->span(type, detail, true);
        return static_cast<Reader*>(reader)->verdict();
    };
    parser.leave_span = [](MD_SPANTYPE type, void* detail, void* reader) {
        static_cast<Reader*>(reader)->span(type, detail, false);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* reader) {
        static_cast<Reader*>(reader)->text(type, {text, size});
        return static_cast<Reader*>(reader)->verdict();
    };
    const std::string text =
        with_formulas_guarded(without_comments(without_front_matter(source->text, source, problems), markdown_dialect));
    Reader reader(source, text, problems);
    if (md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &reader) != 0) {
        if (reader.verdict() == 0) {
            throw std::bad_alloc();
        }
        problems.error("limit", place_in(source, reader.offset()),
                       reader.too_deep()
                           ? say("lists and quotations are nested deeper than the limit of 64")
                           : say("this file passes the limit of a million paragraphs, cells and runs of text"),
                       reader.too_deep() ? say("flatten them") : say("split it, or make it smaller"));
        return {};
    }
    return reader.take();
}

Place place_in(const Source& source, std::size_t offset, std::string_view text) {
    const std::size_t found = source->text.find(text, offset);
    return place_at(source, found == std::string::npos ? offset : found);
}

} // namespace pb
