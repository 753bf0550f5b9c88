#include "edit/text_file.h"

#include "base/system.h"
#include "edit/change.h"
#include "input/recode.h"

namespace pb {
namespace {

bool is_inside_character(std::string_view text, std::size_t at) {
    return at < text.size() && !starts_character(text[at]);
}

/// Without the start and the end that the old text has too.
Splice narrowed(std::string_view text, const Splice& splice) {
    const std::string_view before = text.substr(splice.span.begin, splice.span.end - splice.span.begin);
    const std::string_view after = splice.text;
    auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (start > 0 && is_inside_character(before, start)) {
        --start;
    }
    std::size_t end = 0;
    while (start + end < std::min(before.size(), after.size()) &&
           before[before.size() - end - 1] == after[after.size() - end - 1]) {
        ++end;
    }
    while (is_inside_character(before, before.size() - end)) {
        --end;
    }
    return {{splice.span.begin + start, splice.span.end - end},
            std::string(after.substr(start, after.size() - start - end))};
}

/// Whether reading the bytes, with no encoding stated, gives that text.
bool reads_unaided_as(std::string_view bytes, const std::string& text) {
    const auto decoded = decode_text(bytes);
    return decoded && decoded->text == text;
}

} // namespace

TextFile::TextFile(const SourceFile& source, std::string bytes) : bytes_(std::move(bytes)) {
    auto decoded = decode_text(bytes_, source.encoding);
    if (!decoded || decoded->text != source.text) {
        throw EditRefusal{say("the file has changed meanwhile"), true};
    }
    source_ = traced_source(source.path, bytes_, std::move(*decoded));
}

std::string TextFile::name() const { return to_text(source_->path.filename()); }

EditRefusal TextFile::too_unusual() const {
    return {say("{0} is written in a way that this change cannot follow; make it in the file itself", name())};
}

std::string TextFile::line_end() const {
    const std::size_t first = text().find('\n');
    if (first == std::string::npos) {
        return "\n";
    }
    const std::size_t begin = source_->bytes.in_file(first);
    const std::string written = bytes_.substr(begin, source_->bytes.in_file(first + 1) - begin);
    return recoded(written, source_->encoding, "UTF-8").value_or("\n");
}

void TextFile::splice(Splices splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    const std::string& encoding = source_->encoding;
    const ByteMap& map = source_->bytes;
    const std::string own_line_end = line_end();
    const EditRefusal unwritable{say("these letters cannot be written in {0}; save the file as UTF-8", encoding)};
    std::string bytes = bytes_.substr(0, map.in_file(0));
    std::string meant;
    std::size_t copied = 0;
    for (const Splice& whole : splices) {
        const auto [span, words] = narrowed(text(), whole);
        const auto written = encoded(replaced(words, "\n", own_line_end), encoding);
        if (!written || span.begin < copied) {
            throw written ? too_unusual() : unwritable;
        }
        bytes.append(bytes_, map.in_file(copied), map.in_file(span.begin) - map.in_file(copied)).append(*written);
        meant.append(text(), copied, span.begin - copied).append(words);
        copied = span.end;
    }
    bytes.append(bytes_, map.in_file(copied));
    meant.append(text(), copied);

    auto decoded = decode_text(bytes, encoding);
    if (!decoded || (decoded->text != meant && decoded->text != composed(meant))) {
        throw too_unusual();
    }
    // New letters may tip the guess at a legacy encoding, and so spoil the old ones.
    if (encoding != "UTF-8" && reads_unaided_as(bytes_, text()) && !reads_unaided_as(bytes, decoded->text)) {
        throw EditRefusal(unwritable);
    }
    source_ = traced_source(source_->path, bytes, std::move(*decoded));
    bytes_ = std::move(bytes);
}

std::size_t line_start(std::string_view text, std::size_t at) { return text.substr(0, at).rfind('\n') + 1; }

std::size_t line_end(std::string_view text, std::size_t at) { return std::min(text.find('\n', at), text.size()); }

Splice without_lines(std::string_view text, TextSpan span) {
    const std::size_t begin = line_start(text, span.begin);
    const std::size_t end = line_end(text, span.end);
    if (end < text.size()) {
        return {{begin, end + 1}, ""};
    }
    return {{begin > 0 ? begin - 1 : 0, end}, ""};
}

Splices moved_between(std::string_view text, const std::vector<TextSpan>& slots, std::size_t from, std::size_t to) {
    std::vector<TextSpan> contents = slots;
    move_item(contents, from, to);
    Splices splices;
    for (std::size_t n = std::min(from, to); n <= std::max(from, to); ++n) {
        splices.push_back({slots[n], std::string(text.substr(contents[n].begin, contents[n].end - contents[n].begin))});
    }
    return splices;
}

} // namespace pb
