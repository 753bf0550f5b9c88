// The page of `--for web`, opened from its folder on a small phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Folder, launchBrowser, program } from "./harness.js";

describe("a game's web page", () => {
  const width = 320;
  const folder = new Folder();
  const site = pathToFileURL(folder.path("game/")).href;
  /** @type {string[]} */
  const requests = [];
  /** @type {import("playwright-core").Browser} */
  let browser;
  /** @type {import("playwright-core").Page} */
  let page;

  before(async () => {
    const game = fileURLToPath(new URL("../visitors/game", import.meta.url));
    execFileSync(program(), ["build", game, "--for", "web", "-o", folder.root]);
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width, height: 640 } });
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(`${site}index.html`);
    await page.locator("summary").click();
  });

  after(async () => {
    await browser?.close();
    folder.remove();
  });

  it("fits the screen, and loads all its pictures and its font from its own folder", async () => {
    await page
      .locator("img")
      .evaluateAll((images) =>
        Promise.all(
          images.map((image) => Object.assign(/** @type {HTMLImageElement} */ (image), { loading: "eager" }).decode()),
        ),
      );
    assert.equal(await page.evaluate(async () => (await document.fonts.load("700 1em Display")).length), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    assert.deepEqual(
      requests.filter((address) => !address.startsWith(site)),
      [],
    );
    assert.equal(await page.locator('img:not([alt]), img[alt=""]').count(), 0);
  });

  it("has the rules as headings, lists, tables and figures, with live values", async () => {
    await page.getByRole("heading", { name: "Steps", level: 3 }).waitFor();
    await page.getByText("There are 5 counters.").waitFor();
    assert.deepEqual(await page.locator('ol[start="3"] ul p').allTextContents(), ["Slowly."]);
    assert.deepEqual(await page.locator("table").first().getByRole("cell").allTextContents(), [
      "Foot",
      "2",
      "Horse",
      "",
    ]);
    await page.getByRole("figure", { name: "The field" }).getByAltText("Zalesie").waitFor();
    await page.getByAltText('A straight "sword"').waitFor();
    await page.getByText("Who won?").waitFor();
  });

  it("keeps the game's text as text", async () => {
    assert.equal(await page.locator("h1").textContent(), "Ford & <b>Ferry</b>");
    await page.getByText('"><script>alert(1)</script>').waitFor();
    await page.getByText("<img src=x onerror=alert(1)>").waitFor();
    assert.equal(await page.locator("script, [onerror]").count(), 0);
    assert.deepEqual(await page.locator('a[href*=":"]').evaluateAll((all) => all.map((a) => a.getAttribute("href"))), [
      "https://example.org/a%20b?c=%22d%22&e",
      "https://example.org/ford",
    ]);
  });

  it("leads to the other language", async () => {
    await page.getByRole("link", { name: "Polski" }).click();
    await page.getByRole("heading", { name: "Bród i prom" }).waitFor();
    assert.equal(await page.locator("header .button").first().getAttribute("href"), "kit-pl-a4.pdf");
  });
});
