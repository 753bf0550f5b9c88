#include "support/sandbox.h"

namespace pb::test {

TEST_CASE("the reference is the one that the program writes") {
    CHECK_MESSAGE((read_file(source_folder() / "docs/reference.md") == run_program({"reference"}).out),
                  "run: ./run reference > docs/reference.md");
}

TEST_CASE("every page and picture that the manual links to is there") {
    std::vector<fs::path> pages{source_folder() / "README.md"};
    std::copy(fs::directory_iterator(source_folder() / "docs"), {}, std::back_inserter(pages));
    int links = 0;
    for (const fs::path& page : pages) {
        bool in_example = false;
        for (const std::string& line : split(page.extension() == ".md" ? read_file(page) : "", '\n')) {
            in_example = in_example != line.starts_with("```");
            const bool is_prose = !in_example && !has(line, "`![");
            for (auto at = line.find("]("); is_prose && at != std::string::npos; at = line.find("](", at + 2)) {
                const std::string target = line.substr(at + 2, line.find_first_of(")#", at) - at - 2);
                if (target.ends_with(".md") || target.starts_with("pictures/")) {
                    CHECK_MESSAGE(fs::exists(page.parent_path() / target), page.string(), ": ", target);
                    ++links;
                }
            }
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
