#include "load/components/component.h"

namespace pb {
namespace {

void read_sheet(Component& component, const Node& table, const std::optional<SheetOptions>& own,
                const Loading& loading) {
    const SheetOptions& shared = loading.sheet;
    const std::string_view keys = component.handling.print_keys;
    for (const Node& entry : table["print"].items) {
        if (find_named(schema_of<SheetOptions>().options, entry.key) != nullptr &&
            !is_one_of(folded(entry.key), keys)) {
            loading.problems.error("unknown-key", entry.key_place,
                                   say("{0} means nothing to this kind of component", in_quotes(entry.key)),
                                   say("its print table takes: {0}", replaced(std::string(keys), " ", ", ")));
        }
    }
    const bool on_grid = is_one_of("grid", keys);
    component.sheet =
        changed_by(changed_by({}, on_grid ? shared : for_all_kinds(shared)), own.value_or(SheetOptions{}));
    component.sheet_place = own ? own->place : shared.place;
    component.image_names = own && own->image_names.given ? own->image_names : shared.image_names;
    if (!on_grid) { // pieces first take their size from it
        component.sheet = fit_for(component.sheet, loading.game.print.purpose);
    }
    const SheetLayout& sheet = component.sheet;
    component.handling.shares_sheet &=
        sheet.has_usual_margin() && !sheet.origin && sheet.has_footer && sheet.footer.empty();
}

void read_alternative(Component& component, const Value& other, const Loading& loading) {
    Strings names;
    for (const Node& kind : loading.draft.tree.items) {
        std::ranges::copy(is_component_kind(kind.key) ? kind.keys() : Strings{}, std::back_inserter(names));
    }
    std::erase(names, component.name);
    if (std::ranges::any_of(names, [&](const std::string& name) { return same_key(name, other.text); })) {
        component.instead_of = other;
    } else {
        loading.problems.error("unknown-component", other.place,
                               say("there is no component {0}", in_quotes(other.text)), suggestion(other.text, names));
    }
}

} // namespace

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
    options.add("instead_of", component.instead_of, types::value, "",
                "The component that this one can replace. The cover says to print just one of them.");
    options.add("print", component.sheet, types::table_of<SheetOptions>(), "", "How its own sheets are laid out.");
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
    read_sheet(component, table, options.sheet, loading);
    if (!component.sheet.label_name.empty()) { // it comes ready cut
        component.handling.stock = options.stock.empty() ? std::string(component.sheet.label_name) : options.stock;
        component.handling.making = {};
    }
    if (!options.instead_of.blank()) {
        read_alternative(component, options.instead_of, loading);
    }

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
