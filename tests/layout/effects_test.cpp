// Shadows, flipping, the choice and the crop of an image, pixels, and warnings that are allowed.
#include "base/allowed.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

const std::string two_colours =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 10'><defs><linearGradient id='blue'>"
    "<stop stop-color='#00f'/></linearGradient><symbol id='pip'><circle cx='5' cy='5' r='5' "
    "fill='#0f0'/></symbol></defs>"
    "<rect id='left' width='20' height='10' fill='#f00'/>"
    "<g transform='translate(20)'><rect id='right' width='20' height='10' fill='url(#blue)'/></g>"
    "<g style='display:none'><rect id='hidden' width='3' height='3' fill='#f0f'/></g></svg>";

std::string card_with(const std::string& layers, const std::string& top = "") {
    return top + "\n[cards.a]\ntemplate = 't'\n[template.t]\nlayer = [" + layers + "]\n";
}

Bitmap printed_card(const std::string& layers, const std::string& flags = "", const std::string& top = "") {
    const Sandbox box(card_with(layers, top));
    box.write("game/two.svg", two_colours);
    box.build(std::string(trimmed("--for shop --bleed 0 " + flags)));
    return box.render("a");
}

} // namespace

TEST_CASE("a shadow and a glow fade from the layer's own shape, alike in PDF and PNG, and save ink") {
    const std::string layers = "{ type = 'ellipse', box = [10, 10, 20, 20], fill = 'white', shadow = { x = 4, y = 0, "
                               "blur = 2, opacity = 1 } },"
                               "{ type = 'rect', box = [10, 50, 20, 20], fill = 'white', glow = 'red' }";
    const Sandbox box(card_with(layers));
    box.build("--for shop --bleed 0");
    const Bitmap card = box.render("a");
    CHECK(card.at({20, 20}) == 0xFFFFFF);
    CHECK(card.at({31, 20}) < 0x101010);
    CHECK(card.at({37, 20}) == 0xFFFFFF);
    CHECK(card.at({33, 11}) == 0xFFFFFF);
    for (const Point beside : {Point{9.7, 60}, {30.3, 60}, {20, 49.7}, {20, 70.3}}) {
        CHECK((card.at(beside) >> 16U) == 255);
        CHECK((card.at(beside) & 255U) < 128);
    }
    box.build("--for shop --bleed 0 --format png --dpi 300");
    const Bitmap image = bitmap_of(box.read("out/game/a-1.png"), 300);
    CHECK(image.difference(box.render("a", 0, 300)) < 0.002);
    CHECK(std::abs(static_cast<int>(image.at({34, 20}) & 255U) - 128) < 20);
    for (const std::string ink : {"low", "mono"}) {
        CHECK(printed_card(layers, "--ink " + ink).at({31, 20}) == 0xFFFFFF);
    }
}

TEST_CASE("an image can be flipped, cropped round a point, replaced and picked from a sheet") {
    const std::string image = "{ type = 'image', box = [0, 0, 40, 10], file = ";
    CHECK(printed_card(image + "'two.svg', flip = 'horizontal' }").at({5, 5}) == 0x0000FF);
    CHECK(printed_card(image + "'two.svg', flip = 'vertical' }").at({5, 5}) == 0xFF0000);
    CHECK(printed_card(image + "'none.png', fallback = 'two.svg' }").at({5, 5}) == 0xFF0000);
    CHECK(printed_card(image + "'', fallback = 'two.svg#right' }").at({12, 5}) == 0x0000FF);

    const std::string square = "{ type = 'image', box = [0, 0, 20, 20], file = ";
    const Bitmap cropped = printed_card(square + "'two.svg', fit = 'cover', focus = ['55%', 0.5] }");
    CHECK(cropped.at({5.5, 5}) == 0xFF0000);
    CHECK(cropped.at({6.5, 5}) == 0x0000FF);
    CHECK(printed_card(square + "'two.svg', fit = 'cover', focus = [1, 1] }").at({19.5, 19.5}) == 0x0000FF);

    const Bitmap part = printed_card(square + "'part' }", "", "icons.part = 'two.svg#left'");
    CHECK(part.at({19, 10}) == 0xFF0000);
    CHECK(part.at({10, 4}) == 0xFFFFFF);
    CHECK(printed_card(square + "'two.svg#pip' }").at({10, 1}) == 0x00FF00);
    CHECK(printed_card(square + "'two.svg#hidden' }").at({1, 1}) == 0xFF00FF);

    const Sandbox box(card_with(square + "'two.svg#rihgt' }"));
    box.write("game/two.svg", two_colours);
    CHECK(has(box.run("check").err, "did you mean \"right\""));
}

