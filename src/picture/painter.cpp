#include "picture/painter.h"

#include <array>
#include <cairo-ft.h>

namespace pb {
namespace {

class SavedState {
public:
    explicit SavedState(cairo_t* canvas) : canvas_(canvas) { cairo_save(canvas); }
    ~SavedState() { cairo_restore(canvas_); }
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

private:
    cairo_t* canvas_;
};

void apply(cairo_t* canvas, const Transform& map) {
    const cairo_matrix_t matrix{map.xx, map.yx, map.xy, map.yy, map.dx, map.dy};
    cairo_transform(canvas, &matrix);
}

void trace(cairo_t* canvas, const Path& path) {
    const Point* p = path.points.data();
    for (const Path::Verb verb : path.verbs) {
        switch (verb) {
        case Path::Verb::move:
            cairo_move_to(canvas, p->x, p->y);
            ++p;
            break;
        case Path::Verb::line:
            cairo_line_to(canvas, p->x, p->y);
            ++p;
            break;
        case Path::Verb::curve:
            cairo_curve_to(canvas, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
            p += 3;
            break;
        case Path::Verb::close: cairo_close_path(canvas); break;
        }
    }
}

void use(cairo_t* canvas, Colour colour) {
    cairo_set_source_rgba(canvas, colour.red, colour.green, colour.blue, colour.alpha);
}

void use(cairo_t* canvas, const Gradient& gradient) {
    const Point from = gradient.from;
    const Pattern pattern(
        gradient.radial ? cairo_pattern_create_radial(from.x, from.y, 0, from.x, from.y, distance(from, gradient.to))
                        : cairo_pattern_create_linear(from.x, from.y, gradient.to.x, gradient.to.y));
    double step = 0;
    for (const Colour colour : gradient.colours) {
        cairo_pattern_add_color_stop_rgba(pattern.get(), step++ / static_cast<double>(gradient.colours.size() - 1),
                                          colour.red, colour.green, colour.blue, colour.alpha);
    }
    cairo_set_source(canvas, pattern.get());
}

void use(cairo_t* canvas, const Stroke& stroke) {
    use(canvas, stroke.colour);
    cairo_set_line_width(canvas, stroke.width);
    constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    constexpr std::array joins{CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL};
    cairo_set_line_cap(canvas, caps.at(static_cast<std::size_t>(stroke.cap)));
    cairo_set_line_join(canvas, joins.at(static_cast<std::size_t>(stroke.corners())));
    cairo_set_miter_limit(canvas, stroke.mitre_limit);
    cairo_set_dash(canvas, stroke.dash.data(), static_cast<int>(stroke.dash.size()), stroke.dash_offset);
}

} // namespace

void Painter::paint_page(cairo_surface_t* surface, const Page& page, double units_per_mm) {
    const Canvas canvas(cairo_create(surface));
    cairo_scale(canvas.get(), units_per_mm, units_per_mm);
    paint(canvas.get(), page.picture);
    throw_if_failed(cairo_status(canvas.get()));
}

void Painter::paint(cairo_t* canvas, const Picture& picture) {
    for (const Item& item : picture.items) {
        std::visit([&](const auto& content) { paint(canvas, content); }, item.content);
    }
}

void Painter::paint(cairo_t* canvas, const Shape& shape) {
    trace(canvas, shape.path);
    if (shape.fill) {
        shape.gradient ? use(canvas, *shape.gradient) : use(canvas, *shape.fill);
        cairo_set_fill_rule(canvas, shape.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill_preserve(canvas);
    }
    if (shape.stroke) {
        use(canvas, *shape.stroke);
        cairo_stroke_preserve(canvas);
    }
    cairo_new_path(canvas);
}

cairo_font_face_t* Painter::font_face(const FontFace& face) {
    auto& known = faces_[face];
    if (!known) {
        const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
        FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(face.file.c_str()));
        FcPatternAddInteger(pattern.get(), FC_INDEX, face.index);
        FcPatternAddBool(pattern.get(), FC_HINTING, FcFalse);
        known.reset(cairo_ft_font_face_create_for_pattern(pattern.get()));
    }
    return known.get();
}

/// Each letter of a bitmap is drawn once for each place within a pixel, and then only copied.
void Painter::stamp(cairo_t* canvas, const GlyphRun& run) {
    constexpr int steps = 4;
    cairo_matrix_t map{};
    cairo_get_matrix(canvas, &map);
    const FontFile& file = files_[run.face];
    const SavedState saved(canvas);
    cairo_identity_matrix(canvas);
    for (const Glyph& glyph : run.glyphs) {
        const Point at{std::round((map.x0 + glyph.at.x * map.xx) * steps) / steps,
                       std::round((map.y0 + glyph.at.y * map.xx) * steps) / steps};
        const Point pixel{std::floor(at.x), std::floor(at.y)};
        const Point within = at - pixel;
        Surface& letter = stamps_[{&file, run.size * map.xx, glyph.id, static_cast<int>(within.x * steps),
                                   static_cast<int>(within.y * steps)}];
        if (!letter) {
            const Path outline =
                file.outline({run.face, run.size * map.xx, false, black, {}, true, "", {{glyph.id, within}}, {}, ""});
            const Rect box = outline.bounds();
            letter.reset(cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(box.width) + 2,
                                                    static_cast<int>(box.height) + 2));
            cairo_surface_set_device_offset(letter.get(), -std::floor(box.x), -std::floor(box.y));
            const Canvas own(cairo_create(letter.get()));
            trace(own.get(), outline);
            cairo_fill(own.get());
        }
        cairo_mask_surface(canvas, letter.get(), pixel.x, pixel.y);
    }
}

void Painter::paint(cairo_t* canvas, const GlyphRun& run) {
    if (run.outline) {
        paint(canvas, Shape{files_[run.face].outline(run), std::nullopt, run.outline});
    }
    if (!run.filled) {
        return;
    }
    if (run.emboldened) {
        paint(canvas, Shape{files_[run.face].outline(run), std::nullopt, thickening_of(run)});
    }
    use(canvas, run.colour);
    cairo_matrix_t map{};
    cairo_get_matrix(canvas, &map);
    if (medium_ == Medium::bitmap && map.xy == 0 && map.yx == 0 && map.xx == map.yy && map.xx > 0 &&
        run.size * map.xx < 150 && !run.slanted) {
        stamp(canvas, run);
        return;
    }
    if (medium_ != Medium::vectors || run.text.empty()) {
        paint(canvas, Shape{files_[run.face].outline(run), run.colour});
        return;
    }
    std::vector<cairo_glyph_t> glyphs;
    glyphs.reserve(run.glyphs.size());
    for (const Glyph& glyph : run.glyphs) {
        glyphs.push_back({glyph.id, glyph.at.x, glyph.at.y});
    }
    const int count = static_cast<int>(glyphs.size());
    const cairo_matrix_t matrix{run.size, 0, run.slanted ? -0.2 * run.size : 0, run.size, 0, 0};
    cairo_set_font_face(canvas, font_face(run.face));
    cairo_set_font_matrix(canvas, &matrix);
    std::vector<cairo_text_cluster_t> clusters;
    for (const Cluster& cluster : run.clusters) {
        clusters.push_back({cluster.bytes, cluster.glyphs});
    }
    cairo_show_text_glyphs(canvas, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(), count,
                           clusters.data(), static_cast<int>(clusters.size()), {});
}

void Painter::paint(cairo_t* canvas, const Image& image) {
    const SavedState saved(canvas);
    images_.paint(canvas, image);
}

void Painter::paint(cairo_t* canvas, const Group& group) {
    if (!(group.transform.magnification() > 1e-9)) {
        return;
    }
    const SavedState saved(canvas);
    apply(canvas, group.transform);
    if (group.clip) {
        trace(canvas, *group.clip);
        cairo_set_fill_rule(canvas, CAIRO_FILL_RULE_WINDING);
        cairo_clip(canvas);
    }
    if (group.opacity < 1) {
        cairo_push_group(canvas);
    }
    paint(canvas, *group.picture);
    if (group.opacity < 1) {
        cairo_pop_group_to_source(canvas);
        cairo_paint_with_alpha(canvas, group.opacity);
    }
}

} // namespace pb
