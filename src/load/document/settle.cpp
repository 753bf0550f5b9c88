#include "load/document/settle.h"

#include "input/markdown.h"
#include "load/document/prose.h"

namespace pb {
namespace {

/// What stands between the braces, if the paragraph is nothing else.
std::string lone_braces(const Passage& passage) {
    if (passage.kind != Passage::Kind::paragraph || passage.text.size() != 1 || passage.text.front().picture) {
        return "";
    }
    Strings found;
    for (const auto& part : passage.text.front().parts) {
        if (const auto* live = std::get_if<LiveValue>(&part)) {
            found.push_back(joined(live->steps, "."));
        } else if (!trimmed(std::get<std::string>(part)).empty()) {
            return "";
        }
    }
    return found.size() == 1 ? std::string(trimmed(found.front())) : "";
}

class DocumentSettler {
public:
    DocumentSettler(const Document& document, const Loading& loading) : document_(&document), loading_(&loading) {}

    void settle(Passages& passages) const {
        drop_unwanted(passages);
        for (Passage& passage : passages) {
            Runs runs;
            for (const Run& run : passage.text) {
                add_with_markup(run, runs);
            }
            passage.text = std::move(runs);
            settle(passage.children);
        }
    }

private:
    static constexpr std::string_view opening = "if ";

    struct OpenCondition {
        Place place;
        bool holds = true;
    };

    /// "VALUE" or "VALUE = TEXT". Rows that are not there give a blank, which is what a condition asks about.
    [[nodiscard]] bool test_holds(const std::string& test, const Place& place) const {
        if (test == "continued") {
            return !document_->sources.empty() && place.file != document_->sources.back();
        }
        const std::size_t equals = test.find(" = ");
        Problems found;
        const Game& game = loading_->game;
        const LiveValue live = read_live_value(std::string(trimmed(test.substr(0, equals))), place);
        const std::string value = folded(live.text(game.scope(found), game));
        for (Problem& problem : found.sorted()) {
            if (problem.code != "no-match") {
                loading_->problems.add(std::move(problem));
            }
        }
        if (equals != std::string::npos) {
            return value == folded(test.substr(equals + std::string_view(" = ").size()));
        }
        return Value{value}.is_true();
    }

    [[nodiscard]] bool holds(const std::string& condition, const Place& place) const {
        if (condition.starts_with('=')) {
            Place as_typed = place; // where its brace would stand, were there no "if "
            as_typed.column += static_cast<int>(opening.size());
            const LiveValue live = read_live_formula("{" + condition + "}", as_typed, *loading_).first;
            return value_of(live.text(loading_->scope(), loading_->game)).is_true();
        }
        return std::ranges::all_of(split(replaced(condition, " and ", "\n"), '\n'), [&](const std::string& test) {
            return test_holds(std::string(trimmed(test)), place);
        });
    }

    void drop_unwanted(Passages& passages) const {
        std::vector<OpenCondition> open;
        Passages kept;
        for (Passage& passage : passages) {
            const std::string braces = lone_braces(passage);
            const bool wanted = std::ranges::all_of(open, &OpenCondition::holds);
            const bool divides = is_one_of(braces, "else end");
            if (braces.starts_with(opening)) {
                open.push_back({passage.place, wanted && holds(braces.substr(opening.size()), passage.place)});
            } else if (divides && !open.empty() && braces == "else") {
                open.back().holds = !open.back().holds;
            } else if (divides && !open.empty()) {
                open.pop_back();
            } else if (wanted) {
                kept.push_back(std::move(passage));
            }
        }
        for (const OpenCondition& condition : open) {
            loading_->problems.error("syntax", condition.place, say("this condition has no end"),
                                     say("write {end} as a paragraph of its own, after the text that depends on it"));
        }
        passages = std::move(kept);
    }

    /// The paragraphs of one of the game's `[fields]`, if it has stars in it. A table's cell is only ever text.
    [[nodiscard]] std::vector<Block> marked_field(const LiveValue& live) const {
        const Value* field = loading_->game.fields.find(live.field.name);
        if (field == nullptr || document_->from || field->text.find('*') == std::string::npos ||
            loading_->draft.tree["fields"].find(live.field.name) == nullptr) {
            return {};
        }
        Problems ignored;
        std::vector<Block> blocks = read_markdown(make_source("", field->text), ignored);
        const auto is_words = [](const Block& block) {
            return block.kind == Block::Kind::paragraph &&
                   std::ranges::all_of(block.text, [](const Inline& words) { return words.picture.empty(); });
        };
        return std::ranges::all_of(blocks, is_words) ? blocks : std::vector<Block>{};
    }

    void add_with_markup(const Run& run, Runs& runs) const {
        Run plain = run;
        plain.parts.clear();
        bool divided = false;
        for (const auto& part : run.parts) {
            const auto* live = run.picture ? nullptr : std::get_if<LiveValue>(&part);
            const std::vector<Block> blocks = live != nullptr ? marked_field(*live) : std::vector<Block>{};
            if (blocks.empty()) {
                plain.parts.push_back(part);
                continue;
            }
            divided = true;
            runs.push_back(plain);
            plain.parts.clear();
            for (const Block& block : blocks) {
                for (const Inline& words : block.text) {
                    const bool breaks = &words == &block.text.front() && &block != &blocks.front();
                    Run& marked = runs.emplace_back(plain);
                    marked.parts.emplace_back((breaks ? "\n" : "") + words.text);
                    marked.bold = run.bold || words.bold;
                    marked.italic = run.italic || words.italic;
                    marked.link = words.link.empty() ? run.link : words.link;
                }
            }
        }
        if (!divided || !plain.parts.empty()) {
            runs.push_back(std::move(plain));
        }
    }

    const Document* document_;
    const Loading* loading_;
};

} // namespace

void settle_documents(const Loading& loading) {
    for (Component& component : loading.game.components) {
        if (auto* document = std::get_if<Document>(&component.content)) {
            Problems problems(loading.problems, {component.name});
            const Loading own = loading.reporting_to(problems);
            DocumentSettler(*document, own).settle(document->passages);
        }
    }
}

} // namespace pb
