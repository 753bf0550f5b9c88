import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import { differences } from "../../web/text/differences.js";
import { battle } from "./games.js";
import { assertAccessible, button, eventually, inBrowser, link, pixels, saved, status } from "./page.js";
import { dropFile, editor, holds, holdSaves, settled, shows, square, typeAtEnd } from "./typing.js";

const notes = (text) => ({ "game.toml": 'document.notes.source = "notes.md"\n', "notes.md": text });
const route = "page=files&file=notes.md";

it("finds differences that turn any text into any other", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const text = () => Array.from({ length: below(30) }, () => "abcd\n\n"[below(6)]).join("");
  for (let n = 0; n < 2000; ++n) {
    const [before, after] = [text(), text()];
    const splice = (old, { from, to, insert }) => old.slice(0, from) + insert + old.slice(to);
    assert.equal(differences(before, after).reduceRight(splice, before), after);
  }
});

inBrowser("the files", (open) => {
  it("mends a game that cannot be read, keeping its line ends, and takes dropped files", async (test) => {
    const good = battle.replaceAll("\n", "\r\n");
    const { page, folder } = await open(test, { "game.toml": good.replace("include =", "include = ?") });
    await link(page, "Show").click();
    await page.locator(".cm-focused .cm-lintRange-error").waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Delete");
    await page.keyboard.press("Delete");
    await holds(folder, "game.toml", good);
    await status(page, "clean");
    await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
    await page.keyboard.press("Tab");
    await page.locator(".cm-focused").waitFor({ state: "detached" });

    await dropFile(editor(page), "wolf.svg", square);
    await pixels(page.getByAltText("art/wolf.svg"));
    assert.equal(folder.text("game.toml"), good);
    await dropFile(
      page.locator(".files-list"),
      "story.docx",
      fs.readFileSync("templates/starters/battle/en/story.docx"),
    );
    const opened = [];
    await page.route("**/api/open?*", (asked) => {
      opened.push(new URL(asked.request().url()).searchParams.get("file"));
      return asked.fulfill({ json: true });
    });
    await button(page, "Open in its program").click();
    await button(page, "Open the folder").click();
    await eventually(() => assert.deepEqual(opened, ["story.docx", null]));
  });

  it("follows changes from elsewhere without moving the cursor or the scroll", async (test) => {
    const lines = Array.from({ length: 200 }, (_, n) => `Line ${n}.\n`).join("");
    const { page, folder } = await open(test, notes(lines), route);
    await editor(page).press("Control+End");
    const line = editor(page).getByText("Line 190.");
    await line.click();
    const box = await line.boundingBox();
    const changed = `New\nlines\n${lines.replace("Line 195", "Other")}`;
    folder.save("notes.md", changed);
    await shows(page, "Other.");
    await eventually(async () => assert.ok(Math.abs((await line.boundingBox()).y - box.y) < 2));
    await page.keyboard.type("!");
    await holds(folder, "notes.md", changed.replace("190.", "190.!"));
    await button(page, "Undo").click();
    await holds(folder, "notes.md", changed);
    await editor(page).getByText("190.!").waitFor({ state: "detached" });
  });

  it("takes typing during a save, and lets the user choose when the file has changed too", async (test) => {
    const { page, folder } = await open(test, notes("One"), route);
    const slow = await holdSaves(page);
    await typeAtEnd(page, " two");
    await slow.arrived;
    await typeAtEnd(page, " three");
    slow.release();
    await holds(folder, "notes.md", "One two three");
    await settled(page);

    const clash = async (mine, theirs) => {
      const { arrived, release } = await holdSaves(page);
      await typeAtEnd(page, mine);
      await arrived;
      folder.save("notes.md", theirs);
      release();
      await page.getByLabel("The other version").getByText(theirs).waitFor();
      await shows(page, mine);
      assert.equal(folder.text("notes.md"), theirs);
    };
    await clash(" four", "Theirs");
    await assertAccessible(page);
    await link(page, "game.toml").click();
    await link(page, "notes.md Not saved").click();
    await button(page, "Keep my text").click();
    await holds(folder, "notes.md", "One two three four");
    await settled(page);

    await clash(" five", "Again");
    page.once("dialog", (dialog) => dialog.accept());
    await page.reload();
    await shows(page, "four five");
    await button(page, "Use the other version").click();
    await shows(page, "Again");
    await page.keyboard.press("Control+z");
    await holds(folder, "notes.md", "One two three four five");
  });

  it("saves after a failure, on leaving the game, and on closing the page", async (test) => {
    const files = { "a/game.toml": battle, "b/game.toml": notes("")["game.toml"], "b/notes.md": "One" };
    const { page, folder } = await open(test, files, `game=b&${route}`);
    await page.route("**/api/edit?*", (asked) => asked.abort(), { times: 1 });
    await typeAtEnd(page, " two");
    await button(page, "Try again").waitFor();
    await page.keyboard.press("Control+s");
    await saved(folder, "b/notes.md", /two$/);
    await settled(page);

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await typeAtEnd(page, " three");
    await page.evaluate(() => (location.hash = "game=a"));
    await saved(folder, "b/notes.md", /three$/);
    await page.clock.resume();
    await page.goBack();
    await settled(page);
    await typeAtEnd(page, " four");
    page.once("dialog", (dialog) => dialog.accept());
    await page.close({ runBeforeUnload: true });
    await holds(folder, "b/notes.md", "One two three four");
  });
});
