#include "input/tiled.h"
#include "support/sandbox.h"

namespace pb::test {
namespace {

constexpr const char* tiled_game =
    "include = ['terrain']\n[board.map]\ntiled = 'a.tmx'\ntile_terrain = { 1 = 'clear', forest = 'wood' }\n";
constexpr const char* csv_tiles = "<data encoding='csv'>1,2,0,2147483650,1,1</data>";

std::string tmx(const std::string& data, const std::string& stagger = "staggeraxis='x' staggerindex='odd'",
                const std::string& more = "") {
    return "<map orientation='hexagonal' width='3' height='2' tilewidth='60' tileheight='52' hexsidelength='30' " +
           stagger +
           "><tileset firstgid='1'><tile id='1' type='forest'/></tileset><layer name='ground' width='3' height='2'>" +
           data + "</layer>" + more + "</map>";
}

Node board_from(const std::string& map, const std::string& keys = "") {
    const Sandbox box(tiled_game + keys);
    box.write("game/a.tmx", map);
    return box.listed("map");
}

std::string terrain_of(const Node& board) {
    std::string text;
    for (const Node& cell : board["cells"].items) {
        text += cell["id"].text + cell["terrain"].text.substr(0, 1) + " ";
    }
    return text;
}

double offset_of(const Node& board, std::size_t cell, const char* axis) {
    return std::stod(board["cells"].items.at(cell)[axis].text) - std::stod(board["cells"].items[0][axis].text);
}

} // namespace

TEST_CASE("every encoding of a Tiled layer gives the same map") {
    const std::string expected = "0101c 0102w 0201w 0202c 0302c ";
    for (const char* data :
         {csv_tiles, "<data><tile gid='1'/><tile gid='2'/><tile/><tile gid='2'/><tile gid='1'/><tile gid='1'/></data>",
          "<data encoding='base64'> AQAAAAIAAAAAAAAAAgAAgAEAAAABAAAA </data>",
          "<data encoding='base64' compression='zlib'>eJxjZGBgYGKAACDdwAikQRgABPwAiA==</data>",
          "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgYoAAIN3ACKRBGACgIFIWGAAAAA==</data>",
          "<data encoding='base64' compression='zstd'>KLUv/SAYwQAAAQAAAAIAAAAAAAAAAgAAgAEAAAABAAAA</data>"}) {
        CHECK_MESSAGE(terrain_of(board_from(tmx(data))) == expected, data);
    }
    CHECK(
        terrain_of(board_from(
            R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "class": "forest"}]}],
        "layers": [{"layers": [{"width": 3, "height": 2, "data": [1, 2, 0, 2, 1, 1]}]}]})")) == expected);
}

TEST_CASE("all four stagger layouts keep their shape") {
    CHECK(offset_of(board_from(tmx(csv_tiles)), 2, "y_mm") == 9.5);
    CHECK(offset_of(board_from(tmx(csv_tiles, "staggeraxis='x' staggerindex='even'")), 2, "y_mm") == -9.5);
    CHECK(offset_of(board_from(tmx(csv_tiles, "staggeraxis='y' staggerindex='odd'")), 1, "x_mm") == 9.5);
    CHECK(offset_of(board_from(tmx(csv_tiles, "staggeraxis='y' staggerindex='even'")), 1, "x_mm") == -9.5);
}

TEST_CASE("an infinite map that starts at an odd place keeps its stagger") {
    const Node board =
        board_from(tmx("<data encoding='csv'><chunk x='-4' y='-2' width='3' height='1'>0,1,2</chunk></data>",
                       "infinite='1' staggeraxis='x' staggerindex='odd'"));
    CHECK(terrain_of(board) == "0101c 0201w ");
    CHECK(offset_of(board, 1, "y_mm") == -9.5);
}

TEST_CASE("upper layers win, hidden ones are passed over, and objects are set up") {
    const std::string more = "<layer width='3' height='2'><data encoding='csv'>2,0,0,0,0,0</data></layer>"
                             "<layer width='3' height='2' visible='0'><data encoding='csv'>9,9,9,9,9,9</data></layer>"
                             "<objectgroup><object name='Guard' x='75' y='104'/></objectgroup>";
    const Node board = board_from(tmx(csv_tiles, "staggeraxis='x' staggerindex='odd'", more),
                                  "objects = 'units'\n[counters.units]\nrows = [{ name = 'Guard' }]");
    CHECK(terrain_of(board).starts_with("0101w"));
    CHECK(board["places"].items.at(0)["cell"].text == "0202");
}

TEST_CASE("an object follows its template, its alignment and its turn, and a hidden one is passed over") {
    const std::map<std::string, std::string> files{
        {"kit/town.tx", "<template><object name='Town' type='place' width='64' height='64'/></template>"},
        {"kit/tower.tj",
         R"({"tileset": {"firstgid": 1, "source": "../set.tsx"}, "object": {"name": "Tower", "gid": 1}})"},
        {"set.tsx", "<tileset objectalignment='bottomright' tilewidth='32' tileheight='32'/>"}};
    const std::string map = R"(<map orientation='orthogonal' width='5' height='5' tilewidth='32' tileheight='32'>
        <tileset firstgid='1' objectalignment='topleft'/><tileset firstgid='9'/><objectgroup>
        <object template='kit/town.tx' x='16' y='16'/>
        <object template='kit/town.tx' name='Mill' width='2' x='16' y='16'/>
        <object template='kit/tower.tj' x='64' y='32'/>
        <object name='Aligned' gid='2147483650' x='64' y='64' width='32' height='32'/>
        <object name='Hanging' gid='9' x='64' y='64' width='32' height='32'/>
        <object name='Turned' x='160' y='128' width='32' height='32' rotation='90'/>
        <object name='Hidden' visible='0' x='0' y='0'/>
        <object x='0' y='96' width='32' height='32'><text>Moor</text></object>
        <object name='Lake' x='32' y='32'><polygon points='0,0 96,0 96,32'/></object></objectgroup></map>)";
    Problems problems;
    const auto load = [&](const std::string& name) { return make_source(name, files.at(name)); };
    std::string found;
    for (const TiledObject& object :
         read_tiled(make_source("a.tmx", map), load, problems).value_or(TiledMap{}).objects) {
        found += object.name + "/" + object.kind + std::to_string(object.cell.column) +
                 std::to_string(object.cell.row) + " ";
    }
    CHECK(found == "Town/place11 Mill/place01 Tower/10 Aligned/22 Hanging/21 Turned/44 Moor/03 Lake/21 ");
}

TEST_CASE("a bare map prints, with its objects as labels, and shows the table to fill in") {
    const Sandbox box;
    box.write("game.tmx",
              tmx(csv_tiles, "staggeraxis='x'", "<objectgroup><object name='Camp' x='75' y='104'/></objectgroup>"));
    const Result result = box.run("build", "", "game.tmx");
    CHECK(result.status == 0);
    CHECK(has(result.out, "2 = \"clear\" # \"forest\""));
    CHECK((has(box.text("map"), "Camp") && has(box.text("map"), "Tile 1")));
}

} // namespace pb::test
