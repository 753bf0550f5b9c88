import assert from "node:assert/strict";
import { it } from "node:test";
import { battle, deck, deckOf, numbered } from "./games.js";
import { cell, holds, keys, pasteText, shows } from "./grid.js";
import { assertAccessible, button, changesFrom, clipboard, eventually, inBrowser, pixels, saved } from "./page.js";

const animals = "name,colour\nWolf,#ccc\nFox,#f80\nOwl,#a86\n";
const game = { "game.toml": deck, "cards.csv": animals };
const editor = (page) => page.locator(".data-editor");

async function nameColumn(page, tool, name) {
  await button(page, tool).click();
  await page.getByLabel("Name of the column").fill(name);
  await keys(page, "{Enter}");
}

inBrowser("the grid of rows", (open) => {
  it("is typed in like a spreadsheet, beside the row's piece", async (test) => {
    const { page, folder } = await open(test, game, "tab=data&row=1");
    const piece = page.locator(".data-piece img");
    const before = await pixels(piece);
    await keys(page, "Lis", "{Shift+Enter}", "rudy", "{Tab}");
    await holds(folder, "cards.csv", animals.replace("Fox", '"Lis\nrudy"'));
    await changesFrom(piece, before);
    await keys(page, "{Enter}", "{Enter}", "{ArrowLeft}", "o", "{Enter}");
    await keys(page, "Żubr", "{Tab}", "#642", "{Enter}", "never", "{Escape}", "{Control+Home}", "Dog", "{ArrowDown}");
    const typed = 'name,colour\nDog,#ccc\n"Lis\nrudy",#f80\nOwol,#a86\nŻubr,#642\n';
    await holds(folder, "cards.csv", typed);
    await keys(page, "{Shift+ArrowRight}", "{Shift+ArrowDown}", "{Control+c}");
    assert.equal(await clipboard(page), '"Lis\nrudy"\t#f80\nOwol\t#a86');
    await keys(page, "{Delete}");
    await holds(folder, "cards.csv", "name,colour\nDog,#ccc\nŻubr,#642\n");
    await keys(page, "{Control+z}");
    await holds(folder, "cards.csv", typed);
    await shows(cell(page, 2, 0), "Owol");
    await cell(page, 3, 0).click();
    await eventually(() => assert.match(page.url(), /row=3/));
    await assertAccessible(page);
    await keys(page, "{Escape}", "{Tab}");
    assert.equal(await editor(page).evaluate((box) => box === document.activeElement), false);
  });

  it("grows to take a paste, in one step, and keeps text as text", async (test) => {
    const { page, folder } = await open(test, game, "tab=data");
    await cell(page, 2, 0).click();
    await pasteText(page, '<img src=x>\t#111\t"two\r\nlines, ""quoted"""\r\n"Big" Elk\t#222\t5" tall\r\n');
    const rows = '<img src=x>,#111,"two\nlines, ""quoted"""\n"""Big"" Elk",#222,"5"" tall"\n';
    await holds(folder, "cards.csv", `name,colour,column_3\nWolf,#ccc,\nFox,#f80,\n${rows}`);
    await shows(cell(page, 2, 0), "<img src=x>");
    await keys(page, "{Control+z}");
    await holds(folder, "cards.csv", animals);
    await shows(cell(page, 2, 0), "Owl");
    await cell(page, 3, 0).click();
    await pasteText(page, "Colour\t<b>cost</b>\tName\n#333\t2\tBat\n");
    await saved(folder, "cards.csv", /^name,colour,<b>cost<\/b>\n[^]*\nBat,#333,2\n$/);
    await shows(cell(page, -1, 2), "<b>cost</b>");
    await cell(page, 0, 1).hover();
    await page.mouse.down();
    await cell(page, 1, 1).hover();
    await page.mouse.up();
    await pasteText(page, "#fff\n");
    await saved(folder, "cards.csv", /Wolf,#fff,\nFox,#fff,\nOwl,#a86,/);
  });

  it("asks before it mixes a table of another shape with its own", async (test) => {
    const { page, folder } = await open(test, game, "tab=data");
    await cell(page, 0, 0).click();
    await pasteText(page, "Title\tMana\nBolt\t1\nWard\t2\n");
    await assertAccessible(page);
    await button(page, "Paste").click();
    await holds(folder, "cards.csv", "Title,Mana\nBolt,1\nWard,2\n");
    await keys(page, "{Control+z}");
    await holds(folder, "cards.csv", animals);
  });

  it("inserts, copies, moves and removes rows and columns", async (test) => {
    const { page, folder } = await open(test, game, "tab=data");
    await cell(page, 1, 1).click();
    await button(page, "Insert a row above").click();
    await keys(page, "Elk", "{Tab}", "#123", "{Enter}");
    await holds(folder, "cards.csv", "name,colour\nWolf,#ccc\nElk,#123\nFox,#f80\nOwl,#a86\n");
    await cell(page, 0, -1).click();
    await cell(page, 1, -1).click({ modifiers: ["Shift"] });
    await button(page, "Duplicate the selected rows").click();
    await button(page, "Move down").click();
    await holds(folder, "cards.csv", "name,colour\nWolf,#ccc\nElk,#123\nFox,#f80\nWolf,#ccc\nElk,#123\nOwl,#a86\n");
    await button(page, "Remove the selected rows").click();
    await button(page, "Move up").click();
    await holds(folder, "cards.csv", "name,colour\nWolf,#ccc\nElk,#123\nOwl,#a86\nFox,#f80\n");

    await button(page, "Add a column of quantities").click();
    await keys(page, "5", "{Enter}");
    await page.getByText("4 rows, 8 pieces in all").waitFor();
    await nameColumn(page, "Add a column", "Name");
    await page.getByText("There is already a column of that name.").waitFor();
    await button(page, "Cancel").click();
    await nameColumn(page, "Add a column", "cost");
    await nameColumn(page, "Rename the column", "price");
    await keys(page, "2", "{ArrowLeft}");
    await button(page, "Remove the column").click();
    await holds(folder, "cards.csv", "name,colour,price\nWolf,#ccc,\nElk,#123,\nOwl,#a86,\nFox,#f80,2\n");
  });

  it("edits rows in the game's own file, and leaves nothing empty behind", async (test) => {
    const { page, folder } = await open(test, { "game.toml": battle }, "component=units&tab=data");
    await cell(page, 0, 6).click();
    await keys(page, "{Delete}");
    await holds(folder, "game.toml", battle.replace(", count = 2", ""));
    await page.getByText("2 rows, 2 pieces in all").waitFor();
    await keys(page, "{ArrowDown}", "3", "{ArrowUp}");
    const counted = battle.replace(", count = 2", "").replace("defence = 7", "defence = 7, count = 3");
    await holds(folder, "game.toml", counted);
    await nameColumn(page, "Add a column", "label");
    await keys(page, "{ArrowDown}", "II", "{Enter}");
    await holds(folder, "game.toml", counted.replace("count = 3", 'count = 3, label = "II"'));
  });

  it("marks a problem on its cell, goes there, and lets it be mended", async (test) => {
    const files = deckOf(numbered(200));
    files["cards.csv"] = files["cards.csv"].replace('"Card 150",odd,#f0d9a0', '"Card 150",odd,blurple');
    const { page, folder } = await open(test, files, "tab=settings", { colorScheme: "dark" });
    await page.locator("#problems li", { hasText: "blurple" }).getByRole("link").click();
    await page.locator(".data-current.data-error").waitFor();
    assert.match(await cell(page, 149, 2).getAttribute("title"), /blurple/);
    await page.locator(".data-problem", { hasText: "blurple" }).waitFor();
    await assertAccessible(page);
    await keys(page, "teal", "{Enter}");
    await saved(folder, "cards.csv", /"Card 150",odd,teal/);
    await page.locator(".data-error").first().waitFor({ state: "detached" });
  });

  it("keeps its scroll and an open cell while a long table changes elsewhere", async (test) => {
    const { page, folder } = await open(test, deckOf(numbered(1000)), "tab=data&row=700");
    await shows(page.locator(".data-current"), "Card 701");
    assert.ok((await page.getByRole("row").count()) < 100);
    await keys(page, "{ArrowUp}", "{ArrowUp}", "{ArrowUp}", "{F2}", " and a");
    const { y } = await cell(page, 697, 0).boundingBox();
    folder.edit("cards.csv", '"Card 695"', '"New",odd,red\n"Card 695"');
    await shows(cell(page, 694, 0), "New");
    assert.equal((await cell(page, 697, 0).boundingBox()).y, y);
    await keys(page, " half", "{Enter}");
    await saved(folder, "cards.csv", /"Card 697".*\n"Card 698 and a half",odd/);
    await keys(page, "{Control+End}", "{ArrowDown}", "red", "{Enter}");
    await saved(folder, "cards.csv", /"Card 1000".*\n.*,,red\n$/);
    const [last, frame] = await Promise.all(
      [cell(page, 1002, 2), page.getByRole("grid")].map((one) => one.boundingBox()),
    );
    assert.ok(Math.abs(last.y + last.height - frame.y - frame.height) < 2);
  });
});

inBrowser(
  "the grid of rows in Firefox",
  (open) => {
    it("takes typing, copy and paste", async (test) => {
      const { page, folder } = await open(test, game, "tab=data");
      await cell(page, 0, 0).click();
      await keys(page, "Dog", "{Shift+Enter}", "days", "{Enter}", "{ArrowUp}", "{Shift+ArrowRight}", "{Control+c}");
      await cell(page, 3, 0).click();
      await keys(page, "{Control+v}");
      await holds(folder, "cards.csv", `${animals.replace("Wolf", '"Dog\ndays"')}"Dog\ndays",#ccc\n`);
    });
  },
  "Firefox",
);
