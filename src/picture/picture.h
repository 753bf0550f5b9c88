// A display list in millimetres. Nothing in it changes once it is shared, so it can cross threads.
#pragma once

#include "base/colour.h"
#include "base/path.h"
#include "base/problem.h"
#include "base/styles.h"
#include "picture/pixels.h"

#include <functional>
#include <variant>

struct _FcConfig; // NOLINT(bugprone-reserved-identifier): Fontconfig's own name, declared to keep its headers out

namespace pb {

/// Ink modes drop every `background`, large `art` too, and never an `emblem`. They leave no trace of a `shadow`.
enum class Role : std::uint8_t { background, art, emblem, line, text, shadow };

struct Gradient {
    std::vector<Colour> colours;
    Point from;
    Point to; ///< for a radial one, any point on its rim
    bool radial = false;
};

enum class Join : std::uint8_t { mitre, round, bevel };

struct Stroke {
    Colour colour;
    double width = 0.2;
    Cap cap = Cap::butt;
    std::vector<double> dash = {};
    double dash_offset = 0;
    std::optional<Join> join = {}; ///< without one, corners are round if the ends are
    double mitre_limit = 4;

    [[nodiscard]] Join corners() const { return join.value_or(cap == Cap::round ? Join::round : Join::mitre); }
};

struct Shape {
    Path path;
    std::optional<Colour> fill = {}; ///< of a gradient, its average
    std::optional<Stroke> stroke = {};
    bool even_odd = false;
    std::shared_ptr<const Gradient> gradient = {};
};

struct FontFace {
    std::string file;
    int index = 0;
    auto operator<=>(const FontFace&) const = default;
};

struct Glyph {
    unsigned id = 0;
    Point at;
};

/// So many bytes of the text are drawn by so many glyphs.
struct Cluster {
    int bytes = 0;
    int glyphs = 0;
};

/// What the end of a line stands for. At a `hyphen`, the last glyph is not the text's own.
enum class Ending : std::uint8_t { nothing, space, hyphen, paragraph };

struct GlyphRun {
    FontFace face;
    double size = 0;
    bool slanted = false; ///< italic, in a family that has none
    Colour colour;
    std::optional<Stroke> outline;
    bool filled = true; ///< false for a run that is only an outline
    std::string text;   ///< empty if the run is not to be found by a search
    std::vector<Glyph> glyphs;
    std::vector<Cluster> clusters;
    std::string link;        ///< the address that a click on it opens
    bool emboldened = false; ///< bold, in a family that has none
    Ending ending = Ending::nothing;
};

/// The width of the line round each letter of an emboldened run, in ems.
inline constexpr double emboldening = 0.035;

struct Picture;
using SharedPicture = std::shared_ptr<const Picture>;

/// A picture made of pixels, which are decoded only when they are wanted. Both functions may throw a Failure.
struct Raster {
    std::function<Pixels(PixelSize)> decode; ///< at its own size or less
    std::function<std::string()>
        original; ///< the file, found to be sound; only if a PDF can hold its bytes as they are
    bool opaque = false;
    bool lossy = false; ///< it is a JPEG
    bool dots = false;  ///< each pixel is black or clear

    [[nodiscard]] bool empty() const { return !decode; }
};

class PixelCache;

/// Exactly one of `shapes`, `svg` and `pixels` is filled.
struct ImageData {
    Size size;
    SharedPicture shapes;
    std::string svg;
    std::shared_ptr<_FcConfig> fonts; ///< if the SVG has text
    Raster pixels;
    std::string identity; ///< the same for images that are
    std::shared_ptr<PixelCache> cache;
    bool of_font = false; ///< an emoji
};
using SharedImage = std::shared_ptr<const ImageData>;

struct Image {
    SharedImage data;
    Rect box;
    std::optional<Colour> tint;
    std::optional<Rect> bleed_of = {}; ///< the box of the image whose edge this one carries on
};

struct Tag;

struct Group {
    SharedPicture picture;
    Transform transform = {};
    std::optional<Path> clip = {}; ///< in the picture's own coordinates
    double opacity = 1;
    bool repeated = false;               ///< worth storing once, for all its uses
    std::shared_ptr<const Tag> tag = {}; ///< the part of a document that it is
    bool unbroken = false;               ///< a seam between two pages should pass beside it
};

struct Item {
    std::variant<Shape, GlyphRun, Image, Group> content;
    Rect bounds;
    Role role = Role::art;
    Place source = {};
    Allowed allowed = {}; ///< what it, and all that it holds, is not to be warned of
};

struct Picture {
    std::vector<Item> items;
    Rect bounds;
    bool has_rasters = false; ///< then how it is stored depends on how large it prints
    bool faded = false;       ///< to save ink, which is done only once, wherever else it is shown

    void add(Item item);
    void add(Shape shape, Role role = Role::art);
    void add(Group group);
    /// Adds the other's items, mapped.
    void place(Picture other, const Transform& transform = {});
    void place_unbroken(Picture other, const Transform& transform = {});
    void fill(Path path, Colour colour, Role role = Role::art) { add(Shape{std::move(path), colour}, role); }
    void stroke(Path path, Stroke pen) { add(Shape{std::move(path), std::nullopt, std::move(pen)}, Role::line); }
    [[nodiscard]] bool empty() const { return items.empty(); }
};

inline SharedPicture share(Picture picture) { return std::make_shared<const Picture>(std::move(picture)); }

/// Only what reaches into `window`, so that a page carries no text or drawing that it does not show.
Picture cull(const Picture& picture, const Rect& window);

/// Those that it is painted in itself. A group has none.
std::vector<Colour> colours_of(const Item& item);

/// Everything in one colour.
Picture tinted(const Picture& picture, Colour colour);

/// One thing that is cut out of a page.
struct Cutting {
    std::size_t row = 0; ///< of its component; of a board, which part it is
    bool reverse = false;
    SharedPicture face;
    Transform placing; ///< of the face and of the lines
    Path cut;
    Path folds = {};
};

struct Page {
    Size size;
    Picture picture;
    std::string bookmark;
    std::vector<std::string> headings = {}; ///< bookmarks under the last of those
    std::optional<Rect> trim = {};          ///< where a print shop cuts; the rest of the page is bleed
    std::vector<Cutting> cuttings = {};
    SharedPicture body = {}; ///< of a page that is not cut, what it has inside its margins, if it has any
    Path score = {};         ///< where the whole sheet is folded
};

} // namespace pb
