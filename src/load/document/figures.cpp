#include "load/document/figures.h"

#include "load/layers/layer.h"
#include "load/options/keywords.h"

namespace pb {

namespace {

constexpr std::array<Keyword<FigureType>, 14> figure_types{{{"image", FigureType::image},
                                                            {"pieces", FigureType::pieces},
                                                            {"cutout", FigureType::cutout},
                                                            {"board", FigureType::board},
                                                            {"legend", FigureType::legend},
                                                            {"forces", FigureType::forces},
                                                            {"table", FigureType::table},
                                                            {"odds", FigureType::odds},
                                                            {"timeline", FigureType::timeline},
                                                            {"chart", FigureType::chart},
                                                            {"qr", FigureType::qr},
                                                            {"layers", FigureType::layers},
                                                            {"verdict", FigureType::verdict},
                                                            {"fighting", FigureType::fighting}}};

/// Its thousands may be marked as the game's language marks them.
std::optional<Value> parse_bar_length(const Node& node, const Type<Value>&, const Asked& asked) {
    Value bar = value_of(node);
    if (bar.number == parse_number(bar.text)) { // or a workbook knows what it stands for
        const std::string digits = replaced(replaced(bar.text, " ", ""), "\u00A0", "");
        bar.number = parse_number(asked.reader.decimal_comma ? digits : replaced(digits, ",", ""));
    }
    if (bar.number.value_or(-1) < 0) {
        asked.reader.problems.error("bad-value", node.place,
                                    say("{0} cannot be the length of a bar", in_quotes(node.text)),
                                    say("write a number, zero or more"));
    }
    return bar;
}

std::optional<FigureName> parse_figure_name(const Node& node, const Type<FigureName>&, const Asked&) {
    constexpr std::string_view qr_prefix = "qr:";
    const std::string& whole = node.text;
    const std::size_t slash = std::min(whole.find('/'), whole.size());
    const std::string part = whole.substr(std::min(slash + 1, whole.size()));
    FigureName name{whole};
    name.owner = whole.substr(0, slash);
    name.is_image_file = is_one_of(extension_of(to_path(whole)), picture_extensions);
    if (whole.starts_with(qr_prefix)) {
        name.qr_text = whole.substr(qr_prefix.size());
    }
    if (is_one_of(part, "legend forces chart table timeline verdict fighting")) {
        name.view = find_named(figure_types, part)->value;
    }
    if (!part.empty()) {
        name.corners = split(part, '-');
        name.picks = read_picks(part);
    }
    return name;
}

/// The keys of a figure that a picture's options stand for.
Node table_of_options(const std::string& options, const Place& place, Problems& problems) {
    Node table;
    table.place = place;
    for (const std::string& word : split(folded(options), ' ')) {
        if (is_one_of(word, "wide legend")) {
            table.set(Node::of_text(word, "true", place));
        } else if (word == "back") {
            table.set(Node::of_text("face", word, place));
        } else if (word.ends_with('x') && parse_number(word.substr(0, word.size() - 1))) {
            table.set(Node::of_text("scale", word.substr(0, word.size() - 1), place));
        } else if (parse_relative_length(word)) {
            table.set(Node::of_text(word.ends_with('%') ? "width" : "height", word, place));
        } else if (!word.empty()) {
            problems.error(
                "bad-value", place, say("a picture has no option {0}", in_quotes(word)),
                say("write wide, legend, back, a width such as 60%, a height such as 50mm, or a scale such as 2x"));
        }
    }
    return table;
}

} // namespace

static void declare(Options& options, Callout& callout) {
    options.title("`[[figure.NAME.callout]]`");
    options.add("at", callout.at, types::point, "",
                "On the piece, from its top left. The note goes to the nearer side.");
    options.add("text", callout.text, types::phrase, "", "With markup and the piece's fields.");
}

static void declare(Options& options, Figure& figure) {
    options.title("`[figure.NAME]`");
    figure.name = options.table().key;
    figure.place = options.place();
    options.need("type", figure.type, types::choice(figure_types), R"("board")",
                 "`cutout` is a track or a net, `forces` an order of battle, and `chart` a bar chart. "
                 "`verdict` and `fighting` show the computer's play on a board.");
    options.need("from", figure.from, types::row_source, R"("units")",
                 "The component, table, board or odds that it shows.");
    options.add("where", figure.where, types::matcher, "", "Only these rows.");
    options.need("file", figure.file, types::phrase, R"("photo.jpg")", "Of an image.");
    options.add("wide", figure.wide, types::flag, "false", "Runs across the columns.");
    options.add("width", figure.width, types::extent, "100%", "The most that it takes.");
    options.add("height", figure.height, types::extent, "", "Likewise; of `layers`, the room for them.");
    options.add("scale", figure.scale, types::number, "1", "Enlarges pieces.");
    options.add("face", figure.reverse, types::choice(reverse_words), "front", "Of pieces.");
    options.add("callout", figure.callouts, types::list_of<Callout>(), "", "Notes that point into the first piece.");
    options.add("crop", figure.crop, types::values, "", "Two opposite corner cells of the part of a board to show.");
    options.add("legend", figure.legend, types::flag, "false", "Adds a board's legend.");
    options.add("setup", figure.set_up, types::choice(set_up_words), "", "How a board's places are shown here.");
    options.add("column", figure.columns, types::data_columns, "",
                "A table's columns. Without them, every field is shown.");
    options.add("row_height", figure.row_height, types::length, "0", "The least height of a table's row.");
    options.need("text", figure.text, types::phrase, R"("https://example.org")",
                 "A QR code's content; a timeline's entry (`{text}`); the name of a chart's bar (`{name}`).");
    figure.entry = figure.text.value.value_or(phrase_of(Node::of_text("", "{text}", figure.place), options.reader()));
    options.add("date", figure.date, types::phrase, "{date}", "Of a timeline's entry.");
    options.add("value", figure.value, Type<Value>{forms::number, parse_bar_length, true}, "",
                "The length of a chart's bar. Without it, pieces are counted by type. Each `side` gets its own bar.");
    options.add("by", figure.by, types::value, "",
                "A column. A table or a chart then shows how many pieces have each of its values, sorted.");
    options.add("layer", figure.layers, types::layers, "", "Template layers.");
    options.add("description", figure.description, types::phrase, "",
                "What a screen reader says of it. Without it, the caption and the words in the picture.");
}

const Schema& figure_schema() { return schema_of<Figure>(); }

std::vector<Figure> read_figures(const Node& tables, const Loading& loading) {
    std::vector<Figure> figures;
    figures.reserve(tables.items.size());
    for (const Node& table : tables.items) {
        figures.push_back(read_options<Figure>(table, loading.reader()));
    }
    return figures;
}

Illustration read_illustration(const std::string& name, const std::string& options, const Place& place,
                               const Reader& reader) {
    constexpr Type<FigureName> figure_name{forms::text, parse_figure_name, true};
    return {formula_of<FigureName>(Node::of_text("", name, place), figure_name, {"", forms::text, reader}),
            read_options<Figure>(table_of_options(options, place, reader.problems), reader)};
}

std::vector<Pick> read_picks(std::string_view text) {
    std::vector<Pick> picks;
    for (const std::string& part : split(text, ',')) {
        const std::size_t equals = part.find('=');
        const std::string field = equals == std::string::npos ? "" : folded(part.substr(0, equals));
        picks.push_back({field.empty() ? std::nullopt : std::optional(reference_to(field)),
                         std::string(trimmed(part.substr(equals + 1)))});
    }
    return picks;
}

} // namespace pb
