#include "output/easel.h"
#include "produce/outputs.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* varied = R"toml(include = ["terrain"]
board.map = { terrain = "w h m\nv ~ f", line = [{ through = ["0101", "0302"], name = "High road" }] }
cards.a = { template = "t", combine = { n = { from = 1, to = 20 } }, back = "t" }
template.t.layer = [
  { type = "rect", fill = { colours = ["white", "#ffd080", "#80c0ff"], radial = true } },
  { type = "rect", box = [5, 70, 50, 9], fill = { colours = ["red", "none"], angle = 0 } },
  { type = "text", inset = 5, text = "Żółw {n} *slanted* (a\\b)", markup = true, font = "Roboto Slab", size = "16pt", outline = "white" },
  { type = "text", inset = 15, text = "Plain words", rotate = 20, opacity = 0.8 },
  { type = "ellipse", box = [9, 40, 20, 20], stroke = "navy", stroke_width = 1, dash = [3, 1] },
  { type = "image", box = [35, 40, 20, 20], file = "a.svg" },
  { type = "image", box = [35, 62, 4, 4], file = "a.png" },
]
)toml";

void add_pictures(const Sandbox& box) {
    box.write("game/a.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><linearGradient id='g'><stop "
              "stop-color='green'/><stop offset='1'/></linearGradient><path d='M0 0h9v9z' fill='url(#g)'/></svg>");
    box.write("game/a.png", read_file(source_folder() / "tests/data/deep.png"));
}

} // namespace

TEST_CASE("the fast PDF writer and the PNG painter draw what Cairo's PDF does") {
    const Sandbox box(varied);
    add_pictures(box);
    box.build();
    box.build("--format png");
    Job job;
    job.share = PUNCHBOARD_SHARE;
    job.load.stock = job.share / "templates";
    Problems problems;
    const Game game = load_game(box.path("game/game.toml"), job.load, problems).value_or(Game{});
    const Plan plan = plan_outputs(game, job, problems);
    REQUIRE(plan.outputs.size() == 3);
    for (const Output& output : {plan.outputs[0], plan.outputs[1]}) {
        CAPTURE(output.name);
        const Bitmap plain = render_pdf(cairo_pdf_of(draw_page(output.sections, 0)), 0, 300);
        CHECK(plain.share_where([](unsigned rgb) { return rgb != 0xFFFFFF; }) > 0.05);
        CHECK(plain.difference(box.render(output.name, 0, 300)) < 0.0001);
        CHECK(plain.difference(box.png(output.name + "-1")) < 0.004);
        box.write("out/game/hurried.png", Easel().png_of(draw_page(output.sections, 0), usual_dpi));
        CHECK(box.png("hurried").difference(box.png(output.name + "-1")) == 0);
    }
    CHECK(has(box.text("a"), "Żółw 1 slanted"));
}

TEST_CASE("every format is true to size, and the same bytes on one core or all") {
    const Sandbox box(varied);
    add_pictures(box);
    const auto everything = [&] {
        std::string bytes;
        for (const auto& [flags, file] : {std::pair{"--format pdf", "kit.pdf"},
                                          {"--format svg", "a-2.svg"},
                                          {"--format png --dpi 50", "a-3.png"}}) {
            box.build(flags);
            bytes += box.read(std::string("out/game/") + file);
        }
        return bytes;
    };
    const std::string on_all = everything();
    on_one_core([&] { CHECK((everything() == on_all)); });
    CHECK(has(box.read("out/game/a-1.svg"), "width=\"595.27"));
    CHECK(box.png("a-1").width == 413);
    CHECK(box.pages("a")[0].size.height == doctest::Approx(297));
}

TEST_CASE("a picture that is used many times is stored once") {
    const Sandbox box("cards.a = { count = 90, rows = [{ name = 'Pass', text = 'Move the ball.' }] }");
    box.build();
    CHECK(occurrences(box.objects("a"), "/Subtype /Form") == 1);
}

} // namespace pb::test
