#include "input/markdown.h"
#include "input/outline.h"
#include "support/sandbox.h"

#include <set>

namespace pb::test {
namespace {

/// As GitHub makes it: in lower case, without punctuation, and with hyphens for spaces.
std::string anchor_for(const std::string& heading) {
    std::string anchor;
    for (const char32_t letter : characters(lower_case(heading))) {
        const std::string text = utf8(letter);
        if (upper_case(text) != text || text.find_first_of("0123456789-_ ") == 0) {
            anchor += letter == U' ' ? "-" : text;
        }
    }
    return anchor;
}

struct ManualPage {
    Strings links;
    std::set<std::string> anchors;

    void add(const std::vector<Block>& blocks) {
        for (const Block& block : blocks) {
            for (const Inline& piece : block.text) {
                const std::string& target = piece.picture.empty() ? piece.link : piece.picture;
                if (!target.empty() && !has(target, "://")) {
                    links.push_back(target);
                }
            }
            if (block.kind == Block::Kind::heading) {
                const std::string first = anchor_for(words_in(block.text));
                std::string anchor = first;
                for (int n = 1; !anchors.insert(anchor).second; ++n) {
                    anchor = first + "-" + std::to_string(n);
                }
            }
            add(block.children);
        }
    }
};

} // namespace

TEST_CASE("the reference is the one that the program writes") {
    CHECK_MESSAGE((read_file(source_folder() / "docs/reference.md") == run_program({"reference"}).out),
                  "run: ./run reference > docs/reference.md");
}

TEST_CASE("every page, heading and picture that the manual links to is there") {
    CHECK(anchor_for("2. Ustal `[play]`: Żeton’s side-by_side") == "2-ustal-play-żetons-side-by_side");
    std::vector<fs::path> files{source_folder() / "README.md"};
    std::copy(fs::directory_iterator(source_folder() / "docs"), {}, std::back_inserter(files));
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".md"; });
    std::map<fs::path, ManualPage> pages;
    for (const fs::path& file : files) {
        Problems problems;
        pages[fs::canonical(file)].add(read_markdown(make_source(file, read_file(file)), problems));
    }
    int links = 0;
    for (const auto& [file, page] : pages) {
        for (const std::string& link : page.links) {
            const std::string where = file.string() + ": " + link;
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? file : fs::weakly_canonical(file.parent_path() / link.substr(0, hash));
            CHECK_MESSAGE(fs::exists(target), where);
            if (hash != std::string::npos) {
                CHECK_MESSAGE((pages.contains(target) && pages.at(target).anchors.contains(link.substr(hash + 1))),
                              where);
            }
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
