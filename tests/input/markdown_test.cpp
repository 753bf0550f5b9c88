#include "base/address.h"
#include "input/markdown.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

/// Each block in brackets, with a link's address after its text.
std::string outline_of(const std::vector<Block>& blocks) {
    std::string text;
    for (const Block& block : blocks) {
        text += "[";
        for (const Inline& run : block.text) {
            text +=
                run.text + (run.link.empty() ? "" : "→" + run.link) + (run.picture.empty() ? "" : "@" + run.picture);
        }
        text += outline_of(block.children) + "]";
    }
    return text;
}

std::string markdown_outline(const std::string& markdown) {
    Problems problems;
    return outline_of(read_markdown(make_source("a.md", markdown), problems));
}

} // namespace

TEST_CASE("Markdown's entities are decoded, in addresses too, but not in code") {
    CHECK(markdown_outline("&rarr; caf&eacute; &frac12; &ngE; &#35; &#XD06; &lt;&amp;lt;&quot;") ==
          "[→ café ½ ≧̸ # ആ <&lt;\"]");
    CHECK(markdown_outline("&nosuch; &copy &#0; &#x110000; a&#10;b") == "[&nosuch; &copy \uFFFD \uFFFD a b]");
    CHECK(markdown_outline("`&amp;`") == "[&amp;]");
    CHECK(markdown_outline("[a](/f&ouml;?a=1&amp;b=\\_)") == "[a→/fö?a=1&b=_]");
    CHECK(markdown_outline("<me@example.org>") == "[me@example.org→mailto:me@example.org]");
    CHECK(markdown_outline("![a](my%20map.png) ![b](50%.png)") == "[a@my map.png b@50%.png]");
}

TEST_CASE("Markdown's comments are hidden, but not in code") {
    CHECK(markdown_outline("a\n\n<!-- b\n\n# c -- d -->\n\ne") == "[a][e]");
    CHECK(markdown_outline("a <!-- b\nc --> d<!---->e <!-- f -->\ng") == "[a de  g]");
    CHECK(markdown_outline("> <!-- b -->\n> a\n\n- <!-- c --> d") == "[[a]][[[d]]]");
    CHECK(markdown_outline("`<!-- a -->` \\<!-- b --> <!-- c") == "[<!-- a --> <!-- b --> <!-- c]");
    CHECK(markdown_outline("```\n<!-- a -->\n```") == "[<!-- a -->\n]");
    CHECK(markdown_outline("<Enter> a<br>b") == "[<Enter> a\nb]");
}

TEST_CASE("what a Markdown file holds and a page cannot is named") {
    const Sandbox box("document.a.source = 'a.md'");
    box.write("game/a.md", "---\ntitle: Hidden\n---\n# Shown\n\nSee <https://a--b.example/c...d> -- now.\n\n"
                           "| a | b |\n|---|---|\n| 1 | `x|y` |\n| 2 | 3 | surplus |\n| 4 | ![flag](flag.png) |\n");
    const Result built = box.run("build");
    CHECK(has(built.out, "a.md:1:1: note: the settings between"));
    CHECK(has(built.err, "a.md:11:11: warning: this row has more cells"));
    CHECK(has(built.err, "a.md:12:15: warning: a picture in a heading"));
    CHECK(occurrences(built.err, "warning:") == 2);
    CHECK_FALSE(has(box.text("a"), "Hidden"));
    CHECK(occurrences(box.text("a"), "a--b.example/c...d") == 1);
}

TEST_CASE("an address is made valid once") {
    CHECK(as_uri("https://pl.wikipedia.org/wiki/Ostrołęka_(miasto)?a=1&b=%20#x y") ==
          "https://pl.wikipedia.org/wiki/Ostro%C5%82%C4%99ka_(miasto)?a=1&b=%20#x%20y");
    CHECK(as_uri("http://bücher.example:8/100%") == "http://xn--bcher-kva.example:8/100%25");
    CHECK(as_uri("mailto:ż@example.org") == "mailto:%C5%BC@example.org");
    CHECK(is_address("HTTPS://example.org"));
    CHECK_FALSE(is_address("Turn 3: żółw"));
}

} // namespace pb::test
