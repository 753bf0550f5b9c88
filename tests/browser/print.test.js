import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, deckOf, numbered } from "./games.js";
import { assertAccessible, button, changesFrom, eventually, inBrowser, link, pixels, saved, status } from "./page.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const shows = (page, text) => page.getByText(text, { exact: true }).waitFor();
const mainFile = (page) => page.locator(".print-file.main");

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), "latin1") };
}

async function make(page, label = "Make the files") {
  await button(page, label).click();
  return download(page, mainFile(page));
}

const withOdds = `${battle}
[terrain.marsh]
defence = -1

[odds.fire]
mechanic = "compare"
from = "units"
strength = "{attack}"
target = "{defence}"
terrain = "defence"

[scenario.dawn]
title = "At dawn"
part = [{ from = "units" }]

[table.crt]
rows = [{ die = "1-4", "1:2" = "AR", "1:1" = "DR" }, { die = "5-6", "1:2" = "DR", "1:1" = "DE" }]

[odds.melee]
mechanic = "ratio"
from = "units"
strength = "{attack}"
target = "{defence}"
results = "crt"
`;

inBrowser("printing", (open) => {
  it("lays out the sheets, and then offers just what has changed", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(10)), "page=print");
    await page.getByText("Layout of the sheets").click();
    await page.getByLabel("Columns", { exact: true }).fill("1");
    await page.keyboard.press("Tab");
    await eventually(() => assert.match(folder.text("game.toml"), /columns = 1/));
    await page.getByLabel("Also a file of just what has changed").check();
    await make(page);
    await page.getByText("Changes count from now on").waitFor();
    await page.getByLabel("Also a file of just what has changed").uncheck();
    await make(page);
    await page.getByLabel("Also a file of just what has changed").check();
    await button(page, "Make the files").click();
    await page.getByText("Nothing has changed").waitFor();
    folder.save("game.toml", `${folder.text("game.toml")}\n[tokens.coins]\nrows = [{ name = "Gold" }]\n`);
    assert.equal((await make(page)).name, "deck-changes.pdf");
    await page.getByText("Coins: Gold: put in 1").waitFor();
  });

  it("keeps a file of changes on offer when the files are made again", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(2)), "page=print");
    const since = page.getByLabel("Also a file of just what has changed");
    const earlier = page.getByRole("group", { name: /^Earlier changes/ }).getByRole("link");
    await since.check();
    await page.getByText("“Download PDF” does not count").waitFor();
    await page.getByText("These are all the pages.").waitFor();
    await make(page);
    for (const name of ["Owl", "Elk"]) {
      folder.save("cards.csv", `${folder.text("cards.csv")}${name},odd,red\n`);
      await button(page, "Make the files").click();
      await page.getByText(`${name}: put in 1`).waitFor();
    }
    await page.getByText("Owl: put in 1").waitFor();
    assert.equal(await earlier.count(), 1);
    await assertAccessible(page);
    const last = await download(page, mainFile(page));

    await page.reload();
    await since.check();
    await button(page, "Make the files").click();
    await page.getByText("Nothing has changed").waitFor();
    assert.deepEqual(await download(page, earlier), last);
  });

  it("names what the whole game leaves out, and offers it", async (test) => {
    const coins = '[tokens.coins]\nrows = [{ name = "Gold" }]\n'; // they share a sheet with the counters
    const game = `${battle}\n${coins}\n[document.story]\ntitle = "The story"\nsource = "story.md"\nlayout = "handout"\n`;
    const { page, folder } = await open(test, { "game.toml": game, "story.md": "# Dawn\n\nFog.\n" }, "page=print");
    await radio(page, "Class").check();
    const leftOut = page.getByRole("group", { name: /^Not in class.pdf/ });
    await leftOut.waitFor();
    assert.deepEqual(await leftOut.getByRole("button").allTextContents(), ["The story"]);
    assert.equal((await download(page, leftOut.getByRole("button"))).name, "skirmish-story.pdf");
    await assertAccessible(page);
    await link(page, "The story").click();
    await link(page, "Settings").click();
    assert.equal(await page.getByLabel("In the full kit", { exact: true }).isChecked(), false);
    await page.getByLabel("In the full kit", { exact: true }).check();
    await saved(folder, "game.toml", /kit = true/);
    await link(page, "Print").click();
    await page.getByText(/^Pages: /).waitFor();
    await leftOut.waitFor({ state: "hidden" });
  });

  it("makes files for a cutter and for a press, and tells a deck's make-up", async (test) => {
    const { page } = await open(test, deckOf(numbered(3)), "page=print");
    await radio(page, "Cutting machine").check();
    await make(page);
    await page.getByText("Other files (1)").click();
    assert.match((await download(page, page.getByRole("link", { name: /-cut-1\.svg/ }))).text, /id="cut"/);
    await radio(page, "Print shop").check();
    await page.getByText("More", { exact: true }).click();
    await page.locator("input[accept^='.icc']").setInputFiles("/usr/share/color/icc/ghostscript/default_cmyk.icc");
    await eventually(async () =>
      assert.equal(await page.getByLabel("Colours for the press").inputValue(), "default_cmyk.icc"),
    );
    assert.match((await make(page)).text, /PDF\/X-4/);
    await link(page, "Make-up").click();
    await page.getByRole("cell", { name: "33%" }).first().waitFor();
    await assertAccessible(page);
  });

  it("shows a component's pages through the switches, no larger than they are shown", async (test) => {
    const { page } = await open(test, deckOf(numbered(10)), "tab=pages");
    const first = page.getByAltText("Page 1");
    const a4 = await pixels(first);
    const drawnWidth = () => first.evaluate((image) => image.naturalWidth);
    assert.equal(await page.locator("figure").count(), 4);
    assert.ok(Math.abs((await drawnWidth()) - 440) < 50);
    await assertAccessible(page);
    await page.getByLabel("Ink").selectOption("mono");
    await changesFrom(first, a4);
    await page.getByRole("slider", { name: "Size" }).fill("800");
    await eventually(async () => assert.ok(Math.abs((await drawnWidth()) - 800) < 50));
    await page.getByLabel("Paper").selectOption("a3");
    await shows(page, "Pages: 2");
    await page.getByLabel("Vision").selectOption("grey");
    assert.match(await first.evaluate((image) => getComputedStyle(image).filter), /#grey/);
    const { name, text } = await download(page, button(page, "Download PDF"));
    assert.deepEqual([name, text.slice(0, 5)], ["deck-deck.pdf", "%PDF-"]);
  });

  it("makes the kit, picked pieces, and the files of every target", async (test) => {
    const { page } = await open(test, deckOf(numbered(10)), "page=print");
    await shows(page, "Pages: 6");
    await page.getByLabel("Two-sided printing").selectOption("none");
    await shows(page, "Pages: 3");
    await page.getByLabel("Number of sets").fill("2");
    await shows(page, "Pages: 4");
    await page.getByLabel("Number of sets").fill("1");
    const kit = await make(page);
    assert.deepEqual([kit.name, kit.text.slice(0, 5)], ["deck-kit.pdf", "%PDF-"]);
    await page.getByText("actual size (100%)").waitFor();
    await assertAccessible(page);
    await page.route("**/api/open?*", (route) => route.fulfill({ json: true }));
    await Promise.all([page.waitForRequest(/api\/open.*file=out/), button(page, "Open the folder").click()]);

    await radio(page, "Class").check();
    assert.equal((await make(page)).name, "deck-class.pdf");
    await radio(page, "Home printer").check();
    assert.deepEqual(await make(page), kit);
    await radio(page, "Web site").check();
    assert.equal(await radio(page, "Some parts").count(), 0);
    assert.equal((await make(page)).name, "index.html");
    // Apart from the printed files, which may hold a worksheet's answers.
    assert.match(
      decodeURIComponent(await page.locator(".print-file.main").getAttribute("href")),
      /file=site\/[^/]+\/index/,
    );
    await radio(page, "Tabletop Simulator").check();
    assert.match((await make(page)).name, /\.json$/);

    await radio(page, "Print shop").check();
    await radio(page, "Some parts").check();
    assert.ok(await button(page, "Make the files").isDisabled());
    await button(page, "Pick…").click();
    await page.getByRole("checkbox", { name: "Card 3" }).check();
    await page.getByLabel("Search").fill("card 10");
    await button(page, "Tick these").click();
    await assertAccessible(page);
    await button(page, "Done").click();
    await shows(page, "Pages: 4");
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Kind of file").selectOption("svg");
    assert.equal((await make(page)).name, "deck-1.svg");
    await shows(page, "Other files (3)");
    await page.getByRole("combobox", { name: "Shop" }).selectOption("tgc");
    assert.equal(await page.getByLabel("Kind of file").count(), 0);
    assert.equal(Buffer.from((await make(page)).text, "latin1").readUInt32BE(16), 825);
  });

  it("cancels a long job, and gives no file of a game that has changed or has an error", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(20)), "page=print");
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Kind of file").selectOption("png");
    await page.getByLabel("Number of sets").fill("99");
    await button(page, "Make the files").press("Enter");
    await page.getByText(/^Pages made/).waitFor();
    await page.keyboard.press("Enter");
    await page.getByText("Cancelled.").waitFor();

    await page.getByLabel("Kind of file").selectOption("");
    await page.getByLabel("Number of sets").fill("1");
    await make(page);
    folder.edit("cards.csv", "Card 2", "a very long name ".repeat(30));
    await status(page, "warning");
    await make(page);
    await page.locator("summary", { hasText: "Warnings" }).waitFor();
    await page.getByLabel("Make no files if there is a warning").check();
    await button(page, "Make the files").click();
    await page.getByRole("alert").getByText("No files were made.").waitFor();
    await assertAccessible(page);
    folder.edit("cards.csv", "#f0d9a0", "no colour");
    await page.getByText("The game has an error").waitFor();
    assert.ok(await button(page, "Make the files").isDisabled());
    assert.equal(await mainFile(page).count(), 0);
    await link(page, "Check").click();
    await page.getByRole("row", { name: /^Error .*no colour.* cards\.csv:2$/ }).waitFor();
  });

  it("prints a scenario, gives the reports, and keeps a printer's measures", async (test) => {
    const { page, folder } = await open(test, { "game.toml": withOdds }, "page=print");
    await status(page, "clean");
    await radio(page, "One scenario").check();
    assert.equal((await make(page)).name, "skirmish-kit-dawn.pdf");
    await link(page, "Check").click();
    await shows(page, "No problems were found");
    await link(page, "Contents").click();
    await page.getByRole("row", { name: /Map.*15 spaces/ }).waitFor();
    await assertAccessible(page);

    await link(page, "Odds").click();
    await page.getByRole("row", { name: /^Horse \(Red\) 50% 1\/2.* 67% 2\/3/ }).waitFor();
    await page.getByLabel("Attacker").selectOption("Horse (Red)");
    await page.getByLabel("Chance of").selectOption("equal");
    await page.getByRole("row", { name: /^Foot \(Blue\) 17% 1\/6/ }).waitFor();
    await page.getByLabel("Roll").selectOption("melee");
    await page.getByRole("row", { name: "5–6 DR DE" }).waitFor();
    await page.getByRole("row", { name: "DR 33% 1/3 67% 2/3" }).waitFor();
    await assertAccessible(page);

    await link(page, "Printer test").click();
    const enter = async (label, text) => {
      await page.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
    };
    await enter("A: scale across", "2");
    await shows(page, "Give a number from 0.9 to 1.1.");
    await enter("A: scale across", "0,9967");
    await enter("C: backs right", "0.5");
    await enter("D: backs down", "-1");
    await saved(folder, "game.toml", /\[print\]\nscale_x = 0\.9967\nback_offset = \[0\.5, -1\]\n/);
    await page.getByLabel("Correct it by my numbers").check();
    assert.equal((await make(page, "Make the test sheet")).name, "skirmish-sheet.pdf");
    await assertAccessible(page);
    for (const label of ["A: scale across", "C: backs right", "D: backs down"]) {
      await enter(label, "");
    }
    await eventually(() => assert.equal(folder.text("game.toml"), withOdds));
  });
});
