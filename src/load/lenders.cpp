#include "load/lenders.h"

#include "load/components/component.h"
#include "load/loading.h"

namespace pb {

namespace {

constexpr int deepest_lender = 2;

using Drafts = std::map<fs::path, Draft>;

std::vector<Value> lender_folders(const Draft& borrower) {
    std::vector<Value> folders;
    for (const Node& kind : borrower.tree.items) {
        if (!is_component_kind(kind.key) && !same_key(kind.key, "table")) {
            continue;
        }
        for (const Node& table : kind.items) {
            for (const Node* folder : table["games"].each()) {
                folders.push_back(value_of(*folder));
            }
        }
    }
    return folders;
}

void add_lenders_of(const Draft& borrower, Drafts& drafts, Problems& problems) {
    const Files& files = borrower.files();
    LoadOptions options;
    options.stock = files.stock;
    options.root = files.root;
    options.language = borrower.language.chosen;
    options.log = files.log;
    for (const Value& folder : lender_folders(borrower)) {
        const auto file = lender_file(folder, files, problems);
        const auto written = file && !drafts.contains(*file) ? read_written(*file, options, problems) : nullptr;
        if (auto draft = written ? draft_of(written, "", options, problems) : std::nullopt) {
            drafts.emplace(written->file, std::move(*draft));
        }
    }
}

} // namespace

Lenders load_lenders(const std::vector<const Draft*>& borrowers, Problems& problems) {
    std::array<Drafts, deepest_lender> levels;
    std::vector<const Draft*> asking = borrowers;
    for (Drafts& level : levels) {
        for (const Draft* borrower : std::exchange(asking, {})) {
            add_lenders_of(*borrower, level, problems);
        }
        for (const auto& [file, draft] : level) {
            asking.push_back(&draft);
        }
    }
    for (const Draft* borrower : asking) {
        if (const std::vector<Value> folders = lender_folders(*borrower); !folders.empty()) {
            problems.error("cycle", folders.front().place, say("games take rows from each other more than two deep"),
                           say("name the games that hold the rows"));
        }
    }

    Lenders lenders;
    for (std::size_t depth = levels.size(); depth-- > 0;) {
        Lenders nearer;
        for (const auto& [file, draft] : levels.at(depth)) {
            nearer.emplace(file, read_game(draft, lenders, problems));
        }
        lenders = std::move(nearer);
    }
    return lenders;
}

std::optional<fs::path> lender_file(const Value& folder, const Files& files, Problems& problems) {
    return files.find(Node::of_text("", folder.text + "/game.toml", folder.place), problems);
}

} // namespace pb
