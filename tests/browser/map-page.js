// What the tests do with the Map view of the board `map`.
import assert from "node:assert/strict";
import { button, drag, eventually, largePicture, pixels } from "./page.js";

export const onMap = "component=map&tab=map";

export async function settled(page) {
  await page.locator(".map-view[aria-busy=false]").waitFor();
  await pixels(largePicture(page));
}

/** Where on the screen the picture shows these cells, once it has caught up. */
export async function cellsAt(page, ...ids) {
  await settled(page);
  const answer = async (route) => (await page.request.get(new URL(`/api/${route}`, page.url()).href)).json();
  const [{ game }, { size, origin }] = await Promise.all([answer("state?latest=1"), answer("board?name=map&latest=1")]);
  const { cells } = game.components.find(({ name }) => name === "map");
  const [box, shape] = await largePicture(page).evaluate((image) => [
    image.getBoundingClientRect().toJSON(),
    image.naturalHeight / image.naturalWidth,
  ]);
  return ids.map((id) => {
    const cell = cells.find((one) => one.id === id);
    const [across, down] = [(origin[0] + cell.x_mm) / size[0], (origin[1] + cell.y_mm) / (size[0] * shape)];
    return [box.x + across * box.width, box.y + down * box.height];
  });
}

export async function click(page, ...ids) {
  for (const point of await cellsAt(page, ...ids)) {
    await page.mouse.click(...point);
  }
}

export const hover = async (page, id) => page.mouse.move(...(await cellsAt(page, id))[0]);
export const dragCells = async (page, from, to) => drag(page, ...(await cellsAt(page, from, to)));
export const tool = (page, name) => button(page.getByRole("group", { name: "Map tools" }), name).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

export const becomes = (folder, text, name = "game.toml") => eventually(() => assert.equal(folder.text(name), text));
export const holds = (folder, part, name = "game.toml") =>
  eventually(() => assert.ok(folder.text(name).includes(part), `no ${part} in\n${folder.text(name)}`));
