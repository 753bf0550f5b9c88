import assert from "node:assert/strict";
import { it } from "node:test";
import { battle } from "./games.js";
import { pasteText } from "./grid.js";
import { startServer } from "./harness.js";
import { assertAccessible, button, eventually, inBrowser, link, pixels, saved, status } from "./page.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function create(page, title) {
  await page.getByLabel("Title", { exact: true }).fill(title);
  await page.keyboard.press("Enter");
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, text],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

inBrowser("the home page", (open) => {
  it("welcomes an empty folder, and starts a battle, a blank game and a copy", async (test) => {
    const { page, folder } = await open(test, {});
    await heading(page, "Let’s make a game");
    await pixels(page.locator(".home-starter img").first());
    await assertAccessible(page);

    await page.getByRole("button", { name: /^A battle/ }).click();
    assert.ok(await button(page, "Create").isDisabled());
    await page.getByLabel("Language of the game").selectOption("pl");
    await assertAccessible(page);
    await create(page, 'Bitwa pod "Łodzią"');
    await link(page, "All games").click();
    assert.match(folder.text("bitwa-pod-lodzia/game.toml"), /^title = .*Łodzią.*\nsubtitle = "12 czerwca/m);

    await button(page, "A blank game").click();
    await create(page, "Bitwa pod Łodzią");
    await link(page, "All games").click();
    assert.equal(folder.text("bitwa-pod-lodzia-2/game.toml"), 'title = "Bitwa pod Łodzią"\nlanguages = ["en"]\n');
    await page.getByRole("link", { name: "Bitwa pod Łodzią bitwa-pod-lodzia-2" }).getByText("No pages yet").waitFor();

    await button(page, "Copy a finished game").click();
    await button(page, "Club Classics").click();
    await create(page, "Our Club");
    await page.locator(".game-title", { hasText: "Our Club" }).waitFor();
    assert.match(folder.text("our-club/game.toml"), /^title = { pl = "Klasyka klubowa", en = "Our Club" }$/m);
    assert.match(folder.text("our-club/game.toml"), /^languages = \["en", "pl"\]$/m);
  });

  it("makes cards of a spreadsheet, and offers a battle for a table of forces", async (test) => {
    const { page, folder } = await open(test, {});
    await drop(page, "photo.png", "");
    await page.getByText("photo.png cannot be used").waitFor();

    const cards = "Name,Cost,Text\nWolf,2,Howls\nBear,3,Sleeps\n";
    await drop(page, "Wild Animals.CSV", cards);
    await button(page, "Create").click();
    await heading(page, "Cards");
    await status(page, "clean");
    assert.equal(folder.text("wild-animals/wild-animals.csv"), cards);
    assert.equal(
      folder.text("wild-animals/game.toml"),
      'title = "Wild Animals"\nlanguages = ["en"]\n\n[cards.deck]\ntitle = "Cards"\ndata = "wild-animals.csv"\n',
    );

    await link(page, "All games").click();
    const forces = "Strona;Rodzaj;Pola startowe\nPolacy;piechota;0302\nRosjanie;kawaleria;1408\n";
    const buffer = Buffer.from(forces);
    await page.locator("input[type=file]").setInputFiles({ name: "wojska.csv", mimeType: "text/csv", buffer });
    await create(page, "Raszyn");
    await heading(page, "This looks like a table of forces");
    await button(page, "Create").click();
    await heading(page, "Mapa");
    await status(page, "clean");
    assert.equal(
      folder.text("raszyn/game.toml"),
      `title = "Raszyn"
languages = ["pl"]
include = ["battles", "battles/rulebook"]

[counters.units]
data = "wojska.csv"

[board.map]
terrain = """
${". . . . . . . . . . . . . .\n".repeat(8)}"""
`,
    );
  });

  it("makes cards of pasted cells", async (test) => {
    const { page, folder } = await open(test, {});
    await button(page, "A blank game").focus();
    await pasteText(page, "Name\tCost\nOwl\t2\n");
    await page.getByLabel("Title").fill("Birds");
    await button(page, "Create").click();
    await saved(folder, "birds/cards.csv", /^\ufeffName,Cost\nOwl,2\n$/);
  });

  it("shows new games by itself, and says when the studio has stopped or can create nothing", async (test) => {
    const { page, folder, server } = await open(test, { "a/game.toml": battle });
    await pixels(link(page, "Skirmish a").locator("img"));
    folder.write("b/game.toml", battle.replace("Skirmish", "<b>Raid</b>"));
    await link(page, "<b>Raid</b> b").waitFor();
    await assertAccessible(page);
    assert.ok((await page.request.get(await link(page, "Licences").evaluate(({ href }) => href))).ok());

    await server.stop();
    await page.getByText("The studio has stopped").waitFor();
    const again = await startServer(folder.root, server.port);
    test.after(() => again.stop());
    await page.getByText("The studio has stopped").waitFor({ state: "hidden" });
    await button(page, "A blank game").click();
    await create(page, "Later");
    await link(page, "All games").click();

    const shelf = await (await page.request.get(new URL("/api/home", page.url()).href)).json();
    await page.route("**/api/home", (route) => route.fulfill({ json: { ...shelf, folder: "" } }));
    await page.getByText("To make new games").waitFor();
    await eventually(async () => assert.equal(await page.getByRole("button").count(), 0));
  });
});
