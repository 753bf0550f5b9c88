#include "output/pdf/operators.h"

#include <array>
#include <utility>

namespace pb {

void PdfOperators::number(double value, int digits) {
    constexpr std::array<double, 11> powers{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10};
    auto places = static_cast<std::size_t>(std::min(digits, 10));
    const double scaled = std::clamp(value, -1e8, 1e8) * powers[places];
    auto whole = std::isnan(scaled) ? 0 : std::llrint(std::abs(scaled));
    for (; places > 0 && whole % 10 == 0; --places) {
        whole /= 10;
    }
    std::array<char, 24> buffer{};
    char* const end = buffer.data() + buffer.size();
    char* first = end; // it is written backwards
    *--first = ' ';
    const bool negative = value < 0 && whole != 0;
    for (std::size_t n = 1; n <= places || whole > 0 || n == 1; ++n, whole /= 10) {
        *--first = static_cast<char>('0' + whole % 10);
        if (n == places) {
            *--first = '.';
        }
    }
    if (negative) {
        *--first = '-';
    }
    text_.append(first, static_cast<std::size_t>(end - first));
}

void PdfOperators::path(const Path& outline) {
    const Point* at = outline.points.data();
    for (const Path::Verb verb : outline.verbs) {
        constexpr std::array points_of_verb{1, 1, 3, 0};
        for (int n = points_of_verb[static_cast<std::size_t>(verb)]; n > 0; --n, ++at) {
            number(at->x, state_.digits);
            number(at->y, state_.digits);
        }
        text_ += "mlch"[static_cast<int>(verb)];
        text_ += '\n';
    }
}

void PdfOperators::save() {
    saved_.push_back(state_);
    text_ += "q ";
}

void PdfOperators::restore() {
    text_ += "Q\n";
    state_ = std::move(saved_.back());
    saved_.pop_back();
}

void PdfOperators::transform(const Transform& map) {
    const int digits = 4 + std::max(0, static_cast<int>(std::ceil(-std::log10(map.magnification()))));
    for (const double value : {map.xx, map.yx, map.xy, map.yy}) {
        number(value, digits + 2);
    }
    number(map.dx, state_.digits + 1);
    number(map.dy, state_.digits + 1);
    text_ += "cm\n";
    state_.to_page = state_.to_page * map;
    set_precision(state_.precision / map.magnification());
}

void PdfOperators::clip(const Path& outline) {
    path(outline);
    text_ += outline.empty() ? "0 0 0 0 re W n\n" : "W n\n";
}

void PdfOperators::set_precision(double precision) {
    state_.precision = precision;
    state_.digits = std::clamp(static_cast<int>(std::ceil(-std::log10(precision) - 1e-9)), 0, 8);
}

void PdfOperators::use_alpha(double alpha) {
    if (const int wanted = static_cast<int>(std::lround(alpha * 1000)); std::exchange(state_.alpha, wanted) != wanted) {
        alphas_.insert(wanted);
        text_ += "/A" + std::to_string(wanted) + " gs\n";
    }
}

Colour PdfOperators::as_printed(Colour value, bool fine) const {
    return separator_ != nullptr ? separator_->separated(value, fine) : value;
}

void PdfOperators::colour(Colour value, bool of_strokes) {
    if (value.inks == spot_ink) {
        has_die_line_ = true;
        text_ += of_strokes ? "/Over gs /Die CS 1 SCN\n" : "/Over gs /Die cs 1 scn\n";
    } else if (separator_ != nullptr) {
        std::ranges::for_each(value.inks, [&](double ink) { number(ink / full_ink, 3); });
        text_ += of_strokes ? "K\n" : "k\n";
    } else {
        for (const double part : {value.red, value.green, value.blue}) {
            number(part, 4);
        }
        text_ += of_strokes ? "RG\n" : "rg\n";
    }
}

void PdfOperators::use_fill(Colour given) {
    const Colour fill = as_printed(given, in_text_);
    if (std::exchange(state_.fill, fill) != fill) {
        colour(fill, false);
    }
}

void PdfOperators::use_stroke(Stroke pen) {
    constexpr double widest_fine_line = 1;
    pen.colour = as_printed(pen.colour,
                            in_text_ || pen.width * state_.to_page.magnification() * mm_per_point <= widest_fine_line);
    const std::optional<Stroke> last = std::exchange(state_.stroke, pen);
    if (!last || last->colour != pen.colour) {
        colour(pen.colour, true);
    }
    if (!last || last->width != pen.width) {
        number(pen.width, state_.digits + 1);
        text_ += "w ";
    }
    if (!last || last->cap != pen.cap || last->corners() != pen.corners() ||
        (pen.corners() == Join::mitre && last->mitre_limit != pen.mitre_limit)) {
        text_ +=
            std::to_string(static_cast<int>(pen.cap)) + " J " + std::to_string(static_cast<int>(pen.corners())) + " j ";
        if (pen.corners() == Join::mitre) {
            number(std::max(pen.mitre_limit, 1.0), 2);
            text_ += "M ";
        }
    }
    if (!last || last->dash != pen.dash || last->dash_offset != pen.dash_offset) {
        text_ += '[';
        std::ranges::for_each(pen.dash,
                              [&](double length) { number(std::max(length, state_.precision), state_.digits + 1); });
        text_ += "] ";
        number(pen.dash_offset, state_.digits + 1);
        text_ += "d\n";
    }
}

void PdfOperators::paint(const Path& outline, const std::optional<Colour>& fill, const std::optional<Stroke>& pen,
                         bool even_odd) {
    const bool at_once = fill && pen && fill->alpha == 1 && pen->colour.alpha == 1;
    if (pen && !outline.empty()) {
        use_stroke(*pen);
    }
    if (fill && fill->alpha > 0 && !outline.empty()) {
        use_fill(*fill);
        use_alpha(fill->alpha);
        path(outline);
        text_.append(at_once ? "B" : "f").append(even_odd ? "*\n" : "\n");
    }
    if (pen && !at_once && pen->colour.alpha > 0 && !outline.empty()) {
        use_alpha(pen->colour.alpha);
        path(outline);
        text_ += "S\n";
    }
}

void PdfOperators::paint_letters(const Path& letters, const std::optional<Colour>& fill,
                                 const std::optional<Stroke>& pen) {
    in_text_ = true;
    paint(letters, fill, pen, false);
    in_text_ = false;
}

void PdfOperators::show_text(const GlyphRun& run, const FontFile& file, const std::string& font_name) {
    in_text_ = true;
    use_fill(run.colour);
    use_alpha(run.colour.alpha);
    if (run.emboldened) {
        use_stroke(thickening_of(run));
        text_ += "2 Tr ";
    }
    in_text_ = false;
    text_.append("BT").append(font_name).append(" ");
    number(run.size, state_.digits + 3);
    text_ += "Tf ";
    show_glyphs(run, file);
    text_ += run.emboldened ? "ET 0 Tr\n" : "ET\n";
}

void PdfOperators::show_glyphs(const GlyphRun& run, const FontFile& file) {
    Point pen;
    for (const Glyph& glyph : run.glyphs) {
        const bool first = &glyph == run.glyphs.data();
        if (first || glyph.at.y != pen.y) {
            text_.append(first ? "" : ")]TJ ").append(run.slanted ? "1 0 .2 -1 " : "1 0 0 -1 ");
            number(glyph.at.x, state_.digits);
            number(glyph.at.y, state_.digits);
            text_ += "Tm[(";
            pen = glyph.at;
        } else if (const double back = std::round((pen.x - glyph.at.x) * 1000 / run.size); std::abs(back) > 1) {
            text_.append(")").append(std::to_string(static_cast<long>(back))).append("(");
            pen.x -= back * run.size / 1000;
        }
        for (const char half : {static_cast<char>(glyph.id >> 8U), static_cast<char>(glyph.id & 255U)}) {
            if (half == '(' || half == ')' || half == '\\' || half == '\r') {
                text_ += '\\';
            }
            text_ += half == '\r' ? 'r' : half;
        }
        pen.x += file.advance(glyph.id) * run.size / 1000;
    }
    text_ += run.glyphs.empty() ? "" : ")]TJ ";
}

} // namespace pb
