import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, deckOf, numbered } from "./games.js";
import { button, changesFrom, eventually, inBrowser, largePicture, link, pixels, returnsTo, status } from "./page.js";

const captions = (page, wanted) =>
  eventually(async () => assert.deepEqual(await page.locator(".tile:visible span").allTextContents(), wanted));

inBrowser("browsing", (open) => {
  it("shows a card named <script> as such", async (test) => {
    const names = ["<script>", "<b>bold</b> &amp;"];
    const { page, folder } = await open(test, deckOf(names));
    await captions(page, names);
    await link(page, "<script>").click();
    await page.getByRole("cell", { name: "<script>", exact: true }).waitFor();
    await pixels(largePicture(page));
    folder.edit("cards.csv", "odd,#f0d9a0", "odd,<script>");
    await page.locator("#problems", { hasText: '"<script>"' }).waitFor();
    assert.equal(await page.locator("body script, body b").count(), 0);
  });

  it("captions counters that have no names by what tells them apart", async (test) => {
    const rows = ["infantry,,4", "infantry,Guard,4", "cavalry,,4", "cavalry,,5"].map((row) => `blue,${row}\n`);
    const units = `side,type,label,attack\n${rows.join("")}`;
    const { page } = await open(test, { "game.toml": 'counters.units.data = "units.csv"', "units.csv": units });
    await captions(page, ["blue infantry", "blue infantry Guard", "blue cavalry 4", "blue cavalry 5"]);
  });

  it("searches, filters and flips", async (test) => {
    const { page } = await open(test, deckOf(["Żołnierz", "Spy", "Scout"]));
    await page.getByLabel("Search").fill("zolni");
    await captions(page, ["Żołnierz"]);
    await page.getByLabel("Search").clear();
    await page.getByLabel("Filter by field").selectOption("suit");
    await page.getByLabel("Value").selectOption({ label: "even" });
    await captions(page, ["Żołnierz", "Scout"]);

    const picture = page.locator(".tile img").first();
    const front = await pixels(picture);
    await button(page, "Flip").click();
    await changesFrom(picture, front);
    await button(page, "Flip").click();
    await returnsTo(picture, front);
  });

  it("draws guides, names the layer under the pointer, and shows a calibrated true size", async (test) => {
    const { page } = await open(test, deckOf(["Spy"]), "tab=piece");
    await page.locator(".layers rect").last().hover();
    await page.locator(".readout", { hasText: /^game\.toml:14$/ }).waitFor();

    await button(page, "Calibrate the screen").click();
    await page.getByLabel("Width of the card").fill("428"); // 5 pixels to a millimetre
    await button(page, "Done").click();
    await page.reload();
    await pixels(largePicture(page));
    await button(page, "True size").click();
    assert.equal(Math.round((await largePicture(page).boundingBox()).width), 63 * 5);

    await button(page, "Guides").click();
    const widths = await page
      .locator(".guide > :last-child")
      .evaluateAll((all) => all.map((one) => one.getBBox().width));
    assert.deepEqual(widths, [69, 63, 57]);
  });

  it("tells ready-made files from the user's", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "tab=piece");
    await page
      .locator(".layer-list code", { hasText: /^ready-made \S+:\d+$/ })
      .first()
      .waitFor();
    folder.edit("game.toml", "attack = 4,", `attack = "${"very long ".repeat(20)}",`);
    await page.locator("#problems li").first().waitFor();
    for (const place of await page.locator("#problems code").allTextContents()) {
      assert.match(place, /^game\.toml:/);
    }
  });

  it("switches language, ink, vision and paper, and downloads the PDF", async (test) => {
    const { page } = await open(test, deckOf(numbered(10)), "tab=pages");
    const first = page.getByAltText("Page 1");
    const a4 = await pixels(first);
    assert.equal(await page.locator("figure").count(), 4);
    await page.getByLabel("Ink").selectOption("mono");
    await changesFrom(first, a4);
    await page.getByLabel("Paper").selectOption("a3");
    await page.getByText("Pages: 2").waitFor();
    await page.getByLabel("Language", { exact: true }).selectOption("pl");
    await page.getByRole("heading", { name: "Rozkazy" }).waitFor();
    await page.getByLabel("Vision").selectOption("grey");
    assert.match(await first.evaluate((image) => getComputedStyle(image).filter), /#grey/);

    for (const [name, file] of [
      [/^Rozkazy/, "deck.pdf"],
      ["The whole kit", "kit.pdf"],
    ]) {
      await link(page, name).click();
      await page.getByRole("heading", { name }).waitFor();
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
      assert.equal(download.suggestedFilename(), file);
      assert.equal(fs.readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
    }
  });

  it("goes from game to game, and through a deck by keyboard", async (test) => {
    const { "game.toml": toml, "cards.csv": csv } = deckOf(numbered(3));
    const { page } = await open(test, { "a/game.toml": battle, "b/game.toml": toml, "b/cards.csv": csv });
    await captions(page, ["Foot", "Horse"]);
    await page.getByLabel("Game").selectOption("b");
    await captions(page, numbered(3));
    await page.getByRole("slider", { name: "Size" }).focus();
    for (const key of ["Tab", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
    }
    await page.getByRole("row", { name: "name Card 2" }).waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByRole("row", { name: "name Card 3" }).waitFor();
  });

  it("drops a language or a theme that the game does not offer", async (test) => {
    const { "game.toml": toml, "cards.csv": csv } = deckOf(["Spy"]);
    const { page } = await open(test, { "a/game.toml": toml, "a/cards.csv": csv, "b/game.toml": battle });
    await page.getByLabel("Language", { exact: true }).selectOption("pl");
    await page.getByRole("heading", { name: "Rozkazy" }).waitFor();
    await page.getByLabel("Game").selectOption("b");
    await link(page, "Map").click();
    await link(page, "Paint").click();
    await page.getByRole("radio", { name: "Wood", exact: true }).waitFor();

    await page.evaluate(() => (location.hash += "&theme=gone"));
    await eventually(() => assert.doesNotMatch(page.url(), /theme/));
    await status(page, "clean");
  });

  it("follows the browser into Polish and the dark, unless told otherwise", async (test) => {
    const { page } = await open(test, deckOf(["Spy"]), "", { locale: "pl-PL", colorScheme: "dark" });
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
    await link(page, "Galeria").waitFor();
    assert.ok((await red()) < 64);
    await page.getByLabel("Wygląd").selectOption("light");
    await page.getByLabel("Język tej strony").selectOption("en");
    await link(page, "Gallery").waitFor();
    assert.ok((await red()) > 192);
  });
});
