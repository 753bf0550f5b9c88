// Edits that are made while the page still shows what an undo is taking away.
import assert from "node:assert/strict";
import { it } from "node:test";
import { deckOf, plain } from "./games.js";
import { cell, holds, keys, shows } from "./grid.js";
import { cellsAt, click, onMap, press, settled, tool } from "./map-page.js";
import { eventually, inBrowser, saved } from "./page.js";

/** Holds an undo back until the edit has been made. */
async function justAfterUndo(page, edit) {
  let release;
  const edited = new Promise((resolve) => (release = resolve));
  await page.route("**/api/undo?*", (route) => edited.then(() => route.continue()), { times: 1 });
  await page.locator("#heading").getByRole("button", { name: "Undo" }).click();
  await edit();
  release();
}

const layers = (page, count) => eventually(async () => assert.equal(await page.getByRole("treeitem").count(), count));
const types = (folder, wanted) =>
  eventually(() =>
    assert.equal(
      folder
        .text("game.toml")
        .match(/(?<=type = ")\w+/g)
        .join(" "),
      wanted,
    ),
  );

inBrowser("an edit just after an undo", (open) => {
  it("adds a layer, and removes the one that was meant", async (test) => {
    const { page, folder } = await open(test, deckOf(["Owl"]), "tab=design");
    const adders = page.locator(".design-add button");
    await adders.nth(2).click();
    await types(folder, "rect text rect rect");
    await justAfterUndo(page, () => adders.nth(3).click());
    await types(folder, "rect text ellipse rect");
    await layers(page, 3);
    assert.match(await page.getByRole("treeitem", { selected: true }).textContent(), /ellipse|circle/i);

    const remove = async (layer) => (await layer.click(), press(page, "Delete"));
    await remove(page.getByRole("treeitem").last());
    await types(folder, "text ellipse rect");
    await justAfterUndo(page, () => remove(page.getByRole("treeitem").first()));
    await types(folder, "rect text rect");
  });

  it("types in the row that was meant, or in a new one if that has gone", async (test) => {
    const game = '[tokens.coins]\ndata = "coins.csv"\n';
    const { page, folder } = await open(test, { "game.toml": game, "coins.csv": "name\nA\nB\nC\n" }, "tab=data");
    const type = async (row, text) => (await cell(page, row, 0).click(), keys(page, text, "{Enter}"));
    await cell(page, 0, 0).click();
    await page.getByRole("button", { name: /^(Remove|Delete).* rows?/ }).click();
    await holds(folder, "coins.csv", "name\nB\nC\n");
    await justAfterUndo(page, () => type(1, "See"));
    await holds(folder, "coins.csv", "name\nA\nB\nSee\n");
    await shows(cell(page, 2, 0), "See");

    await type(3, "D");
    await holds(folder, "coins.csv", "name\nA\nB\nSee\nD\n");
    await justAfterUndo(page, () => type(3, "E"));
    await holds(folder, "coins.csv", "name\nA\nB\nSee\nE\n");
  });

  it("adds a part to a map, whether the undo empties its list or fills it", async (test) => {
    const { page, folder } = await open(test, { "game.toml": plain }, onMap);
    const objectives = (wanted) =>
      eventually(() => assert.deepEqual(folder.text("game.toml").match(/(?<=at = ")\d+/g) ?? [], wanted));
    await tool(page, "Objective");
    await click(page, "0202");
    await objectives(["0202"]);
    const [second, third] = await cellsAt(page, "0404", "0602");
    await justAfterUndo(page, () => page.mouse.click(...second));
    await objectives(["0404"]);
    await settled(page);
    await page.getByLabel("Points", { exact: true }).fill("3");
    await press(page, "Enter");
    await saved(folder, "game.toml", /points = 3\b/);

    await page.getByRole("application").press("Delete");
    await objectives([]);
    await settled(page);
    await justAfterUndo(page, () => page.mouse.click(...third));
    await objectives(["0404", "0602"]);
  });
});
