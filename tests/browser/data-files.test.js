import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { deck } from "./games.js";
import { cell, drop, holds, keys, pasteText, shows } from "./grid.js";
import { program } from "./harness.js";
import { assertAccessible, button, changesFrom, inBrowser, link, pixels, saved } from "./page.js";

const dot = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/></svg>`;
const workbook = fs.readFileSync(new URL("../../templates/starters/battle/en/forces.xlsx", import.meta.url));
const animals = {
  "game.toml": '[cards.deck]\ndata = "cards.csv"\n',
  "cards.csv": "name,cost\nWolf,1\nŻubr,2\nOwl,3\n",
};

inBrowser("the files behind the rows", (open) => {
  it("takes dropped pictures and fonts", async (test) => {
    const { page, folder } = await open(test, animals, "tab=data");
    await drop(cell(page, 2, 0), { "dot.svg": dot("red") });
    await holds(folder, "cards.csv", "name,cost,image\nWolf,1,\nŻubr,2,\nOwl,3,art/dot.svg\n");
    assert.equal(folder.text("art/dot.svg"), dot("red"));
    await drop(page.locator(".data-panel"), { "zubr.svg": dot("tan"), "red_fox.svg": dot("gold"), "notes.pdf": "" });
    await saved(folder, "cards.csv", /Żubr,2,art\/zubr.svg\nOwl,3,art\/dot.svg\nRed fox,,art\/red_fox.svg\n$/);
    await page.getByText("notes.pdf was left out.").waitFor();

    // Beside a program that was just built, and one folder up from an installed one.
    const shelf = [".", ".."]
      .map((up) => path.join(path.dirname(program()), up, "share/punchboard/fallback-fonts"))
      .find(fs.existsSync);
    const font = fs.readFileSync(
      path.join(
        shelf,
        fs.readdirSync(shelf).find((name) => name.endsWith("DejaVuSans.ttf")),
      ),
    );
    await page
      .locator(".data-toolbar input[type=file]")
      .setInputFiles({ name: "mine.ttf", mimeType: "font/ttf", buffer: font });
    await page.getByText("Added to the game’s fonts: DejaVu Sans.").waitFor();
    assert.ok(folder.bytes("fonts/mine.ttf").equals(font));
  });

  it("picks icons, credits them once in each language, and picks the game's own pictures", async (test) => {
    const credits = 'credits = { en = "By Ann.", pl = "Autorka: Anna." }\n';
    const layer =
      '\n[[template.front.layer]]\ntype = "image"\nwhen = { image = true }\nfile = "{image}"\ntint = "red"\n';
    const files = { "game.toml": credits + deck + layer, "cards.csv": "name,colour,image\nA,tan,\nB,tan,\nC,tan,\n" };
    const { page, folder } = await open(test, files, "tab=data");
    const piece = page.locator(".data-piece img");
    const before = await pixels(piece);
    for (const [row, icon] of ["broadsword", "crown"].entries()) {
      await cell(page, row, 0).click();
      await button(page, "Picture…").click();
      await (row === 0 && button(page, "Browse the icons").click());
      await page.getByRole("searchbox").fill(icon);
      await button(page, icon).waitFor();
      await (row === 0 && assertAccessible(page));
      await button(page, icon).click();
      await saved(folder, "cards.csv", new RegExp(`art/${icon}.svg`));
      await changesFrom(piece, before);
    }
    assert.match(folder.text("art/crown.svg"), /^<svg [^>]*viewBox="0 0 512 512">\n {2}<path d=/);
    const credit = "Game Icons (https://github.com/game-icons/icons), CC BY 3.0.";
    const credited = credits.replace("Ann.", `Ann. Icons: ${credit}`).replace("Anna.", `Anna. Ikony: ${credit}`);
    assert.equal(folder.text("game.toml"), credited + deck + layer);
    await keys(page, "{ArrowDown}");
    await button(page, "Picture…").click();
    await button(page, "broadsword").focus();
    await keys(page, "{ArrowRight}", "{Enter}");
    await saved(folder, "cards.csv", /A,tan,art\/broadsword.svg\nB,tan,art\/crown.svg\nC,tan,art\/crown.svg\n/);
  });

  it("shows a dropped workbook, and writes only to a copy of it", async (test) => {
    const { page, folder } = await open(test, { "game.toml": '[cards.deck]\nrows = [{ name = "A" }]\n' }, "tab=data");
    await drop(cell(page, 0, 0), { "forces.xlsx": workbook });
    await button(page, "Take its rows").click();
    await holds(folder, "game.toml", '[cards.deck]\ndata = "forces.xlsx"\n');
    await button(page, "Open in its program").waitFor();
    await cell(page, 0, 0).click();
    await keys(page, "x", "{Enter}");
    await page.getByText("These rows cannot be changed here.").waitFor();
    await assertAccessible(page);
    folder.save("game.toml", '[cards.deck]\ndata = "forces.xlsx"\nsheet = "Nowhere"\n');
    await page.getByRole("heading", { name: "The table cannot be read" }).waitFor();
    folder.edit("game.toml", "Nowhere", "Forces");
    await button(page, "Make an editable copy").click();
    await holds(folder, "game.toml", '[cards.deck]\ndata = "deck.csv"\n');
    await button(page, "Add a column").waitFor();
    await cell(page, 0, 0).click();
    await keys(page, "Scots", "{Enter}");
    await saved(folder, "deck.csv", /^\ufeffside,type,.*\nScots,infantry,/i);
    assert.ok(folder.bytes("forces.xlsx").equals(workbook));
  });

  it("leads on from an empty table, by paste or by typing", async (test) => {
    const { page, folder } = await open(test, { "game.toml": "[cards.deck]\n" }, "tab=data");
    await page.getByRole("heading", { name: "No rows yet" }).waitFor();
    await assertAccessible(page);
    await pasteText(page, "Nazwa\tIlość\t\nŻubr, król\t2\tx\n");
    await holds(folder, "game.toml", '[cards.deck]\ndata = "deck.csv"\n');
    assert.equal(folder.text("deck.csv"), '\ufeffNazwa,Ilość,column_3\n"Żubr, król",2,x\n');
    await shows(cell(page, 0, 0), "Żubr, król");
    await keys(page, "{Control+a}", "{Delete}");
    await holds(folder, "deck.csv", "\ufeffNazwa,Ilość,column_3\n");
    await keys(page, "Bóbr", "{Enter}");
    await saved(folder, "deck.csv", /\nBóbr,,\n$/);
    await keys(page, "{Control+z}", "{Control+z}", "{Control+z}");
    await holds(folder, "game.toml", "[cards.deck]\n");
    await button(page, "Start typing").click();
    await cell(page, 0, 0).waitFor();
    await keys(page, "Wolf", "{Tab}", "Howls.", "{Enter}", "Fox", "{Tab}", "{Tab}", "2", "{Enter}");
    const rows = '  { name = "Wolf", text = "Howls." },\n  { name = "Fox", count = 2 },\n';
    await holds(folder, "game.toml", `[cards.deck]\nrows = [\n${rows}]\n`);
  });

  it("copies ready-made rows into the game at their first change", async (test) => {
    const game = 'include = ["football"]\n';
    const { page, folder } = await open(test, { "game.toml": game }, "component=ball&tab=data");
    await page.getByText("These rows come from a ready-made file.").waitFor();
    await cell(page, 0, 0).click();
    await keys(page, "Puck", "{Enter}");
    await saved(folder, "game.toml", /\[tokens.ball\][^]*en = "Puck", fr = "Ballon", pl = "Piłka"/);
    await page.getByText("These rows come from a ready-made file.").waitFor({ state: "detached" });
  });

  it("says when rows are borrowed or worked out", async (test) => {
    const others = '[tokens.cheap]\nfrom = "deck"\nwhere = { cost = 1 }\n[cards.pairs]\ncombine = { value = [1, 2] }\n';
    const game = `${animals["game.toml"]}${others}`;
    const { page, folder } = await open(test, { ...animals, "game.toml": game }, "component=cheap&tab=data");
    await page.getByText("These rows are taken from").waitFor();
    await cell(page, 1, 1).click();
    await page.getByText("This row makes no piece here.").waitFor();
    await keys(page, "1", "{Enter}");
    await saved(folder, "cards.csv", /Żubr,1/);
    await page.getByText("2 rows, 2 pieces in all").waitFor();
    await page.goto(page.url().replace(/#.*/, "#component=pairs&tab=data"));
    await link(page, "Open the settings").waitFor();
    await shows(cell(page, 1, 0), "2");
  });
});
