// The forms that are made from the options' declarations, tried on the pages of settings.
import assert from "node:assert/strict";
import { it } from "node:test";
import { choiceNames } from "../../web/forms/choice-names.js";
import { entryNames, optionNames } from "../../web/forms/option-names.js";
import { battle, deckOf } from "./games.js";
import { assertAccessible, button, eventually, inBrowser, link, saved } from "./page.js";

const option = (scope, name) => scope.locator(`[data-option="${name}"]`).first();
const card = (page, name) => page.getByRole("region", { name, exact: true });
const gone = (folder, pattern) => eventually(() => assert.doesNotMatch(folder.text("game.toml"), pattern));

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

it("has every label in three languages", () => {
  const lines = [optionNames, entryNames, choiceNames].flatMap((names) => names.trim().split("\n"));
  assert.deepEqual(
    lines.filter((line) => line.split(" | ").length !== 4),
    [],
  );
});

inBrowser("forms", (open) => {
  it("saves choices, flags, lengths and translations, and writes no defaults", async (test) => {
    const { page, folder } = await open(test, deckOf(["Ant", "Bee"]), "component=deck&tab=settings");
    await type(option(page, "title.pl"), "Talia");
    await saved(folder, "game.toml", /title = \{ en = "Orders", pl = "Talia" \}/);
    await option(page, "shape").selectOption("rounded");
    await option(page, "kit").uncheck();
    await saved(folder, "game.toml", /shape = "rounded"\nkit = false/);
    await option(page, "kit").check();
    await button(page, "Reset: Shape").click();
    await gone(folder, /shape|kit/);

    assert.equal(
      await option(page, "size")
        .locator("option", { hasText: /^poker/i })
        .count(),
      1,
    );
    await option(page, "size").selectOption("tarot");
    await saved(folder, "game.toml", /size = "tarot"/);
    await option(page, "size").selectOption({ label: "Other…" });
    await type(option(page, "size"), "60 x 90,5");
    await saved(folder, "game.toml", /size = \[60, 90.5\]/);

    await button(page, "More settings").click();
    await type(option(page, "radius"), "2,5");
    await saved(folder, "game.toml", /radius = 2.5/);
    await type(option(page, "note.pl"), "Uwaga");
    await type(option(page, "note"), "Note");
    await saved(folder, "game.toml", /note = \{ pl = "Uwaga", en = "Note" \}/);
    await assertAccessible(page);
  });

  it("keeps what is being typed while the game changes, and marks a problem on its field", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "page=game");
    await option(page, "subtitle").fill("Half a thou");
    folder.edit("game.toml", "Skirmish", "Clash");
    await eventually(async () => assert.equal(await option(page, "title").inputValue(), "Clash"));
    await page.keyboard.type("ght");
    await page.keyboard.press("Tab");
    await saved(folder, "game.toml", /subtitle = "Half a thought"/);

    const cover = card(page, "Cover");
    await type(option(cover, "colour"), "bluish");
    await cover.locator(".form-error", { hasText: "bluish" }).waitFor();
    await cover.getByLabel("Pick a colour: Colour").fill("#336699");
    await saved(folder, "game.toml", /colour = "#336699"/);
    await button(cover, "Reset: Colour").click();
    await gone(folder, /cover/);
  });

  it("binds a layer's value to a column, and takes a type size in points", async (test) => {
    const { page, folder } = await open(test, deckOf(["Ant"]), "component=deck&tab=design");
    await page.getByRole("treeitem").first().click();
    await type(option(page, "size"), "14");
    await page.getByLabel("Take from a column: Colour").selectOption("{colour}");
    await type(option(page, "box.width"), "40");
    await saved(folder, "game.toml", /box = \[5, 5, 40, 30\]\ntext = "\{name\}"\nsize = "14pt"\ncolour = "\{colour\}"/);
    await assertAccessible(page);
  });

  it("takes formulas, shadows and keywords", async (test) => {
    const { page, folder } = await open(test, deckOf(["Ant"]), "component=deck&tab=design");
    await page.getByRole("treeitem").first().click();
    await page.getByLabel("Take from a column: Text", { exact: true }).selectOption({ label: "Formula…" });
    await saved(folder, "game.toml", /text = "\{= name\}"/);
    await button(page, "More settings").click();
    await option(page, "when").click();
    await type(option(page, "when.formula"), "=len(nmae) > 2");
    await page.locator(".form-error", { hasText: 'did you mean "name"' }).waitFor();
    await type(option(page, "when.formula"), "len(name) > 2");
    await saved(folder, "game.toml", /when = "\{= len\(name\) > 2\}"/);
    await option(page, "shadow").check();
    await saved(folder, "game.toml", /shadow = true/);
    await type(option(page, "blur"), "2");
    await saved(folder, "game.toml", /shadow = \{ blur = 2 \}/);
    await page.locator("#problems").waitFor({ state: "hidden" }); // it is dimmed until the game has been checked
    await assertAccessible(page);

    await link(page, "Title and cover").click();
    await option(page, "style").click();
    await type(page.getByLabel("Name of a new entry"), "keyword");
    await type(option(page, "words"), "Ant, Bee");
    await saved(folder, "game.toml", /words = \["Ant", "Bee"\]/);
  });

  it("leaves a document's defaults to its layout, and picks a logo from the game's pictures", async (test) => {
    const files = {
      "game.toml": '[document.story]\nsource = "story.md"\nlayout = "handout"\n',
      "story.md": "# Story\n",
      "crest.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
    };
    const { page, folder } = await open(test, files, "component=story&tab=settings");
    assert.equal(await option(page, "columns").getAttribute("placeholder"), "2");
    await option(page, "kit").check();
    await option(page, "font").selectOption("Lato");
    await saved(folder, "game.toml", /kit = true\nfont = "Lato"/);
    await link(page, "Title and cover").click();
    await button(page, "Choose a picture: Logo").click();
    await page.getByTitle("crest.svg").click();
    await saved(folder, "game.toml", /\[museum\]\nlogo = "crest.svg"/);
  });

  it("edits open tables, lookups and lists of tables", async (test) => {
    const checks = '\n# first\n[[expect]]\ncount = "units"\nmin = 1\n';
    const { page, folder } = await open(test, { "game.toml": battle + checks }, "page=game");
    const rest = card(page, "Rules and printing");
    await option(rest, "fields").click();
    await type(rest.getByLabel("Name of a new entry"), "turns");
    await page.keyboard.type("8\n");
    await saved(folder, "game.toml", /turns = 8/);
    await button(rest, "Remove: Turns").click();
    await gone(folder, /fields|turns/);
    await option(rest, "fields").click();

    await option(rest, "lookup").click();
    await option(rest, "side").click();
    await type(rest.getByLabel("Name of a new entry").first(), "green");
    await type(option(rest, "colour"), "#2e6b34");
    await type(option(rest, "name"), "Green");
    await saved(folder, "game.toml", /green = \{ colour = "#2e6b34", name = "Green" \}/);
    await option(rest, "lookup").click();

    await button(rest, "Everything else").click();
    await option(rest, "expect").click();
    await button(rest, "Add: Checks").click();
    await type(option(rest, "count"), "map");
    await saved(folder, "game.toml", /min = 1\n\n\[\[expect\]\]\ncount = "map"/);
    await assertAccessible(page);
    await button(rest, "Move up: Checks 2").click();
    await saved(folder, "game.toml", /count = "map"[^]*# first/);
    await button(rest, "Remove: Checks 1").click();
    await eventually(() => assert.ok(folder.text("game.toml").endsWith(battle.slice(-14) + checks)));
  });
});
