#include "load/document/document.h"

#include "load/document/prose.h"

namespace pb {

namespace {

constexpr std::array<Keyword<Fold>, 3> fold_words{
    {{"none", Fold::none}, {"leaflet", Fold::leaflet}, {"booklet", Fold::booklet}}};
constexpr std::array<Keyword<OnWeb>, 3> web_words{
    {{"open", OnWeb::open}, {"folded", OnWeb::folded}, {"none", OnWeb::none}}};
constexpr int leaflet_panels = 6;

struct DocumentOptions {
    ComponentOptions common;
    Document document;
    Needed<std::vector<Value>> sources;
    std::optional<Size> size;
    std::optional<Size> canvas;
    bool landscape = false;
    Written<double> text_size;
    Written<int> pages;
};

std::optional<Size> parse_page_size(const Node& node, const Type<Size>&, const Asked& asked) {
    constexpr double smallest = 30;
    if (const auto size = parse_paper(folded(node.text)); size && size->shorter() >= smallest) {
        return size;
    }
    return asked.reject(node,
                        did_you_mean(node.text, paper_names())
                            .value_or(say(R"(write a size of 30 mm or more, such as "140x90", or choose from: {0})",
                                          joined(paper_names(), ", "))));
}

void declare(Options& options, DocumentOptions& own) {
    constexpr Type<Size> page_size{
        {"a paper size", sentence("{0} must be a paper size, not {1}")}, parse_page_size, true};
    Document& document = own.document;
    Value merged_beforehand;
    options.title("`[document.NAME]` and `[layout.NAME]`");
    options.extend(own.common);
    options.need("source", own.sources, types::values, R"("rules.md")",
                 "A Markdown, Word (`.docx`) or plain text file, or several in a row.");
    options.add("layout", merged_beforehand, types::value, "rules",
                "Gives every key left out: rules, handout, worksheet, leaflet, booklet, panel, poster, labels, or a "
                "`[layout.NAME]` of the game.");
    options.add("size", own.size, page_size, "",
                "Of the page: `a3`, `140x90` and the like. Without it, the paper's. Smaller pages are set side by "
                "side to be cut.");
    options.add("canvas", own.canvas, page_size, "",
                "The size that the measures below are for. They are scaled to the page.");
    options.add("landscape", own.landscape, types::flag, "false", "Turns the page.");
    options.add("fold", document.fold, types::choice(fold_words), "none",
                "`leaflet` has six panels on one sheet; `booklet` is imposed for stapling.");
    options.add("two_sided", document.two_sided, types::flag, "true", "Whether the kit has it printed on both sides.");
    options.add("columns", document.columns, types::count_from(1, 3, sentence("a page has 1, 2 or 3 columns")), "1",
                "From 1 to 3.");
    options.add("margin", document.margin, types::length_mm, "16", "Round the text.");
    options.add("text_size", own.text_size, types::extent_mm, "10pt", "Of the body.");
    options.add("grow", document.grow, types::number, "1",
                "Lets the type grow up to this many times, to fill `pages`.");
    options.add("pages", own.pages, types::count, "", "How many pages it must fit.");
    options.add("large_print", document.large_print, types::flag, "false", "18 pt, in as many pages as that takes.");
    options.add("justify", document.justify, types::flag, "true", "Both edges straight, with hyphenation.");
    options.add("font", document.font, types::value, "Vollkorn", "Of the body.");
    options.add("heading_font", document.heading_font, types::phrase, "", "Without it, the museum's or the cover's.");
    options.add("colour", document.colour, types::colour, "",
                "Of the title's band and the headings. Without it, the museum's or the cover's.");
    options.add("contents", document.contents, types::flag, "",
                "Lists the headings under the title. On for more than eight pages.");
    options.add("worksheet", document.worksheet, types::flag, "false",
                "Pupils write on it: a table's empty cells get room, and `--for class` has it copied for each.");
    options.add("answers", document.answers, types::flag, "false", "Prints each `{answer}` in place of its lines.");
    options.add("web", document.on_web, types::choice(web_words), "open",
                "With `--for web`, it is `open` on the page, `folded` under its title, or left out. One with `answers` "
                "is left out unless it says otherwise.");
    options.add("from", document.from, types::row_source, "",
                "A table or a component. The source is set once for each row, with its fields.");
    options.add("where", document.where, types::matcher, "", "Only these rows.");
}

/// With the keys that it leaves to its layout, and that one to its own.
Node with_layout(Node table, const Loading& loading) {
    Node layouts = loading.includes().read_stock("documents", loading.problems)["layout"];
    if (const Node& own = loading.draft.tree["layout"]; own.is_table()) {
        merge(layouts, own);
    }
    Value name = table.find("layout") != nullptr ? value_of(table["layout"]) : Value{"rules"};
    for (int depth = 0; !name.text.empty(); ++depth) {
        const Node* layout = layouts.find(name.text);
        if (layout == nullptr) {
            loading.problems.error("unknown-layout", name.place, say("there is no layout {0}", in_quotes(name.text)),
                                   suggestion(name.text, layouts.keys()));
            break;
        }
        if (depth > limits::nesting) {
            loading.problems.error("cycle", name.place, say("this layout ends up building on itself"),
                                   say("remove this line"));
            break;
        }
        add_missing(table, *layout);
        name = value_of((*layout)["layout"]);
    }
    return table;
}

int pages_across_sheet(Fold fold) {
    if (fold == Fold::none) {
        return 1;
    }
    return fold == Fold::leaflet ? leaflet_panels / 2 : 2;
}

void enlarge_type(Document& document, bool is_cut_out) {
    constexpr double large_type = points(18);
    constexpr double least_column = 125;
    const double larger = large_type / (document.text_size * document.scale);
    if (larger > 1 && is_cut_out) { // a label grows with its words
        document.scale *= larger;
        document.page = {document.page.width * larger, document.page.height * larger};
    } else if (larger > 1) {
        document.text_size *= larger;
        document.columns = std::clamp(static_cast<int>(document.page.width / least_column), 1, document.columns);
        document.most_pages = 0;
    }
}

void measure_pages(Document& document, const DocumentOptions& own, Size paper) {
    constexpr double largest_label = 0.45; // of the paper
    const Size upright = own.size.value_or(paper);
    if (document.large_print && document.fold == Fold::leaflet) { // six panels cannot hold it
        document.fold = Fold::none;
    }
    const Size sheet = own.landscape || document.fold != Fold::none ? upright.turned() : upright;
    const bool is_cut_out =
        document.fold == Fold::none && Rect::of(upright).area() < Rect::of(paper).area() * largest_label;
    document.sheet = is_cut_out ? paper : sheet;
    document.page = {sheet.width / pages_across_sheet(document.fold), sheet.height};
    document.scale = std::sqrt(upright.width * upright.height / Rect::of(own.canvas.value_or(upright)).area());
    document.text_size = own.text_size.value;
    document.most_pages = document.fold == Fold::leaflet ? leaflet_panels : own.pages.value;
    if (document.large_print) {
        enlarge_type(document, is_cut_out);
    }
}

bool has_room_for_type(const Document& document, const Place& size_place, Problems& problems) {
    constexpr double fewest_ems = 5;
    const double column = (document.page.shorter() / document.scale - 2 * document.margin) / document.columns;
    if (column >= fewest_ems * document.text_size && document.text_size * document.scale >= points(5)) {
        return true;
    }
    problems.error("bad-value", size_place,
                   say("type of this size cannot be set in columns of {0} mm", short_number(std::max(0.0, column))),
                   say(R"(write the size with its unit, such as "10pt", or use fewer columns or a smaller margin)"));
    return false;
}

/// The document's own, or else the museum's, or else the cover's.
template <class Setting> Setting first_given(const Setting& own, const Setting& museum, const Setting& cover) {
    if (own.given) {
        return own;
    }
    return museum.given ? museum : cover;
}

} // namespace

const Schema& document_schema() { return schema_of<DocumentOptions>(); }

Component read_document(const Node& written, Loading& loading) {
    const Game& game = loading.game;
    const Node table = with_layout(written, loading);
    auto own = read_options<DocumentOptions>(table, loading.reader());
    Document document = std::move(own.document);
    measure_pages(document, own, game.print.usual_paper());
    document.running_heads = !document.from && document.fold != Fold::leaflet;
    const bool own_limit = own.pages.given && own.pages.place.file && !own.pages.place.file->stock;
    document.pages_place = own_limit ? own.pages.place : table.key_place;
    if (document.answers && written.find("web") == nullptr) { // a class must not find them by a layout's default
        document.on_web = OnWeb::none;
    }
    document.heading_font = first_given(document.heading_font, game.museum.font, game.cover.font);
    document.colour = first_given(document.colour, game.museum.colour, game.cover.colour);

    std::vector<Value> names;
    own.sources.take(names, loading.problems);
    for (const Value& name : names) {
        read_prose(name, loading, document);
    }
    if (!has_room_for_type(document, own.text_size.place, loading.problems)) {
        document.passages.clear();
    }

    const Handling handling{.stock = "stock_paper",
                            .making = "make_" + keyword_for(fold_words, document.fold),
                            .shares_sheet = false,
                            .per_set = false,
                            .print_keys = "image_names"};
    Component component = component_of(table, own.common, handling, loading);
    component.content = std::move(document);
    return component;
}

} // namespace pb
