#include "base/random.h"
#include "picture/paragraph.h"
#include "support/sandbox.h"

#include <barrier>
#include <set>
#include <thread>

namespace pb::test {
namespace {

struct Printshop {
    Problems problems;
    Fonts fonts{PUNCHBOARD_SHARE, {}, {}, problems};
    Hyphenator hyphenator{fs::path(PUNCHBOARD_SHARE) / "hyphenation"};
    Typesetter type{fonts, hyphenator, "en"};
};

std::string any_words(Random& random, const std::string& vocabulary) {
    const Strings words = split(vocabulary, ' ');
    Strings chosen(1 + random.below(30));
    std::ranges::generate(chosen, [&] { return words[random.below(words.size())]; });
    return joined(chosen, " ");
}

TextStyle any_style(Random& random) {
    const Strings families{"Lato", "Vollkorn", "Roboto Slab", "Yanone Kaffeesatz", "League Spartan"};
    return {.size = random.between(2, 5),
            .weight = random.chance(0.5) ? 400 : 700,
            .font = families[random.below(families.size())],
            .italic = random.chance(0.3),
            .hyphenate = random.chance(0.5),
            .language = random.chance(0.5) ? "pl" : "en"};
}

const std::string kerned_words =
    "AVA To Żółw office 1831 l’été Yes, końcu. T A fly 50% WAVYTAVERN Wybicie! neighbouring "
    "Towarzystwo well-known (Te)";

struct SetLine {
    std::string text;
    std::vector<Glyph> glyphs;
};

std::vector<SetLine> set_lines(const TextBlock& block) {
    std::map<long, SetLine> by_baseline;
    for (const Item& item : block.picture.items) {
        if (const auto* run = std::get_if<GlyphRun>(&item.content)) {
            SetLine& line = by_baseline[std::lround(run->glyphs.front().at.y * 10)];
            line.text += run->text;
            std::ranges::copy(run->glyphs, std::back_inserter(line.glyphs));
        }
    }
    std::vector<SetLine> lines;
    lines.reserve(by_baseline.size());
    for (const auto& entry : by_baseline) {
        lines.push_back(entry.second);
    }
    return lines;
}

/// Where HarfBuzz puts each glyph when it is given the whole line at once, in ems.
std::vector<double> shaped_whole(const std::string& line, const FontFace& face, const std::string& language) {
    const OpenFont font = open_font(face);
    hb_font_set_scale(font.get(), units_per_em, units_per_em);
    const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), line.c_str(), -1, 0, -1);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.c_str(), -1));
    const std::vector<hb_feature_t> features{{HB_TAG('l', 'n', 'u', 'm'), 1, 0, ~0U},
                                             {HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}};
    hb_shape(font.get(), buffer.get(), features.data(), 2);
    unsigned count = 0;
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), &count);
    std::vector<double> lefts;
    double pen = 0;
    for (unsigned n = 0; n < count; pen += places[n++].x_advance) {
        lefts.push_back((pen + places[n].x_offset) / units_per_em);
    }
    return lefts;
}

Span square_icon() {
    Picture square;
    square.fill(rectangle({0, 0, 1, 1}), black);
    return {.text = "", .icon = share(std::move(square))};
}

std::set<long> lines_with_pictures(const TextBlock& block) {
    std::set<long> tops;
    for (const Item& item : block.picture.items) {
        if (const auto* group = std::get_if<Group>(&item.content)) {
            tops.insert(std::lround(group->transform.dy * 10));
        }
    }
    return tops;
}

} // namespace

TEST_CASE("lines that are put together from remembered words are as HarfBuzz shapes them whole") {
    const Printshop shop;
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed, 0, 0);
        const std::string text = any_words(random, kerned_words);
        TextStyle style = any_style(random);
        style.language = "en"; // Polish would make some spaces unbreakable
        const Font& font = *shop.fonts.stack(style.font, style.weight, style.italic).first().font;
        for (SetLine line : set_lines(shop.type.set({{text}}, style, {random.between(45, 90), any_height}))) {
            if (line.text.ends_with('-') && !line.text.ends_with("well-") && font.has(U'‐')) {
                line.text.replace(line.text.size() - 1, 1, "‐");
            }
            const auto is_at = [&](const Glyph& glyph, double ems) {
                return std::abs(glyph.at.x / style.size - ems) < 0.002;
            };
            CHECK_MESSAGE(std::ranges::equal(line.glyphs, shaped_whole(line.text, font.face(), "en"), is_at),
                          style.font, ": ", line.text);
        }
    }
}

