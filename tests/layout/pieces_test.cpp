#include "support/sandbox.h"

namespace pb::test {
namespace {

/// One card of 60 by 80 mm, alone on its page, so that the page's measures are the card's.
void build_card(const Sandbox& box, const std::string& layers, const std::string& row = "name = 'A'",
                const std::string& more = "") {
    box.write("game/game.toml", more + "\ncards.a = { size = [60, 80], template = 't', rows = [{ " + row +
                                    " }] }\ntemplate.t.layer = [" + layers + "]");
    box.build("--for shop --bleed 0");
}

constexpr const char* two_sided = R"(
[cards.deck]
combine = { n = { from = 1, to = 11 } }
template = "front"
back = "back"
[template.front]
layer = [{ type = "text", text = "F{n}", align = "centre", valign = "middle" }]
[template.back]
layer = [{ type = "text", text = "B{n}", align = "centre", valign = "middle" }]
)";

} // namespace

TEST_CASE("the stock counter has its four values in their corners, and each arm its symbol") {
    const Sandbox box("counters.u.rows = [{ type = 'infantry', attack = 1, range = 2, move = 3, defence = 4 }, { type "
                      "= 'cavalry' }, { type = 'artillery' }]");
    box.build("--for shop --bleed 0");
    const PdfPage page = box.pages("u").at(0);
    CHECK(page.size.width == doctest::Approx(15));
    CHECK(Rect{0, 0, 7.5, 7.5}.contains(page.find("1")));
    CHECK(Rect{7.5, 0, 7.5, 7.5}.contains(page.find("2")));
    CHECK(Rect{0, 7.5, 7.5, 7.5}.contains(page.find("3")));
    CHECK(Rect{7.5, 7.5, 7.5, 7.5}.contains(page.find("4")));
    const auto marks = [&](int n) {
        const Bitmap image = box.render("u", n, 600);
        const auto dark = [&](Point at) { return image.at(at) < 0x600000 ? "x" : "."; };
        return std::string(dark({5.25, 6})) + dark({9.75, 6}) + dark({7.5, 6.8});
    };
    CHECK(marks(0) + " " + marks(1) + " " + marks(2) == "xx. .x. ..x");
}

TEST_CASE("backs are printed behind their fronts, on a part-filled last page too") {
    const Sandbox box(two_sided);
    for (const std::string mode : {"long", "short"}) {
        box.build("--duplex " + mode);
        const std::vector<PdfPage> pages = box.pages("deck");
        REQUIRE(pages.size() == 4);
        for (int n = 1; n <= 11; ++n) {
            const std::size_t sheet = n > 9 ? 2 : 0;
            const Point front = pages[sheet].find("F" + std::to_string(n)).centre();
            const Point back = pages[sheet + 1].find("B" + std::to_string(n)).centre();
            CHECK(distance(back, mode == "long" ? Point{210 - front.x, front.y} : Point{front.x, 297 - front.y}) < 0.3);
        }
    }
    box.build("--duplex none");
    CHECK_FALSE(has(box.text("deck"), "B1"));
    box.build();
    const Rect plain = box.pages("deck")[1].find("B1");
    box.build("--set print.back_offset=[1,-2]");
    CHECK(distance(box.pages("deck")[1].find("B1").origin(), plain.origin() + Point{1, -2}) < 0.05);
}

TEST_CASE("a kit has a cover and bookmarks, and starts two-sided sheets on odd pages") {
    const Sandbox box(
        std::string("title = 'Duel'\ntokens.coins.rows = [{ name = 'Gold' }]\ntokens.gems.rows = [{ name = 'Ruby' }]") +
        two_sided);
    box.build();
    const std::vector<PdfPage> pages = box.pages("kit");
    REQUIRE(pages.size() == 6);
    CHECK(has(pages[0].text, "Duel"));
    CHECK(pages[0].find("3–6").centre().y == doctest::Approx(pages[0].find("Deck").centre().y).epsilon(0.01));
    CHECK((has(pages[1].text, "Gold") && has(pages[1].text, "Ruby")));
    CHECK(has(pages[2].text, "F1"));
    CHECK(has(box.objects("kit"), "/Title (Deck)"));
}

TEST_CASE("sets are packed together") {
    const Sandbox box("counters.u.rows = [{ type = 'infantry', label = 'LP', count = 4 }]");
    box.build("--sets 15");
    CHECK(box.pages("u").size() == 1);
    CHECK(occurrences(box.text("u"), "LP") == 60);
}

