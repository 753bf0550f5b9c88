#include "picture/paragraph.h"

#include <glib.h>

namespace pb {
namespace {

/// More than a line can lose by the kerning at its ends.
constexpr int most_kerning = units_per_em / 2;

} // namespace

void Paragraph::break_lines(double size, double width) {
    size_ = size;
    drop_ = 0;
    lines_.clear();
    const std::u32string& all = text_.characters();
    for (std::size_t at = 0; at <= all.size(); ++at) {
        const std::size_t begin = at;
        const std::size_t stop = std::min(all.find('\n', at), all.size());
        const double hang = static_cast<double>(text_.hanging_room(begin, stop)) * (size / units_per_em);
        drop_ += begin > 0 ? style_->paragraph_spacing * size : 0;
        do {
            at = lines_.emplace_back(place_line(at, stop, at > begin ? hang : 0, width)).stretch.end;
        } while (at < stop);
    }
}

TextLine Paragraph::place_line(std::size_t begin, std::size_t stop, double indent, double width) {
    constexpr double endless = 1e15;
    constexpr double least_room = 3; // ems
    constexpr double share_above_baseline = 0.8;
    const double leading = size_ * style_->line_height;
    for (;; drop_ += leading) {
        const double top = height();
        Interval room = style_->room ? style_->room(top, top + leading) : Interval{0, width};
        const bool narrowed = room.to - room.from < width;
        room.from += indent;
        const double measure = room.to - room.from;
        measure_ = static_cast<std::int64_t>(
            style_->wrap ? std::clamp(measure / (size_ / units_per_em) + 2, 1.0, endless) : endless);
        TextLine line = next_line(begin, stop);
        if (narrowed &&
            (measure < least_room * size_ || static_cast<double>(line.width - 2) * (size_ / units_per_em) > measure)) {
            continue;
        }
        const double taller = (text_.largest_scale(begin, line.stretch.end) - 1) * leading;
        line.room = room;
        line.drop = drop_ + taller * share_above_baseline;
        drop_ += taller;
        return line;
    }
}

double Paragraph::height() const { return size_ * style_->line_height * static_cast<double>(lines_.size()) + drop_; }

void Paragraph::allow_breaks_within_words() { breaks_ = breaks_also_within_words(text_.characters()); }

TextLine Paragraph::line_of(std::size_t begin, std::size_t end, bool ends_paragraph) const {
    const Stretch stretch{begin, end, !ends_paragraph && breaks_[end].hyphen};
    TextLine line{stretch, end, text_.glyphs(stretch), 0, ends_paragraph};
    for (const ShapedGlyph& glyph : line.glyphs) {
        line.width += glyph.advance;
    }
    return line;
}

/// A space at the end need not fit.
std::optional<TextLine> Paragraph::line_within(std::size_t begin, std::size_t end, bool ends_paragraph) const {
    const bool spaced = end > begin && g_unichar_isspace(text_.characters()[end - 1]) != FALSE;
    const std::int64_t space = spaced ? text_.room(end - 1, end) : 0;
    if (text_.room(begin, end) - space > measure_ + most_kerning) {
        return std::nullopt;
    }
    TextLine line = line_of(begin, end, ends_paragraph);
    const std::int64_t unkerned_space = spaced && !line.glyphs.empty() ? line.glyphs.back().advance : 0;
    if (line.width - std::min(space, unkerned_space) > measure_) {
        return std::nullopt;
    }
    return line;
}

TextLine Paragraph::next_line(std::size_t begin, std::size_t stop) {
    const auto finished = [&](TextLine line) {
        const bool at_space = !line.ends_paragraph && !line.glyphs.empty() &&
                              line.glyphs.back().character + 1 == line.stretch.end &&
                              g_unichar_isspace(text_.characters()[line.stretch.end - 1]) != FALSE;
        if (at_space) {
            line.width -= line.glyphs.back().advance;
            line.glyphs.pop_back();
            line.text_end = line.stretch.end - 1;
        }
        line.width -= line.glyphs.empty() ? 0 : text_.letter_spacing();
        return line;
    };
    if (auto rest = line_within(begin, stop, true)) {
        return finished(std::move(*rest));
    }
    if (breaks_.empty()) {
        breaks_ = breaks_of(text_.characters());
    }
    std::size_t reach = begin;
    while (reach + 1 < stop && text_.room(begin, reach) <= measure_ + most_kerning) {
        ++reach;
    }
    for (const Break::Kind kind : {Break::Kind::allowed, Break::Kind::last_resort}) {
        for (std::size_t end = reach; end > begin; --end) {
            if (auto line = breaks_[end].kind == kind ? line_within(begin, end, false) : std::nullopt) {
                return finished(std::move(*line));
            }
        }
    }
    std::size_t end = begin + 1;
    while (end < stop && breaks_[end].kind == Break::Kind::never) {
        ++end;
    }
    return finished(line_of(begin, end, end == stop));
}

double Paragraph::widest_line() const {
    double widest = 0;
    for (const TextLine& line : lines_) {
        widest = std::max(widest, line.room.from + static_cast<double>(line.width) * (size_ / units_per_em));
    }
    return widest;
}

bool Paragraph::fits(Size box) const {
    constexpr double slack = 0.01;
    const double letters = size_ * (1 + style_->line_height * static_cast<double>(lines_.size() - 1)) + drop_;
    return letters <= box.height + slack && widest_line() <= box.width + slack;
}

} // namespace pb
