#include "picture/paragraph.h"
#include "support/sandbox.h"

#include <atomic>
#include <barrier>
#include <thread>

namespace pb::test {

// Pango decides a close line break by a font's letter width, which comes out as 0 if two threads measure at once.
TEST_CASE("threads that meet their fonts together each get them measured") {
    constexpr int threads = 4;
    const Spans spans{{"Zanim Rosjanie ruszą przez Narew, powinni wtoczyć działa na wzgórza."}};
    std::atomic<int> unmeasured = 0;
    for (int round = 0; round < 10; ++round) {
        const Fonts fonts({fs::path(PUNCHBOARD_SHARE) / "stock-fonts"}, {}, {});
        std::barrier together(threads);
        const auto set_in_each_font = [&](PangoContext* context) {
            for (const char* family : {"Lato", "Vollkorn", "Roboto Slab"}) {
                const TextStyle style{.font = family, .language = "pl"};
                together.arrive_and_wait();
                Paragraph(context, spans, style).break_lines(style.size, 30);
                const Handle<PangoFontMetrics, pango_font_metrics_unref> metrics(
                    pango_font_get_metrics(load_font(context, style).get(), pango_language_from_string("pl")));
                unmeasured += pango_font_metrics_get_approximate_char_width(metrics.get()) > 0 ? 0 : 1;
            }
        };
        std::vector<std::jthread> all;
        all.reserve(threads);
        for (int n = 0; n < threads; ++n) {
            all.emplace_back([&] { fonts.with_context(set_in_each_font); });
        }
    }
    CHECK(unmeasured.load() == 0);
}

} // namespace pb::test
