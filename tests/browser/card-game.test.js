// From an empty folder to a printed card game, with no file touched by hand.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { it } from "node:test";
import { cell, keys, shows } from "./grid.js";
import { button, eventually, inBrowser, link, saved, status } from "./page.js";

const spreadsheet = `Name\tType\tCost\tQty\tIcon\tRules text
Skiff\tShip\t1\t3\tsailboat\tDraw a card.
Whaler\tShip\t4\t2\tanchor\tGain **2 gold**.
Kraken\tStorm\t10\t1\toctopus\tSink a ship.
`;
const [game, table] = ["salt/game.toml", "salt/cards.csv"];

/** Copies by the keyboard, since Firefox lets no script write to the clipboard. */
async function copy(page, text) {
  const box = await page.evaluateHandle((value) => {
    const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
    area.focus();
    area.select();
    return area;
  }, text);
  await keys(page, "{Control+c}");
  await box.evaluate((area) => area.remove());
}

async function pasteCards(page, folder) {
  await shows(cell(page, 0, 0), "Scout");
  await copy(page, spreadsheet);
  await cell(page, 0, 0).click();
  await keys(page, "{Control+v}");
  await button(page, "Paste").click();
  await saved(folder, table, /^\ufeffname,type,cost,Qty,Icon,Rules text\nSkiff,Ship,1,3,sailboat,Draw a card\.\n/);
  await button(page, "Find icons for them").click();
  await page.getByText("3 rows, 6 pieces in all").waitFor();
  await saved(folder, table, /art\/sailboat\.svg[^]*art\/anchor\.svg[^]*art\/octopus\.svg/);
}

async function design(page, folder) {
  await link(page, "Design").click();
  await button(page, "Start my own design").click();
  await page.getByLabel("Storm", { exact: true }).fill("#442266");
  await saved(folder, game, /Storm[^#]*colour = "#442266"/);
  await page.getByRole("treeitem", { name: "Icon", exact: true }).click();
  await page.getByLabel("Take from a column: Tint").selectOption("type");
  await saved(folder, game, /file = "\{Icon\}".*tint = "\{type\.colour\}"/);
  await button(page, "Remove the layer").click();
  await eventually(() => assert.doesNotMatch(folder.text(game), /\{Icon\}/));
  await button(page, "Undo").click();
  await saved(folder, game, /\{Icon\}/);
  await page.getByRole("treeitem", { name: "Icon", exact: true }).waitFor();
  await button(page, "Back").click();
  await button(page, "Choose another layout").click();
  await button(page, "Design my own back").click();
  await saved(folder, game, /back = "cards-back"/);
}

async function addKind(page, folder) {
  await link(page, "Data").click();
  await cell(page, 1, 1).click();
  await keys(page, "Port", "{Enter}");
  await button(page, "Give each a colour").click();
  await saved(folder, game, /Port[^#]*colour = "#/);
  await status(page, "clean");
}

/** Playwright is not told where Firefox puts a download, so there the link is fetched. */
async function bytesOf(page, file, browser) {
  if (browser === "Firefox") {
    return (await page.request.get(await file.evaluate(({ href }) => href))).body();
  }
  const [download] = await Promise.all([page.waitForEvent("download"), file.click()]);
  return fs.readFileSync(await download.path());
}

async function printedText(page, browser) {
  await link(page, "Print").click();
  await button(page, "Make the files").click();
  const kit = page.locator(".print-file.main");
  await kit.waitFor();
  return execFileSync("pdftotext", ["-", "-"], { input: await bytesOf(page, kit, browser), encoding: "utf8" });
}

for (const browser of ["Chromium", "Firefox"]) {
  inBrowser(
    `a card game in ${browser}`,
    (open) => {
      it("goes from pasted cells to a PDF with its own look", async (test) => {
        const { page, folder } = await open(test, {});
        await button(page, "A blank game").click();
        await page.getByLabel("Title").fill("Salt");
        await button(page, "Create").click();
        await page.getByRole("button", { name: /^Cards/ }).click();
        await pasteCards(page, folder);
        await design(page, folder);
        await addKind(page, folder);
        const text = await printedText(page, browser);
        const [, , fronts, backs] = text.split("\f");
        const counts = ["Skiff", "Gain 2 gold.", "Sink a ship."].map((one) => fronts.split(one).length - 1);
        assert.deepEqual(counts, [3, 2, 1], fronts);
        assert.equal(backs.match(/^Salt$/gm).length, 6);
        assert.match(text, /Salt[^]*Icons: Game Icons/);
        assert.doesNotMatch(text, /Scout|top two cards|Rules text|art\//);
      });
    },
    browser,
  );
}
