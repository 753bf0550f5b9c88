import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, deckOf, numbered } from "./games.js";
import { button, changesFrom, eventually, inBrowser, link, pixels, saved, status } from "./page.js";

inBrowser("the frame round the views", (open) => {
  it("shows a card named <script> as such, in every view", async (test) => {
    const { page, folder } = await open(test, deckOf(["<script>", "<b>bold</b> &amp;"]));
    await link(page, "<b>bold</b> &amp;").waitFor();
    await link(page, "<script>").click();
    await pixels(page.getByAltText("<script>"));
    await link(page, "Data").click();
    await page.getByRole("gridcell", { name: "<b>bold</b> &amp;" }).waitFor();
    folder.edit("cards.csv", "odd,#f0d9a0", "odd,<script>");
    await page.locator("#problems", { hasText: '"<script>"' }).waitFor();
    assert.equal(await page.locator("body script, body b").count(), 0);
  });

  it("leads from a problem to its field, and undoes and redoes the cure", async (test) => {
    const broken = `${battle}\n[cover]\ncolour = "bleu"\n`;
    const { page, folder } = await open(test, { "game.toml": broken });
    await link(page, "Show").first().click();
    const field = page.locator("[data-option=colour]:focus");
    await field.fill("navy");
    await field.press("Enter");
    await status(page, "clean");
    await button(page, "Undo").click();
    await eventually(() => assert.equal(folder.text("game.toml"), broken));
    await link(page, "Files").focus();
    await page.keyboard.press("Control+y");
    await saved(folder, "game.toml", /colour = "navy"/);
  });

  it("tells a problem in a ready-made file at the user's own line", async (test) => {
    const { page } = await open(test, {
      "game.toml": battle.replace("attack = 4,", `attack = "${"very long ".repeat(20)}",`),
    });
    await page.locator("#problems li").first().waitFor({ state: "attached" });
    for (const place of await page.locator("#problems code").allTextContents()) {
      assert.match(place, /^game\.toml:/);
    }
  });

  it("switches language, ink and vision, and downloads the PDF", async (test) => {
    const { page } = await open(test, deckOf(numbered(10)), "tab=pages");
    const first = page.getByAltText("Page 1");
    const coloured = await pixels(first);
    await page.getByLabel("Ink").selectOption("mono");
    await changesFrom(first, coloured);
    await page.getByLabel("Language", { exact: true }).selectOption("pl");
    await page.getByRole("heading", { name: "Rozkazy" }).waitFor();
    await page.getByLabel("Vision").selectOption("grey");
    assert.match(await first.evaluate((image) => getComputedStyle(image).filter), /#grey/);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
    assert.equal(download.suggestedFilename(), "deck-deck.pdf");
    assert.equal(fs.readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
  });

  it("drops a language or a theme that the game does not offer", async (test) => {
    const { page } = await open(test, { "game.toml": battle }, "component=map&lang=pl&theme=gone");
    await eventually(() => assert.doesNotMatch(page.url(), /theme|lang/));
    await status(page, "clean");
    assert.equal(await page.getByLabel("Language", { exact: true }).inputValue(), "en");
  });

  it("follows the browser into Polish and the dark, unless told otherwise", async (test) => {
    const { page } = await open(test, deckOf(["Spy"]), "", { locale: "pl-PL", colorScheme: "dark" });
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
    await link(page, "Galeria").waitFor();
    assert.ok((await red()) < 60);
    await page.getByLabel("Wygląd").selectOption("light");
    assert.ok((await red()) > 200);
    await page.getByLabel("Język tej strony").selectOption("fr");
    await link(page, "Galerie").waitFor();
  });
});
