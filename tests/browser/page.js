// What the tests do with the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { after, before, describe } from "node:test";
import { Folder, launchBrowser, serve } from "./harness.js";

const patience = 20_000;

/** A group of tests that share a browser. `tests` is given `open(test, files, route, browserOptions)`. */
export function inBrowser(title, tests, name = "Chromium") {
  describe(title, () => {
    let browser;
    let downloads;
    before(async () => {
      downloads = new Folder();
      browser = await launchBrowser(name, downloads.root);
    });
    after(async () => {
      await browser.close();
      downloads.remove();
    });

    tests(async (test, files, route = "", options = {}) => {
      const context = await browser.newContext({
        locale: "en-GB",
        viewport: { width: 1366, height: 768 },
        permissions: name === "Chromium" ? ["clipboard-read", "clipboard-write"] : undefined,
        ...options,
      });
      const { folder, server } = await serve(test, files);
      const page = await context.newPage();
      page.setDefaultTimeout(patience);
      const faults = [];
      page.on("pageerror", (fault) => faults.push(fault.message));
      page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().includes(server.address) || faults.push(request.url()));
      test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      await page.goto(`${server.address}#${route}`);
      // Firefox does not tell Playwright of its downloads.
      if (name === "Chromium") {
        page.on("download", (file) => file.saveAs(downloads.path(file.suggestedFilename())).catch(() => {}));
      }
      return { page, folder, server, downloads };
    });
  });
}

/** Tries until the check passes. */
export async function eventually(check) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (fault) {
      if (Date.now() > deadline) {
        throw fault;
      }
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const status = (page, kind) => page.locator(`#status[data-kind=${kind}]`).waitFor();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const largePicture = (page) => page.locator(".content > img:visible");

/** A picture's pixels, once it has some. */
export function pixels(image) {
  return eventually(() =>
    image.evaluate(async (element) => {
      await element.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 160 });
      canvas.getContext("2d").drawImage(element, 0, 0, 160, 160);
      return canvas.toDataURL();
    }),
  );
}

export const changesFrom = (image, old) =>
  eventually(async () => assert.ok((await pixels(image)) !== old, "unchanged"));
export const returnsTo = (image, old) => eventually(async () => assert.ok((await pixels(image)) === old, "different"));

/** Where on the screen the picture of the board `map` shows a cell, even if that picture is stretched. */
export async function cellAt(page, id) {
  await pixels(largePicture(page));
  const answer = async (route) => (await page.request.get(new URL(`/api/${route}`, page.url()).href)).json();
  const [{ game }, { size, origin }] = await Promise.all([answer("state"), answer("board?name=map")]);
  const cell = game.components.find(({ name }) => name === "map").cells.find((one) => one.id === id);
  const [box, shape] = await largePicture(page).evaluate((image) => [
    image.getBoundingClientRect().toJSON(),
    image.naturalHeight / image.naturalWidth,
  ]);
  const [across, down] = [(origin[0] + cell.x_mm) / size[0], (origin[1] + cell.y_mm) / (size[0] * shape)];
  return [box.x + across * box.width, box.y + down * box.height];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

const axeSource = fs.readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The page passes axe, and needs no sideways scrolling. */
export async function assertAccessible(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

/** Waits until a file's text matches. */
export const saved = (folder, name, pattern) => eventually(() => assert.match(folder.text(name), pattern));
