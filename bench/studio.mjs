// Prints the median time from saving a file to the new picture in Chromium.
// Usage: PUNCHBOARD=path/to/punchboard node bench/studio.mjs
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { Folder, launchBrowser, startServer } from "../tests/browser/harness.js";

const saves = 15;
const source = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** In the page: the clock's time once the picture has been replaced and decoded, and a frame begins. */
function watchPicture(image) {
  window.redrawn = new Promise((resolve) => {
    const loaded = () => image.decode().then(() => requestAnimationFrame(() => resolve(Date.now())));
    image.addEventListener("load", loaded, { once: true });
  });
}

/** Saves `file` with `from` and `to` in turn, each time after the page has come to rest. */
async function measure(browser, { title, target, game, route, picture, file, from, to }) {
  const server = await startServer(folder.path(game));
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB" });
  try {
    await page.goto(`${server.address}#${route}`);
    await page.locator("#status[data-kind=clean], #status[data-kind=warning]").waitFor();
    await page.locator(`${picture}[src]`).waitFor();
    const times = [];
    for (let n = 0; n < saves; ++n) {
      await page.waitForTimeout(200);
      await page.locator(picture).evaluate(watchPicture);
      const checked = page.waitForResponse(/api\/problems/);
      const start = Date.now();
      folder.edit(file, ...(n % 2 ? [to, from] : [from, to]));
      times.push((await page.evaluate(() => window.redrawn)) - start);
      await checked;
    }
    times.sort((a, b) => a - b);
    const goal = target ? `; target ${target}` : "";
    console.log(`${title}: ${times[saves >> 1]} ms (median of ${saves}, ${times[0]} to ${times.at(-1)}${goal})`);
  } finally {
    await page.close();
    await server.stop();
  }
}

const folder = new Folder({
  "deck/game.toml": fs.readFileSync(source("bench/deck/game.toml")),
  "deck/cards.csv": execFileSync("python3", [source("bench/peers/make_deck.py"), "1000"]),
});
fs.cpSync(source("scenarios"), folder.path("scenarios"), { recursive: true });
const browser = await launchBrowser();
try {
  const deck = { game: "deck", file: "deck/cards.csv" };
  await measure(browser, {
    ...deck,
    title: "A piece in a 1,000-card deck",
    target: 50,
    route: "tab=design&row=499",
    picture: ".content > img",
    from: " 500,",
    to: " 500a,",
  });
  await measure(browser, {
    ...deck,
    title: "The twelfth card in that deck's gallery",
    target: 80,
    route: "tab=gallery",
    picture: ".gallery > :nth-child(12) img",
    from: " 12,",
    to: " 12a,",
  });
  await measure(browser, {
    game: "scenarios/grochow-1831",
    file: "scenarios/grochow-1831/game.toml",
    title: "The Grochów map",
    target: 120,
    route: "component=map",
    picture: ".content > img",
    from: 'terrain = """\n.',
    to: 'terrain = """\nf',
  });
} finally {
  await browser.close();
  folder.remove();
}
