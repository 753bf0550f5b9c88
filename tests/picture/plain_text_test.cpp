#include "base/random.h"
#include "picture/paragraph.h"
#include "picture/plain_text.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

Points letters_of(const Picture& picture, std::string& text) {
    Points all;
    for (const Item& item : picture.items) {
        const auto& run = std::get<GlyphRun>(item.content);
        std::ranges::transform(run.glyphs, std::back_inserter(all), &Glyph::at);
        text += fs::path(run.face.file).stem().string() + ":" + run.text + "\n";
    }
    return all;
}

} // namespace

TEST_CASE("the fast path for text sets what Pango sets") {
    const Fonts fonts({fs::path(PUNCHBOARD_SHARE) / "stock-fonts"}, {}, {});
    const Strings words =
        split("AVA To Żółw office 1831 w\u00A0lesie l’été Yes, końcu. T A fly 50% Wybicie! Podanie", ' ');
    const Strings families{"Lato", "Vollkorn", "Roboto Slab", "Yanone Kaffeesatz", "League Spartan"};
    int fast = 0;
    for (int seed = 0; seed < 400; ++seed) {
        Random random(seed, 0, 0);
        Strings chosen(1 + random.below(25));
        std::ranges::generate(chosen, [&] { return words[random.below(words.size())]; });
        const Spans spans{{joined(chosen, " ")}};
        const TextStyle style{.size = random.between(2, 5),
                              .weight = random.chance(0.5) ? 400 : 700,
                              .font = families[random.below(families.size())],
                              .italic = random.chance(0.3),
                              .align = static_cast<Align>(random.below(3)),
                              .language = random.chance(0.5) ? "pl" : "en"};
        const double width = random.between(25, 90);
        fonts.with_context([&](PangoContext* context) {
            if (const auto quick = set_plain_text(context, spans[0].text, style, {width, any_height})) {
                ++fast;
                Paragraph paragraph(context, spans, style);
                paragraph.break_lines(style.size, width);
                std::string ours;
                std::string theirs;
                const Points a = letters_of(quick->picture, ours);
                const Points b = letters_of(paragraph.draw().picture, theirs);
                CHECK(ours == theirs);
                CHECK_MESSAGE(std::ranges::equal(a, b, [](Point p, Point q) { return distance(p, q) < 0.01; }), ours);
            }
        });
    }
    CHECK(fast > 300);
}

} // namespace pb::test
