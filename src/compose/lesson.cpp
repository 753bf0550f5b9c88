#include "compose/lesson.h"

#include "compose/kit.h"
#include "compose/own_pages.h"
#include "layout/verdict.h"

#include <set>
#include <utility>

namespace pb {
namespace {

constexpr int pupils_to_a_set = 2;

/// In the order of the masters.
enum class Receiver { pair, pupil, teacher };

bool asks_questions(const Passages& passages) {
    return std::ranges::any_of(passages, [](const Passage& passage) {
        return passage.kind == Passage::Kind::answer || asks_questions(passage.children);
    });
}

Receiver receiver_of(const Component& component) {
    const auto* document = std::get_if<Document>(&component.content);
    if (document == nullptr) {
        return Receiver::pair;
    }
    if (document->answers) {
        return Receiver::teacher;
    }
    return document->worksheet || (!component.in_kit && asks_questions(document->passages)) ? Receiver::pupil
                                                                                            : Receiver::pair;
}

/// Null unless it is a worksheet whose answers are the same on every copy.
const Document* answerable(const Component& component) {
    const auto* document = std::get_if<Document>(&component.content);
    return document != nullptr && receiver_of(component) == Receiver::pupil && !document->from ? document : nullptr;
}

int copies_of(const Component& component, int sets) {
    const auto* pieces = std::get_if<Pieces>(&component.content);
    switch (receiver_of(component)) {
    case Receiver::teacher: return 1;
    case Receiver::pupil: return sets * pupils_to_a_set;
    case Receiver::pair: break;
    }
    return sets * (pieces != nullptr ? std::max(1, pieces->copies) : 1);
}

bool has_words(const Runs& text) {
    const auto says = [](const auto& part) {
        const auto* words = std::get_if<std::string>(&part);
        return words == nullptr || !trimmed(*words).empty();
    };
    return std::ranges::any_of(text,
                               [&](const Run& run) { return !run.picture && std::ranges::any_of(run.parts, says); });
}

bool has_marked_box(const Runs& text) {
    const auto marked = [](const auto& part) {
        const auto* words = std::get_if<std::string>(&part);
        return words != nullptr && (words->find("☑") != std::string::npos || words->find("☒") != std::string::npos);
    };
    return std::ranges::any_of(text, [&](const Run& run) { return std::ranges::any_of(run.parts, marked); });
}

/// Each marked choice, and each answer that has a text, under the last words before it that are not its choices or its
/// table.
class AnswerKey {
public:
    void read(const Passages& passages, std::string marker = "") {
        for (const Passage& passage : passages) {
            if (passage.kind == Passage::Kind::answer && has_words(passage.text)) {
                add_answer(passage);
            } else if (has_marked_box(passage.text)) {
                add_answer({Passage::Kind::answer, 0, passage.text, passage.place});
            } else if (passage.kind == Passage::Kind::list) {
                read_list(passage);
            } else if (passage.kind == Passage::Kind::quote) {
                read(passage.children);
            } else if (passage.kind != Passage::Kind::answer && has_words(passage.text)) {
                question_ = {Run{{std::exchange(marker, "")}, true}};
                std::ranges::copy_if(passage.text, std::back_inserter(question_),
                                     [](const Run& run) { return !run.picture; });
            }
        }
    }

    Passages all;

private:
    void add_answer(Passage answer) {
        all.push_back({Passage::Kind::paragraph, 0, std::exchange(question_, {}), answer.place});
        all.push_back(std::move(answer));
    }

    void read_list(const Passage& list) {
        int number = list.number;
        for (const Passage& item : list.children) {
            const std::string usual = number < 0 ? "" : std::to_string(number++) + ".";
            const std::string& marker = item.marker.empty() ? usual : item.marker;
            if (is_one_of(marker, "☑ ☒") && !item.children.empty()) {
                add_answer({Passage::Kind::answer, 0, item.children.front().text, item.place});
            } else if (marker.find_first_of("0123456789") != std::string::npos || asks_questions(item.children)) {
                read(item.children, marker.empty() ? "" : marker + " ");
            }
        }
    }

    Runs question_;
};

class TeachersPage {
public:
    TeachersPage(const std::vector<KitEntry>& entries, int sets, const Workshop& workshop)
        : entries_(&entries), sets_(sets), workshop_(&workshop), game_(&workshop.game()) {}

    [[nodiscard]] std::vector<Page> draw() const {
        return typeset_own_pages(text(), game_->word("class_teacher"), *workshop_);
    }

private:
    [[nodiscard]] Passage heading(const std::string& words) const {
        return plain_passage(Passage::Kind::heading, words, *game_, 2);
    }

