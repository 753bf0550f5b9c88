import assert from "node:assert/strict";
import { it } from "node:test";
import { battle, cropped, plain } from "./games.js";
import { becomes, cellsAt, choose, click, dragCells, holds, hover, onMap, press, settled, tool } from "./map-page.js";
import { assertAccessible, button, changesFrom, clipboard, drag, eventually, inBrowser } from "./page.js";
import { largePicture, pixels, returnsTo, saved, status } from "./page.js";

const bare = `${plain}legend = false\n`;
const sketch = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0L4 3" stroke="red"/></svg>';

inBrowser("a map's ground", (open) => {
  it("fits the map again for a larger grid, and for a smaller window", async (test) => {
    const { page, folder } = await open(test, { "game.toml": bare }, onMap);
    const isInView = async (id) => {
      const [[, y]] = await cellsAt(page, id);
      const box = await page.getByRole("application").boundingBox();
      assert.ok(y < box.y + box.height);
    };
    await tool(page, "Size");
    await page.getByRole("spinbutton", { name: "Rows" }).fill("14");
    await press(page, "Enter");
    await holds(folder, ". . . . . . .\n".repeat(14));
    await eventually(() => isInView("0114"));
    await hover(page, "0101");
    await page.setViewportSize({ width: 1366, height: 560 });
    await eventually(() => isInView("0114"));
  });

  it("names the cell under the pointer, paints, fills and undoes, by mouse and by keyboard", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, onMap);
    await hover(page, "0403");
    await page.mouse.wheel(0, -40);
    await drag(page, ...(await cellsAt(page, "0403", "0303")));
    await click(page, "0403");
    await page.getByText("0403 · Marsh").waitFor();
    await press(page, "Control+c", "0", "b");
    await eventually(async () => assert.equal(await clipboard(page), "0403"));
    await assertAccessible(page);

    await dragCells(page, "0201", "0203");
    await becomes(folder, battle.replace(". . . . h\n.  . . . .\t\n. . . m .", ". w . . h\n.  w . . .\t\n. w . m ."));
    await settled(page);
    await press(page, "Control+z");
    await becomes(folder, battle);

    await page.getByRole("application").focus();
    await press(page, "ArrowUp", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await becomes(folder, battle.replace(".  . . . .", ".  w w w w"));

    await tool(page, "Fill");
    await choose(page, "Fields");
    await click(page, "0402");
    await becomes(folder, battle.replace(".  . . . .", ".  f f f f"));
  });

  it("paints the hex that is clicked after strokes have made the legend grow", async (test) => {
    const { page, folder } = await open(test, { "game.toml": plain }, onMap);
    await tool(page, "Brush");
    for (let n = 1; n <= 6; ++n) {
      await page.getByRole("radio").nth(n).check();
      await click(page, `0${n}01`);
    }
    await click(page, "0706");
    await saved(folder, "game.toml", /"""\n([^.] ){6}\.\n(\. \. \. \. \. \. \.\n){4}(\. ){6}[^.]\n"""/);
  });

  it("paints no hex that a crop hides, by mouse, by keyboard or by filling", async (test) => {
    const { page, folder } = await open(test, { "game.toml": cropped }, onMap);
    await tool(page, "Brush");
    assert.equal(await button(page, "Size").count(), 0);
    await click(page, "0203");
    await hover(page, "0302");
    await press(page, "ArrowUp", "Enter");
    await becomes(folder, cropped.replace(". . . . . . .\n. . .", ". . . . . . .\n. . w"));
    await tool(page, "Fill");
    await click(page, "0503");
    await holds(folder, `"""\n. . . . . . .\n${". . w w w w .\n".repeat(3)}. . . . . . .\n`);
  });

  it("draws and marks a stroke that breaks a rule, and those after it", async (test) => {
    const game = `${battle}\n[terrain.wood]\nimpassable = true\n`;
    const { page, folder } = await open(test, { "game.toml": game }, onMap);
    await tool(page, "Brush");
    const before = await cellsAt(page, "0503");
    await click(page, "0101");
    await page.locator(".map-fault[d^=M]").waitFor();
    await eventually(async () => {
      const [[x, y]] = await cellsAt(page, "0503");
      assert.ok(Math.hypot(x - before[0][0], y - before[0][1]) < 3, "the map moved under the pointer");
    });
    await tool(page, "Brush");
    await settled(page);
    const wooded = await pixels(largePicture(page));
    await click(page, "0302");
    await changesFrom(largePicture(page), wooded);
    await choose(page, "Open ground");
    await click(page, "0302");
    await returnsTo(largePicture(page), wooded);
    await click(page, "0101");
    await status(page, "clean");
    await becomes(folder, game);
  });

  it("keeps a file in UTF-16 with a BOM and CRLF byte for byte", async (test) => {
    const windows = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const { page, folder } = await open(test, { "game.toml": windows(battle) }, onMap);
    await tool(page, "Brush");
    await click(page, "0403");
    await eventually(() => assert.deepEqual(folder.bytes("game.toml"), windows(battle.replace(". m .", ". w ."))));
  });

  it("grows, shrinks and reshapes, and says what would fall off", async (test) => {
    const features = `line = [{ through = ["0102", "0502"] }]\nlandmark = [{ type = "mill", at = "0503" }]\n`;
    const game = battle.replace("\n\n[[board", `\n${features}\n[[board`).replace('["0101"]', '["0501", "0101"]');
    const { page, folder } = await open(test, { "game.toml": game }, onMap);
    const enter = async (label, text) => (
      await page.getByRole("spinbutton", { name: label }).fill(text),
      press(page, "Enter")
    );
    await tool(page, "Size");
    await enter("Rows", "4");
    await holds(folder, '"""\n. . . . h\n. . . . .\n. . . m .\n. . . . .\n"""');
    await settled(page);
    await enter("Columns", "4");
    await page.getByText("Mill will be removed").waitFor();
    await page.getByText("Foot, 0501 will go back in the box").waitFor();
    await assertAccessible(page);
    await button(page, "Make it smaller").click();
    await holds(folder, '. . . m\n. . . .\n"""\nline = [{ through = ["0102", "0402"] }]\n\n');
    await holds(folder, 'at = ["0101"]');
    await page.getByLabel("Shape of the cells").selectOption("pointy");
    await enter("Size of a cell", "22");
    await holds(folder, '"""\n. . . .\n . . . .\n. . . m\n . . . .\n"""');
    await holds(folder, 'top = "pointy"\ncell = 22\n');
  });

  it("takes a dropped scan, lines it up, and traces over it", async (test) => {
    const { page, folder } = await open(test, { "game.toml": "[board.map]\ncolumns = 4\nrows = 3\n" }, onMap);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "old.svg"));
      return transfer;
    }, sketch);
    await page.locator(".map-view").dispatchEvent("drop", { dataTransfer });
    await holds(folder, 'scan = { file = "art/old.svg", opacity = 0.6 }');
    await dragCells(page, "0101", "0102");
    await saved(folder, "game.toml", /offset = \[0, 1[89](\.\d)?\]/);
    await press(page, "ArrowRight");
    await saved(folder, "game.toml", /offset = \[1, /);
    const handle = await page.locator(".map-handle").last().boundingBox();
    await drag(page, [handle.x + 8, handle.y + 8], [handle.x - 60, handle.y - 40]);
    await saved(folder, "game.toml", /width = "\d\d(\.\d)?%"/);
    await assertAccessible(page);

    await tool(page, "Brush");
    await button(page, "Add woods, hills and more").click();
    await choose(page, "Marsh");
    await click(page, "0202");
    await holds(folder, 'terrain = """\n. . . .\n. m . .\n. . . .\n"""');
    assert.doesNotMatch(folder.text("game.toml"), /columns|rows/);
  });

  it("shows boards of modules and from Tiled, and offers no brush for them", async (test) => {
    const tiled = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
      <layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;
    const game = `${plain.replace("board.map", "board.part")}frame = "join"
      [board.joined]\nmodules = [["part", "part"]]
      [board.map]\ntiled = "map.tmx"\ntile_terrain = { 1 = "clear", 2 = "wood" }\n`;
    const { page } = await open(test, { "game.toml": game, "map.tmx": tiled }, onMap);
    const groundTools = page.getByRole("button", { name: /^(Brush|Fill|Size)$/ });
    await hover(page, "0201");
    await page.getByText("0201 · Wood").waitFor();
    assert.equal(await groundTools.count(), 0);
    await page.evaluate(() => (location.hash = "component=joined"));
    await pixels(page.getByAltText(/joined/i));
    assert.equal(await groundTools.count(), 0);
  });

  it("offers only the tools that work on a board of points", async (test) => {
    const game = '[board.map]\ngrid = "points"\npoint = [{ id = "a", at = [1, 1] }, { id = "b", at = [3, 2] }]\n';
    const { page, folder } = await open(test, { "game.toml": game }, onMap);
    await tool(page, "Arrow");
    const offered = await page.getByRole("group", { name: "Map tools" }).getByRole("button").allInnerTexts();
    assert.deepEqual(offered, ["Select", "Area", "Objective", "Name", "Arrow", "Set-up", "Scan"]);
    await click(page, "a", "b", "b");
    await becomes(folder, `${game}arrow = [\n  { through = ["a", "b"] },\n]\n`);
  });
});

