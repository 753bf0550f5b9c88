// What the tests do with the grid of a component's rows.
import assert from "node:assert/strict";
import { eventually } from "./page.js";

/** A row of -1 is the headings, and a column of -1 the rows' numbers. */
export const cell = (page, row, column) => page.locator(`[data-row="${row}"][data-column="${column}"]`);
export const shows = (locator, text) => eventually(async () => assert.equal(await locator.textContent(), text));
export const holds = (folder, name, text) => eventually(() => assert.equal(folder.text(name), text));

/** Each is a key such as "{Enter}", or else text to type. */
export async function keys(page, ...steps) {
  for (const step of steps) {
    await (step.startsWith("{") ? page.keyboard.press(step.slice(1, -1)) : page.keyboard.type(step));
  }
}

export async function pasteText(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** Drops files, given as their contents by name. */
export async function drop(target, files) {
  const listed = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  await target.evaluate((element, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
    }
    for (const type of ["dragenter", "dragover", "drop"]) {
      element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, listed);
}
