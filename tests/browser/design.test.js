import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { battle, deckOf } from "./games.js";
import { program } from "./harness.js";
import {
  assertAccessible,
  button,
  changesFrom,
  drag,
  eventually,
  inBrowser,
  largePicture,
  pixels,
  saved,
  status,
} from "./page.js";

const csv =
  "name,type,cost,text,hue\nMint,herb,1,Draw two cards and then discard one.,#2e6b34\nSage,herb,3,Look at the top card.,\n";
const cards = (settings) => ({ "game.toml": settings, "cards.csv": csv });
const deck = '[cards.deck]\ndata = "cards.csv"\n';
const stock = `include = ["card-layouts"]\n\n${deck}template = "picture-card"\nback = "plain-back"\n`;
const own = `${deck}template = "front"

[template.front]
layer = [
  { name = "panel", type = "rect", inset = [50, 5, 5, 5], fill = "#eeeeee" },
  { name = "title", type = "text", text = "{name}", box = [5, 5, "100% - 30", 10] }, # kept
  { name = "dot", type = "ellipse", box = [10, "25%", 10, 10], fill = "red" },
  { name = "bar", type = "rect", box = [45, 20, "{cost}", 10], fill = "blue" },
  { name = "pile", type = "stack", box = [10, 56, 40, 20], layer = [
    { name = "rules", type = "text", text = "{text}" },
  ] },
]
`;

const layer = (page, name) => page.getByRole("treeitem", { name, exact: true });
const handle = (page, name) => page.locator(`[data-handle="${name}"]`);
const listed = (page, names) =>
  eventually(async () => assert.deepEqual(await page.getByRole("treeitem").allTextContents(), names));
const has = (folder, text) =>
  eventually(() => assert.ok(folder.text("game.toml").includes(text), folder.text("game.toml")));

const checked = (page) => page.locator("#status:not([data-kind=checking])").waitFor();

