#include "load/board/terrains.h"

#include "base/quantity.h"
#include "load/options/keywords.h"

namespace pb {

namespace {

constexpr std::array<Keyword<TerrainLook>, 8> terrain_looks{{{"none", TerrainLook::none},
                                                             {"wood", TerrainLook::wood},
                                                             {"hill", TerrainLook::hill},
                                                             {"marsh", TerrainLook::marsh},
                                                             {"water", TerrainLook::water},
                                                             {"field", TerrainLook::field},
                                                             {"village", TerrainLook::village},
                                                             {"town", TerrainLook::town}}};

constexpr std::array<Keyword<Pattern>, 6> pattern_words{{{"none", Pattern::none},
                                                         {"dots", Pattern::dots},
                                                         {"hatch", Pattern::hatch},
                                                         {"cross", Pattern::cross},
                                                         {"lines", Pattern::lines},
                                                         {"waves", Pattern::waves}}};

constexpr std::array<Keyword<LineStroke::Motif>, 8> stroke_motifs{{{"line", LineStroke::Motif::line},
                                                                   {"ticks", LineStroke::Motif::ticks},
                                                                   {"hachures", LineStroke::Motif::hachures},
                                                                   {"teeth", LineStroke::Motif::teeth},
                                                                   {"dots", LineStroke::Motif::dots},
                                                                   {"crosses", LineStroke::Motif::crosses},
                                                                   {"zigzag", LineStroke::Motif::zigzag},
                                                                   {"battlements", LineStroke::Motif::battlements}}};

std::optional<Value> parse_terrain_key(const Node& node, const Type<Value>&, const Asked& asked) {
    if (character_count(node.text) != 1 || node.text == "-" || trimmed(node.text).empty()) {
        asked.reader.problems.error("bad-value", node.place,
                                    say("a terrain's sign is one character, not {0}", shown(node)),
                                    say("use a letter or a sign other than -, which leaves a cell out"));
    }
    return value_of(node);
}

/// Such as 1/2 or 1½.
std::optional<double> parse_fraction(std::string text) {
    for (const auto& [sign, spelt] :
         {std::pair("½", " 1/2"), {"⅓", " 1/3"}, {"⅔", " 2/3"}, {"¼", " 1/4"}, {"¾", " 3/4"}}) {
        text = replaced(text, sign, spelt);
    }
    const Strings words = split(trimmed(replaced(text, "  ", " ")), ' ');
    const Strings parts = split(words.back(), '/');
    const auto whole = words.size() == 1 ? 0 : parse_number(words.front());
    const auto above = parse_number(parts.front());
    const double below = parse_number(parts.back()).value_or(0);
    if (words.size() > 2 || parts.size() != 2 || !whole || !above || below <= 0) {
        return std::nullopt;
    }
    return *whole + *above / below;
}

std::optional<double> parse_cost(const Node& node, const Type<double>& type, const Asked& asked) {
    const auto number = number_in(node) ? number_in(node) : parse_fraction(node.text);
    if (is_blank_or_dash(node) || number >= 0) {
        return number;
    }
    return asked.reject(node, say(type.hint));
}

void inherit_traits(Node& terrain, const Node& all, Problems& problems) {
    const Node parts = terrain["with"];
    for (const Node* name : parts.each()) {
        const Node* part = all.find(name->text);
        if (part == nullptr) {
            problems.error("unknown-terrain", name->place, say("there is no terrain {0}", in_quotes(name->text)),
                           suggestion(name->text, all.keys()));
        } else {
            add_missing(terrain, *part, "key name draw with fill pattern symbol colour color");
        }
    }
}

} // namespace

static void declare(Options& options, LineStroke& stroke) {
    const auto millimetres = types::number_from(0.3, 50, sentence("write millimetres, from 0.3 to 50"));
    options.title("`[[terrain.NAME.stroke]]`, in mm on a cell of 19 mm");
    options.add("motif", stroke.motif, types::choice(stroke_motifs), "line",
                "Ticks, hachures and teeth point to the right of the line's course.");
    options.add("colour", stroke.colour, types::colour, "", "Without it, the theme's `ink`.");
    options.add("width", stroke.width, types::extent_mm, "0.4", "Of its pen.");
    options.add("dash", stroke.dashes, types::dashes, "", "Lengths of dash and gap in turn.");
    options.add("size", stroke.size, millimetres, "1.5", "Of a motif, across the line.");
    options.add("gap", stroke.gap, millimetres, "2", "From one motif to the next.");
    options.add("offset", stroke.offset, types::shift, "0",
                "Moves it to the right of the course. A percentage is of the cell.");
}

static void declare(Options& options, Terrain& terrain) {
    constexpr Type<double> cost{
        .form = {"a number, zero or more", sentence("{0} must be a number, zero or more, not {1}")},
        .parse = parse_cost,
        .hint = sentence("write a cost such as 2 or 0.5; impassable = true keeps pieces out")};
    std::string among_the_traits;
    options.title("`[terrain.NAME]`, where any other key is a trait of your own");
    options.allow_others();
    terrain.name = options.table().key;
    terrain.traits = fields_of(options.table());
    options.add("key", terrain.key, Type<Value>{forms::text, parse_terrain_key, true}, "",
                "The character that stands for it in a `terrain` block.");
    options.add("name", terrain.title, types::text, "", "In the legend.");
    options.add("draw", terrain.look, types::choice(terrain_looks), "none", "A built-in look.");
    options.add("level", terrain.level, types::count_from(0, 9, sentence("count levels from 1")), "0",
                "Height. Each level gets its ring of hachures.");
    options.add("with", terrain.with, types::values, "",
                "Other terrains that the cell also is, and takes missing traits from.");
    options.add("fill", terrain.fill, types::colour, "", "The ground's colour.");
    options.add("pattern", terrain.pattern, types::choice(pattern_words), "none", "Drawn over the fill.");
    options.add("symbol", terrain.symbol, types::value, "", "An image to scatter.");
    options.add("symbol_size", terrain.symbol_size, types::extent, "22%",
                "Its size; a percentage is of the cell. From 50%, each cell gets one.");
    options.add("colour", terrain.colour, types::colour, "", "Of the pattern, and a tint for the symbol.");
    options.add("impassable", terrain.impassable, types::flag, "false", "No piece may enter.");
    options.add("move", terrain.move, cost, "", "The cost of entering, such as 2 or `\"1/2\"`. A dash means none.");
    options.add("defence", among_the_traits, types::text, "", "Added to a defender's value. A dash means none.");
    // Any other terrain may have traits of these names, or of names like them. The schema is made from an empty table.
    const Node* strokes = options.table().find("stroke");
    if (options.table().items.empty() || (strokes != nullptr && !strokes->is_value())) {
        options.add("stroke", terrain.strokes, types::list_of<LineStroke>(), "",
                    "Makes it a type of line, which is drawn with these, in order.");
        options.add("along", terrain.along_edges, types::choice(edge_words), "centres", "Where such a line runs.");
    }
}

const Schema& terrain_schema() { return schema_of<Terrain>(); }

Node completed_terrains(const Node& written, Problems& problems) {
    Node terrains = written;
    for (Node& terrain : terrains.items) {
        if (!terrain.is_table()) {
            continue;
        }
        inherit_traits(terrain, written, problems);
        if (terrain.find("name") == nullptr) {
            terrain.set(Node::of_text("name", capitalised(replaced(terrain.key, "-", " ")), terrain.key_place));
        }
    }
    return terrains;
}

void read_terrains(const Node& completed, Loading& loading) {
    for (const Node& table : completed.items) {
        const Terrain& terrain = loading.game.terrains.emplace_back(read_options<Terrain>(table, loading.reader()));
        if (terrain.is_line() &&
            (find_named(line_types, terrain.name) != nullptr || find_named(crossing_types, terrain.name) != nullptr)) {
            loading.problems.error(
                "bad-name", terrain.strokes.place,
                say("{0} is a stock line, which takes its look from the theme", in_quotes(terrain.name)),
                say("give your own line another name"));
        }
    }
}

const Terrain* terrain_named(const Value& name, const Loading& loading) {
    const Terrain* found = find_named(loading.game.terrains, name.text);
    if (found == nullptr) {
        loading.problems.error("unknown-terrain", name.place, say("there is no terrain {0}", in_quotes(name.text)),
                               suggestion(name.text, names_in(loading.game.terrains)));
    }
    return found;
}

} // namespace pb