inBrowser("a map's features", (open) => {
  it("draws, reshapes and deletes lines and arrows, by mouse and by keyboard", async (test) => {
    const { page, folder } = await open(test, { "game.toml": bare }, onMap);
    const river = (...ids) => holds(folder, `{ type = "river", through = ["${ids.join('", "')}"] }`);
    await tool(page, "River, road");
    await click(page, "0101", "0103");
    await page.mouse.dblclick(...(await cellsAt(page, "0503"))[0]);
    await river("0101", "0103", "0503");
    await assertAccessible(page);
    await dragCells(page, "0503", "0505");
    await dragCells(page, "0102", "0202");
    await river("0101", "0202", "0103", "0505");

    await press(page, "Escape", "v");
    await click(page, "0103", "0103");
    await press(page, "Delete");
    await river("0101", "0202", "0505");
    await hover(page, "0505");
    await press(page, "Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Insert");
    await river("0101", "0202", "0504", "0506");

    await press(page, "a", "Enter", "ArrowUp", "ArrowUp", "Enter", "Enter");
    await holds(folder, 'arrow = [\n  { through = ["0504", "0502"] },\n]');
    await press(page, "Delete", "v");
    await page.getByRole("button", { name: /^River 0101/ }).click();
    await button(page, "Delete").click();
    await becomes(folder, bare);
  });

  it("draws the game's own lines, along the cells' sides or through them", async (test) => {
    const { page, folder } = await open(test, { "game.toml": bare }, onMap);
    await tool(page, "River, road");
    await button(page, "Add ridges, walls and borders").click();
    await holds(folder, 'include = ["terrain", "lines"]');
    await choose(page, "Ridge");
    const [top, below, foot] = await cellsAt(page, "0302", "0303", "0305");
    const step = below[1] - top[1];
    await drag(page, [top[0] + 0.25 * step, top[1] - 0.4 * step], [foot[0] + 0.25 * step, foot[1] + 0.4 * step]);
    await holds(folder, '{ type = "ridge", through = ["0302 ne", "0305 se"] }');
    await assertAccessible(page);
    await button(page, "Turn it round").click();
    await holds(folder, 'through = ["0305 se", "0302 ne"]');
    await button(page, "Done").click();

    await choose(page, "Through cells");
    await dragCells(page, "0601", "0604");
    await holds(folder, '{ type = "ridge", along = "centres", through = ["0601", "0604"] }');
  });

  it("keeps an objective when its area is renamed or deleted", async (test) => {
    const area = 'area = [{ name = "Wood", cells = ["0202"] }]\n';
    const game = `${bare}${area}objective = [{ area = "Wood", points = 2 }]\n`;
    const { page, folder } = await open(test, { "game.toml": game }, onMap);
    await button(page, "Wood Area").click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("Grove");
    await press(page, "Tab");
    await becomes(folder, game.replaceAll("Wood", "Grove"));
    await button(page, "Delete").click();
    await becomes(folder, `${bare}objective = [{ points = 2, at = ["0202"] }]\n`);
  });

  it("places, names and drags areas, landmarks, objectives and names", async (test) => {
    const { page, folder } = await open(test, { "game.toml": bare }, onMap);
    const type = async (text) => {
      await page.locator(".panel :is(input, textarea):focus").fill(text);
      await press(page, "Tab");
    };
    await tool(page, "Area");
    await dragCells(page, "0101", "0103");
    await type("Black Wood");
    await click(page, "0102", "0202");
    await holds(folder, 'area = [\n  { name = "Black Wood", cells = ["0101", "0103", "0202"] },\n]');

    await tool(page, "Landmark");
    await choose(page, "Mill");
    await click(page, "0505");
    await tool(page, "Objective");
    await click(page, "0701");
    await dragCells(page, "0701", "0702");
    await holds(folder, 'objective = [\n  { at = "0702", points = 1 },\n]');
    await tool(page, "Name");
    await click(page, "0305");
    await type("to Warsaw");
    await holds(folder, 'label = [\n  { text = "to Warsaw", at = [3, 5] },\n]');

    await tool(page, "Select");
    await dragCells(page, "0505", "0506");
    await dragCells(page, "0305", "0304");
    await holds(folder, 'landmark = [\n  { type = "mill", at = "0506" },\n]');
    await holds(folder, "at = [3, 4]");
    await click(page, "0101");
    const name = await page.locator(".map-name rect").boundingBox();
    await drag(page, [name.x + name.width / 2, name.y + name.height / 2], (await cellsAt(page, "0302"))[0]);
    await press(page, "Control+ArrowRight");
    await holds(folder, '"0202"], name_at = [3.2, 2] }');
  });
});
