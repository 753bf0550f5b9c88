#include "support/sandbox.h"

#include <zbar.h>

namespace pb::test {
namespace {

constexpr const char* army = "counters.units.rows = [{ side = 'north', type = 'infantry', attack = 4, count = 3 }, { "
                             "side = 'south', type = 'cavalry', attack = 5 }]\n";

void build_document(const Sandbox& box, const std::string& keys, const std::string& markdown,
                    const std::string& more = "") {
    box.write("game/game.toml", more + "[document.doc]\nsource = 'doc.md'\n" + keys);
    box.write("game/doc.md", markdown);
    box.build("--only doc");
}

/// Paragraphs of words that are all different, w0 and up, with headings, lists and boxes among them.
std::string numbered_prose(int words) {
    std::string text;
    for (int n = 0, left = 9, block = 0; n < words; ++n) {
        text += "w" + std::to_string(n) + " ";
        if (--left == 0) {
            const Strings starts{"## ", "", "", "- ", "> ", "", "> ### ", "1. "};
            const std::string& start = starts[static_cast<std::size_t>(block++) % starts.size()];
            text += "\n\n" + start;
            left = has(start, "#") ? 2 : 15 + block * 37 % 90;
        }
    }
    return text;
}

} // namespace

TEST_CASE("no word is lost or repeated across columns and pages") {
    const Sandbox box;
    for (const std::string keys : {"columns = 1", "columns = 2", "columns = 3", "layout = 'booklet'"}) {
        build_document(box, "contents = false\n" + keys, numbered_prose(3000));
        std::map<std::string, int> seen;
        for (const PdfPage& page : box.pages("doc")) {
            for (const Word& word : page.words) {
                seen[word.text] += word.box.y > 12 ? 1 : 0; // below the running head
            }
        }
        int wrong = 0;
        for (int n = 0; n < 3000; ++n) {
            wrong += seen["w" + std::to_string(n)] == 1 ? 0 : 1;
        }
        CHECK_MESSAGE(wrong == 0, keys);
    }
}

TEST_CASE("no word is split between pages, or at the end of a paragraph") {
    const Sandbox box;
    std::string text;
    for (int paragraph = 0; paragraph < 40; ++paragraph) {
        for (int n = 0; n < 30 + paragraph; ++n) {
            text += (n + paragraph) % 3 == 0 ? "remarkable " : n % 4 == 0 ? "old " : "fortifications ";
        }
        text += "finally.\n\n";
    }
    build_document(box, "columns = 1\nsize = 'a5'\ncontents = false", text);
    CHECK(occurrences(box.text("doc"), "- ") > 20);
    CHECK(occurrences(box.text("doc"), "finally.") == 40);
    for (const PdfPage& page : box.pages("doc")) {
        std::string last;
        for (const Word& word : page.words) {
            last = word.box.y < page.size.height - 16 ? word.text : last; // above the footer
        }
        CHECK_FALSE(last.ends_with('-'));
    }
}

TEST_CASE("a booklet's sheets fold into order, and so does a leaflet") {
    const Sandbox box;
    std::string text = "P1";
    for (int n = 2; n <= 7; ++n) {
        text += "\n\n{page}\n\nP" + std::to_string(n);
    }
    build_document(box, "layout = 'booklet'", text);
    const std::vector<PdfPage> sides = box.pages("doc");
    REQUIRE(sides.size() == 4);
    // Going in, a reader sees the right half of each front and the left of each back; coming out, the other halves.
    for (std::size_t n = 0; n < 7; ++n) {
        const Rect word = sides[n < 4 ? n : 7 - n].find("P" + std::to_string(n + 1));
        CHECK((word.x > 148.5) == (n % 2 == 0));
    }
    build_document(box, "layout = 'leaflet'", text.substr(0, text.rfind("{page}")));
    CHECK(box.pages("doc")[0].find("P1").x > 198);
    CHECK(box.pages("doc")[0].find("P5").x < 99);
    CHECK(box.pages("doc")[1].find("P2").x < 99);
}

TEST_CASE("values and figures follow the game") {
    const Sandbox box;
    const std::string text = "Attack is {units[infantry].attack}, of {units.count}, "
                             "{{really}}.\n\n![](units/forces)\n\n![Chart](units/chart)";
    build_document(box, "columns = 1", text, army);
    CHECK(has(box.text("doc"), "Attack is 4, of 4, {really}."));
    CHECK(has(box.text("doc"), "3 × Infantry"));
    build_document(box, "columns = 1", text, replaced(army, "attack = 4, count = 3", "attack = 9, count = 7"));
    CHECK(has(box.text("doc"), "Attack is 9, of 8,"));
    CHECK(has(box.text("doc"), "7 × Infantry"));
}

TEST_CASE("a track and a die can be figures") {
    const Sandbox box;
    build_document(box, "", "![](turns)\n\n![](die)",
                   "track.turns.last = 4\nnet.die = { shape = 'd6', rows = [{ text = 'Hit', count = 6 }] }\n");
    CHECK(has(box.text("doc"), "Turns"));
    CHECK(occurrences(box.text("doc"), "Hit") == 6);
}

TEST_CASE("a printed QR code can be read") {
    const Sandbox box;
    build_document(box, "", "![Scan me](qr:https://example.org/grą?x=1)");
    const Bitmap page = box.render("doc", 0, 150);
    std::vector<std::uint8_t> grey(page.pixels.begin(), page.pixels.end());
    zbar::Image image(static_cast<unsigned>(page.width), static_cast<unsigned>(page.height), "Y800", grey.data(),
                      static_cast<unsigned long>(grey.size()));
    zbar::ImageScanner scanner;
    scanner.set_config(zbar::ZBAR_QRCODE, zbar::ZBAR_CFG_ENABLE, 1);
    REQUIRE(scanner.scan(image) == 1);
    CHECK(image.symbol_begin()->get_data() == "https://example.org/gr%C4%85?x=1");
}

TEST_CASE("a long table repeats its heading") {
    const Sandbox box;
    std::string text = "| Heading | b |\n|---|---|\n";
    for (int n = 0; n < 120; ++n) {
        text += "| r" + std::to_string(n) + " | x |\n";
    }
    build_document(box, "columns = 1", text);
    const std::vector<PdfPage> pages = box.pages("doc");
    CHECK(pages.size() > 1);
    CHECK(std::ranges::all_of(pages, [](const PdfPage& page) { return occurrences(page.text, "Heading") == 1; }));
}

TEST_CASE("a long document gets contents with the right pages, bookmarks, links and its language") {
    const Sandbox box;
    std::string text = "# Title\n\nSee [us](https://example.org/é).\n\n";
    for (int n = 1; n <= 9; ++n) {
        text += "{page}\n\n## Part" + std::to_string(n) + "\n\nWords.\n\n";
    }
    build_document(box, "columns = 1", text, "languages = ['fr']\n");
    const PdfPage first = box.pages("doc")[0];
    CHECK(first.find("10").centre().y == doctest::Approx(first.find("Part9").centre().y).epsilon(0.01));
    CHECK(has(box.pages("doc").at(9).text, "Part9"));
    const std::string objects = box.objects("doc");
    for (const char* part : {"/Title (Part9)", "/Lang (fr)", "/URI (https://example.org/%C3%A9)"}) {
        CHECK_MESSAGE(has(objects, part), part);
    }
}

TEST_CASE("each language gets its own quotation marks and spaces") {
    const Sandbox box;
    build_document(box, "", "Car \"Mikołaj\" - tak", "languages = ['pl']\n");
    CHECK(has(box.text("doc"), "Car „Mikołaj” – tak"));
    build_document(box, "", "L'arbitre dit \"but\"!", "languages = ['fr']\n");
    CHECK(has(box.text("doc"), "L’arbitre dit « but » !"));
}

TEST_CASE("one source gives a worksheet, its key and large print") {
    const Sandbox box;
    const std::string text = "When?\n\n{answer 2} February.";
    build_document(box, "layout = 'worksheet'", text);
    CHECK_FALSE(has(box.text("doc"), "February"));
    const double usual = box.pages("doc")[0].find("When?").width;
    build_document(box, "layout = 'worksheet'\nanswers = true\nlarge_print = true", text);
    CHECK(has(box.text("doc"), "Answer: February."));
    CHECK(box.pages("doc")[0].find("When?").width / usual == doctest::Approx(18.0 / 11).epsilon(0.01));
}

TEST_CASE("labels come from a table, and a panel grows with its paper, both under the museum's name") {
    const Sandbox box;
    const std::string things = "museum.name = 'Museum'\ntable.things.rows = [{ name = 'Sabre' }, { name = 'Drum' }]\n";
    build_document(box, "layout = 'labels'\nfrom = 'things'", "# {name}\n\nOld.", things);
    REQUIRE(box.pages("doc").size() == 1);
    CHECK(
        (has(box.text("doc"), "Sabre") && has(box.text("doc"), "Drum") && occurrences(box.text("doc"), "Museum") == 2));
    build_document(box, "layout = 'panel'", "# Title\n\n![](things)", things);
    const double on_a3 = box.pages("doc")[0].find("Sabre").width;
    build_document(box, "layout = 'panel'\nsize = 'a1'", "# Title\n\n![](things)", things);
    CHECK(box.pages("doc")[0].size.width == doctest::Approx(594));
    CHECK(box.pages("doc")[0].find("Sabre").width / on_a3 == doctest::Approx(2).epsilon(0.02));
}

} // namespace pb::test
