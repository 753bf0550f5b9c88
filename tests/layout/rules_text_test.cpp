// Styles, replacements, bullets, arcs and text round a layer, read back from the PDF.
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// One card on a page of its own, so that places on the page are places on the card.
struct OneCard {
    Sandbox box;
    PdfPage page;

    OneCard(const std::string& cell, const std::string& options, const std::string& rest = "",
            const std::string& layers = "")
        : box("[cards.a]\ntemplate = 't'\nrows = [{ text = '" + cell + "' }]\n[template.t]\nlayer = [" + layers +
              "{ type = 'text', text = '{text}', box = [6, 6, 51, 76], size = 4, " + options + " }]\n" + rest) {
        box.write(
            "game/dot.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><rect width='2' height='2' fill='#00f'/></svg>");
        box.build("--for shop --bleed 0");
        page = box.pages("a").at(0);
    }

    /// The bounds of all that has just that colour.
    [[nodiscard]] Rect all_in(unsigned colour) const {
        const Bitmap bitmap = box.render("a", 0, 254);
        std::optional<Rect> all;
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) {
                const Rect pixel{x / 10.0, y / 10.0, 0.1, 0.1};
                all = bitmap.at(pixel.centre()) == colour ? all.value_or(pixel).joined(pixel) : all;
            }
        }
        return all.value_or(Rect{});
    }
};

constexpr unsigned pure_red = 0xFF0000;
constexpr unsigned pure_blue = 0x0000FF;

} // namespace

TEST_CASE("a keyword has its style where it stands whole, and only with markup") {
    const std::string style = "[style.k]\nwords = ['Flying', 'First strike']\ncolour = 'red'\n";
    const OneCard card("Flyingfish, *Flying*. Łflying ŁFlying", "markup = true", style);
    CHECK(card.page.text == "Flyingfish, Flying. Łflying ŁFlying ");
    CHECK(card.page.find("Flying.").grown(0.5).contains(card.all_in(pure_red)));
    CHECK(card.all_in(pure_red).width > 8);
    CHECK(OneCard("First strike", "markup = true", style).all_in(pure_red).width > 15);
    CHECK(OneCard("Flying", "markup = false", style).all_in(pure_red).width == 0);
}

TEST_CASE("marked spans nest, and larger ones make room for themselves") {
    const std::string styles =
        "[style]\nbig.size = '200%'\nup.raised = true\ncaps.small_caps = true\n"
        "link = { underline = true, colour = 'red' }\nslab.font = 'Roboto Slab'\n[replace]\n'%n' = \"\\n\"";
    const OneCard card(
        "mmm%n<big>nnn <slab>HHH</></big>%nnnn <up>22</up> <caps>Ab</caps> 1 < 2%n<link>.       .</link>",
        "markup = true", styles);
    const auto& words = card.page.words;
    CHECK(card.page.find("nnn").width == doctest::Approx(2 * words.at(3).box.width).epsilon(0.02));
    CHECK(card.page.find("HHH").y > card.page.find("mmm").centre().y);
    CHECK(card.page.find("22").bottom() < words.at(3).box.bottom() - 1);
    CHECK(has(card.page.text, "1 < 2"));
    CHECK(has(card.box.objects("a"), "RobotoSlab"));
    CHECK(card.box.render("a", 0, 254).at({card.all_in(pure_red).centre().x, card.all_in(pure_red).bottom() - 0.05}) ==
          pure_red);
    for (const std::string font :
         {"Yanone Kaffeesatz", "Vollkorn", "Roboto Slab"}) { // letters that would hang below the line
        const Rect small = OneCard("<k>gyp</k>", "markup = true, font = '" + font + "'",
                                   "[style.k]\nsmall_caps = true\ncolour = 'red'")
                               .all_in(pure_red);
        const Rect capital = OneCard("H", "colour = 'red', font = '" + font + "'").all_in(pure_red);
        CHECK(small.bottom() < capital.bottom() + 0.25);
        CHECK(small.y > capital.y + 0.2);
    }
}