    [[nodiscard]] Passage row(const Strings& cells) const {
        constexpr std::size_t pages_column = 1;
        constexpr std::size_t copies_column = 2;
        Passage row = table_row(cells, pages_column, copies_column, *game_);
        row.children[copies_column].text.front().bold = true;
        return row;
    }

    /// A row for each master, with all that shares its sheet.
    [[nodiscard]] Passage copying_table() const {
        std::map<std::size_t, std::pair<const KitEntry*, Strings>> masters;
        for (const KitEntry& entry : *entries_) {
            masters.try_emplace(entry.first, &entry, Strings{}).first->second.second.push_back(entry.component->title);
        }
        Passage table{Passage::Kind::table, 0, {}, game_->place};
        table.children.push_back(
            row({game_->word("cover_part"), game_->word("cover_pages"), game_->word("class_copies"),
                 game_->word("cover_stock"), game_->word("cover_sides")}));
        for (const auto& [first, master] : masters) {
            const KitEntry& entry = *master.first;
            table.children.push_back(row({joined(master.second, "\u00A0· "), replaced(entry.pages(), "–", "–\u2060"),
                                          std::to_string(copies_of(*entry.component, sets_)) + "\u00A0×",
                                          entry.component->handling.stock, game_->word(word_for(entry.sides))}));
        }
        return table;
    }

    void add_time(Passages& all) const {
        const Strings paragraphs = playing_times(*workshop_);
        if (!paragraphs.empty()) {
            all.push_back(heading(game_->word("class_time")));
        }
        for (const std::string& paragraph : paragraphs) {
            all.push_back(marked_paragraph(paragraph, *workshop_));
        }
    }

    void add_answers(Passages& all) const {
        std::set<const Component*> seen;
        for (const KitEntry& entry : *entries_) {
            AnswerKey key;
            if (const Document* worksheet = answerable(*entry.component);
                worksheet != nullptr && seen.insert(entry.component).second) {
                key.read(worksheet->passages);
            }
            if (!key.all.empty()) {
                all.push_back(heading(game_->word("class_answers", {{"name", entry.component->title}})));
                std::ranges::move(key.all, std::back_inserter(all));
            }
        }
    }

    [[nodiscard]] Passages text() const {
        const std::string size = game_->word(
            "class_size", {{"sets", std::to_string(sets_)}, {"pupils", std::to_string(sets_ * pupils_to_a_set)}});
        Passages all = opening_passages(game_->word("class_teacher") + "  ·  " + size, *game_);
        all.insert(all.end(), {heading(game_->word("class_copy")),
                               marked_paragraph(game_->word("class_masters"), *workshop_), copying_table()});
        Strings notes = notes_on_choices(*entries_, *game_);
        if (game_->cover.needs.given) {
            notes.push_back("**" + game_->word("class_needs") + "** " + game_->cover.needs(workshop_->scope()).text);
        }
        for (const std::string& key : assembly_notes(*entries_, *game_)) {
            notes.push_back(game_->word(key));
        }
        for (const std::string& note : notes) {
            all.push_back(marked_paragraph(note, *workshop_));
        }
        add_time(all);
        add_answers(all);
        return all;
    }

    const std::vector<KitEntry>* entries_;
    int sets_;
    const Workshop* workshop_;
    const Game* game_;
};

} // namespace

bool belongs_in_lesson(const Component& component, const Game& game) {
    if (receiver_of(component) != Receiver::teacher) {
        return component.in_kit || (component.has_file && receiver_of(component) == Receiver::pupil);
    }
    const auto path_of = [](const Source& source) { return source->path; };
    const auto is_its_worksheet = [&](const Component& other) {
        const Document* worksheet = answerable(other);
        return worksheet != nullptr &&
               std::ranges::equal(worksheet->sources, std::get<Document>(component.content).sources, {}, path_of,
                                  path_of);
    };
    return component.has_file && std::ranges::none_of(game.components, is_its_worksheet);
}

Sections compose_lesson(Sections parts, int sets, const Workshop& workshop) {
    std::ranges::stable_sort(parts, {}, [](const Section& part) {
        return std::pair(receiver_of(*part.component), std::holds_alternative<Document>(part.component->content));
    });
    const auto draw_front = [&](const std::vector<KitEntry>& entries) {
        return TeachersPage(entries, sets, workshop).draw();
    };
    return compose_behind(draw_front, parts, workshop);
}

} // namespace pb
