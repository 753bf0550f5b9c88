#include "input/markdown.h"

#include "base/limits.h"
#include "base/strings.h"

#include <md4c.h>

#include <charconv>
#include <utility>

namespace pb {
namespace {

std::string text_of(const MD_ATTRIBUTE& attribute) {
    return attribute.size > 0 ? std::string(attribute.text, attribute.size) : "";
}

/// An entity that is not known stays as it was typed.
std::string entity_text(std::string_view entity) {
    static const std::map<std::string_view, std::string_view> named{
        {"&amp;", "&"},       {"&lt;", "<"},       {"&gt;", ">"},    {"&quot;", "\""},
        {"&nbsp;", "\u00A0"}, {"&shy;", "\u00AD"}, {"&ndash;", "–"}, {"&mdash;", "—"},
        {"&copy;", "©"},      {"&times;", "×"},    {"&hellip;", "…"}};
    const bool hex = entity.starts_with("&#x") || entity.starts_with("&#X");
    unsigned code = 0;
    if (entity.starts_with("&#")) {
        std::from_chars(entity.data() + (hex ? 3 : 2), entity.data() + entity.size(), code, hex ? 16 : 10);
    }
    const bool printable = code >= ' ' && code < 0x110000 && (code < 0xD800 || code > 0xDFFF);
    return printable ? utf8(code) : std::string(named.contains(entity) ? named.at(entity) : entity);
}

class Reader {
public:
    explicit Reader(Source source) : source_(std::move(source)) { open_.emplace_back(); }

    int enter(MD_BLOCKTYPE type, void* detail) {
        using enum Block::Kind;
        static const std::map<MD_BLOCKTYPE, Block::Kind> kinds{
            {MD_BLOCK_P, paragraph}, {MD_BLOCK_H, heading},   {MD_BLOCK_UL, list},     {MD_BLOCK_OL, list},
            {MD_BLOCK_LI, item},     {MD_BLOCK_QUOTE, quote}, {MD_BLOCK_TABLE, table}, {MD_BLOCK_TR, row},
            {MD_BLOCK_TH, cell},     {MD_BLOCK_TD, cell},     {MD_BLOCK_HR, rule},     {MD_BLOCK_CODE, code}};
        counted_.push_back(kinds.contains(type));
        if (counted_.back()) {
            const MD_ALIGN align =
                kinds.at(type) == cell ? static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align : MD_ALIGN_LEFT;
            const unsigned number = type == MD_BLOCK_H ? static_cast<MD_BLOCK_H_DETAIL*>(detail)->level
                                    : type == MD_BLOCK_OL
                                        ? std::max(1U, static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start)
                                    : align == MD_ALIGN_CENTER ? 1
                                    : align == MD_ALIGN_RIGHT  ? 2
                                                               : 0;
            wrap_loose_text();
            open_.push_back({kinds.at(type), static_cast<int>(number), {}, {}, source_});
        }
        return open_.size() > limits::nesting ? -1 : 0;
    }

    void leave() {
        if (counted_.back()) {
            wrap_loose_text();
            Block done = std::move(open_.back());
            open_.pop_back();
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
            advance(image->src.text);
            open_.back().text.push_back({"", false, false, false, "", image->src.size > 0 ? text_of(image->src) : " ",
                                         text_of(image->title), offset_});
        }
    }

    void text(MD_TEXTTYPE type, std::string_view typed) {
        advance(typed.data());
        const std::string words = type == MD_TEXT_SOFTBR     ? " "
                                  : type == MD_TEXT_ENTITY   ? entity_text(typed)
                                  : type == MD_TEXT_NULLCHAR ? ""
                                                             : std::string(typed);
        Inlines& all = open_.back().text;
        const Inline next{words, bold_ > 0, italic_ > 0, code_ > 0 || type == MD_TEXT_CODE, link_, "", "", offset_};
        const auto style = [](const Inline& run) {
            return std::tie(run.bold, run.italic, run.code, run.link, run.picture);
        };
        if (!all.empty() && (pictures_ > 0 || style(all.back()) == style(next))) {
            all.back().text += words;
        } else {
            all.push_back(next);
        }
    }

    [[nodiscard]] std::size_t offset() const { return offset_; }
    std::vector<Block> take() { return std::move(open_.front().children); }

private:
    /// md4c gives no positions, but most of its text points into the source.
    void advance(const char* at) {
        const std::string& whole = source_->text;
        if (std::less_equal<>()(whole.data(), at) && std::less<>()(at, whole.data() + whole.size())) {
            offset_ = static_cast<std::size_t>(at - whole.data());
        }
    }

    /// The items of a tight list hold their text without a paragraph.
    void wrap_loose_text() {
        if (Block& block = open_.back(); block.kind == Block::Kind::item && !block.text.empty()) {
            block.children.push_back({Block::Kind::paragraph, 0, std::exchange(block.text, {}), {}, source_});
        }
    }

    Source source_;
    std::vector<Block> open_;
    std::vector<bool> counted_;
    int bold_ = 0;
    int italic_ = 0;
    int code_ = 0;
    int pictures_ = 0;
    std::string link_;
    std::size_t offset_ = 0;
};

} // namespace

std::vector<Block> read_markdown(const Source& source, Problems& problems) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* reader) {
        return static_cast<Reader*>(reader)->enter(type, detail);
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void* reader) {
        static_cast<Reader*>(reader)->leave();
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* reader) {
        static_cast<Reader*>(reader)->span(type, detail, true);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void* detail, void* reader) {
        static_cast<Reader*>(reader)->span(type, detail, false);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* reader) {
        static_cast<Reader*>(reader)->text(type, {text, size});
        return 0;
    };
    Reader reader(source);
    if (md_parse(source->text.data(), static_cast<MD_SIZE>(source->text.size()), &parser, &reader) != 0) {
        problems.error("limit", place_in(source, reader.offset()),
                       "lists and quotations are nested deeper than the limit of 64", "flatten them");
        return {};
    }
    return reader.take();
}

Place place_in(const Source& source, std::size_t offset, std::string_view text) {
    const std::size_t found = source->text.find(text, offset);
    return place_at(source, found == std::string::npos ? offset : found);
}

} // namespace pb
