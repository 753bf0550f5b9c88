// From an empty folder to a printed battle of one's own, with no file touched by hand.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { cell, keys } from "./grid.js";
import { cellsAt, choose, click, dragCells, holds, tool } from "./map-page.js";
import { button, inBrowser, link, saved, status } from "./page.js";

const [settings, forces, story] = ["game.toml", "units.csv", "story.md"].map((name) => `kircholm/${name}`);

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

async function changeForces(page, folder) {
  await link(page, "Data").click();
  await button(page, "Make an editable copy").click();
  await button(page, "Make an editable copy").waitFor({ state: "hidden" });
  await cell(page, 0, 0).click();
  await keys(page, "Lithuanians", "{Enter}", "Lithuanians", "{Enter}", "Lithuanians", "{Enter}");
  await cell(page, 1, 2).click();
  await keys(page, "Petyhorcy", "{Enter}");
  await saved(folder, forces, /\nLithuanians,.*\nLithuanians,cavalry,Petyhorcy,.*\nLithuanians,/);
}

async function drawMap(page, folder) {
  await link(page, "Map").click();
  await button(page, "Clear the map").click();
  await saved(folder, settings, /terrain = """[\s.]+"""\n\n/);
  await tool(page, "Brush");
  await choose(page, "Hill");
  await dragCells(page, "0501", "0701");
  await holds(folder, '"""\n. . . . h h h . . . . .\n', settings);

  await tool(page, "River, road");
  const [source, bend, mouth] = await cellsAt(page, "0107", "0607", "0705");
  await page.mouse.move(...source);
  await page.mouse.down();
  await page.mouse.move(...bend, { steps: 3 });
  await page.mouse.move(...mouth, { steps: 3 });
  await page.mouse.up();
  await type(page.getByLabel("Name", { exact: true }), "Daugava");
  await holds(folder, '{ type = "river", through = ["0107", "0607", "0705"], name = "Daugava" }', settings);

  await tool(page, "Objective");
  await click(page, "0601");
  await page.getByLabel("Only for", { exact: true }).selectOption("Lithuanians");
  await holds(folder, '{ at = "0601", points = 1, side = "Lithuanians" }', settings);

  await tool(page, "Set-up");
  await dragCells(page, "0202", "0302");
  await saved(folder, forces, /Petyhorcy,.*0302/);
}

async function setRules(page, folder) {
  await link(page, "Title and cover").click();
  await page.getByLabel("Side that starts", { exact: true }).selectOption("Lithuanians");
  await type(page.getByLabel("Special rule", { exact: true }), "Cavalry may feign flight.");
  await saved(folder, settings, /first = "Lithuanians".*\nspecial = "Cavalry may feign flight."/);
}

async function writeHandout(page, folder) {
  await link(page, "Handout").click();
  await button(page, "Start a blank text").click();
  await page.locator(".cm-focused").waitFor();
  await keys(page, "Hussars charged.", "{Enter}", "It was soon over.");
  await saved(folder, story, /^# Kircholm\n\nHussars charged.\n\nIt was soon over./);
  await page.getByText("Saved", { exact: true }).waitFor();
}

async function downloadedText(page, downloads) {
  await button(page, "Download PDF").click();
  await saved(downloads, "kircholm-handout.pdf", /%%EOF\s*$/);
  return execFileSync("pdftotext", [downloads.path("kircholm-handout.pdf"), "-"], { encoding: "utf8" });
}

for (const browser of ["Chromium", "Firefox"]) {
  inBrowser(
    `a battle of one's own in ${browser}`,
    (open) => {
      it("goes from an empty folder to a PDF", async (test) => {
        const { page, folder, downloads } = await open(test, {});
        await page.getByRole("button", { name: /^(A b|B)attle/ }).click();
        await type(page.getByLabel("Title", { exact: true }), "Kircholm");
        await changeForces(page, folder);
        await drawMap(page, folder);
        await setRules(page, folder);
        await writeHandout(page, folder);
        await status(page, "clean");
        const text = await downloadedText(page, downloads);
        for (const words of ["Kircholm", "Hussars charged.", "It was soon over.", "Lithuanians"]) {
          assert.ok(text.includes(words), `no ${words} in\n${text}`);
        }
      });
    },
    browser,
  );
}
