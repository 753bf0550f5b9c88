#include "output/pdf/content.h"

#include "base/address.h"
#include "picture/tag.h"

#include <array>
#include <utility>

namespace pb {
namespace {

class Encoder {
public:
    Encoder(const FontFiles& fonts, Tagging tagging, const Separator* separator)
        : fonts_(&fonts), separator_(separator), tagging_(tagging) {}

    void add(const Group& group, const Rect& bounds) {
        const Transform& map = group.transform;
        if (!(map.magnification() > 1e-9)) {
            return;
        }
        const bool moves = map.xx != 1 || map.yx != 0 || map.xy != 0 || map.yy != 1 || map.dx != 0 || map.dy != 0;
        const bool apart = (group.repeated && bounds.area() > 0) || group.opacity < 1;
        if (!moves && !group.clip && !apart) {
            add(*group.picture);
            return;
        }
        const State outer = state_;
        end_stretch();
        text_ += "q ";
        if (moves) {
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
        if (group.clip) {
            path(*group.clip);
            text_ += group.clip->empty() ? "0 0 0 0 re W n\n" : "W n\n";
        }
        if (apart) {
            continue_stretch();
            show({group.opacity < 1 ? PdfForm::Kind::translucent : PdfForm::Kind::repeated,
                  group.picture,
                  {group.picture.get(), group.opacity < 1 ? "group" : ""}},
                 group.opacity);
        } else {
            add(*group.picture);
        }
        end_stretch();
        text_ += "Q\n";
        state_ = outer;
    }

    void set_precision(double precision) {
        state_.precision = precision;
        state_.digits = std::clamp(static_cast<int>(std::ceil(-std::log10(precision) - 1e-9)), 0, 8);
    }

    Content finish() {
        end_stretch();
        content_.packed = packed(text_, text_.size() > 60'000 ? 3 : 6); // long ones are paths, which gain little
        return std::move(content_);
    }

private:
    /// What the stream has set so far. A form inherits its user's, so nothing is taken for granted at first.
    struct State {
        std::optional<Colour> fill;
        std::optional<Stroke> stroke;
        int alpha = 1000;
        Transform to_page;
        double precision = 0;
        int digits = 0;
    };

    void add(const Picture& picture) {
        for (const Item& item : picture.items) {
            if (const auto* group = std::get_if<Group>(&item.content)) {
                group->tag&& tagging_ != Tagging::none ? add_tagged(*group, item.bounds) : add(*group, item.bounds);
            } else if (const auto* shape = std::get_if<Shape>(&item.content)) {
                continue_stretch();
                add(*shape, item);
            } else if (const auto* run = std::get_if<GlyphRun>(&item.content)) {
                in_text_ = true;
                tagging_ == Tagging::tagged ? add_tagged(*run, item) : add(*run, item);
                in_text_ = false;
            } else {
                continue_stretch();
                add(std::get<Image>(item.content));
            }
        }
    }

    /// One with no owner is decoration. None crosses a q or a Q.
    void begin_stretch(MarkedStretch stretch, const char* role = "/Span") {
        end_stretch();
        in_stretch_ = true;
        if (stretch.owner == nullptr) {
            text_ += "/Artifact BMC ";
            return;
        }
        text_.append(role).append("<</MCID ").append(std::to_string(content_.stretches.size())).append(">>BDC ");
        content_.stretches.push_back(std::move(stretch));
    }

    void continue_stretch() {
        if (tagging_ == Tagging::tagged && !in_stretch_) {
            begin_stretch({owner_});
        }
    }

    void end_stretch() {
        if (tagging_ == Tagging::tagged && std::exchange(in_stretch_, false)) {
            text_ += "EMC\n";
        }
    }

    void add_tagged(const Group& group, const Rect& bounds) {
        const Tag& tag = *group.tag;
        if (tagging_ != Tagging::tagged) {
            const Tagging outer = std::exchange(tagging_, tag.kind == Tag::Kind::map ? Tagging::mute : tagging_);
            add(group, bounds);
            tagging_ = outer;
            return;
        }
        if (!tag.is_picture() && tag.kind != Tag::Kind::repeat) {
            end_stretch();
            const Tag* outer = std::exchange(owner_, &tag);
            add(group, bounds);
            end_stretch();
            owner_ = outer;
            return;
        }
        if (tag.kind == Tag::Kind::icon) {
            begin_stretch({owner_, state_.to_page(bounds), "", tag.description}, "/Figure");
        } else {
            begin_stretch({tag.is_picture() ? &tag : nullptr, state_.to_page(bounds)}, "/Figure");
        }
        tagging_ = tag.kind == Tag::Kind::map ? Tagging::mute : Tagging::whole;
        add(group, bounds);
        tagging_ = Tagging::tagged;
        end_stretch();
    }

    /// Read aloud, lines are joined as they stand. So a line keeps its last space, and a hyphen is only decoration.
    void add_tagged(GlyphRun run, const Item& item) {
        std::optional<GlyphRun> hyphen;
        const FontFile& file = (*fonts_)[run.face];
        const bool ends_in_text = !run.text.empty() && !run.glyphs.empty();
        unsigned space = 0;
        if (ends_in_text && run.ending == Ending::hyphen && run.text.ends_with('-') && run.clusters.back().bytes == 1 &&
            run.clusters.back().glyphs == 1) {
            hyphen = run;
            hyphen->text = "-";
            hyphen->glyphs = {run.glyphs.back()};
            hyphen->clusters = {run.clusters.back()};
            run.text.pop_back();
            run.glyphs.pop_back();
            run.clusters.pop_back();
        } else if (ends_in_text && (run.ending == Ending::space || run.ending == Ending::paragraph) &&
                   hb_font_get_nominal_glyph(file.font(), ' ', &space) != 0) {
            const Glyph last = run.glyphs.back();
            run.text += ' ';
            run.glyphs.push_back({space, last.at + Point{file.advance(last.id) * run.size / 1000, 0}});
            run.clusters.push_back({1, 1});
        }
        const bool is_link = is_address(run.link);
        is_link ? begin_stretch({owner_, state_.to_page(item.bounds), run.link}, "/Link") : continue_stretch();
        add(run, item);
        if (hyphen) {
            begin_stretch({});
            add(*hyphen, item);
        }
        if (hyphen || is_link) {
            end_stretch();
        }
    }

    void number(double value, int digits) {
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

    void path(const Path& outline) {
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

    void use_alpha(double alpha) {
        if (const int wanted = static_cast<int>(std::lround(alpha * 1000));
            std::exchange(state_.alpha, wanted) != wanted) {
            content_.alphas.insert(wanted);
            text_ += "/A" + std::to_string(wanted) + " gs\n";
        }
    }

    [[nodiscard]] Colour as_printed(Colour value, bool fine) const {
        return separator_ != nullptr ? separator_->separated(value, fine) : value;
    }

    void colour(Colour value, bool of_strokes) {
        if (value.inks == spot_ink) {
            content_.has_die_line = true;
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

    void use_fill(Colour given) {
        const Colour fill = as_printed(given, in_text_);
        if (std::exchange(state_.fill, fill) != fill) {
            colour(fill, false);
        }
    }

    void use_stroke(Stroke pen) {
        constexpr double widest_fine_line = 1;
        pen.colour = as_printed(pen.colour, in_text_ || pen.width * state_.to_page.magnification() * mm_per_point <=
                                                            widest_fine_line);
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
            text_ += std::to_string(static_cast<int>(pen.cap)) + " J " +
                     std::to_string(static_cast<int>(pen.corners())) + " j ";
            if (pen.corners() == Join::mitre) {
                number(std::max(pen.mitre_limit, 1.0), 2);
                text_ += "M ";
            }
        }
        if (!last || last->dash != pen.dash || last->dash_offset != pen.dash_offset) {
            text_ += '[';
            std::ranges::for_each(
                pen.dash, [&](double length) { number(std::max(length, state_.precision), state_.digits + 1); });
            text_ += "] ";
            number(pen.dash_offset, state_.digits + 1);
            text_ += "d\n";
        }
    }

    void paint(const Path& outline, const std::optional<Colour>& fill, const std::optional<Stroke>& pen,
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

    void show(PdfForm form, double opacity = 1) {
        use_alpha(opacity);
        form.mute = tagging_ == Tagging::mute && form.kind != PdfForm::Kind::by_cairo;
        form.identity.second += form.mute ? " mute" : "";
        const auto [known, added] = form_numbers_.try_emplace(form.identity, content_.forms.size());
        text_ += "/X" + std::to_string(known->second) + " Do\n";
        if (added) {
            content_.forms.push_back(std::move(form));
        }
    }

    void leave_to_cairo(const Item& item) {
        Picture alone;
        alone.add(item);
        const SharedPicture picture = share(std::move(alone));
        show({PdfForm::Kind::by_cairo, picture, {picture.get(), ""}});
    }

    void add(const Shape& shape, const Item& item) {
        if (shape.gradient &&
            std::ranges::any_of(shape.gradient->colours, [](Colour stop) { return stop.alpha < 1; })) {
            leave_to_cairo(item);
            return;
        }
        if (shape.gradient && shape.fill && !shape.path.empty()) {
            use_alpha(1);
            text_ += "q ";
            path(shape.path);
            text_ += std::string(shape.even_odd ? "W*" : "W") + " n /S" + std::to_string(content_.gradients.size()) +
                     " sh Q\n";
            content_.gradients.push_back(shape.gradient);
        }
        paint(shape.path, shape.gradient ? std::nullopt : shape.fill, shape.stroke, shape.even_odd);
    }

    void add(const Image& image) {
        const bool of_pixels = !image.data->pixels.empty();
        const Rect own = of_pixels ? Rect{0, 0, 1, 1} : Rect::of(image.data->size);
        const Transform map = Transform::mapping(own, image.box);
        use_alpha(of_pixels && image.tint ? image.tint->alpha : 1);
        text_ += "q ";
        for (const double value : {map.xx, map.yx, map.xy, map.yy, map.dx, map.dy}) {
            number(value, 8);
        }
        text_ += "cm\n";
        if (of_pixels) {
            text_ += "/I" + std::to_string(content_.images.size()) + " Do\n";
            content_.images.push_back(image);
        } else {
            Picture alone;
            alone.add({Image{image.data, own, image.tint}, own});
            const std::string tint = image.tint ? to_hex(*image.tint) + std::to_string(image.tint->alpha) : "";
            show({PdfForm::Kind::by_cairo, share(std::move(alone)), {image.data.get(), "image " + tint}});
        }
        text_ += "Q\n";
    }

    void add(const GlyphRun& run, const Item& item) {
        const FontFile& file = (*fonts_)[run.face];
        auto font = std::ranges::find(content_.fonts, run.face, &std::pair<FontFace, GlyphTexts>::first);
        const bool as_text = run.filled && !run.text.empty();
        if (run.outline || !as_text) {
            const Path letters = file.outline(run);
            paint(letters, std::nullopt, run.outline, false);
            if (run.filled && !as_text) {
                paint(letters, run.colour, run.emboldened ? std::optional(thickening_of(run)) : std::nullopt, false);
            }
        }
        if (!as_text) {
            return;
        }
        font = font != content_.fonts.end() ? font : content_.fonts.insert(font, {run.face, {}});
        std::size_t byte = 0;
        auto glyph = run.glyphs.begin();
        for (const Cluster cluster : run.clusters) {
            for (int n = 0; n < cluster.glyphs; ++n, ++glyph) {
                if (const auto [entry, added] = font->second.try_emplace(glyph->id); added && n == 0) {
                    entry->second = run.text.substr(byte, static_cast<std::size_t>(cluster.bytes));
                }
            }
            byte += static_cast<std::size_t>(cluster.bytes);
        }
        use_fill(run.colour);
        use_alpha(run.colour.alpha);
        if (run.emboldened) {
            use_stroke(thickening_of(run));
            text_ += "2 Tr ";
        }
        const auto font_number = static_cast<std::size_t>(font - content_.fonts.begin());
        if (tagging_ == Tagging::mute) {
            content_.mute_fonts.insert(font_number);
        }
        text_ += (tagging_ == Tagging::mute ? "BT/M" : "BT/F") + std::to_string(font_number) + " ";
        number(run.size, state_.digits + 3);
        text_ += "Tf ";
        show_glyphs(run, file);
        text_ += run.emboldened ? "ET 0 Tr\n" : "ET\n";
        if (is_address(run.link)) { // so that a stranger's game can open nothing else
            content_.links.emplace_back(state_.to_page(item.bounds), run.link);
        }
    }

    void show_glyphs(const GlyphRun& run, const FontFile& file) {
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

    const FontFiles* fonts_;
    const Separator* separator_;
    Tagging tagging_;
    const Tag* owner_ = nullptr; ///< of what is being drawn
    bool in_stretch_ = false;
    bool in_text_ = false;
    std::string text_;
    State state_;
    Content content_;
    std::map<std::pair<const void*, std::string>, std::size_t> form_numbers_;
};

} // namespace

Content encode(const Picture& picture, const Transform& to_stream, double precision, const FontFiles& fonts,
               Tagging tagging, const Separator* separator) {
    Encoder encoder(fonts, tagging, separator);
    encoder.set_precision(precision * to_stream.magnification());
    encoder.add(Group{SharedPicture(SharedPicture(), &picture), to_stream}, picture.bounds);
    return encoder.finish();
}

} // namespace pb
