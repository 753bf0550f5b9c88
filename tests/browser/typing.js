// What the tests do with the text editor.
import assert from "node:assert/strict";
import { eventually } from "./page.js";

export const editor = (page) => page.locator(".cm-content");
export const holds = (folder, name, text) => eventually(() => assert.equal(folder.text(name), text));
export const shows = (page, text) => editor(page).getByText(text).first().waitFor();
export const settled = (page) => page.getByText("Saved", { exact: true }).waitFor();

export async function typeAtEnd(page, text) {
  await editor(page).press("Control+End");
  await page.keyboard.type(text);
}

/** Keeps saves from the server until `release` is called. `arrived` waits for the first. */
export async function holdSaves(page) {
  let [release, arrive] = [];
  const released = new Promise((resolve) => (release = resolve));
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/api/edit?*", async (route) => {
    arrive();
    await released;
    await route.continue();
  });
  return { release, arrived };
}

export async function dropFile(target, name, content) {
  const bytes = [...Buffer.from(content)];
  await target.evaluate(
    (element, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes },
  );
}

export const square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>';
