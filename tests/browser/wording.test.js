// The studio calls things as its forms do, and not as the files do.
import assert from "node:assert/strict";
import { it } from "node:test";
import { battle } from "./games.js";
import { inBrowser, status } from "./page.js";

const forces = `include = ["battles"]

[fields]
first = "Swedes"

[counters.units]
rows = [{ side = "Poles", type = "infantry" }, { side = "Danes", type = "infantry" }]

[board.map]
forces = "units"
terrain = """
. . .
. . .
"""
`;

inBrowser("the studio's words", (open) => {
  it("name the setting that a problem lies in", async (test) => {
    const { page } = await open(test, { "game.toml": forces });
    await status(page, "error");
    await page
      .locator("#problems li", { hasText: /Side that starts: .*Swedes/ })
      .first()
      .waitFor();
  });

  it("are Polish in a heading and in the map's styles, and list a default once", async (test) => {
    const { page } = await open(test, { "game.toml": battle }, "component=map&tab=settings", { locale: "pl-PL" });
    const styles = page.locator("#footer").getByLabel("Styl mapy");
    await styles.selectOption({ label: "Sztabowa" });
    assert.doesNotMatch(await page.locator("#heading .title p").textContent(), /map/);
    const theme = page.locator("select[data-option=theme]");
    await theme.waitFor();
    assert.deepEqual(await theme.locator("option", { hasText: "Sztabowa" }).allTextContents(), [
      "Sztabowa (domyślnie)",
    ]);
  });
});