/** Gives the point on the screen for one on the piece. */
async function ruler(page, width = 63) {
  await pixels(largePicture(page));
  await checked(page);
  const box = await largePicture(page).boundingBox();
  return (x, y) => [box.x + (x * box.width) / width, box.y + (y * box.width) / width];
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function redrawn(page, change) {
  const before = await pixels(largePicture(page));
  await change();
  await changesFrom(largePicture(page), before);
}

inBrowser("the designer", (open) => {
  it("moves, snaps, resizes, turns and nudges, in the form that each layer had", async (test) => {
    const { page, folder } = await open(test, cards(own), "tab=design");
    const at = await ruler(page);
    await page.mouse.move(...at(15, 27));
    await page.mouse.down();
    await page.mouse.move(...at(31, 38));
    await page.locator(".design-snap").first().waitFor({ state: "attached" });
    assert.equal(folder.text("game.toml"), own);
    await page.mouse.up();
    await has(folder, 'box = [26.5, "38.64%", 10, 10]');

    const [x, y] = await middleOf(handle(page, "turn"));
    await drag(page, [x, y], at(50, 39.3));
    await has(folder, 'fill = "red", rotate = 90 }');

    await page.mouse.click(...at(8, 8));
    await drag(page, await middleOf(handle(page, "1,0.5")), at(59.7, 10));
    await has(folder, 'box = [5, 5, "100% - 8", 10] }, # kept');
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await has(folder, 'box = [5, 6, "100% - 8", 10]');

    await layer(page, "panel").click();
    await drag(page, await middleOf(handle(page, "0.5,0")), at(31, 47));
    await has(folder, "inset = [47, 5, 5, 5]");
    await page.keyboard.press("Control+z");
    await has(folder, "inset = [50, 5, 5, 5]");

    for (const [name, note] of [
      ["bar", /A column decides/],
      ["rules", /Its stack decides/],
    ]) {
      await layer(page, name).click();
      await page.getByText(note).waitFor();
      assert.equal(await page.locator("[data-handle]").count(), 0);
    }
    await assertAccessible(page);
    await button(page, "Place it freely").click();
    await saved(folder, "game.toml", /^ {2}\{ name = "rules".*box = \[10, 56, 40, [\d.]+\] \}/m);
  });

  it("renames, duplicates, reorders, nests and removes layers", async (test) => {
    const { page, folder } = await open(test, cards(own), "tab=design");
    await layer(page, "dot").click();
    await page.keyboard.press("F2");
    await page.keyboard.type("sun\n");
    await layer(page, "sun").click();
    await page.keyboard.press("Control+d");
    await page.keyboard.press("Control+ArrowUp");
    await listed(page, ["pile", "rules", "sun-2", "bar", "sun", "title", "panel"]);
    await saved(folder, "game.toml", /"sun".*\n.*"bar".*\n.*"sun-2".*box = \[12, "27.27%", 10, 10\]/);
    await layer(page, "sun").dragTo(layer(page, "pile"));
    await has(folder, '{ name = "sun", type = "ellipse", fill = "red", height = 10 }');
    await layer(page, "panel").dragTo(layer(page, "bar"), { targetPosition: { x: 40, y: 3 } });
    await listed(page, ["pile", "rules", "sun", "sun-2", "panel", "bar", "title"]);
    await page.getByRole("tree").press("ArrowUp");
    await page.keyboard.press("Delete");
    await eventually(() => assert.doesNotMatch(folder.text("game.toml"), /sun-2/));
    assert.match(folder.text("game.toml"), /"title".*# kept\n.*"bar".*\n.*"panel".*\n.*"pile"/);
  });

  it("takes automatic cards to a design of their own, with a column, a picture and a back", async (test) => {
    const { page, folder } = await open(test, cards(deck), "tab=design");
    await button(page, "Start my own design").waitFor();
    await assertAccessible(page);
    await redrawn(page, () => button(page, "Start my own design").click());
    await has(folder, 'template = "deck-front"');
    await status(page, "clean");
    await redrawn(page, () => button(page, "Show the column cost").click());
    await saved(folder, "game.toml", /name = "cost-2"[^]*text = "\{cost\}"/);

    const [clientX, clientY] = (await ruler(page))(30, 40);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
      transfer.items.add(new File([svg], "Żuk 1.svg"));
      return transfer;
    });
    await redrawn(page, () => page.locator(".surface").dispatchEvent("drop", { dataTransfer, clientX, clientY }));
    await has(folder, 'file = "art/zuk-1.svg"');
    await page.locator(".design-add button").nth(1).click();
    await page.locator("dialog button", { hasText: "zuk-1" }).click();
    await saved(folder, "game.toml", /zuk-1[^]*zuk-1/);

    await button(page, "Add a back").click();
    await button(page, "Design my own back").click();
    await has(folder, 'back = "deck-back"');
    await layer(page, "star").waitFor();
  });

  it("colours by a column, drags a badge whole, and leaves no unused colours", async (test) => {
    const files = { "game.toml": deck, "cards.csv": "name,type,cost\nOwl,Bird,2\nElk,Beast,5\nJay,bird,1\n" };
    const { page, folder } = await open(test, files, "tab=design");
    await redrawn(page, () => button(page, "Start my own design").click());
    await saved(folder, "game.toml", /Bird[^#]*#24508f[^#]*Beast[^#]*#9a3412/);
    await layer(page, "cost").waitFor();
    await assertAccessible(page);
    const at = await ruler(page);
    await drag(page, at(9, 9), at(9, 29));
    await saved(folder, "game.toml", /name = "cost", type = "group", box = \[4, 2\d/);
    for (const name of ["name", "background"]) {
      await layer(page, name).click();
      await button(page, "Remove the layer").click();
    }
    await eventually(() => assert.doesNotMatch(folder.text("game.toml"), /lookup|Bird/));
  });

  it("adds a layer of every type so that it shows", async (test) => {
    const game = `${battle}\n${deck}template = "front"\n\n[template.front]\nlayer = [{ type = "rect", fill = "#222222" }]\n`;
    const { page, folder } = await open(test, cards(game), "component=deck&tab=design");
    const types = page.locator(".design-types button:enabled:not([data-type=image])");
    for (let n = 0; n < 13; ++n) {
      await button(page, "More kinds of layer").click();
      await redrawn(page, () => types.nth(n).click());
      await page.getByRole("tree").press("Escape");
    }
    await button(page, "Show the column hue").click();
    await has(folder, 'fill = "{hue|none}"');
    assert.equal(spawnSync(program(), ["check", folder.root]).status, 0);
  });

  it("extends a ready-made layout, and copies it only when it must", async (test) => {
    const { page, folder } = await open(test, cards(stock), "tab=design");
    await layer(page, "heading").click();
    await page.locator(".surface").press("ArrowRight");
    await has(folder, 'template = "deck-front"');
    await saved(
      folder,
      "game.toml",
      /extends = "picture-card"[^]*name = "heading"[^]*box = \[4.5, 3.4, "100% - 8", 10\]/,
    );
    await page.keyboard.press("ArrowLeft");
    await saved(folder, "game.toml", /extends = "picture-card"\n$/);
    await button(page, "Show the column cost").click();
    await page.locator(".surface").press("Control+d");
    await saved(folder, "game.toml", /extends = "picture-card"[^]*"cost"[^]*"cost-2"/);
    await layer(page, "panel").click();
    await page.keyboard.press("Delete");
    await saved(folder, "game.toml", /"ground"[^]*"cost-2"/);
    assert.doesNotMatch(folder.text("game.toml"), /extends|"panel"/);
    await page.keyboard.press("Control+z");
    await has(folder, 'extends = "picture-card"');

    await button(page, "Back").click();
    await layer(page, "frame").click();
    await redrawn(page, () => page.keyboard.press("Delete"));
    await has(folder, "trellis.svg");
    assert.equal(spawnSync(program(), ["check", folder.root]).status, 0);
  });

  it("marks a problem on its layer, mends it there, and goes to one that is clicked", async (test) => {
    const { page, folder } = await open(test, cards(own.replace('"red"', '"redd"')), "tab=design");
    await layer(page, "dot has a problem").click();
    await assertAccessible(page);
    const fill = page.getByLabel("Fill", { exact: true });
    await fill.fill("#336699");
    await fill.press("Enter");
    await has(folder, 'fill = "#336699" }');
    await status(page, "clean");

    folder.edit("game.toml", '"100% - 30", 10]', '"100% - 30", 10], size = "90pt"');
    await status(page, "warning");
    await page.locator("#status").click();
    await page.locator('#problems a[href*="tab=design"]').first().click();
    await page.getByRole("treeitem", { name: "title has a problem", selected: true }).waitFor();
  });

  it("opens up a group that draws another template, and takes a back away", async (test) => {
    const { page, folder } = await open(test, cards(`${stock}fields = { value = "{cost}" }\n`), "tab=design");
    await layer(page, "card-badge").click();
    await button(page, "Make its parts editable").click();
    await layer(page, "{value}").waitFor();
    await saved(folder, "game.toml", /type = "ellipse"/);
    await button(page, "Back").click();
    await button(page, "Remove the back").click();
    await page.getByText("This piece has no back").waitFor();
    assert.doesNotMatch(folder.text("game.toml"), /back/);
  });

  it("changes a template that each row picks", async (test) => {
    const files = {
      "game.toml": stock.replace('"picture-card"', '"{kind}"'),
      "cards.csv": "name,kind\nSpy,text-card\n",
    };
    const { page, folder } = await open(test, files, "tab=design");
    await layer(page, "frame").click();
    await redrawn(page, () => page.keyboard.press("Delete"));
    await layer(page, "body").click();
    await redrawn(page, () => page.locator(".surface").press("ArrowDown"));
    await has(folder, "inset = [8.5, 7.5, 7.5, 7.5]");
    assert.match(folder.text("game.toml"), /template = "\{kind\}"/);
  });

  it("drags in the millimetres of a scaled canvas", async (test) => {
    const { page, folder } = await open(
      test,
      { "game.toml": battle.replace("rows = [", "size = 30\nrows = [") },
      "tab=design",
    );
    const at = await ruler(page, 30);
    await page.keyboard.down("Alt");
    await drag(page, at(15, 15), at(17, 15));
    await saved(
      folder,
      "game.toml",
      /extends = "counter"[^]*name = "symbol"[^]*box = \["50% - 2.\d+", "50% - 2.5", 7.5, 5\]/,
    );
  });

  it("gives a ready-made layout the table's own columns", async (test) => {
    const { page, folder } = await open(
      test,
      { "game.toml": `include = ["terrain"]\n${deck}`, "cards.csv": "Nazwa,Opis\nMięta,Dobierz.\n" },
      "tab=design",
    );
    await redrawn(page, () => page.getByRole("button", { name: /^Text card/ }).click());
    await saved(
      folder,
      "game.toml",
      /include = \["terrain", "card-layouts"\][^]*template = "text-card"[^]*name = "\{Nazwa\}"/,
    );
    await status(page, "clean");
  });

  it("goes through the pieces, and shows guides and a calibrated true size", async (test) => {
    const { page } = await open(test, deckOf(["<script>", "Spy", "Scout"]), "tab=design");
    await page.getByRole("cell", { name: "<script>", exact: true }).waitFor();
    await button(page, "Next piece").click();
    await page.locator(".surface").press("ArrowRight");
    await page.getByRole("row", { name: "name Scout" }).waitFor();
    assert.match(page.url(), /row=2/);
    await redrawn(page, () => button(page, "Back").click());

    await button(page, "Calibrate the screen").click();
    await page.getByLabel("Width of the card").fill("428"); // 5 pixels to a millimetre
    await button(page, "Done").click();
    await page.reload();
    await pixels(largePicture(page));
    await button(page, "True size").click();
    assert.equal(Math.round((await largePicture(page).boundingBox()).width), 63 * 5);
    await button(page, "Guides").click();
    const widths = await page
      .locator(".design-guide > :last-child")
      .evaluateAll((all) => all.map((one) => one.getBBox().width));
    assert.deepEqual(widths, [69, 63, 57]);
  });
});
