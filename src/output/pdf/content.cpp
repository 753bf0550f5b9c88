#include "output/pdf/content.h"

#include "base/address.h"
#include "output/pdf/operators.h"
#include "picture/tag.h"

#include <utility>

namespace pb {
namespace {

/// Walks a picture, marking whose each part is and listing what the stream names.
class Encoder {
public:
    Encoder(const FontFiles& fonts, Tagging tagging, const Separator* separator, double precision)
        : fonts_(&fonts), tagging_(tagging), stream_(separator) {
        stream_.set_precision(precision);
    }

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
        end_stretch();
        stream_.save();
        if (moves) {
            stream_.transform(map);
        }
        if (group.clip) {
            stream_.clip(*group.clip);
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
        stream_.restore();
    }

    Content finish() {
        end_stretch();
        const std::string& text = stream_.text();
        content_.packed = packed(text, text.size() > 60'000 ? 3 : 6); // long ones are paths, which gain little
        content_.alphas = stream_.alphas();
        content_.has_die_line = stream_.has_die_line();
        return std::move(content_);
    }

private:
    void add(const Picture& picture) {
        for (const Item& item : picture.items) {
            if (const auto* group = std::get_if<Group>(&item.content)) {
                group->tag&& tagging_ != Tagging::none ? add_tagged(*group, item.bounds) : add(*group, item.bounds);
            } else if (const auto* shape = std::get_if<Shape>(&item.content)) {
                continue_stretch();
                add(*shape, item);
            } else if (const auto* run = std::get_if<GlyphRun>(&item.content)) {
                tagging_ == Tagging::tagged ? add_tagged(*run, item) : add(*run, item);
            } else {
                continue_stretch();
                add(std::get<Image>(item.content));
            }
        }
    }

    /// One with no owner is decoration. None crosses a q or a Q.
    void begin_stretch(MarkedStretch stretch, const std::string& role = "/Span") {
        end_stretch();
        in_stretch_ = true;
        if (stretch.owner == nullptr) {
            stream_.write("/Artifact BMC ");
            return;
        }
        stream_.write(role + "<</MCID " + std::to_string(content_.stretches.size()) + ">>BDC ");
        content_.stretches.push_back(std::move(stretch));
    }

    void continue_stretch() {
        if (tagging_ == Tagging::tagged && !in_stretch_) {
            begin_stretch({owner_});
        }
    }

    void end_stretch() {
        if (tagging_ == Tagging::tagged && std::exchange(in_stretch_, false)) {
            stream_.write("EMC\n");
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
            begin_stretch({owner_, stream_.to_page()(bounds), "", tag.description}, "/Figure");
        } else {
            begin_stretch({tag.is_picture() ? &tag : nullptr, stream_.to_page()(bounds)}, "/Figure");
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
        is_link ? begin_stretch({owner_, stream_.to_page()(item.bounds), run.link}, "/Link") : continue_stretch();
        add(run, item);
        if (hyphen) {
            begin_stretch({});
            add(*hyphen, item);
        }
        if (hyphen || is_link) {
            end_stretch();
        }
    }

    void show(PdfForm form, double opacity = 1) {
        stream_.use_alpha(opacity);
        form.mute = tagging_ == Tagging::mute && form.kind != PdfForm::Kind::by_cairo;
        form.identity.second += form.mute ? " mute" : "";
        const auto [known, added] = form_numbers_.try_emplace(form.identity, content_.forms.size());
        stream_.write("/X" + std::to_string(known->second) + " Do\n");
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
            stream_.use_alpha(1);
            stream_.write("q ");
            stream_.path(shape.path);
            stream_.write(std::string(shape.even_odd ? "W*" : "W") + " n /S" +
                          std::to_string(content_.gradients.size()) + " sh Q\n");
            content_.gradients.push_back(shape.gradient);
        }
        stream_.paint(shape.path, shape.gradient ? std::nullopt : shape.fill, shape.stroke, shape.even_odd);
    }

    void add(const Image& image) {
        const bool of_pixels = !image.data->pixels.empty();
        const Rect own = of_pixels ? Rect{0, 0, 1, 1} : Rect::of(image.data->size);
        const Transform map = Transform::mapping(own, image.box);
        stream_.use_alpha(of_pixels && image.tint ? image.tint->alpha : 1);
        stream_.write("q ");
        for (const double value : {map.xx, map.yx, map.xy, map.yy, map.dx, map.dy}) {
            stream_.number(value, 8);
        }
        stream_.write("cm\n");
        if (of_pixels) {
            stream_.write("/I" + std::to_string(content_.images.size()) + " Do\n");
            content_.images.push_back(image);
        } else {
            Picture alone;
            alone.add({Image{image.data, own, image.tint}, own});
            const std::string tint = image.tint ? to_hex(*image.tint) + std::to_string(image.tint->alpha) : "";
            show({PdfForm::Kind::by_cairo, share(std::move(alone)), {image.data.get(), "image " + tint}});
        }
        stream_.write("Q\n");
    }

    void add(const GlyphRun& run, const Item& item) {
        const FontFile& file = (*fonts_)[run.face];
        auto font = std::ranges::find(content_.fonts, run.face, &std::pair<FontFace, GlyphTexts>::first);
        const bool as_text = run.filled && !run.text.empty();
        if (run.outline || !as_text) {
            const Path letters = file.outline(run);
            stream_.paint_letters(letters, std::nullopt, run.outline);
            if (run.filled && !as_text) {
                stream_.paint_letters(letters, run.colour,
                                      run.emboldened ? std::optional(thickening_of(run)) : std::nullopt);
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
        const auto font_number = static_cast<std::size_t>(font - content_.fonts.begin());
        if (tagging_ == Tagging::mute) {
            content_.mute_fonts.insert(font_number);
        }
        stream_.show_text(run, file, (tagging_ == Tagging::mute ? "/M" : "/F") + std::to_string(font_number));
        if (is_address(run.link)) { // so that a stranger's game can open nothing else
            content_.links.emplace_back(stream_.to_page()(item.bounds), run.link);
        }
    }

    const FontFiles* fonts_;
    Tagging tagging_;
    const Tag* owner_ = nullptr; ///< of what is being drawn
    bool in_stretch_ = false;
    PdfOperators stream_;
    Content content_;
    std::map<std::pair<const void*, std::string>, std::size_t> form_numbers_;
};

} // namespace

Content encode(const Picture& picture, const Transform& to_stream, double precision, const FontFiles& fonts,
               Tagging tagging, const Separator* separator) {
    Encoder encoder(fonts, tagging, separator, precision * to_stream.magnification());
    encoder.add(Group{SharedPicture(SharedPicture(), &picture), to_stream}, picture.bounds);
    return encoder.finish();
}

} // namespace pb
