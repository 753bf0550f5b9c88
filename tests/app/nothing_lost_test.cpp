#include "output/staging.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* two_decks =
    "languages = ['en', 'pl']\ncards.a.rows = [{ name = 'A' }, { name = 'B' }]\ncards.b.rows = [{ name = 'C' }]\n";
constexpr const char* one_deck = "languages = ['en', 'pl']\ncards.a.rows = [{ name = 'A' }]\n";
constexpr const char* small_images = "--for shop --format png --dpi 10";

std::map<std::string, std::string> files_in(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::path& file : entries_of(folder)) {
        files[to_text(file.filename())] = file_contents(file).value_or("");
    }
    return files;
}

std::string output_names(const Sandbox& box) {
    Strings names;
    for (const auto& [name, bytes] : files_in(box.path("out/game"))) {
        names.push_back(name);
    }
    return joined(names, " ");
}

} // namespace

TEST_CASE("a full build removes what it wrote before for the same target, format and language, and nothing else") {
    const Sandbox box(two_decks);
    box.build();
    box.build(small_images);
    box.write("out/game/a-3.png", "the user's own");
    box.write("game/game.toml", one_deck);
    const std::string all = ".punchboard a-1.png a-2.png a-3.png a.pdf b-1.png b.pdf kit.pdf";
    for (const char* other : {"--only a", "--lang pl", "--for shop"}) {
        box.build(other);
        CHECK_MESSAGE(output_names(box) == all, other);
    }
    CHECK(has(box.run("build").out, "removed 1 file that the game no longer has: b.pdf"));
    box.write("out/game/b-1.png", "retouched");
    CHECK(has(box.run("build", small_images).out, "kept 1 file"));
    CHECK(output_names(box) == ".punchboard a-1.png a-3.png a.pdf b-1.png kit.pdf");
}

TEST_CASE("a record that names a file elsewhere removes nothing") {
    const Sandbox box(one_deck);
    box.write("out/notes.txt", "mine");
    box.write("out/game/.punchboard",
              build_record_text({{{"../notes.txt", {"home pdf en", fingerprint_of(box.path("out/notes.txt"))}}}, {}}));
    box.build();
    CHECK(box.read("out/notes.txt") == "mine");
}

TEST_CASE("a build neither replaces nor removes a file that the game reads") {
    const Sandbox box(two_decks);
    box.build(small_images);
    const std::string art =
        "cards.art.template = 't'\ntemplate.t.layer = [{ type = 'image', file = '../out/game/a-2.png' }]\n";
    const std::string flags = std::string(small_images) + " --root " + box.path("");
    box.write("game/game.toml", two_decks + art);
    const auto before = files_in(box.path("out/game"));
    for (const char* only : {"", " --only a"}) {
        const Result result = box.run("build", flags + only);
        CHECK(result.status == 1);
        CHECK_MESSAGE(has(result.err, "a-2.png, so nothing was written over it"), result.err);
        CHECK(files_in(box.path("out/game")) == before);
    }
    box.write("game/game.toml", one_deck + art);
    CHECK(box.run("build", flags).status == 0);
    CHECK(box.read("out/game/a-2.png") == before.at("a-2.png"));
}

TEST_CASE("any error leaves the earlier output whole") {
    const Sandbox box(two_decks);
    box.build();
    const auto before = files_in(box.path("out/game"));
    for (const char* flags : {"--only a:1,nosuch", "--only a:1,a:9", "--only a:1,b --set cards.b.size=900"}) {
        const Result result = box.run("build", flags);
        CHECK_MESSAGE(result.status == 1, flags);
        CHECK(result.out.empty());
        CHECK(files_in(box.path("out/game")) == before);
    }
}

TEST_CASE("files that cannot all be put in place are all taken back") {
    const Sandbox box;
    box.write("out/a", "old a");
    box.write("out/b", "old b");
    const auto before = files_in(box.path("out"));
    {
        Staging staging(box.path("out"));
        write_file(staging.stage("a"), "new a");
        write_file(staging.stage("c"), "new c");
        staging.stage("b");
        CHECK_THROWS_AS(staging.commit({}, {}), WriteFault);
    }
    CHECK(files_in(box.path("out")) == before);
}

TEST_CASE("two outputs never share a name") {
    const Sandbox box("tokens.map.rows = [{ name = 'a' }]\nboard.Map-1 = { columns = 2, rows = 2 }");
    const Result result = box.run("build", "--for tts --dpi 10");
    CHECK(result.status == 1);
    CHECK(has(result.err, "would be called"));
    CHECK_FALSE(box.has("out"));
}

// On Windows, only an administrator may make a symbolic link.
TEST_CASE("a rewritten file keeps its links and its permissions, and a read-only one is refused" *
          doctest::skip(on_windows)) {
    const Sandbox box;
    box.write("a", "old");
    fs::permissions(box.path("a"), fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
    fs::create_symlink("a", box.path("soft"));
    rewrite_file(box.path("soft"), "newer");
    CHECK((fs::is_symlink(box.path("soft")) && box.read("a") == "newer"));
    fs::create_hard_link(box.path("a"), box.path("hard"));
    rewrite_file(box.path("a"), "new");
    CHECK(box.read("hard") == "new");
    CHECK(fs::status(box.path("a")).permissions() ==
          (fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read));
    fs::permissions(box.path("a"), fs::perms::owner_read);
    CHECK_THROWS_AS(rewrite_file(box.path("a"), "x"), WriteFault);
    CHECK(box.read("a") == "new");
}

TEST_CASE("a note tells of files that another language or a choice of rows has replaced") {
    const Sandbox box("languages = ['en', 'pl']\ncards.deck.rows = [{ name = 'A' }, { name = 'B' }]");
    box.build();
    CHECK_FALSE(has(box.run("build", "--set title=New").out, "replaced"));
    CHECK(has(box.run("build", "--lang pl").out, "replaced 2 files"));
    box.build("--for shop --format png --dpi 20");
    CHECK(has(box.run("build", "--for shop --format png --dpi 20 --only deck:B").out, "or use: deck-1.png"));
}

} // namespace pb::test