TEST_CASE("shapes, repeats, gradients, clips and opacity land where they are told") {
    const Sandbox box;
    build_card(box, R"({ type = "rect", box = [0, 0, 60, 10], fill = { colours = ["#ff0000", "#0000ff"], angle = 0 } },
        { type = "ellipse", box = [5, 15, 6, 6], fill = "#008000", repeat = "{n}", step = [10, 0] },
        { type = "rect", box = [0, 30, 20, 10], fill = "black", opacity = 0.5 },
        { type = "rect", box = [30, 30, 20, 10], fill = "black", when = { n = { min = 4 } } },
        { type = "group", box = [0, 50, 20, 20], clip = "ellipse", layer = [{ type = "rect", fill = "#ff0000" }] },
        { type = "rect", box = [30, 58, 20, 4], fill = "#0000ff", rotate = 90 })",
               "n = 3");
    const Bitmap image = box.render("a");
    CHECK(image.at({0.5, 5}) >= 0xF00000);
    CHECK(image.at({59.5, 5}) < 0x100000);
    CHECK(image.at({28, 18}) == 0x008000);
    CHECK(image.at({38, 18}) == 0xFFFFFF);
    CHECK(image.at({10, 35}) / 0x10101 == doctest::Approx(127.5).epsilon(0.01));
    CHECK(image.at({40, 35}) == 0xFFFFFF);
    CHECK(image.at({10, 60}) == 0xFF0000);
    CHECK(image.at({1, 51}) == 0xFFFFFF);
    CHECK(image.at({40, 52}) == 0x0000FF);
}

TEST_CASE("a stack pushes each layer below the last") {
    const Sandbox box;
    const std::string stack =
        "{ type = 'stack', inset = 5, layer = [{ type = 'text', text = '{name}' }, { type = 'text', text = 'Next' }] }";
    build_card(box, stack, "name = 'One'");
    const double high = box.pages("a")[0].find("Next").y;
    build_card(box, stack, R"(name = "One\nTwo\nThree")");
    CHECK(box.pages("a")[0].find("Next").y - high == doctest::Approx(2 * 1.2 * points(9)).epsilon(0.01));
}

TEST_CASE("a cell's text prints as typed, and markup only when asked for") {
    const Sandbox box;
    build_card(box, "{ type = 'text', inset = 5, text = '{name}' }", R"(name = 'R&D <b> {x} \n *a* Żółć')");
    CHECK(box.text("a") == R"(R&D <b> {x} \n *a* Żółć )");
    CHECK(has(box.objects("a"), "+Lato-Regular"));
    build_card(box, "{ type = 'text', inset = 5, text = '{name}', markup = true }", "name = '**a** *b* 2*3'");
    CHECK(box.text("a") == "a b 2*3 ");
    CHECK(has(box.objects("a"), "+Lato-Bold"));
}

TEST_CASE("text shrinks into its box, and Polish lines are hyphenated and never end on one letter") {
    const Sandbox box;
    build_card(
        box,
        "{ type = 'text', box = [5, 5, 30, 9], size = '20pt', fit = 'shrink', text = 'Far too many words for this' }");
    const PdfPage shrunk = box.pages("a")[0];
    CHECK(shrunk.words.size() == 6);
    CHECK(std::ranges::all_of(shrunk.words, [](const Word& word) {
        return Rect{4.9, 4, 30.2, 11}.contains(word.box);
    }));
    build_card(box,
               "{ type = 'text', box = [5, 5, 21, 70], hyphenate = true, text = 'Piechota stoi w lesie i czeka o "
               "świcie z artylerią w najniebezpieczniejszym miejscu' }",
               "name = 'A'", "languages = ['pl']");
    const std::vector<Word> words = box.pages("a")[0].words;
    for (std::size_t n = 0; n + 1 < words.size(); ++n) {
        CHECK((words[n].text.size() > 1 || words[n + 1].box.y == doctest::Approx(words[n].box.y)));
    }
    CHECK(has(box.text("a"), "- "));
}

TEST_CASE("SVG stays vector and takes a tint; photographs keep their colours and stand upright") {
    const Sandbox box;
    box.write("game/a.svg", "<svg xmlns='http://www.w3.org/2000/svg'><path d='M100 100h10v10h-10z'/></svg>");
    build_card(box, "{ type = 'image', box = [0, 0, 20, 20], file = 'A.SVG', tint = '#ff0000' }");
    CHECK(box.render("a").at({10, 10}) == 0xFF0000);
    CHECK_FALSE(has(box.objects("a"), "/Subtype /Image"));
    for (const std::string name : {"deep.png", "cmyk.jpg", "turned.jpg"}) { // each is red above blue, once upright
        box.write("game/" + name, read_file(source_folder() / "tests/data" / name));
        build_card(box, "{ type = 'image', box = [0, 0, 4, 4], file = '" + name + "' }");
        const Bitmap image = box.render("a", 0, 300);
        CHECK_MESSAGE((image.at({2, 1}) > 0xC00000 && (image.at({2, 1}) & 255U) < 0x60), name);
        CHECK_MESSAGE((image.at({2, 3}) < 0x600000 && (image.at({2, 3}) & 255U) > 0x80), name);
    }
}

