// What is printed, or said, of text on a piece.
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// The codes of the problems with a card of these layers, and their hints.
std::string faults_of(const std::string& layers, const std::string& more = "") {
    const Sandbox box(more + "\ncards.a = { template = 't', rows = [{ name = 'A' }] }\ntemplate.t.layer = [" + layers +
                      "]");
    box.write("game/coin.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9H0z'/></svg>");
    box.write("game/set.json", R"({"prefix": "set", "icons": {"sword": {"body": "<path d='M0 0h9v9z'/>"}}})");
    box.write("game/photo.jpg", read_file(source_folder() / "tests/data/turned.jpg"));
    const Node problems = box.run("check", "--json").json()["problems"];
    std::string faults;
    for (const Node& problem : problems.items) {
        faults += problem["code"].text + ": " + problem["hint"].text + "\n";
    }
    return faults;
}

std::string marked_text(const std::string& text) {
    return "{ type = 'text', inset = 5, markup = true, text = '" + text + "' }";
}

} // namespace

TEST_CASE("a layer that covers earlier text is a warning, and one that only comes near it is not") {
    const std::string text = "{ type = 'text', box = [10, 10, 40, 20], size = 4, text = 'Draw two cards' }";
    const auto hides = [&](const std::string& later) { return has(faults_of(text + ", " + later), "hidden-text"); };
    CHECK(hides("{ type = 'ellipse', box = [20, 8, 9, 9], fill = 'red' }"));
    CHECK(hides("{ type = 'rect', fill = 'white' }"));
    CHECK(hides("{ type = 'rect', box = [20, 20, 20, 2], rotate = 90, fill = 'red' }"));
    CHECK(hides("{ type = 'image', box = [20, 8, 9, 9], file = 'coin.svg' }"));
    CHECK(hides("{ type = 'image', box = [20, 8, 9, 9], file = 'photo.jpg' }"));
    CHECK_FALSE(hides("{ type = 'rect', box = [38, 8, 12, 20], fill = 'red' }"));
    CHECK_FALSE(hides("{ type = 'ellipse', box = [32, 11, 25, 25], fill = 'red' }"));
    CHECK_FALSE(hides("{ type = 'rect', inset = 3, stroke = 'red' }"));
    CHECK_FALSE(hides("{ type = 'rect', fill = 'red', opacity = 0.3 }"));
    CHECK_FALSE(hides(
        "{ type = 'path', box = [0, 0, 60, 60], view = [10, 10], d = 'M0 0h10v10H0zM1 .5v9h8v-9z', fill = 'red' }"));
    CHECK_FALSE(has(faults_of("{ type = 'rect', fill = 'white' }, " + text), "hidden-text"));
}

TEST_CASE("a near miss of an icon's name is a warning, and other words between colons are not") {
    const std::string icons = "icons.coin = 'coin.svg'\nicon_sets = ['set.json']";
    CHECK(has(faults_of(marked_text("Pay :coin: for 2:cion:."), icons), "unknown-icon: did you mean \"coin\"?"));
    CHECK(has(faults_of(marked_text(":swrod:"), icons), "unknown-icon: did you mean \"sword\"?"));
    CHECK(has(faults_of(marked_text(":set/swrod:"), icons), "unknown-icon: did you mean \"sword\"?"));
    for (const char* text : {":coin::sword:", "At 10:30:15", "Odds of 3:2:1", "Then:join:leave", ":victory:"}) {
        CHECK_MESSAGE(!has(faults_of(marked_text(text), icons), "unknown-icon"), text);
    }
}

TEST_CASE("emphasis may nest, and a long text of little else is read whole") {
    const Sandbox box("cards.a = { template = 't', rows = [{ name = 'A' }] }\ntemplate.t.layer = [" +
                      marked_text("a *b **c** d* 2 * 3 *e") + "]");
    box.build();
    CHECK(has(box.text("a"), "a b c d 2 * 3 *e"));
    CHECK(has(box.objects("a"), "Lato-Italic"));
    CHECK(has(box.objects("a"), "Lato-BoldItalic"));
    CHECK_FALSE(has(box.objects("a"), "Lato-Bold "));
    std::string many;
    for (int n = 0; n < 5000; ++n) {
        many += "*a :";
    }
    CHECK(has(faults_of(marked_text(many)), "text-overflow"));
}

TEST_CASE("a table that is far longer than its card stops there, and says so") {
    const Sandbox box(
        "table.numbers.combine.n = { from = 1, to = 1000 }\n"
        "cards.a = { template = 't', rows = [{ name = 'A' }] }\n"
        "template.t.layer = [{ type = 'table', inset = 5, from = 'numbers', column = [{ text = 'No{n}' }] }]");
    const Result result = box.run("build");
    CHECK(has(result.err, "more rows than the piece has room for"));
    CHECK(has(box.text("a"), "No1 No2 No3"));
    CHECK(has(box.text("a"), "No12"));
}

TEST_CASE("the longest mark of a unit's size keeps clear of the counter's numbers") {
    const auto counter = [](const std::string& echelon) {
        const Sandbox box("counters.u.rows = [{ type = 'infantry', attack = 12, range = 10, echelon = '" + echelon +
                          "' }]");
        box.build("--for shop --bleed 0");
        return std::pair(box.render("u", 0, 600), box.pages("u").at(0));
    };
    const auto [bare, page] = counter("");
    const Bitmap marked = counter("army-group").first;
    CHECK(marked.difference(bare) > 0);
    CHECK(marked.difference(bare, page.find("12")) == 0);
    CHECK(marked.difference(bare, page.find("10")) == 0);
}

TEST_CASE("a star that multiplies, or follows a backslash, prints") {
    const Sandbox box(R"(cards.deck = { template = "t", rows = [{ text = '2*X or 3*X \*a\* *b* c\d' }] }
template.t.layer = [{ type = "text", text = "{text}", markup = true, inset = 5 }])");
    box.build();
    CHECK(has(box.text("deck"), R"(2*X or 3*X *a* b c\d)"));
}

TEST_CASE("letters that the title lacks, and an emoji too large for its pixels, are told of") {
    CHECK(has(Sandbox("title = 'नम'\ncards.deck = {}").run("check").err, R"(the font has no "न", "म")"));
    const Sandbox box(
        "cards.deck.template = 't'\ntemplate.t.layer = [{ type = 'text', text = '💰', size = 40, inset = 5 }]");
    CHECK(has(box.run("check").err, "an emoji this large"));
}

} // namespace pb::test
