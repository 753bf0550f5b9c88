#include "load/components/component.h"

namespace pb {

void declare(Options& options, ComponentOptions& component) {
    options.title("Every component");
    options.add("title", component.title, types::phrase, "", "Its name on the page. Without it, its key is used.");
    options.add("kit", component.in_kit, types::flag, "true", "Whether it belongs in `kit.pdf`.");
    options.add("scenario", component.scenario, types::phrase, "",
                "The scenario that it belongs to, and whose values it shows.");
    options.add("note", component.note, types::phrase, "", "A line printed in the margin of its pages.");
    options.add("figure", component.only_shown, types::flag, "false",
                "It is only shown on other pages, and gets no file of its own.");
    options.add("stock", component.stock, types::text, "", "What the cover says to print it on.");
    options.add("allow", component.allowed, types::allowed, "",
                "The codes of warnings and notes that it is not to raise.");
}

Component component_of(const Node& table, const ComponentOptions& options, Handling handling, const Loading& loading,
                       const Rows* rows) {
    const Totals totals{rows};
    const Scope scope = loading.scope(totals);
    loading.game.allowed[table.key] |= options.allowed;
    Component component;
    component.name = table.key;
    component.place = table.key_place;
    component.titled = options.title.given;
    component.title = component.titled ? options.title(scope).text : title_from(table.key);
    component.title_place = options.title.place();
    component.note = options.note(scope).text;
    component.has_file = !options.only_shown(scope);
    component.in_kit = options.in_kit(scope) && component.has_file;
    component.handling = std::move(handling);
    component.handling.stock = options.stock.empty() ? loading.game.word(component.handling.stock) : options.stock;

    component.scenario = options.scenario(scope).text;
    const Node& scenarios = loading.draft.tree["scenario"];
    if (!component.scenario.empty() && scenarios.find(component.scenario) == nullptr) {
        loading.problems.error("unknown-scenario", options.scenario.place(),
                               say("there is no scenario {0}", in_quotes(component.scenario)),
                               suggestion(component.scenario, scenarios.keys()));
    }
    return component;
}

bool may_name_a_file(const Node& table, std::set<std::string>& taken, Problems& problems) {
    constexpr std::size_t longest_name = 100;
    const std::string name = folded(table.key);
    const auto unsafe = [](char byte) {
        return (byte >= 0 && byte < ' ') || std::string_view(R"(/\:*?"<>|,)").find(byte) != std::string_view::npos;
    };
    if (name.empty() || name.starts_with('.') || name.size() > longest_name || std::ranges::any_of(table.key, unsafe)) {
        problems.error("bad-name", table.key_place,
                       say("{0} cannot be a component's name, as it names a file", in_quotes(table.key)),
                       say("use up to 100 letters, digits and hyphens; put the full name in title"));
    } else if (name == "kit") {
        problems.error("bad-name", table.key_place, say(R"(a component cannot be named "kit")"),
                       say("kit.pdf holds the whole game; choose another name"));
    } else if (!taken.insert(name).second) {
        problems.error("duplicate-name", table.key_place, say("two components are named {0}", in_quotes(table.key)),
                       say("each names a file, so rename one"));
    } else if (!table.is_table()) {
        problems.error("bad-value", table.key_place,
                       say("{0} stands where a component's name belongs", in_quotes(table.key)),
                       say("give the heading a name, in single brackets, such as [cards.deck]"));
    } else {
        return true;
    }
    return false;
}

} // namespace pb
