// Pictures that are dropped on a piece, outside its table.
import assert from "node:assert/strict";
import { it } from "node:test";
import { deckOf } from "./games.js";
import { drop, holds } from "./grid.js";
import { inBrowser, largePicture, pixels, saved } from "./page.js";

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
const game = `[cards.deck]
data = "cards.csv"
template = "front"

[template.front]
layer = [{ type = "image", file = "{portrait}", box = [5, 5, 53, 35] }]
`;
const table = (elk) => `name,portrait\nOwl,art/owl.svg\nElk,${elk}\n`;
const files = { "game.toml": game, "cards.csv": table(""), "art/owl.svg": svg };

/** At this share of the piece's height. */
async function dropOnStage(page, name, share) {
  await pixels(largePicture(page));
  await page.getByRole("treeitem").first().waitFor();
  const { x, y, width, height } = await largePicture(page).boundingBox();
  const dataTransfer = await page.evaluateHandle(
    ([file, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], file));
      return transfer;
    },
    [name, svg],
  );
  const point = { clientX: x + width / 2, clientY: y + height * share };
  await page.locator(".surface").dispatchEvent("drop", { dataTransfer, ...point });
}

inBrowser("a dropped picture", (open) => {
  it("goes to its card in the gallery", async (test) => {
    const { page, folder } = await open(test, files);
    await drop(page.locator(".gallery"), { "elk.svg": svg });
    await page.getByText("Drop the picture on the piece").waitFor();
    await drop(page.getByAltText("Elk"), { "elk.svg": svg });
    await holds(folder, "cards.csv", table("art/elk.svg"));
  });

  it("is told where to go if the table has no pictures", async (test) => {
    const { page } = await open(test, deckOf(["Elk"]));
    await drop(page.getByAltText("Elk"), { "elk.svg": svg });
    await page.getByText("The table has no column of pictures").waitFor();
  });

  it("fills the cell of a layer that shows a column, and elsewhere adds a layer", async (test) => {
    const { page, folder } = await open(test, files, "tab=design&row=1");
    await dropOnStage(page, "elk.svg", 0.25);
    await holds(folder, "cards.csv", table("art/elk.svg"));
    assert.equal(folder.text("game.toml"), game);
    await page.reload();
    await dropOnStage(page, "seal.svg", 0.8);
    await saved(folder, "game.toml", /file = "art\/seal.svg"/);
  });
});
