import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { battle } from "./games.js";
import { assertAccessible, button, changesFrom, inBrowser, link, pixels, saved, status } from "./page.js";
import { dropFile, editor, holds, settled, shows, square, typeAtEnd } from "./typing.js";

const route = "component=notes";
const withNotes = (text) => ({
  "game.toml": `${battle}\n[fields]\nturns = 8\n\n[table.days]\nrows = [{ date = "1 May", text = "March" }]\n\n[document.notes]\nsource = "notes.md"\n`,
  "notes.md": text,
});

inBrowser("a document's text", (open) => {
  it("is formatted by the toolbar, and its pages follow", async (test) => {
    const { page, folder } = await open(test, withNotes("Ford"), route);
    const first = page.getByAltText("Page 1");
    const old = await pixels(first);
    await button(page, "Title").click();
    const lines = [
      ["Armies", "Small heading", "Heading"],
      ["Very brave", "Bold", "Italic"],
      ["Not brave", "Italic", "Bold", "Italic"],
      ["Foot", "List"],
      ["First", "List", "Numbered list"],
      ["True", "Tick boxes"],
      ["Charge", "Quotation", "New page", "New column"],
    ];
    for (const [text, ...tools] of lines) {
      await editor(page).press("Control+End");
      await page.keyboard.insertText(`\n\n${text}`);
      for (const tool of tools) {
        await button(page, tool).click();
      }
    }
    for (const [tool, typed] of [
      ["Side box", "Mud."],
      ["Table", "Unit"],
      ["Question and answer", "Who won?"],
    ]) {
      await button(page, tool).click();
      await page.keyboard.insertText(typed);
    }
    await typeAtEnd(page, "\n");
    await button(page, "Link").click();
    const paragraphs = [
      "# Ford\n\n## Armies\n\nVery ***brave***\n\nNot **brave**\n\n- Foot\n\n1. First\n\n- [ ] True\n\n> Charge",
      "{page}\n\n{column}\n\n> ### Did you know?\n> Mud.",
      "| Unit | Column 2 |\n| --- | --- |\n| … | … |\n| … | … |",
      "Who won?\n\n{answer 3} The answer, for the teacher.\n\n[link](https://example.org)",
    ];
    await holds(folder, "notes.md", paragraphs.join("\n\n"));
    await changesFrom(first, old);
    await assertAccessible(page);
  });

  it("takes values, figures and pictures from the game, and marks a wrong one", async (test) => {
    const { page, folder } = await open(test, { ...withNotes("# Ford\n\n"), "art/old map.svg": square }, route);
    const dialog = page.getByRole("dialog");
    const pick = async (tool, steps) => {
      await button(page, tool).click();
      await steps();
      await button(page, "Insert").click();
      await page.locator(".cm-focused").waitFor();
    };
    const choose = (name) => dialog.getByRole("radio", { name }).first().check();
    const select = (name, label) => dialog.getByRole("combobox", { name }).selectOption({ label });
    await editor(page).press("Control+End");
    await pick("Value from the game", () => choose("turns 8"));
    await pick("Value from the game", async () => {
      await dialog.getByLabel("About").selectOption("rows units");
      await select("Which", "Horse");
      await choose("attack 5");
      await assertAccessible(page);
    });
    await pick("Value from the game", async () => {
      await select("About", "List: side");
      await choose("Red: name");
    });
    await pick("Value from the game", () => dialog.getByLabel("About").selectOption("board map"));
    await pick("Figure from the game", async () => {
      await dialog.getByLabel("Caption").fill("The field");
      await select("Size", "Across the page");
      await select("Only from cell", "0101");
      await select("to cell", "0302");
      await pixels(dialog.locator("img"));
      await assertAccessible(page);
    });
    await pick("Figure from the game", async () => {
      await choose("as printed");
      await select("Which", "Foot");
    });
    await pick("Figure from the game", () => choose("order of battle"));
    await pick("Figure from the game", async () => {
      await choose("days");
      await dialog.getByLabel("As a timeline").check();
    });
    await pick("Value from the game", async () => {
      await choose("turns");
      await dialog.getByRole("checkbox").check();
    });
    await editor(page).press("Control+End");
    await button(page, "Picture").click();
    await dialog.getByTitle(/old map/).click();
    const paragraphs = [
      "# Ford\n\n{turns}{units[type=cavalry].attack}{side.red.name}{map.cells.count}",
      '![The field](map/0101-0302 "wide")\n\n![](units/type=infantry)\n\n![](units/forces)\n\n![](days/timeline)',
      "{if turns}\n\nYour text.\n\n{end}\n\n![Caption](<art/old map.svg>)\n",
    ];
    await holds(folder, "notes.md", paragraphs.join("\n\n"));
    await settled(page);
    assert.deepEqual(await (await page.request.get(new URL("/api/problems", page.url()).href)).json(), []);

    folder.edit("notes.md", "{turns}", "In {tuns}");
    await link(page, "Show").click();
    await page.locator(".cm-focused .cm-lintRange-error").first().waitFor();
    await page.keyboard.insertText("all ");
    await saved(folder, "notes.md", /In all \{tuns\}/);
  });

  it("makes an editable copy of a Word file, with its picture, and undoes that", async (test) => {
    const files = {
      "game.toml": 'turns = 8\n\n[document.notes]\nsource = "leaflet.docx"\n',
      "leaflet.docx": fs.readFileSync("tests/data/word/leaflet-en.docx"),
      "leaflet-1.png": "another picture",
    };
    const { page, folder } = await open(test, files, "component=notes");
    await button(page, "Make an editable copy").click();
    await saved(folder, "game.toml", /source = "leaflet.md"/);
    await saved(folder, "leaflet.md", /^# [^]*\]\(leaflet-2.png "\d+mm"\)/);
    await editor(page).waitFor();
    assert.ok(fs.readFileSync(folder.path("leaflet-2.png")).equals(fs.readFileSync("tests/data/word/flag.png")));
    await settled(page);
    await button(page, "Undo").click();
    await button(page, "Open in its program").waitFor();
    assert.deepEqual(fs.readdirSync(folder.path(".")).sort(), Object.keys(files).sort());
  });

  it("copies a ready-made text, replaces a Word file, and takes a dropped one", async (test) => {
    const starter = (name) => fs.readFileSync(`templates/starters/battle/en/${name}`);
    const files = Object.fromEntries(
      fs.readdirSync("templates/starters/battle/en").map((name) => [name, starter(name)]),
    );
    const { page, folder } = await open(test, files, "component=handout");
    await button(page, "Open in its program").waitFor();
    await button(page, "Start a blank text").click();
    await saved(folder, "game.toml", /source = \["story.md", "battles\/play.en.md"\]/);
    await typeAtEnd(page, "Mine.");
    await saved(folder, "story.md", /^# .*\n\nMine.$/);

    await dropFile(editor(page), "more.docx", starter("story.docx"));
    await page.getByLabel("After story.md").check();
    await button(page, "Use it").click();
    await saved(folder, "game.toml", /source = \["story.md", "more.docx", "battles\/play.en.md"\]/);
    await button(page, "Open in its program").waitFor();

    await page.getByRole("combobox", { name: "Part" }).selectOption("battles/play.en.md");
    await button(page, "Make my own copy").waitFor();
    await assertAccessible(page);
    await button(page, "Make my own copy").click();
    await holds(folder, "play.en.md", fs.readFileSync("templates/battles/play.en.md", "utf8"));
    await settled(page);
    await button(page, "Undo").click();
    await button(page, "Make my own copy").waitFor();
    assert.ok(!fs.existsSync(folder.path("play.en.md")));

    await page.evaluate(() => (location.hash = "component=rules"));
    await shows(page, "{game.title}");
    await button(page, "Make my own copy").click();
    await saved(folder, "game.toml", /"rules.en.md"/);
    await settled(page);
  });

  it("is started from nothing, and gets a text for each language", async (test) => {
    const game = 'languages = ["en", "pl"]\n\n[document.notes]\nlayout = "handout"\n';
    const { page, folder } = await open(test, { "game.toml": game }, route);
    await button(page, "Start writing").click();
    await holds(folder, "game.toml", `${game}source = "notes.md"\n`);
    await typeAtEnd(page, "Hello\n");
    await saved(folder, "notes.md", /Hello/);
    await page.getByLabel("Language of the text").selectOption("pl");
    await button(page, "Make a copy to translate").click();
    await holds(folder, "game.toml", `${game}source = { en = "notes.md", pl = "notes.pl.md" }\n`);
    await page.getByLabel("Text of notes.pl.md").waitFor();
    await typeAtEnd(page, "Cześć");
    await saved(folder, "notes.pl.md", /Hello\n\nCześć$/);
    await page.getByLabel("Language of the text").selectOption("en");
    await page.getByLabel("Text of notes.md").waitFor();
    await status(page, "clean");
  });
});