TEST_CASE("codes in a cell become line breaks and icons, with or without markup") {
    const std::string codes = "[icons]\ndot = 'dot.svg'\n[replace]\n'%n' = \"\\n\"\n'{T}' = ':dot:'\n'{t}' = "
                              "'tee'\n'❤\uFE0F' = 'love'\n'%nn' = '%n'";
    for (const std::string markup : {"true", "false"}) {
        const OneCard card("one%ntwo {T} ❤ ❤\uFE0F {t} %nn", "markup = " + markup, codes);
        CHECK(card.page.text == "one two love love tee %n ");
        CHECK(card.page.find("two").y - card.page.find("one").y == doctest::Approx(4.8).epsilon(0.01));
        CHECK(card.all_in(pure_blue).height == doctest::Approx(4).epsilon(0.06));
    }
    const Rect usual = OneCard("{T}", "markup = true", codes).all_in(pure_blue);
    const Rect moved = OneCard("{T}", "icon_size = '150%', icon_offset = 1", codes).all_in(pure_blue);
    CHECK(moved.height == doctest::Approx(6).epsilon(0.04));
    CHECK(moved.centre().y - usual.centre().y == doctest::Approx(1).epsilon(0.15));
}

TEST_CASE("bullets and numbers hang, and paragraphs stand apart") {
    const OneCard card("Choose:%n- alpha mmmmmmmmmmm beta%n* gamma%n2. delta mmmmmmmmmmm omega",
                       "markup = true, bullet = '•', paragraph_spacing = 2, align = 'justify', hyphenate = false",
                       "[replace]\n'%n' = \"\\n\"");
    const PdfPage& page = card.page;
    CHECK(occurrences(page.text, "•") == 2);
    CHECK(page.find("alpha").x > page.find("Choose:").x + 2);
    CHECK(page.find("beta").y > page.find("alpha").y);
    CHECK(page.find("beta").x == doctest::Approx(page.find("alpha").x).epsilon(0.002));
    CHECK(page.find("omega").x == doctest::Approx(page.find("delta").x).epsilon(0.002));
    CHECK(page.find("gamma").y - page.find("beta").y == doctest::Approx(6.8).epsilon(0.002));
}

TEST_CASE("text keeps clear of the layers that it flows round, at any alignment") {
    std::string words;
    for (int n = 0; n < 36; ++n) {
        words += "word ";
    }
    const std::string layers = "{ type = 'ellipse', name = 'seal', box = [0, 0, 30, 30] }, { type = 'rect', name = "
                               "'box', box = [30, 60, 33, 28] },";
    for (const std::string options :
         {"valign = 'top'", "valign = 'middle', align = 'centre'", "valign = 'bottom', align = 'justify'"}) {
        const OneCard card(words, options + ", around = ['seal', 'box']", "", layers);
        CHECK(card.page.words.size() == 36);
        for (const Word& word : card.page.words) {
            const Rect letters = word.box.grown(0, -0.6);
            CHECK(
                distance({std::clamp(15.0, letters.x, letters.right()), std::clamp(15.0, letters.y, letters.bottom())},
                         {15, 15}) > 15.4);
            CHECK_FALSE(letters.overlaps(Rect{30, 60, 33, 28}.grown(0.4)));
            CHECK(letters.bottom() < 82);
        }
        CHECK(std::ranges::any_of(card.page.words, [](const Word& word) { return word.box.x < 14; }));
    }
}

TEST_CASE("text on an arc keeps one distance from the circle's centre") {
    for (const auto& [options, centre] : {std::pair{"arc = 20", 26.0}, {"arc = -20, valign = 'bottom'", 62.0}}) {
        const OneCard card("HHHHHHHHHHHHHHHH", options + std::string(", align = 'centre', colour = 'red'"));
        const Bitmap bitmap = card.box.render("a", 0, 254);
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) {
                if (const Point at{x / 10.0, y / 10.0}; bitmap.at(at) == pure_red) {
                    REQUIRE(std::abs(distance(at, {31.5, centre}) - 17.6) < 1.8);
                }
            }
        }
        CHECK(card.all_in(pure_red).height > 12);
    }
}

} // namespace pb::test
