import assert from "node:assert/strict";
import { it } from "node:test";
import { deckOf } from "./games.js";
import { assertAccessible, button, eventually, inBrowser, link, pixels, status } from "./page.js";

const skirmish = `title = "Skirmish"
include = ["battles"]
languages = ["en"]
fields.turns = 4
counters.units.rows = [{ side = "poles", type = "cavalry" }, { side = "russians", type = "infantry" }]

[board.map]
columns = 7
rows = 3
objective = [{ at = "0402", points = 2 }]
place = [
  { from = "units", where.side = "poles", at = ["0102"] },
  { from = "units", where.side = "russians", at = ["0702"] },
]
`;

inBrowser("the playtest", (open) => {
  it("gives a verdict, a map of the fighting and a game to step through", async (test) => {
    const { page, folder } = await open(test, { "game.toml": skirmish }, "page=game");
    await link(page, "Playtest").click();
    await button(page, "Play 1,000 games").click();
    await page.getByText("not people's: 1000 games").waitFor();
    await page.locator(".playtest-fighting circle").first().waitFor();
    await assertAccessible(page);

    await button(page, "One game").click();
    await pixels(page.getByAltText("Cavalry, 0102"));
    await button(page, "Next move").click();
    const [, cell] = /moves to (\d+)/.exec(await page.getByText("Cavalry (Poles, 0102) moves").innerText());
    await page.getByAltText(`Cavalry, ${cell}`).waitFor();
    await page.getByRole("slider").press("End");
    await page.getByText(/The winner|The game is a draw/).waitFor();
    await assertAccessible(page);

    folder.save("game.toml", `play.blocking = "opaque"\n${skirmish}`);
    await page.getByText("The game has changed").waitFor();
    await button(page, "Play 1,000 games").click();
    await eventually(async () => assert.match(await page.locator(".playtest pre").innerText(), /no terrain has/));
  });

  it("is not offered for a deck of cards", async (test) => {
    const { page } = await open(test, deckOf(["Ant", "Bee"]), "page=game");
    await status(page, "clean");
    assert.equal(await link(page, "Playtest").count(), 0);
  });
});
