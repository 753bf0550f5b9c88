// Paints a picture with Cairo, in any format.
#pragma once

#include "picture/font_file.h"
#include "picture/image_painter.h"

namespace pb {

/// In `outlines`, which is quicker for a browser to show, letters are plain shapes that no search finds.
enum class Medium { bitmap, vectors, outlines };

/// Keeps the fonts and images of one file, so that each is stored in it once.
class Painter {
public:
    explicit Painter(Medium medium) : medium_(medium), images_(medium == Medium::bitmap) {}

    void paint_page(cairo_surface_t* surface, const Page& page, double units_per_mm);

private:
    void paint(cairo_t* canvas, const Picture& picture);
    void paint(cairo_t* canvas, const GlyphRun& run);
    void paint(cairo_t* canvas, const Image& image);
    void paint(cairo_t* canvas, const Group& group);
    static void paint(cairo_t* canvas, const Shape& shape);
    cairo_font_face_t* font_face(const FontFace& face);
    void stamp(cairo_t* canvas, const GlyphRun& run);

    Medium medium_;
    std::map<FontFace, Handle<cairo_font_face_t, cairo_font_face_destroy>> faces_;
    ImagePainter images_;
    FontFiles files_;
    /// By font, size in pixels, glyph, and which quarter of a pixel it starts at, across and down.
    std::map<std::tuple<const FontFile*, double, unsigned, int, int>, Surface> stamps_;
};

} // namespace pb
