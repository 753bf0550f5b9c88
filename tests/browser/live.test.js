import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle, deckOf, numbered } from "./games.js";
import { startServer } from "./harness.js";
import { button, changesFrom, inBrowser, largePicture, link, pixels, returnsTo, status } from "./page.js";

inBrowser("live changes", (open) => {
  it("shows a counter's new attack, saved in place or by renaming, at the same zoom", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "component=units&tab=design&row=1");
    const picture = largePicture(page);
    const first = await pixels(picture);
    await button(page, "Zoom out").click();
    const box = await picture.boundingBox();

    folder.write("game.toml", battle.replace("attack = 5", "attack = 9"));
    await changesFrom(picture, first);

    folder.save("game.toml", battle);
    await returnsTo(picture, first);
    assert.deepEqual(await picture.boundingBox(), box);
  });

  it("keeps the open piece when rows come, go and change round it", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(3)), "tab=design&row=1");
    const picture = await pixels(largePicture(page));
    await page.getByText("2 / 3").waitFor();
    folder.save("cards.csv", deckOf(["New", "Newer", ...numbered(3)])["cards.csv"]);
    await page.getByText("4 / 5").waitFor();
    await returnsTo(largePicture(page), picture);

    folder.save("cards.csv", deckOf(["Card 2", "Card 3"])["cards.csv"]); // and its suit changes
    await page.getByText("1 / 2").waitFor();
    folder.edit("cards.csv", "Card 2", "Renamed");
    await page.getByAltText("Renamed").waitFor();
  });

  it("shows a picture that was saved again, though pictures are kept across saves", async (test) => {
    const art = (colour) =>
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="${colour}"/></svg>`;
    const files = {
      "game.toml": 'template.face.layer = [{ type = "image", file = "art.svg" }]\ncards.deck.template = "face"\n',
      "art.svg": art("red"),
    };
    const { page, folder } = await open(test, files, "tab=design");
    const old = await pixels(largePicture(page));
    await status(page, "clean");
    folder.save("art.svg", art("blue"));
    await changesFrom(largePicture(page), old);
  });

  it("follows the files of a game that lends it rows", async (test) => {
    const files = {
      "game.toml": 'counters.units = { games = ["other"], from = "units" }',
      "other/game.toml": 'counters.units.data = "units.csv"',
      "other/units.csv": "name,attack\nGuard,5\n",
    };
    const { page, folder } = await open(test, files, "component=units&tab=design");
    const old = await pixels(largePicture(page));
    folder.edit("other/units.csv", "5", "9");
    await changesFrom(largePicture(page), old);
  });

  it("keeps the last good picture beside the problem, until the file is mended", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "component=units&tab=design");
    const good = await pixels(largePicture(page));
    await status(page, "clean");

    folder.edit("game.toml", "attack = 4", "attack = = 6");
    await page.locator("#problems .error", { hasText: "game.toml:10" }).waitFor();
    await returnsTo(largePicture(page), good);

    folder.edit("game.toml", "= = 6", "= 6");
    await status(page, "clean");
    await changesFrom(largePicture(page), good);
    assert.ok(await page.locator("#problems").isHidden());
  });

  it("keeps the picture through an error that only drawing finds, and links it to its cell", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(3)), "tab=design&row=2");
    const good = await pixels(largePicture(page));
    folder.edit("cards.csv", '3",even,#f0d9a0', '3",even,no-such-colour');
    await status(page, "error");
    await returnsTo(largePicture(page), good);

    await button(page, "Previous piece").click();
    await page.getByAltText("Card 2").waitFor();
    await link(page, "Show").first().click();
    await page.locator(".data-current", { hasText: "no-such-colour" }).waitFor();
  });

  it("shows the last good pictures in views that are first opened after a bad colour", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "component=map");
    await status(page, "clean");
    folder.edit("game.toml", "#24508f", "no-such-colour");
    await status(page, "error");
    await link(page, /^Units/).click();
    const tile = page.locator(".gallery-tile img").first();
    const shown = await pixels(tile);
    await page.getByText("The last good pictures stay").waitFor();
    folder.edit("game.toml", "no-such-colour", "#24508f");
    await status(page, "clean");
    await returnsTo(tile, shown);
  });

  it("gives no PDF while the game has an error, and says why", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle });
    for (const [from, to] of [
      ["#24508f", "no-such-colour"],
      ["attack = 4", "attack = = 4"],
    ]) {
      await status(page, "clean");
      folder.edit("game.toml", from, to);
      await status(page, "error");
      await button(page, "Download PDF").click();
      await page.locator("#toast.shown", { hasText: "no PDF while the game has an error" }).waitFor();
      folder.save("game.toml", battle);
    }
  });

  it("does not call pictures good when the game has never been", async (test) => {
    const { page } = await open(test, { "game.toml": battle.replace("#24508f", "no-such-colour") });
    await page.getByText("The pictures may be wrong").waitFor();
  });

  it("outlives bad input, from the very start", async (test) => {
    const { page, folder } = await open(test, { "game.toml": "[[[" });
    const faults = [
      () => folder.save("game.toml", Buffer.from([0xff, 0xfe, 0, 0xd8, 1, 2, 3])),
      () => folder.save("game.toml", 'include = ["game.toml", "missing.toml"]'),
      () => folder.save("game.toml", battle.replace(". . . m .", ". ? .").replace("count = 2", "count = -1")),
      () => fs.rmSync(folder.path("game.toml")),
    ];
    for (const commit of faults) {
      await status(page, "error");
      folder.save("game.toml", battle);
      await status(page, "clean");
      commit();
    }
    await status(page, "error");
    folder.save("game.toml", battle.replace("Foot", "Guards"));
    await pixels(link(page, "Guards").locator("img"));
  });

  it("gives the stopped server as the reason why a save or a download fails", async (test) => {
    const { page, server } = await open(test, { "game.toml": battle }, "page=game");
    const title = page.locator("[data-option=title]").first();
    await title.fill("Melee");
    await server.stop();
    await title.press("Enter");
    await page.locator("#toast", { hasText: "Not saved: the studio has stopped" }).waitFor();
    await link(page, /^Units/).click();
    await button(page, "Download PDF").click();
    await page.locator("#toast", { hasText: "That failed: the studio has stopped" }).waitFor();
    await link(page, "Pages").click();
    await page.waitForTimeout(200);
    assert.ok(await page.getByText("This has no pages").isHidden());
  });

  it("says that the server has stopped, and carries on when it is back", async (test) => {
    const { page, folder, server } = await open(test, { "game.toml": battle }, "component=map");
    const old = await pixels(largePicture(page));
    await server.stop();
    await status(page, "offline");
    folder.edit("game.toml", ". . . m .", "w w w w w");
    const again = await startServer(folder.root, server.port);
    test.after(() => again.stop());
    await changesFrom(largePicture(page), old);
    await status(page, "clean");
  });
});
