#include "game/components.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "game/includes.h"
#include "game/options.h"
#include "game/settings.h"
#include "game/templates.h"

namespace pb {
namespace {

constexpr double large_type = points(18);

/// Fills in the keys that the document leaves to its layout, and that one to its own.
void inherit_layout(Node& table, const Loading& loading) {
    const Files& files = loading.game.files;
    Node layouts = read_with_includes(files.stock / "documents" / "layouts.toml", {}, files, loading.problems)
                       .value_or(Node{})["layout"];
    if (loading.game.tree["layout"].is_table()) {
        merge(layouts, loading.game.tree["layout"]);
    }
    Node name = table.find("layout") != nullptr ? table["layout"] : Node::of_text("", "rules");
    for (int depth = 0; !name.text.empty(); ++depth) {
        const Node* layout = layouts.find(name.text);
        if (layout == nullptr || depth > limits::nesting) {
            loading.problems.error(layout == nullptr ? "unknown-layout" : "cycle", name.place,
                                   layout == nullptr ? "there is no layout " + in_quotes(name.text)
                                                     : "this layout ends up building on itself",
                                   suggestion(name.text, layouts.keys()));
            return;
        }
        std::ranges::copy_if(layout->items, std::back_inserter(table.items),
                             [&](const Node& entry) { return table.find(entry.key) == nullptr; });
        name = (*layout)["layout"];
    }
}

std::optional<Size> paper_of(const Settings& settings, std::string_view key) {
    const auto size = settings.has(key) ? parse_paper(folded(settings.text(key))) : std::nullopt;
    if (settings.has(key) && (!size || size->shorter() < 30)) {
        settings.reject(key, settings.raw(key),
                        "write a size of 30 mm or more, such as \"140x90\"; or " +
                            in_words(suggestion(settings.text(key), paper_names())));
        return std::nullopt;
    }
    return size;
}

void measure(Document& document, const Settings& settings, const Game& game) {
    const bool large = settings.flag("large_print");
    const Size paper = game.print.paper.value_or(Size{210, 297});
    const auto own = paper_of(settings, "size");
    const Size upright = own.value_or(paper);
    // Six panels cannot hold large print.
    document.fold = large && settings.choice("fold") == "leaflet" ? "none" : settings.choice("fold");
    document.sheet = settings.flag("landscape") || document.fold != "none" ? upright.turned() : upright;
    document.page = {document.sheet.width / (document.fold == "leaflet"   ? 3
                                             : document.fold == "booklet" ? 2
                                                                          : 1),
                     document.sheet.height};
    document.scale =
        std::sqrt(upright.width * upright.height / Rect::of(paper_of(settings, "canvas").value_or(upright)).area());
    document.text_size = settings.length("text_size");
    document.columns = settings.count("columns");
    document.most_pages = document.fold == "leaflet" ? 6 : settings.count("pages");
    if (document.columns < 1 || document.columns > 3) {
        settings.reject("columns", settings.value("columns"), "a page has 1, 2 or 3 columns");
        document.columns = 1;
    }
    const bool is_cut_out = document.fold == "none" && Rect::of(upright).area() < Rect::of(paper).area() * 0.45;
    if (const double larger = large_type / (document.text_size * document.scale); large && larger > 1 && is_cut_out) {
        document.scale *= larger; // a label grows with its words
        document.sheet = document.page = {document.page.width * larger, document.page.height * larger};
    } else if (large && larger > 1) {
        document.text_size *= larger;
        document.columns = std::clamp(static_cast<int>(document.page.width / 125), 1, document.columns);
        document.most_pages = 0;
    }
    document.sheet = is_cut_out ? paper : document.sheet;
    const double column = (document.page.shorter() / document.scale - 2 * settings.length("margin")) / document.columns;
    if (column < 5 * document.text_size || document.text_size * document.scale < points(5)) {
        settings.problems().error(
            "bad-value", settings.place("text_size"),
            "type of this size cannot be set in columns of " + short_number(std::max(0.0, column)) + " mm",
            "write the size with its unit, such as \"10pt\", or use fewer columns or a smaller margin");
        document.blocks.clear();
    }
}

} // namespace

Document load_document(Component& component, const Loading& loading) {
    inherit_layout(component.table, loading);
    const Settings settings(component.table, options::document(), loading.problems);
    settings.check();
    component.in_kit = settings.flag("kit");
    Document document;
    for (const Node& name :
         settings.require("source", "\"rules.md\"") ? settings.values("source") : std::vector<Node>{}) {
        const auto path = loading.game.files.find(name, loading.problems);
        if (const Source source = path ? loading.game.files.read_text(*path, name.place, loading.problems) : nullptr) {
            document.sources.push_back(source);
            std::ranges::move(read_markdown(source, loading.problems), std::back_inserter(document.blocks));
        }
    }
    measure(document, settings, loading.game);
    for (const Node& figure : loading.game.tree["figure"].items) {
        Settings(figure, options::figure(), loading.problems).check();
        check_layers(figure["layer"], loading.problems);
        for (const Node& column : figure["column"].items) {
            Settings(column, options::table_column(), loading.problems).check();
            check_layers(column["layer"], loading.problems);
        }
        for (const Node& callout : figure["callout"].items) {
            Settings(callout, options::callout(), loading.problems).check();
        }
    }
    return document;
}

} // namespace pb
