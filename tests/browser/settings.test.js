// Adding, renaming, copying and removing components, and the game's own page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, deckOf } from "./games.js";
import { assertAccessible, button, changesFrom, eventually, inBrowser, link, pixels, saved, status } from "./page.js";

const blank = (language) => ({ "game.toml": `title = "Trial"\nlanguages = ["${language}"]\n` });
const choice = (page, name) => page.locator(`[data-choice=${name}]`);
const heading = (page, name) => page.locator("#heading").getByRole("heading", { name, exact: true }).waitFor();

async function assertNoProblems(page) {
  const response = await page.request.get(new URL("/api/problems", page.url()).href);
  assert.deepEqual(
    (await response.json()).map(({ message }) => message),
    [],
  );
}

inBrowser("settings", (open) => {
  it("adds one of each kind in the game's language, with no problems", async (test) => {
    const { page, folder } = await open(test, blank("fr"));
    await choice(page, "cards").waitFor();
    await assertAccessible(page);
    await choice(page, "cards").click();
    await page.waitForURL(/component=cartes&tab=data/);
    assert.match(folder.text("cartes.csv"), /^\ufeffnom,type,coût/);
    const names = {
      board: "plateau",
      counters: "pions",
      tokens: "jetons",
      rules: "regles",
      handout: "fiche",
      track: "piste",
      standees: "silhouettes",
      tiles: "tuiles",
      die: "de",
      cards: "cartes-2",
    };
    for (const [kind, name] of Object.entries(names)) {
      await button(page, "Add to the game").click();
      await choice(page, kind).click();
      await page.waitForURL(new RegExp(`component=${name}&`));
    }
    await assertNoProblems(page);
  });

  it("adds a battle in one step, whose ready-made parts can be changed but not removed", async (test) => {
    const files = blank("en");
    const { page, folder } = await open(test, files);
    await choice(page, "battle").click();
    await page.waitForURL(/component=map&tab=map/);
    await assertNoProblems(page);
    await button(page, "Add to the game").click();
    await choice(page, "cards").waitFor();
    assert.equal(await choice(page, "battle").count(), 0);
    await assertAccessible(page);
    await page.keyboard.press("Escape");

    await link(page, "Settings").click();
    await page.getByText("This comes with a ready-made part").waitFor();
    assert.ok(await button(page, "Remove").isDisabled());
    await page.locator("[data-option=title]").fill("Field");
    await page.keyboard.press("Enter");
    await saved(folder, "game.toml", /en = "Field"/);
    await page.locator("#heading").getByRole("button", { name: "Undo" }).click({ clickCount: 2 });
    await eventually(() => assert.equal(folder.text("game.toml"), files["game.toml"]));
    assert.ok(!fs.existsSync(folder.path("forces.csv")));
  });

  it("renames a component wherever it is named, and warns before removing it", async (test) => {
    const game = `${battle.replace("[counters.units]", "[counters.units] # ours")}\n[document.rules]\nsource = "rules.md"\n`;
    const files = { "game.toml": game, "rules.md": "# Rules\n\nThe {units.count} units.\n\n![All](units/forces)\n" };
    const { page, folder } = await open(test, files, "component=units&tab=settings");
    await button(page, "Rename").click();
    await page.getByLabel("New name").fill("Wielka Armia");
    await page.keyboard.press("Enter");
    await page.waitForURL(/component=wielka-armia/);
    assert.match(folder.text("game.toml"), /\[counters.wielka-armia\] # ours\n[^]*from = "wielka-armia"/);
    assert.match(folder.text("rules.md"), /\{wielka-armia.count\} units.\n\n!\[All\]\(wielka-armia\/forces\)/);
    await heading(page, "Wielka Armia");
    await button(page, "Remove").click();
    await page.getByText("These use it, and will need mending: Map.").waitFor();
  });

  it("copies a deck with its table, and removes it without", async (test) => {
    const files = deckOf(["Ant"]);
    const { page, folder } = await open(test, files, "component=deck&tab=settings");
    await button(page, "Make a copy").click();
    await heading(page, "Orders (copy)");
    assert.match(folder.text("game.toml"), /\[cards.deck-2\][^]*data = "cards-2.csv"/);
    await button(page, "Remove").click();
    await button(page.getByRole("dialog"), "Remove").click();
    await heading(page, "Orders");
    await eventually(() => assert.equal(folder.text("game.toml"), files["game.toml"]));
    assert.equal(folder.text("cards-2.csv"), files["cards.csv"]);
  });

  it("sets the title, the languages and the museum beside the live cover", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "page=game");
    const cover = page.getByRole("img", { name: "The cover, as it will print" });
    const before = await pixels(cover);
    await page.getByLabel("Title", { exact: true }).fill("Ambush");
    await page.getByLabel("Add a language…").selectOption("pl");
    await page.getByLabel("Title (Polish)", { exact: true }).fill("Zasadzka");
    await page.keyboard.press("Enter");
    await saved(folder, "game.toml", /^title = \{ en = "Ambush", pl = "Zasadzka" \} # żółć/);
    await changesFrom(cover, before);
    await button(page, "Make it the main language: Polish").click();

    await page.locator("[data-option='title.en']").waitFor();
    await saved(folder, "game.toml", /languages = \["pl", "en"\]/);
    await page.getByRole("region", { name: "Museum" }).locator("[data-option=name]").fill("Muzeum Pragi");
    await page.keyboard.press("Enter");
    await saved(folder, "game.toml", /\[museum\]\nname = "Muzeum Pragi"/);
    await assertAccessible(page);
  });

  it("offers a battle's sides by their new names, while the old name of the one that starts is an error", async (test) => {
    const game =
      'include = ["battles"]\ncounters.units.data = "forces.csv"\nfields.first = "Swedes"\nboard.map.terrain = ". ."\n';
    const files = { "game.toml": game, "forces.csv": "Side,Type\nPoles,cavalry\nSwedes,infantry\n" };
    const { page, folder } = await open(test, files, "page=game");
    await status(page, "clean");
    folder.edit("forces.csv", "Swedes", "Royal Army");
    await status(page, "error");
    await page.getByLabel("Side that starts", { exact: true }).selectOption({ label: "Royal Army" });
    await saved(folder, "game.toml", /first = "Royal Army"/);
    await status(page, "clean");
  });

  it("leads from a game that cannot be read to its file", async (test) => {
    const { page } = await open(test, { "game.toml": 'title = "Open\n' });
    await status(page, "error");
    await link(page, "Open the file and mend it").click();
    await page.waitForURL(/page=files&file=game.toml/);
  });
});