TEST_CASE("a part of an SVG is as large as what shows of it") {
    const Sandbox box(card_with("{ type = 'image', box = [0, 0, 20, 20], file = 'sheet.svg#scene' }"));
    box.write("game/sheet.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'><clipPath id='c'><rect width='10' "
              "height='10'/></clipPath><g id='scene' clip-path='url(#c)'><circle r='50' fill='red'/></g></svg>");
    box.build("--for shop --bleed 0");
    CHECK(box.render("a").at({1, 1}) == 0xFF0000);
    CHECK(box.render("a").at({19, 19}) == 0xFF0000);
}

TEST_CASE("art with a blend saves ink once, and a photocopied document has no colour") {
    const Sandbox box(card_with("{ type = 'image', file = 'blend.svg', fit = 'stretch' }",
                                "icons.two = 'two.svg'\nstyle.red.colour = 'red'\ndocument.notes.source = "
                                "'notes.md'\ncards.b.template = 'shown'\n"
                                "template.shown.layer = [{ type = 'piece', from = 'a' }]"));
    box.write("game/blend.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><linearGradient id='g'><stop/>"
              "<stop offset='1' stop-color='navy'/></linearGradient><rect width='9' height='9' fill='url(#g)'/></svg>");
    box.write("game/two.svg", two_colours);
    box.write("game/notes.md", "Words <red>in red</red> and :two:.");
    box.build("--for shop --bleed 0 --ink low");
    CHECK(box.render("b").at({30, 40}) == box.render("a").at({30, 40}));
    box.build("--for shop --bleed 0 --ink mono");
    CHECK(box.render("a").share_where([](unsigned rgb) { return rgb == 0; }) > 0.5);
    CHECK(box.render("notes").share_where([](unsigned rgb) { return rgb >> 16U != (rgb & 255U); }) == 0);
}

TEST_CASE("pixels are lengths at the stated resolution") {
    const std::string layer =
        "{ type = 'rect', box = ['100px', '200px', '100% - 200px', '{= 50 * 2}px'], fill = 'red' }";
    const Bitmap card = printed_card(layer, "--set cards.a.size=500x600px", "resolution = 254");
    CHECK(card.width == doctest::Approx(50 * card.per_mm).epsilon(0.01));
    CHECK(card.at({10.5, 20.5}) == 0xFF0000);
    CHECK(card.at({39.5, 29.5}) == 0xFF0000);
    CHECK(card.at({40.5, 29.5}) == 0xFFFFFF);
    CHECK(has(Sandbox(card_with(layer)).run("check").err, "resolution = 300"));
}

TEST_CASE("allow silences a code on a layer, a group, a component or the game, and nowhere else") {
    const auto warnings = [](const std::string& game) {
        const Sandbox box(game);
        const Node found = box.run("check", "--json").json();
        Strings codes;
        for (const Node& problem : found["problems"].items) {
            codes.push_back(problem["code"].text);
        }
        return joined(codes, " ");
    };
    const std::string tiny = "{ type = 'text', inset = 5, text = 'id', size = '5pt'";
    const std::string allowed = ", allow = ['small-text'] }";
    CHECK(warnings(card_with(tiny + "}")) == "small-text");
    CHECK(warnings(card_with(tiny + allowed)).empty());
    CHECK(warnings(card_with(tiny + allowed + ",\n" + tiny + "}")) == "small-text");
    CHECK(warnings(card_with(tiny + ", colour = 'yellow'" + allowed)) == "low-contrast");
    CHECK(warnings(card_with("{ type = 'stack', layer = [" + tiny + "}]" + allowed)).empty());
    CHECK(warnings(card_with("{ type = 'text', box = [5, 5, 9, 3], text = 'a b c d e f g', allow = 'text-overflow' }"))
              .empty());
    CHECK(warnings(card_with(tiny + "}", "allow = ['small-text', 'unused']\n[template.spare]")).empty());
    const std::string of_component = "[cards.b]\ntemplate = 't'\nallow = ['small-text']";
    CHECK(warnings(card_with(tiny + "}", of_component)) == "small-text");
    CHECK(warnings(replaced(card_with(tiny + "}", of_component), "[cards.a]\ntemplate = 't'", "")).empty());
    CHECK(warnings(card_with("{ type = 'image', file = 'none.png', allow = ['missing-file'] }")) == "missing-file");
    CHECK(has(warnings(card_with(tiny + ", allow = ['smal-text'] }")), "bad-value"));
}

TEST_CASE("every warning and note of the manual can be allowed") {
    std::size_t rows = 0;
    for (const std::string& line : split(read_file(source_folder() / "docs/problems.md"), '\n')) {
        const Strings cells = split(line, '|');
        if (line.starts_with("| `") && !line.starts_with("| `stale-file") &&
            (has(line, "warning") || has(line, " note"))) {
            CHECK_MESSAGE(Allowed::of(replaced(std::string(trimmed(cells.at(1))), "`", "")), line);
            ++rows;
        }
    }
    CHECK(rows > 30);
}

} // namespace pb::test
