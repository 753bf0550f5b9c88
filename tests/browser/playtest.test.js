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

  it("advises on an unfair battle, and keeps its verdict to compare with the next", async (test) => {
    const unfair = skirmish.replace('"0402", points = 2', '"0102", points = 9, text = "Camp"');
    const { page, folder } = await open(test, { "game.toml": unfair }, "page=playtest");
    const advice = page.getByRole("region", { name: "What to try" });
    await button(page, "Play 1,000 games").click();
    await page.getByRole("heading", { name: "favours one side: Poles" }).waitFor();
    await advice.getByText("only the weaker side (Russians)").waitFor();
    await assertAccessible(page);
    await advice.locator("li", { hasText: "fewer points for “Camp”" }).getByRole("link").click();
    await button(page, "Objective").waitFor();

    const even = unfair.replace('"cavalry"', '"infantry"').replace("turns = 4", "turns = 1");
    folder.save("game.toml", even.replace("points = 9", "points = 0"));
    await link(page, "Playtest").click();
    await page.getByText("from before the last change").waitFor();
    await page.getByRole("heading", { name: "favours one side: Poles" }).waitFor();
    await button(page, "Play 1,000 games").click();
    await page.getByRole("heading", { name: "often ends in a draw" }).waitFor();
    await page.getByText(/Draws 100% \(last time \d+%\)/).waitFor();
    await advice.getByText("Give more turns").waitFor();
  });

  it("shows the pieces that are no units", async (test) => {
    const flagged = skirmish.replace("place = [", 'place = [{ from = "flags", at = ["0402"] },');
    const flags = '[tokens.flags]\ntitle = "Flags"\ncount = 1\n[play]\nmarkers = "flags"\n';
    const { page } = await open(test, { "game.toml": flagged + flags }, "page=playtest");
    await button(page, "Play 1,000 games").click();
    await pixels(page.getByAltText("Flags, 0402"));
    assert.equal(await page.locator(".playtest-piece").count(), 1);
  });

  it("is not offered for a deck of cards", async (test) => {
    const { page } = await open(test, deckOf(["Ant", "Bee"]), "page=game");
    await status(page, "clean");
    assert.equal(await link(page, "Playtest").count(), 0);
  });
});
