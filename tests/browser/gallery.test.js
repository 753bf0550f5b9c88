import assert from "node:assert/strict";
import { it } from "node:test";
import { deckOf, numbered } from "./games.js";
import {
  assertAccessible,
  button,
  changesFrom,
  eventually,
  inBrowser,
  link,
  pixels,
  returnsTo,
  status,
} from "./page.js";

const captions = (page, wanted) =>
  eventually(async () => assert.deepEqual(await page.locator(".gallery-tile:visible span").allTextContents(), wanted));

inBrowser("the gallery", (open) => {
  it("searches, filters, flips, resizes, and opens a piece by keyboard", async (test) => {
    const names = ["Żołnierz", "<script>", "<b>bold</b> &amp;"];
    const { page } = await open(test, deckOf(names));
    await captions(page, names);
    assert.equal(await page.locator("body script, body b").count(), 0);
    await assertAccessible(page);
    await page.getByLabel("Search").fill("zolni");
    await captions(page, ["Żołnierz"]);
    await page.getByLabel("Search").fill("nobody");
    await button(page, "Show all").click();
    await page.getByLabel("Filter by field").selectOption("suit");
    await page.getByLabel("Value").selectOption({ label: "even" });
    await captions(page, [names[0], names[2]]);

    const picture = page.locator(".gallery-tile img").first();
    const front = await pixels(picture);
    await button(page, "Flip").click();
    await changesFrom(picture, front);
    await button(page, "Flip").click();
    await returnsTo(picture, front);

    await page.getByRole("slider", { name: "Size" }).fill("300");
    await eventually(async () => assert.equal((await picture.boundingBox()).width, 300));
    for (const key of ["Tab", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
    }
    await page.waitForURL(/tab=design&row=2/);
  });

  it("captions counters that have no names by what tells them apart", async (test) => {
    const rows = ["infantry,,4", "infantry,Guard,4", "cavalry,,4", "cavalry,,5"].map((row) => `blue,${row}\n`);
    const units = `side,type,label,attack\n${rows.join("")}`;
    const { page } = await open(test, { "game.toml": 'counters.units.data = "units.csv"', "units.csv": units });
    await captions(page, ["blue infantry", "blue infantry Guard", "blue cavalry 4", "blue cavalry 5"]);
  });

  it("fetches only the cards on screen, before the problems, and keeps the scroll", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(1000)));
    const last = page.locator(".gallery-tile img").last();
    await last.scrollIntoViewIfNeeded();
    const old = await pixels(last);
    await status(page, "clean");
    const box = await last.boundingBox();
    const routes = [];
    page.on("request", (request) => routes.push(new URL(request.url()).pathname));

    folder.edit("cards.csv", "Card 1000", "The last");
    await link(page, "The last").waitFor();
    await changesFrom(last, old);
    await status(page, "clean");
    assert.deepEqual(await last.boundingBox(), box);
    assert.ok((await page.locator(".gallery-tile img[src]").count()) < 60);
    const order = ["/api/pieces", "/api/state", "/api/problems"];
    assert.deepEqual([...new Set(routes.filter((route) => order.includes(route)))], order);
  });
});