TEST_CASE("wrapping loses no letter, and no line is wider than its box") {
    const Printshop shop;
    const auto letters = [](std::string text) {
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '-'; });
        return text;
    };
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed, 1, 0);
        const std::string text = any_words(random, kerned_words + " Ελλάδα Москва カードを二枚引く。 ♠♥ 카드를");
        const double width = random.between(21, 90);
        const TextBlock block = shop.type.set({{text}}, any_style(random), {width, any_height});
        std::string printed;
        for (const SetLine& line : set_lines(block)) {
            printed += line.text;
        }
        CHECK(letters(printed) == letters(text));
        CHECK(block.missing.empty());
        CHECK_MESSAGE(block.size.width <= width + 0.01, text);
    }
}

TEST_CASE("a line takes every word that fits") {
    const Printshop shop;
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed, 2, 0);
        const TextStyle style{.size = random.between(2, 5), .font = any_style(random).font};
        const double width = random.between(30, 90);
        const auto lines =
            set_lines(shop.type.set({{any_words(random, "AVA To Yes, T A fly office")}}, style, {width, 1e4}));
        for (std::size_t n = 1; n < lines.size(); ++n) {
            const std::string longer = lines[n - 1].text + " " + split(lines[n].text, ' ').front();
            CHECK_MESSAGE(shop.type.width_of(longer, style) > width - style.size / 10, longer);
        }
    }
}

TEST_CASE("the quick rule for where plain words may break agrees with Unicode's rules") {
    const std::u32string alphabet = U"abcŻ12    ..,;:!?\n\u00A0\u00AD\uFFFC";
    const auto allowed = [](std::vector<Break> breaks) {
        std::ranges::replace_if(
            breaks, [](Break place) { return place.kind == Break::Kind::last_resort; }, Break{});
        return breaks;
    };
    for (int seed = 0; seed < 20'000; ++seed) {
        Random random(seed, 3, 0);
        std::u32string text(1 + random.below(7), 'a');
        std::ranges::generate(text, [&] { return alphabet[random.below(alphabet.size())]; });
        REQUIRE_MESSAGE(allowed(breaks_of(text)) == allowed(breaks_also_within_words(text)), seed);
    }
}

TEST_CASE("a run of icons or emoji stays on one line, unless it is longer than one") {
    const Printshop shop;
    const Span icon = square_icon();
    const Spans icons{{"Once in each turn you may pay "}, icon, icon, icon, icon, {" to draw a card."}};
    for (const Spans& spans : {icons, Spans{{"Once in each turn you may pay 💰💰💰💰 to draw a card."}}}) {
        for (int width = 18; width < 70; ++width) {
            CHECK(lines_with_pictures(shop.type.set(spans, {}, {1.0 * width, any_height})).size() == 1);
        }
    }
    const TextBlock long_run = shop.type.set(Spans(10, icon), {}, {20, any_height});
    CHECK(lines_with_pictures(long_run).size() == 2);
    CHECK(long_run.size.width <= 20);
}

TEST_CASE("shrinking finds nearly the largest size that fits") {
    const Printshop shop;
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed, 4, 0);
        const Spans spans{{any_words(random, "draw two cards and discard one")}};
        TextStyle style{.size = 12};
        const Size box{30, random.between(8, 12)};
        const TextBlock block = shop.type.set(spans, style, box, 1);
        CHECK_FALSE(block.overflows);
        style.size = block.type_size + 0.1;
        CHECK((style.size > 12 || shop.type.set(spans, style, box).overflows));
    }
}

TEST_CASE("a paragraph starts on the side that it is read from") {
    const Printshop shop;
    const TextBlock block = shop.type.set({{"שלם 12 מטבעות\nPay שלם now"}}, {}, {60, any_height});
    const std::vector<SetLine> lines = set_lines(block);
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].text == "תועבטמ 12 םלש");
    CHECK(lines[0].glyphs.back().at.x > 57);
    CHECK(lines[1].text == "Pay םלש now");
    CHECK(lines[1].glyphs.front().at.x < 0.1);
}

TEST_CASE("threads that meet their fonts and words together set them as one thread does") {
    const auto set_all = [](const Printshop& shop) {
        std::string all;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed, 5, 0);
            const std::string text = any_words(random, kerned_words + " ♠ 💰 火球");
            for (const SetLine& line : set_lines(shop.type.set({{text}}, any_style(random), {40, any_height}))) {
                all += line.text + std::to_string(line.glyphs.back().at.x) + "\n";
            }
        }
        return all;
    };
    const Printshop shared;
    Strings results(4);
    std::barrier together(std::ssize(results));
    std::vector<std::jthread> threads;
    for (std::string& result : results) {
        threads.emplace_back([&] {
            together.arrive_and_wait();
            result = set_all(shared);
        });
    }
    threads.clear();
    CHECK(results == Strings(4, set_all(Printshop())));
}

} // namespace pb::test
