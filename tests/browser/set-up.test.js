import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, plain } from "./games.js";
import { becomes, cellsAt, click, dragCells, holds, hover, onMap, press, settled, tool } from "./map-page.js";
import { assertAccessible, drag, eventually, inBrowser, link, pixels, status } from "./page.js";

const units = battle.slice(0, battle.indexOf("[board.map]"));
const ground = `${plain.slice(plain.indexOf("[board.map]"))}legend = false\n`;
const boxed = (page, name) => page.locator(".map-box").getByTitle(name);

function starter(kind) {
  const folder = new URL(`../../templates/starters/${kind}/`, import.meta.url);
  return Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(new URL(name, folder))]));
}

async function fromBox(page, name, id) {
  const [to] = await cellsAt(page, id);
  const box = await boxed(page, name).boundingBox();
  await drag(page, [box.x + 20, box.y + 20], to);
}

inBrowser("a map's set-up", (open) => {
  it("moves a piece by its id alone, and takes one off without changing the others", async (test) => {
    const named = 'name = { en = "Guard", pl = "Gwardia" }, name_at = [2, 1]';
    const game = `${units}${ground}place = [\n  { from = "units", at = ["0101", "0102", "0103"], ${named} },\n]\n`;
    const { page, folder } = await open(test, { "game.toml": game }, onMap);
    await tool(page, "Set-up");
    await dragCells(page, "0102", "0302");
    await becomes(folder, game.replace("0102", "0302"));
    await assertAccessible(page);

    await hover(page, "0101");
    await press(page, "Delete");
    await holds(folder, `at = ["0302"], ${named}, where = { side = "blue" } },\n`);
    await holds(folder, '  { from = "units", where = { side = "red" }, at = ["0103"] },\n]');
    await page.getByAltText("Horse, 0103").waitFor();

    await fromBox(page, "Foot", "0505");
    await holds(folder, '  { from = "units", where = { side = "blue" }, at = ["0505"] },\n]');
    await hover(page, "0505");
    await press(page, "Enter", "ArrowUp", "Enter", "Enter", "ArrowUp", "Enter");
    await holds(folder, 'at = ["0503"]');
    await drag(page, (await cellsAt(page, "0503"))[0], [1250, 600]);
    await holds(folder, 'at = ["0103"] },\n]');
  });

  it("shows a set-up that breaks a rule, and goes to its hex from the problem", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, onMap);
    await tool(page, "Set-up");
    await boxed(page, "Foot").click();
    await click(page, "0101");
    await holds(folder, 'at = ["0101", "0101"]');
    await status(page, "error");
    await page.reload();
    await settled(page);
    await page.locator(".map-fault[d^=M]").waitFor();
    await page.locator('a[href*="at="]').first().dispatchEvent("click");
    await page.locator(".readout", { hasText: "0101 · Open ground · Foot · Foot" }).waitFor();
    await press(page, "Enter", "ArrowDown", "Enter");
    await holds(folder, 'at = ["0101", "0102"]');
    await status(page, "clean");
  });

  it("changes the start hexes in a table", async (test) => {
    const game = `include = ["terrain"]\ncounters.units.data = "units.csv"\n\n${ground}forces = "units"\n`;
    const table = (foot, horse) => `name;type;count;start_hexes\nFoot;infantry;3;${foot}\nHorse;cavalry;1;${horse}\n`;
    const { page, folder } = await open(test, { "game.toml": game, "units.csv": table("0101 0102", "") }, onMap);
    await tool(page, "Set-up");
    await dragCells(page, "0101", "0303");
    await boxed(page, "Horse").press("Enter");
    await press(page, "ArrowDown", "Enter");
    await becomes(folder, table("0303 0102", "0304"), "units.csv");
    await hover(page, "0303");
    await press(page, "Delete");
    await becomes(folder, table("0102", "0304"), "units.csv");
    assert.equal(folder.text("game.toml"), game);
  });

  it("shows a piece beyond its row's count, to be taken off, and one that is added meanwhile", async (test) => {
    const game = `include = ["terrain"]\ncounters.units.data = "units.csv"\n\n${ground}forces = "units"\n`;
    const table = (count, hexes, more = "") => `name;type;count;start_hexes\nFoot;infantry;${count};${hexes}\n${more}`;
    const { page, folder } = await open(test, { "game.toml": game, "units.csv": table(2, "0101 0302") }, onMap);
    await status(page, "clean");
    await tool(page, "Set-up");
    const horse = "Horse;cavalry;1;\n";
    folder.save("units.csv", table(1, "0101 0302", horse));
    await status(page, "error");
    await pixels(boxed(page, "Horse").locator("img"));
    await page.getByAltText("Foot, 0302").waitFor();
    await drag(page, (await cellsAt(page, "0302"))[0], [1250, 500]);
    await becomes(folder, table(1, "0101", horse), "units.csv");
    await status(page, "clean");
  });

  it("keeps the grid still while problems come and go, and the legend grows", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, onMap);
    await tool(page, "Set-up");
    const before = (await cellsAt(page, "0101", "0503")).flat();
    const isStill = async () => {
      const now = (await cellsAt(page, "0101", "0503")).flat();
      assert.ok(
        now.every((length, n) => Math.abs(length - before[n]) < 2),
        `${now} for ${before}`,
      );
    };
    await fromBox(page, "Foot", "0101");
    await status(page, "error");
    await page.mouse.move(1250, 500);
    await isStill();
    folder.save("game.toml", battle.replace(". . . . h", "w v f ~ h"));
    await status(page, "clean");
    await eventually(isStill);
  });

  it("leads from start hexes in a workbook to an editable copy, and then moves them", async (test) => {
    const { page, folder } = await open(test, starter("battle/en"), onMap);
    await tool(page, "Set-up");
    await link(page, "Open the table").click();
    await page.getByRole("button", { name: /editable copy/ }).click();
    await holds(folder, "units.csv");
    await page.goBack();
    await tool(page, "Set-up");
    await link(page, "Open the table").waitFor({ state: "hidden" });
    const table = folder.text("units.csv");
    const from = (await page.locator(".map-pieces img").first().getAttribute("alt")).slice(-4);
    await dragCells(page, from, "0301");
    await becomes(folder, table.replace(new RegExp(`0?${Number(from)}`), "0301"), "units.csv");
  });

  it("stands counters on their hexes, though the map without them has a shorter legend", async (test) => {
    const { page } = await open(test, starter("wargame"), onMap);
    await tool(page, "Set-up");
    await eventually(async () => {
      const [[x, y]] = await cellsAt(page, "0808");
      const box = await page.getByAltText(/, 0808$/).boundingBox();
      assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2);
    });
  });
});
