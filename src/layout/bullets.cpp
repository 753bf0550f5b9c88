#include "layout/markup.h"

namespace pb {
namespace {

/// Of a line such as "- Draw" or "2. Draw": how many bytes its marker has, or 0.
std::size_t marker_length(std::string_view line) {
    constexpr std::size_t most_digits = 2;
    const std::string_view marker = line.substr(0, line.find(' '));
    const std::size_t digits = marker.find_first_not_of("0123456789");
    const bool is_number = digits > 0 && digits <= most_digits && is_one_of(marker.substr(digits), ". )");
    return marker.size() < line.size() && (is_number || is_one_of(marker, "- * • –")) ? marker.size() : 0;
}

/// A marker and its space may have been read as separate spans, as a star is.
Spans with_likes_joined(Spans spans) {
    Spans joined_up;
    for (Span& span : spans) {
        const auto manner = [](const Span& one) { return std::tie(one.bold, one.italic, one.style, one.link); };
        if (!span.icon && !joined_up.empty() && !joined_up.back().icon && manner(joined_up.back()) == manner(span)) {
            joined_up.back().text += span.text;
        } else if (span.icon || !span.text.empty()) {
            joined_up.push_back(std::move(span));
        }
    }
    return joined_up;
}

} // namespace

Spans with_hanging_bullets(Spans spans, const Spans& bullet) {
    Spans marked;
    bool starts_line = true;
    for (Span& span : with_likes_joined(std::move(spans))) {
        const std::string text = std::exchange(span.text, {});
        if (span.icon) {
            marked.push_back(span);
            starts_line = false;
        }
        for (std::string_view rest = text; !rest.empty();) {
            std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
            rest.remove_prefix(line.size());
            if (const std::size_t marker = starts_line ? marker_length(line) : 0; marker > 0) {
                if (line.front() >= '0' && line.front() <= '9') {
                    marked.emplace_back(span).text = line.substr(0, marker);
                } else {
                    marked.insert(marked.end(), bullet.begin(), bullet.end());
                }
                marked.push_back({.text = "\u2004", .hangs = true}); // a third of an em, which no justifying stretches
                line.remove_prefix(marker + 1);
            }
            marked.emplace_back(span).text = line;
            starts_line = line.ends_with('\n');
        }
    }
    return marked;
}

} // namespace pb
