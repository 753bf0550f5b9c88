// Also run on the program for Windows, by packaging/windows/try.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { deck } from "./games.js";
import { cell, holds, keys, shows } from "./grid.js";
import { Folder, launchBrowser, startServer } from "./harness.js";
import { assertAccessible, button, pixels, status } from "./page.js";

const game = "Zażółć gęślą jaźń/Moja łódź";

describe("a studio that was opened from the desktop", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function open(test, route, command = "open") {
    const folder = new Folder({ [`${game}/game.toml`]: deck, [`${game}/cards.csv`]: "name,colour\r\nWolf,#ccc\r\n" });
    process.env.XDG_CACHE_HOME = folder.path("cache");
    const server = await startServer(folder.path(game), 0, command);
    const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
    test.after(async () => {
      await page.close();
      await server.stop();
      folder.remove();
    });
    await page.clock.install();
    await page.goto(`${server.address}#${route}`);
    await status(page, "clean");
    return { folder, server, page };
  }

  it("saves a game under a Polish path, follows its files, and quits from the page", async (test) => {
    const { folder, server, page } = await open(test, "tab=data");
    await pixels(page.locator(".data-piece img"));
    await cell(page, 0, 0).click();
    await keys(page, "Lis", "{Enter}");
    await holds(folder, `${game}/cards.csv`, "name,colour\r\nLis,#ccc\r\n");
    folder.edit(`${game}/cards.csv`, "Lis", "Żubr");
    await shows(cell(page, 0, 0), "Żubr");
    await assertAccessible(page);
    await button(page, "Quit Punchboard").click();
    await page.getByRole("heading", { name: "Punchboard has quit" }).waitFor();
    assert.deepEqual(await server.ended, [0, null]);
  });

  it("hears from an open page, and saves what was just typed before it quits", async (test) => {
    const { folder, server, page } = await open(test, "page=files&file=cards.csv");
    await Promise.all([page.waitForResponse(/api\/alive/), page.clock.fastForward(20_000)]);
    await page.locator(".cm-content").click();
    await keys(page, "{Control+End}", "Owl,#a86");
    await button(page, "Quit Punchboard").click();
    await server.ended;
    assert.match(folder.text(`${game}/cards.csv`), /Owl,#a86/);
  });

  it("is the only kind that offers to quit", async (test) => {
    const { page } = await open(test, "", "studio");
    assert.equal(await button(page, "Quit Punchboard").count(), 0);
  });
});
