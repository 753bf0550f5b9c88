#include "load/game_fields.h"

namespace pb {

FieldUses uses_of_formulas(const Node& settings) {
    FieldUses uses;
    if (Problems told_when_read; settings.is_value() && holds_formula(settings)) {
        phrase_of(settings, {told_when_read, &uses});
    }
    for (const Node& item : settings.items) {
        if (!same_key(item.key, "rows")) { // whose cells are only text
            uses.add(uses_of_formulas(item));
        }
    }
    return uses;
}

GameFormulas::GameFormulas(const Loading& loading) : loading_(&loading) {
    std::erase_if(loading.game.fields.items, [&](const Field& field) {
        if (field.value.text.find('{') == std::string::npos || field.name.starts_with("word.") ||
            !holds_formula(node_of(field.value))) {
            return false;
        }
        const Phrase phrase = phrase_of(node_of(field.value), loading.reader());
        waiting_.push_back({field.name, phrase, phrase.uses()});
        return true;
    });
}

bool GameFormulas::holds_up(const FieldUses& uses) const {
    return std::ranges::any_of(waiting_, [&](const Waiting& one) { return uses.reads(one.name); });
}

void GameFormulas::settle(const Strings& unread) {
    const auto is_unread = [&](const TableUse& table) {
        return std::ranges::any_of(unread, [&](const std::string& name) { return table.names(name); });
    };
    const auto is_ready = [&](const Waiting& one) {
        return !holds_up(one.uses) && std::ranges::none_of(one.uses.tables, is_unread);
    };
    for (auto next = std::ranges::find_if(waiting_, is_ready); next != waiting_.end();
         next = std::ranges::find_if(waiting_, is_ready)) {
        give(next->name, next->phrase(loading_->scope()));
        waiting_.erase(next);
    }
}

void GameFormulas::finish() {
    settle({});
    for (const Waiting& one : std::exchange(waiting_, {})) {
        loading_->problems.error("cycle", one.phrase.place(),
                                 say("{0} ends up being made from itself", in_quotes(one.name)),
                                 say("give one of these fields a plain value"));
        give(one.name, {"", one.phrase.place()});
    }
}

void GameFormulas::give(const std::string& name, const Value& value) const {
    Game& game = loading_->game;
    game.fields.set(name, value);
    game.turns = game.fields["turns"];
    for (const auto& [field, member] : {std::pair{"game.title", &Game::title},
                                        {"game.subtitle", &Game::subtitle},
                                        {"game.credits", &Game::credits}}) {
        if (name == field) { // more may have been added since, such as the icons' credit
            game.*member =
                replaced(game.*member, loading_->draft.tree[name.substr(name.find('.') + 1)].text, value.text);
        }
    }
}

} // namespace pb