TEST_CASE("icons come from an Iconify set, whose licence goes on the cover") {
    const Sandbox box;
    for (const std::string name : {"icons.json", "info.json"}) {
        box.write("game/set/" + name, read_file(source_folder() / "node_modules/@iconify-json/game-icons" / name));
    }
    build_card(box,
               "{ type = 'image', box = [0, 0, 60, 60], file = 'broadsword', tint = '#ff0000' }, { type = 'text', box "
               "= [5, 65, 50, 9], text = 'Pay :game-icons/two-coins: now', markup = true }",
               "name = 'A'", "icon_sets = ['set/icons.json']");
    CHECK(box.render("a").share_where([](unsigned rgb) { return rgb == 0xFF0000; }) > 0.05);
    CHECK(box.text("a") == "Pay now ");
    box.build();
    CHECK(has(box.pages("kit")[0].text, "CC BY 3.0"));
}

TEST_CASE("low ink drops large fills, and mono is black on white, with the text still there") {
    const Sandbox box("cards.a = { template = 't', count = 9 }\ntemplate.t.layer = [{ type = 'rect', fill = '#24508f' "
                      "}, { type = 'text', inset = 5, text = 'Pass', size = '40pt', colour = 'white' }]");
    const auto is_blue = [](unsigned rgb) { return rgb == 0x24508F; };
    box.build();
    CHECK(box.render("a").share_where(is_blue) > 0.6);
    box.build("--ink low");
    CHECK(box.render("a").share_where(is_blue) < 0.05);
    CHECK(box.render("a").share_where(is_blue) > 0.003);
    box.build("--ink mono");
    CHECK(box.render("a").share_where([](unsigned rgb) { return rgb % 0x10101 != 0; }) == 0);
    CHECK(box.render("a").share_where([](unsigned rgb) { return rgb == 0; }) > 0.003);
}

TEST_CASE("a bare table becomes a deck") {
    const Sandbox box;
    box.write("game.csv", "Qty,Title,Text,Cost\n3,Sloop,Fast and frail.,2\n,Galleon,Slow.,7\n0,Raft,Gone.,0\n");
    CHECK(box.run("build", "", "game.csv").status == 0);
    const std::string text = box.text("cards");
    CHECK(occurrences(text, "Sloop") == 3);
    CHECK(occurrences(text, "Cost") == 4);
    CHECK_FALSE(has(text, "Raft"));
}

TEST_CASE("a bare table may be in Japanese") {
    const Sandbox box;
    box.write("game.csv", "title\n手札OK\n");
    CHECK(box.run("build", "--strict", "game.csv").status == 0);
    CHECK(has(replaced(box.text("cards"), " ", ""), "手札OK"));
}

TEST_CASE("a standee's far side hangs upside down from the fold") {
    const Sandbox box("standees.men = { size = [20, 30], base = 10, template = 't' }\ntemplate.t.layer = [{ type = "
                      "'rect', box = [0, 0, 10, 10], fill = '#ff0000' }]");
    box.build("--for shop --bleed 0");
    CHECK(box.pages("men")[0].size.height == doctest::Approx(80));
    CHECK(box.render("men").at({5, 45}) == 0xFF0000);
    CHECK(box.render("men").at({15, 35}) == 0xFF0000);
    CHECK(box.render("men").at({5, 35}) == 0xFFFFFF);
}

TEST_CASE("a snake turns back, with spaces that hold its marker") {
    const Sandbox box("tokens.pawn.size = 25\ntrack.t = { shape = 'snake', columns = 4, first = 11, last = 18, marker "
                      "= 'pawn', space = [{ at = 18, text = 'Dusk' }] }");
    box.build();
    const PdfPage page = box.pages("t")[0];
    CHECK(page.find("12").centre().x - page.find("11").centre().x > 25);
    CHECK(page.find("15").centre().x == doctest::Approx(page.find("14").centre().x).epsilon(0.01));
    CHECK(page.find("Dusk").centre().x == doctest::Approx(page.find("11").centre().x).epsilon(0.01));
}

TEST_CASE("a deck fits its box, and a D20 has all its faces") {
    const Sandbox box("cards.deck.count = 50\nnet.box = { shape = 'box', for = 'deck', thickness = 0.4, template = 't' "
                      "}\nnet.die = { shape = 'd20', size = 30 }\n"
                      "template.t.layer = [{ type = 'rect', fill = '#ff0000', when = { face = 'front' } }, { type = "
                      "'rect', fill = '#0000ff', when = { face = 'left' } }]");
    box.build("--only box,die");
    const Bitmap image = box.render("box", 0, 200);
    const auto area = [&](unsigned colour) {
        return image.share_where([&](unsigned rgb) { return rgb == colour; }) * 210 * 297;
    };
    CHECK(area(0xFF0000) > 63 * 88);
    CHECK(area(0xFF0000) < 66 * 91);
    CHECK(area(0x0000FF) > 50 * 0.4 * 88);
    std::string digits = box.text("die");
    for (const char* number : {"13", "17", "19", "20"}) {
        CHECK((has(digits, number) || has(std::string(digits.rbegin(), digits.rend()), number)));
    }
}

} // namespace pb::test
