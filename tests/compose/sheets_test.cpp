// Sheets to order, a cutting machine's files, and the kit's own pages.
#include "base/path.h"
#include "support/sandbox.h"

#include <pugixml.hpp>

namespace pb::test {
namespace {

constexpr unsigned sheet_red = 0xFF0000;

std::string red_cards(const std::string& keys, int count = 12) {
    return "[cards.a]\ntemplate = 'red'\nrows = [{ count = " + std::to_string(count) + " }]\n" + keys +
           "\n[template.red]\nlayer = [{ type = 'rect', fill = 'red' }]\n";
}

/// Round all that is not white.
Rect inked_part(const Bitmap& page) {
    std::optional<Rect> box;
    for (int y = 0; y < page.height; ++y) {
        for (int x = 0; x < page.width; ++x) {
            const Rect pixel{x / page.per_mm, y / page.per_mm, 1 / page.per_mm, 1 / page.per_mm};
            if ((page.at(pixel.centre()) & 255U) < 128) {
                box = box.value_or(pixel).joined(pixel);
            }
        }
    }
    return box.value_or(Rect{});
}

std::vector<Path> layer_of_file(const Sandbox& box, const std::string& file, const char* layer) {
    pugi::xml_document svg;
    REQUIRE(svg.load_string(box.read("out/game/" + file).c_str()));
    CHECK(svg.child("svg").attribute("width").value() == std::string("210mm"));
    std::vector<Path> paths;
    for (const pugi::xml_node path : svg.child("svg").find_child_by_attribute("g", "id", layer).children()) {
        paths.push_back(parse_svg_path(path.attribute("d").value()).value_or(Path{}));
    }
    return paths;
}

bool is_closed(const Path& path) { return path.verbs.back() == Path::Verb::close; }

} // namespace

TEST_CASE("a margin, a gap and no marks leave only pieces, and a component's own keys win") {
    const Sandbox box(
        "[print]\nmargin = 20\ngap = 3\nmarks = 'none'\nfooter = false\norientation = 'portrait'\n" +
        red_cards(
            "[cards.b]\ntemplate = 'red'\nrows = [{}]\nprint = { footer = 'Draft 7', orientation = 'landscape' }"));
    box.build();
    const Bitmap page = box.render("a", 0, 50);
    const Rect inked = inked_part(page);
    CHECK(Rect{0, 0, 210, 297}.grown(-19.5).contains(inked));
    CHECK(inked.width == doctest::Approx(2 * 63 + 3).epsilon(0.01));
    CHECK(page.at({105, inked.y + 9}) == 0xFFFFFF);
    CHECK(box.text("a").find("page") == std::string::npos);
    CHECK(has(box.text("b"), "Draft 7"));
    CHECK(box.pages("b").front().size.width == doctest::Approx(297).epsilon(0.001));
}

TEST_CASE("lines cross the whole sheet, and corner marks stay at the corners") {
    const auto inked_with = [](const std::string& marks) {
        const Sandbox box(red_cards("print = { footer = false, marks = '" + marks + "' }", 1));
        box.build();
        return inked_part(box.render("a", 0, 250));
    };
    CHECK(inked_with("lines").width > 199);
    CHECK(inked_with("corner").width == doctest::Approx(66).epsilon(0.01));
}

TEST_CASE("an exact grid puts each piece on its label, and each back behind it") {
    const Sandbox box(red_cards("back = 'red'\nprint.grid = 'avery-c32011'", 3));
    box.build("--paper letter");
    const Bitmap front = box.render("a");
    for (const auto& [inside, outside] : {std::pair<Point, Point>{{15.3, 13.8}, {14.7, 13.8}},
                                          {{194.7, 67.2}, {194.7, 67.8}},
                                          {{99.7, 121.2}, {100.3, 121.2}}}) {
        CHECK(front.at(inside) == sheet_red);
        CHECK(front.at(outside) == 0xFFFFFF);
        CHECK(box.render("a", 1).at({210 - inside.x, inside.y}) == sheet_red);
    }
    const Sandbox die(
        red_cards("size = 15\nprint = { grid_origin = [20, 30], gap = [0, 5], columns = 4, rows = 2 }", 8));
    die.build();
    const Rect inked = inked_part(die.render("a"));
    CHECK(distance(inked.origin(), {20, 30}) < 0.3);
    CHECK(distance(inked.at(1, 1), {80, 65}) < 0.3);
}

TEST_CASE("the cover names a sheet of labels, and tells one way to make folded counters") {
    const Sandbox box(red_cards("print.grid = 'avery-c32011'\n[counters.b]\ntemplate = 'red'\nback = 'red'\n"
                                "duplex = 'fold'\nrows = [{ count = 2 }]"));
    box.build();
    const std::string cover = box.pages("kit").front().text;
    CHECK(has(cover, "Avery C32011"));
    CHECK(has(cover, "Folded sheets"));
    CHECK_FALSE(has(cover, "between the marks"));
    CHECK_FALSE(has(cover, "Glue the sheet on card"));
    CHECK(has(box.pages("b").front().text, "fold here"));
    const Sandbox full(red_cards("size = [99.5, 280]\nback = 'red'\nduplex = 'fold'", 1));
    full.build();
    CHECK_FALSE(has(full.pages("a").front().text, "fold here"));
}

TEST_CASE("what does not fit a sheet is told by how much") {
    const auto said = [](const std::string& keys) { return Sandbox(red_cards(keys)).run("check").err; };
    CHECK(has(said("print = { columns = 3, rows = 3, gap = 8, orientation = 'portrait' }"), "is 5 mm too wide"));
    CHECK(has(said("print.margin = 80"), "it is 13 mm too large"));
    CHECK(has(said("size = [88, 54]\nprint.grid = 'avery-c32011'"), "is 3 mm too large for a label"));
    CHECK(has(Sandbox("board.a = { columns = 2, rows = 2, print = { gap = 3 } }").run("check").err, "means nothing"));
}

TEST_CASE("each cut path lies on its printed piece") {
    for (const std::string shape : {"rectangle", "rounded", "round", "hexagon"}) {
        CAPTURE(shape);
        // A red bar runs through the middle of each piece, from cut to cut.
        const Sandbox box(replaced(
            red_cards("size = 40\nback = 'red'\nshape = '" + shape + "'", 30),
            "layer = [{ type = 'rect', fill = 'red' }]",
            "layer = [{ type = 'rect', fill = 'blue' }, { type = 'line', from = ['50%', 0], to = ['50%', '100%'], "
            "stroke = 'red', stroke_width = 2, cap = 'butt' }]"));
        box.build("--for cutter");
        CHECK(box.pages("a").size() == 4);
        CHECK_FALSE(box.has("out/game/a-cut-3.svg"));
        const std::vector<Path> cuts = layer_of_file(box, "a-cut-2.svg", "cut");
        CHECK(cuts.size() + layer_of_file(box, "a-cut-1.svg", "cut").size() == 30);
        const Bitmap page = box.render("a", 2, 600);
        CHECK(page.at({12, 12}) == 0);
        for (const Path& cut : cuts) {
            const Rect bounds = cut.bounds();
            CHECK(is_closed(cut));
            CHECK(std::abs(bounds.size().shorter() - 40) < 0.01);
            const auto is_red = [&](Point at) { return page.at(at) >> 16U > 127; };
            const bool turned = shape == "hexagon" && bounds.height > bounds.width;
            const Point down = turned ? Point{1, 0} : Point{0, 1};
            for (const double way : {-1.0, 1.0}) {
                CHECK(is_red(bounds.centre() + down * (way * 19.95)));
                CHECK_FALSE(is_red(bounds.centre() + down * (way * 20.05)));
                CHECK(is_red(bounds.centre() + right_of(down) * (way * 0.95)));
                CHECK_FALSE(is_red(bounds.centre() + right_of(down) * (way * 1.05)));
            }
        }
    }
}

TEST_CASE("a cutter gets shared edges once, and creases in layers of their own") {
    const Sandbox box(
        red_cards("size = 40\n[standees.men]\nrows = [{ name = 'A', count = 2 }]\n[net.die]\nshape = 'd6'\n"
                  "[cards.folded]\nback = 'red'\ntemplate = 'red'\nduplex = 'fold'\nrows = [{}]",
                  4));
    box.build("--for cutter --bleed 0");
    const std::vector<Path> cards = layer_of_file(box, "a-cut-1.svg", "cut");
    CHECK(cards.size() == 4);
    CHECK(std::ranges::count_if(cards, is_closed) == 1);
    CHECK(layer_of_file(box, "men-cut-1.svg", "fold").size() == 6);
    const std::vector<Path> die = layer_of_file(box, "die-cut-1.svg", "cut");
    CHECK(std::ranges::count_if(die, is_closed) == 1);
    CHECK(layer_of_file(box, "die-cut-1.svg", "fold").size() == 12);
    CHECK(layer_of_file(box, "folded-cut-1.svg", "score").size() == 1);
}

TEST_CASE("the page before two-sided sheets shows the parts, and the cover tells of a choice") {
    const Sandbox box(red_cards("back = 'red'\n[board.small]\ncolumns = 3\nrows = 3\n"
                                "[board.large]\ninstead_of = 'small'\ncolumns = 19\nrows = 13"));
    box.build();
    const std::vector<PdfPage> pages = box.pages("kit");
    CHECK(has(pages[1].text, "What is in the box"));
    CHECK(box.render("kit", 1, 30).share_where([](unsigned rgb) { return rgb == sheet_red; }) > 0.02);
    CHECK(has(pages[0].text, "Print just one of these"));
    CHECK(has(pages[0].text, "pages: 7. Sheets: 1, or 3 for the whole game"));
    CHECK(has(pages[0].text, "pages: 8–9. Sheets: 2, or 4 for the whole game"));
    CHECK(has(box.run("check", "--set board.large.instead_of=smal").err, "did you mean \"small\""));
}

} // namespace pb::test
