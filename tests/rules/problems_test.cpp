// Every code, each from a small broken game. In a game's text, @ stands just before the place of its message.
#include "support/sandbox.h"

#include <set>

namespace pb::test {
namespace {

struct Broken {
    std::string code;
    std::string game;
    std::string file = {}; ///< a second one, named by its first line
};

std::vector<Broken> broken_files() {
    const std::string data = "cards.a.data = 'a.csv'";
    return {
        {"syntax", "title = @“Hi”"},
        {"format", "format = @2"},
        {"empty-game", "@title = 'x'"},
        {"unknown-key", "[cards.a]\n@sise = 'mini'"},
        {"bad-value", "cards.a.size = @-3"},
        {"bad-name", "[cards.@'../a']"},
        {"duplicate-name", "[cards.a]\n[tokens.@a]"},
        {"missing-key", "@[net.a]"},
        {"missing-file", "cards.a.data = @'a.csv'"},
        {"outside-root", "cards.a.data = @'../secret.csv'"},
        {"not-text", "cards.a.data = @'a.csv'", std::string("a.csv\nab\0\0\1c", 12)},
        {"cycle", "include = [@'game.toml']"},
        {"limit", "cards.a.rows = [@{ count = 100001 }]"},
        {"bad-count", data, "a.csv\nname,qty\nA,@2.5"},
        {"duplicate-column", data, "a.csv\nname,@Name\nA,B"},
        {"unnamed-column", data, "a.csv\nname,text\nA,b\nB,one,@two\nC,d"},
        {"bad-workbook", "cards.a.data = 'a.xlsx'", "a.xlsx\n@name"},
        {"bad-word-file", "document.a.source = 'a.docx'", "a.docx\n@text"},
        {"unknown-sheet", "cards.a = { data = 'a.xlsx', sheet = @'Fautls' }",
         "a.xlsx\n" + read_file(source_folder() / "tests/data/book.xlsx")},
        {"bad-map", "board.a.tiled = 'a.tmx'", "a.tmx\n@<map orientation='isometric'/>"},
        {"unmapped-tile", "board.a.tiled = @'a.tmx'",
         "a.tmx\n<map orientation='orthogonal' width='1' height='1'><layer width='1' height='1'><data "
         "encoding='csv'>7</data></layer></map>"},
        {"title-row", data, "a.csv\nname,qty\nA,2\nB,3\n@Total,6"},
        {"unknown-field", "cards.a.rows = [{ attack = 1 }, { @atack = 2 }]"},
        {"unused", "include = ['terrain']\nterrain.@woods.move = 2\n[cards.a]"},
        {"limit", "document.a.source = 'a.md'", "a.md\n@" + std::string(100, '>') + " deep"},
        {"empty-component", "[cards.@a]\nrows = [{ count = 0 }]"},
        {"unknown-component", "cards.a.from = @'b'"},
        {"missing-translation", "languages = ['pl', 'en']\ntitle = @{ pl = 'Gra' }\n[cards.a]"},
        {"unused", "[cards.a]\n[template.@spare]"},
        {"bad-value", "board.a = { columns = 2, rows = 2, line = [{ type = @'ridge', through = ['0101', '0202'] }] }"},
        {"bad-value", "board.a = { columns = 9, rows = 2, oblique = @'falling' }"},
        {"bad-name", "terrain.road.stroke = @[{ width = 1 }]\n[cards.a]"},
        {"unknown-key", "board.a = { columns = 2, rows = 2, size = 99, panel = [{ @from = 'a' }] }"},
        {"missing-key", "board.a = { columns = 2, rows = 2, panel = @[{ title = 'Notes' }] }"},
        {"unknown-entry",
         "table.t.rows = [{ die = '1-6', '1:1' = @'DX' }]\ntable.m.rows = [{ result = 'DE' }]\n[cards.a]\n"
         "[odds.o]\nmechanic = 'ratio'\nfrom = 'a'\nstrength = 1\ntarget = 1\nresults = 't'\nmeanings = 'm'"},
        {"unknown-campaign", "scenario.one.campaign = @'war'\n[cards.a]"},
        {"unknown-scenario", "cards.a.scenario = @'one'"},
        {"wrong-type", "[cards.a]\ntypes = { cost = 'integer' }\nrows = [{ cost = @'two' }]"},
        {"expectation", "[cards.a]\n[[expect]]\ncount = 'a'\nequals = @2"},
        {"unknown-layout", "document.a = { source = 'a.md', layout = @'flyer' }", "a.md\nHi"},
        {"unknown-figure", "document.a.source = 'a.md'", "a.md\nHi\n\n![](@nothing)"},
        {"bad-picture", "document.a.source = 'a.md'", "a.md\nHi\n\nSee @![Map](old map.png)"},
        {"bad-table", "document.a.source = 'a.md'", "a.md\n@Units: | a | b | |-|-|"},
        {"ambiguous", "cards.b.rows = [{ n = 1 }, { n = 2 }]\ndocument.a.source = 'a.md'", "a.md\nOne\nand @{b.n}"},
        {"too-long", "document.a = { source = 'a.md', pages = @1 }", "a.md\nOne\n\n{page}\n\nTwo"},
    };
}

std::vector<Broken> broken_pieces() {
    const auto layer = [](const std::string& keys) {
        return "cards.a = { template = 't', rows = [{ name = 'A' }] }\ntemplate.t.layer = [" + keys + "]";
    };
    const std::string sides = "lookup.side = { a = { colour = '#24508f' }, b = { colour = '#b02a22' } }\n";
    const std::string odds =
        sides + "odds.fire = { mechanic = 'compare', from = 'u', strength = '{attack}', target = '{defence}' }\n";
    return {
        {"unknown-template", "cards.a.template = @'fancy'"},
        {"unknown-field", layer("{ type = 'text', inset = 5, text = @'{nmae}' }")},
        {"unknown-lookup", layer("{ type = 'text', inset = 5, text = @'{name.long}' }")},
        {"unknown-entry", sides + "counters.u.rows = [{ side = @'c' }]"},
        {"unknown-font", layer("{ type = 'text', inset = 5, text = 'A', font = @'No Such Face' }")},
        {"unknown-symbol", "counters.u.rows = [{ type = @'wizards' }]"},
        {"unknown-odds", layer("{ type = 'odds', from = @'fire' }")},
        {"unknown-icon", "icon_sets = ['i.json']\n" + layer("{ type = 'image', file = @'swrod' }"),
         "i.json\n{\"prefix\": \"i\", \"icons\": {}}"},
        {"unknown-space", "track.t = { last = 5, space = [{ at = [@9] }] }"},
        {"bad-colour", layer("{ type = 'rect', fill = @'bleu' }")},
        {"bad-image", layer("{ type = 'image', file = @'a.png' }"), "a.png\nnot a picture"},
        {"image-detail", layer("{ type = 'image', file = @'a.svg' }"),
         "a.svg\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><mask id='m'/><path mask='url(#m)' d='M0 "
         "0h9v9z'/></svg>"},
        {"low-resolution", layer("{ type = 'image', file = @'a.png' }"),
         "a.png\n" + read_file(source_folder() / "tests/data/deep.png")},
        {"too-large", "cards.a.size = @'300x400'"},
        {"too-large", "net.a = { shape = 'd20', size = @80 }"},
        {"text-overflow", layer("{ type = 'text', box = [5, 5, 10, 3], text = @'Far too many words' }")},
        {"missing-glyph", layer("{ type = 'text', inset = 5, text = @'ཀཁ' }")},
        {"bad-font", "[cards.a]", "fonts/a.ttf\n@not a font"},
        {"hidden-text", layer("{ type = 'text', inset = 5, text = 'A' }, @{ type = 'rect', fill = 'red' }")},
        {"small-text", layer("@{ type = 'text', inset = 5, text = 'A', size = '4pt' }")},
        {"bad-formula", layer("{ type = 'text', text = \"\\t{= 1 + @uper(2)}\" }")},
        {"unknown-field", layer("{ type = 'text', text = 'é {= 2 * @cost}' }")},
        {"cycle", "fields.a = @'{= a + 1}'\n[cards.a]"},
        {"unknown-style", "style.k.italic = true\n" + layer("{ type = 'text', markup = true, text = @'<b>A</b>' }")},
        {"unknown-layer", layer("{ type = 'text', text = 'A', around = @'seal' }")},
        {"unsafe-text", layer("@{ type = 'text', inset = 1, text = 'A' }")},
        {"low-contrast", layer("@{ type = 'text', inset = 5, text = 'A', colour = 'yellow' }")},
        {"sides-alike",
         "lookup.side = { a = { colour = '#24508f' }, b = { colour = @'#a02018' } }\ncounters.u = { template = 't', "
         "rows = [{ side = 'a' }, { side = 'b' }] }\ntemplate.t.layer = [{ type = 'rect', fill = '{side.colour}' }]"},
        {"harmless-unit", odds + "counters.u.rows = [@{ side = 'a', attack = 1, defence = 5 }, { side = 'a', attack = "
                                 "5, defence = 5 }, { side = 'b', attack = 4, defence = 8 }]"},
        {"invulnerable-unit", odds + "counters.u.rows = [{ side = 'a', attack = 4, defence = 5 }, { side = 'b', attack "
                                     "= 4, defence = 5 }, @{ side = 'b', attack = 4, defence = 10 }]"},
    };
}

std::vector<Broken> broken_boards() {
    const std::string map = "include = ['terrain']\ncounters.u.rows = [{ type = 'infantry', move = 1, count = 2 "
                            "}]\n[board.m]\nterrain = '''\n. . . ~ .\n. . . ~ .\n'''\n";
    const std::string placed = map + "place = [{ from = 'u', at = '0101' }]\n";
    return {
        {"ragged-row", "include = ['terrain']\nboard.m.terrain = \"\"\"\n. .\n. . @w\n. .\n\"\"\""},
        {"unknown-terrain", "include = ['terrain']\nboard.m.terrain = \"\"\"\n. .\n. @x\n\"\"\""},
        {"unknown-theme", map + "theme = @'sepia'"},
        {"unknown-cell", map + "line = [{ through = ['0101', @'0909'] }]"},
        {"unknown-cell", "board.m = { grid = 'points', point = [{ id = 'a', at = [1, 1], links = [@'b'] }] }"},
        {"unknown-landmark", map + "landmark = [{ type = @'castle', at = '0101' }]"},
        {"unknown-area", map + "objective = [{ area = @'Wood' }]"},
        {"no-match", map + "place = [{ from = 'u', where = @{ type = 'cavalry' }, at = '0101' }]"},
        {"too-many-placed", map + "place = [{ from = 'u', at = ['0101', '0102', @'0201'] }]"},
        {"impassable", map + "place = [{ from = 'u', at = @'0401' }]"},
        {"points-disagree", map + "objective = [{ at = '0101', points = @5 }]\n"
                                  "[table.t]\nobjectives = 'm'\nrows = [{ points = 3 }]"},
        {"shared-letter", "counters.u = { roster = 'kind', rows = [{ side = 'a', type = 'cavalry' }, "
                          "{ side = 'a', type = 'kosynierzy', letter = @'K' }] }"},
        {"overstacked", map + "place = [{ from = 'u', at = ['0101', @'0101'] }]"},
        {"counter-too-large", "counters.u.size = @17\n" + placed},
        {"no-bridge", map + "bridges = false\nline = [{ type = 'river', through = ['0201', '0202'] }, @{ through = "
                            "['0101', '0301'] }]"},
        {"unreachable", placed + "objective = [@{ at = '0501' }]"},
        {"unreachable", "fields.turns = 1\n" + placed + "objective = [@{ at = '0301' }]"},
        {"lone-point", "board.m = { grid = 'points', columns = 2, rows = 1, point = [{ id = @'far', at = [1, 3] }] }"},
        {"off-board", map + "marking = [@{ type = 'spot', at = [[40, 40]] }]"},
        {"short-track", "fields.turns = @12\ntrack.turns.last = 8"},
        {"expectation", map + "[[expect]]\nsymmetric = @'m'"},
        {"expectation", map + "[[expect]]\nstraight = 'm'\nthrough = @['0101', '0301']"},
        {"expectation", "cards.a.rows = [{ n = 1 }, { n = @9 }]\nexpect = [{ every = 'a', field = 'n', max = 5 }]"},
        {"expectation",
         "cards.a.rows = [{ n = 1 }, { n = @1 }]\nexpect = [{ every = 'a', field = 'n', unique = true }]"},
        {"expectation", "cards.a.rows = [{ n = 2, count = 3 }]\nexpect = [{ sum = 'a', field = 'n', max = @5 }]"},
    };
}

std::vector<Broken> all_broken() {
    std::vector<Broken> all = broken_files();
    std::ranges::move(broken_pieces(), std::back_inserter(all));
    std::ranges::move(broken_boards(), std::back_inserter(all));
    return all;
}

/// Writes the text without its @, and returns "name:line:column" of that, if it has one.
std::string write_marked(const Sandbox& box, const std::string& name, std::string text) {
    const bool binary = name.ends_with(".png") || text.starts_with("PK");
    const std::size_t at = binary ? std::string::npos : text.find('@');
    box.write("game/" + name, at == std::string::npos ? text : text.erase(at, 1));
    const Place place = place_at(make_source("", text), at);
    const std::string file = fs::path(name).filename().string();
    return at == std::string::npos ? "" : file + ":" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

} // namespace

TEST_CASE("each problem is reported at its own place, with a hint") {
    for (const Broken& broken : all_broken()) {
        const Sandbox box;
        std::string place = write_marked(box, "game.toml", broken.game);
        if (const std::size_t end = broken.file.find('\n'); end != std::string::npos) {
            place += write_marked(box, broken.file.substr(0, end), broken.file.substr(end + 1));
        }
        const Result result = box.run("check", "--json --strict");
        const Node problems = result.json()["problems"];
        std::string found;
        for (const Node& problem : problems.items) {
            found += problem["code"].text + " " + fs::path(problem["file"].text).filename().string() + ":" +
                     problem["line"].text + ":" + problem["column"].text + "\n";
            CHECK_FALSE(problem["hint"].text.empty());
        }
        CHECK_MESSAGE(has(found, broken.code + " " + place + "\n"), broken.code, " ", place, " is not among:\n", found,
                      broken.game);
        CHECK(result.status == 1);
    }
}

TEST_CASE("every code in the source is explained and tested") {
    // These need more than a small game, and have tests of their own.
    std::set<std::string> tested{"cannot-write",    "cannot-draw", "cannot-start", "busy-port",
                                 "unreadable-file", "bad-formula", "shop-size",    "font-licence",
                                 "colour-font",     "left-out",    "usage",        "ink-limit"};
    std::ranges::transform(all_broken(), std::inserter(tested, tested.end()), &Broken::code);
    const std::string manual = read_file(source_folder() / "docs/problems.md");
    for (const auto& entry : fs::recursive_directory_iterator(source_folder() / "src")) {
        std::string text = entry.is_regular_file() ? read_file(entry.path()) : "";
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
        for (const std::string start : {"error(\"", "warning(\"", "warn(\""}) {
            for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
                const std::string code =
                    text.substr(at + start.size(), text.find('"', at + start.size()) - at - start.size());
                if (text[at - 1] != '_') {
                    CHECK_MESSAGE(tested.contains(code), code);
                }
            }
        }
    }
    for (const std::string& code : tested) {
        CHECK_MESSAGE(has(manual, "`" + code + "`"), code);
    }
}

TEST_CASE("a failed expectation says what was expected, what was found, where and why") {
    const Sandbox box(
        "cards.deck.rows = [{ name = 'Mint', season = 'spring', count = 3 }]\n"
        "expect = [{ count = 'deck', where = { season = 'spring' }, equals = 7, why = 'one for each day' }]");
    const std::string said = box.run("check").err;
    for (const char* part : {"game.toml:2:", "to be 7", "found 3", "\"Mint\"", "one for each day", "^"}) {
        CHECK_MESSAGE(has(said, part), said);
    }
}

TEST_CASE("a bridge, a higher stacking limit and a side's mark each put their problem right") {
    const Sandbox box(R"(include = ["terrain"]
terrain.river.impassable = true
counters.u.rows = [{ side = "a", type = "infantry", move = 2, count = 2 }, { side = "b", type = "infantry" }]
[board.m]
columns = 3
rows = 2
stacking = 2
line = [{ type = "river", through = ["0201", "0202"] }, { through = ["0101", "0301"] }]
place = [{ from = "u", at = ["0102", "0102"] }]
objective = [{ at = "0302" }]
)");
    CHECK(box.run("check", "--strict").err == std::string());
    CHECK(has(box.run("check", "--set board.m.line.2.through=['0101','0102']").err, "can reach the objective at 0302"));
}

} // namespace pb::test
