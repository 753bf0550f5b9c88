import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, cropped, plain } from "./games.js";
import {
  button,
  cellAt,
  changesFrom,
  clipboard,
  drag,
  eventually,
  inBrowser,
  largePicture,
  pixels,
  returnsTo,
  status,
} from "./page.js";

const files = { "game.toml": battle };
const painting = "component=map&tab=paint";

async function save(page) {
  await button(page, "Save").click();
  await page.locator("#toast", { hasText: "Saved" }).waitFor();
}

inBrowser("boards", (open) => {
  it("names and copies the cell under the pointer, after a zoom and a pan too", async (test) => {
    const { page } = await open(test, files, "component=map");
    await page.mouse.move(...(await cellAt(page, "0403")));
    const before = await largePicture(page).boundingBox();
    await page.mouse.wheel(0, -100);
    await eventually(async () => assert.ok((await largePicture(page).boundingBox()).width > before.width));
    const [x, y] = await cellAt(page, "0403");
    await drag(page, [x, y], [x - 90, y + 20]);
    await page.mouse.click(x - 90, y + 20);
    await page.getByText("0403 · Marsh").waitFor();
    await eventually(async () => assert.equal(await clipboard(page), "0403"));

    const old = await pixels(largePicture(page));
    await page.getByLabel("Map theme").selectOption("line");
    await changesFrom(largePicture(page), old);
  });

  it("paints, undoes, and saves just those letters, twice running", async (test) => {
    const { page, folder } = await open(test, files, painting);
    const old = await pixels(largePicture(page));
    await page.getByRole("radio", { name: "Wood", exact: true }).check();
    await drag(page, await cellAt(page, "0201"), await cellAt(page, "0203"));
    await page.getByText("Unsaved cells: 3").waitFor();
    await changesFrom(largePicture(page), old);
    await page.keyboard.press("Control+z");
    await returnsTo(largePicture(page), old);
    await button(page, "Redo").click();
    assert.equal(folder.text("game.toml"), battle);

    await save(page);
    const wooded = battle.replace(". . . . h\n.  . . . .\t\n. . . m .", ". w . . h\n.  w . . .\t\n. w . m .");
    assert.equal(folder.text("game.toml"), wooded);

    await page.getByLabel("Open ground").check();
    await page.mouse.click(...(await cellAt(page, "0501")));
    await page.keyboard.press("Control+s");
    await eventually(() => assert.equal(folder.text("game.toml"), wooded.replace(". w . . h", ". w . . .")));
  });

  it("paints the hex that is clicked after strokes have made the legend grow", async (test) => {
    const { page, folder } = await open(test, { "game.toml": plain }, painting);
    for (let n = 1; n <= 6; ++n) {
      const old = await pixels(largePicture(page));
      await page.getByRole("radio").nth(n).check();
      await page.mouse.click(...(await cellAt(page, `0${n}01`)));
      await changesFrom(largePicture(page), old);
    }
    await page.mouse.click(...(await cellAt(page, "0706")));
    await save(page);
    assert.match(folder.text("game.toml"), /"""\n([^.] ){6}\.\n(\. \. \. \. \. \. \.\n){4}(\. ){6}[^.]\n"""/);
  });

  it("holds the map still while a stroke makes the legend grow", async (test) => {
    const { page } = await open(test, { "game.toml": plain }, painting);
    const [x, y] = await cellAt(page, "0706");
    const old = await pixels(largePicture(page));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await changesFrom(largePicture(page), old);
    const [laterX, laterY] = await cellAt(page, "0706");
    assert.ok(Math.hypot(laterX - x, laterY - y) < 2);
  });

  it("stands counters on their hexes, though the table's map has a shorter legend", async (test) => {
    const starter = (name) => fs.readFileSync(new URL(`../../templates/starters/wargame/${name}`, import.meta.url));
    const wargame = { "game.toml": starter("game.toml"), "rules.md": starter("rules.md") };
    const { page } = await open(test, wargame, "component=map&tab=table");
    const [x, y] = await cellAt(page, "0808");
    const box = await page.getByAltText(/, 0808$/).boundingBox();
    assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2);
  });

  it("paints no hex that a crop hides, by mouse or by keyboard", async (test) => {
    const { page, folder } = await open(test, { "game.toml": cropped }, painting);
    await page.mouse.click(...(await cellAt(page, "0203")));
    await page.mouse.move(...(await cellAt(page, "0302")));
    await page.getByRole("application").focus();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await save(page);
    assert.equal(folder.text("game.toml"), cropped.replace(". . . . . . .\n. . .", ". . . . . . .\n. . w"));
  });

  it("draws and saves strokes after one that caused an error, and so mends it", async (test) => {
    const game = `${battle}\n[terrain.wood]\nimpassable = true\n`;
    const { page, folder } = await open(test, { "game.toml": game }, painting);
    await status(page, "clean");
    const good = await pixels(largePicture(page));
    await page.mouse.click(...(await cellAt(page, "0101")));
    await changesFrom(largePicture(page), good);
    const wooded = await pixels(largePicture(page));
    await save(page);
    await status(page, "error");

    await page.mouse.click(...(await cellAt(page, "0302")));
    await changesFrom(largePicture(page), wooded);
    await button(page, "Undo").click();
    await returnsTo(largePicture(page), wooded);

    await page.getByLabel("Open ground").check();
    await page.mouse.click(...(await cellAt(page, "0101")));
    await button(page, "Save").click();
    await status(page, "clean");
    assert.equal(folder.text("game.toml"), game);
  });

  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    it(`keeps a file in ${encoding} with a BOM and CRLF byte for byte`, async (test) => {
      const { page, folder } = await open(test, { "game.toml": Buffer.from(windows(battle), encoding) }, painting);
      await page.mouse.click(...(await cellAt(page, "0403")));
      await save(page);
      const wanted = Buffer.from(windows(battle.replace(". . . m .", ". . . w .")), encoding);
      assert.deepEqual(folder.bytes("game.toml"), wanted);
    });
  }

  it("refuses to save over a file that changed meanwhile, and keeps the strokes", async (test) => {
    const { page, folder } = await open(test, files, painting);
    await page.mouse.click(...(await cellAt(page, "0403")));
    folder.edit("game.toml", "[board.map]", '[board.map]\ntitle = "Edited"');
    const edited = folder.text("game.toml");
    await page.getByAltText("Edited").waitFor();
    await button(page, "Save").click();
    await page.getByRole("alert").getByText("the file has changed").waitFor();
    assert.equal(folder.text("game.toml"), edited);

    await button(page, "Paint on the new file").click();
    await save(page);
    assert.equal(folder.text("game.toml"), edited.replace(". . . m .", ". . . w ."));
  });

  it("paints a row by keyboard", async (test) => {
    const { page, folder } = await open(test, files, painting);
    await page.mouse.move(...(await cellAt(page, "0102")));
    await page.getByRole("application").focus();
    for (let n = 0; n < 4; ++n) {
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
    }
    await save(page);
    assert.equal(folder.text("game.toml"), battle.replace(".  . . . .", ".  w w w w"));
  });

  it("moves counters, and copies lines that set them up the same way", async (test) => {
    const { page, folder } = await open(test, files, "component=map&tab=table");
    await pixels(page.getByAltText("Foot, 0101"));
    await drag(page, await cellAt(page, "0101"), await cellAt(page, "0203"));
    await page.getByTitle("Foot").click();
    await page.keyboard.press("Delete");
    await page.getByTitle("Horse").click();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp"]) {
      await page.keyboard.press(key);
    }
    const horse = await page.getByAltText(/^Horse, \d\d01$/).getAttribute("alt");
    await button(page, "Copy lines").click();
    await page.locator("#toast", { hasText: "Copied" }).waitFor();
    const lines = await clipboard(page);
    assert.ok(lines.startsWith('[[board.map.place]]\nfrom = "units"\nwhere = { side = "blue" }\nat = ["0203"]\n'));

    await button(page, "Reset").click();
    await page.getByAltText("Foot, 0101").waitFor();
    folder.save("game.toml", battle.slice(0, battle.indexOf("[[board.map.place]]")) + lines);
    await page.getByAltText("Foot, 0203").waitFor();
    await page.getByAltText(horse).waitFor();
    await status(page, "clean");
  });
});
