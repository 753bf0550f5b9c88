#include "input/markdown.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

Strings files_linked_from(const std::vector<Block>& blocks) {
    Strings files;
    for (const Block& block : blocks) {
        for (const Inline& piece : block.text) {
            const std::string& target = piece.picture.empty() ? piece.link : piece.picture;
            if (!target.empty() && !target.starts_with('#') && !has(target, "://")) {
                files.push_back(target.substr(0, target.find('#')));
            }
        }
        std::ranges::copy(files_linked_from(block.children), std::back_inserter(files));
    }
    return files;
}

} // namespace

TEST_CASE("the reference is the one that the program writes") {
    CHECK_MESSAGE((read_file(source_folder() / "docs/reference.md") == run_program({"reference"}).out),
                  "run: ./run reference > docs/reference.md");
}

TEST_CASE("every page and picture that the manual links to is there") {
    std::vector<fs::path> pages{source_folder() / "README.md"};
    std::copy(fs::directory_iterator(source_folder() / "docs"), {}, std::back_inserter(pages));
    std::erase_if(pages, [](const fs::path& page) { return page.extension() != ".md"; });
    int links = 0;
    for (const fs::path& page : pages) {
        Problems problems;
        for (const std::string& file : files_linked_from(read_markdown(make_source(page, read_file(page)), problems))) {
            CHECK_MESSAGE(fs::exists(page.parent_path() / file), page.string(), ": ", file);
            ++links;
        }
    }
    CHECK(links > 100);
}

// A ```toml block is a whole game, and a block such as ```csv cards.csv is a file of the game above it.
TEST_CASE("every example in the manual builds without a warning" * doctest::test_suite("whole games")) {
    int built = 0;
    for (const auto& page : fs::directory_iterator(source_folder() / "docs")) {
        std::vector<std::map<std::string, std::string>> games;
        std::string* file = nullptr;
        for (const std::string& line : split(page.path().extension() == ".md" ? read_file(page.path()) : "", '\n')) {
            if (!line.starts_with("```") && file != nullptr) {
                *file += line + "\n";
            } else if (line.starts_with("```")) {
                file = line == "```toml"                  ? &games.emplace_back()["game.toml"]
                       : has(line, " ") && !games.empty() ? &games.back()[line.substr(line.find(' ') + 1)]
                                                          : nullptr;
            }
        }
        for (const auto& files : games) {
            const Sandbox box;
            for (const auto& [name, text] : files) {
                box.write("game/" + name, text);
            }
            CHECK_MESSAGE(box.run("build", "--strict").err == std::string(), page.path().string());
            built += box.has("out/game") ? 1 : 0;
        }
    }
    CHECK(built > 10);
}

} // namespace pb::test
