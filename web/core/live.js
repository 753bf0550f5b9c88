// Follows the open game as its files change: first the pictures on screen, then its data, and its problems last.
import { batch, computed, signal } from "@preact/signals";
import { ask, isBroken, refreshShelf, renewToken, request } from "./api.js";
import { redrawPictures } from "./pictures.js";

/** @import {Problem, State} from "./types.js" */

/** The last good reading of the game, or else the latest. */
export const state = signal(/** @type {State | undefined} */ (undefined));
/** Of the latest reading. */
export const problems = signal(/** @type {Problem[]} */ ([]));
export const hasError = computed(() => problems.value.some(({ severity }) => severity === "error"));
export const picturesAreGood = signal(true);
export const status = signal(/** @type {"checking" | "checked" | "offline"} */ ("checking"));
/** Counts the changes to the game's files. */
export const revision = signal(0);

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A hidden tab would hold one of the few connections that all tabs share. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** Showing a long table's data would hold the new pictures back. A hidden tab paints no frame. */
const untilPainted = () => Promise.race([new Promise(requestAnimationFrame), pause(100)]);

/** Waits for the server to come back. It may come back with other games. */
async function reconnect() {
  for (;;) {
    await pause(1000);
    try {
      await renewToken();
      return await refreshShelf();
    } catch {
      // It is still away.
    }
  }
}

/**
 * Finding problems draws the whole game, so it gives way to the pictures, and to a further save.
 * @param {boolean} broken
 * @param {AbortSignal} overtaken
 */
async function check(broken, overtaken) {
  await pause(broken ? 0 : 300);
  const response = await request("problems", {}, { signal: overtaken }).catch(() => null);
  const found = await response?.json().catch(() => null);
  if (response && found && !overtaken.aborted) {
    batch(() => {
      problems.value = found;
      picturesAreGood.value = !isBroken(response);
      status.value = "checked";
    });
  }
}

/** @param {(latest: State, first: boolean) => void} arriving Hears of a state before it is shown. @param {AbortSignal} ended */
export async function follow(arriving, ended) {
  let version = 0;
  let checking = new AbortController();
  ended.addEventListener("abort", () => checking.abort());
  status.value = "checking";
  while (!ended.aborted) {
    try {
      const latest = await ask("wait", { version }, { signal: ended });
      if (latest !== version) {
        const first = version === 0;
        version = latest;
        checking.abort();
        await redrawPictures();
        await untilPainted();
        const read = await ask("state", {}, { signal: ended });
        checking = new AbortController();
        batch(() => {
          arriving(read, first);
          state.value = read;
          status.value = "checking";
          revision.value += 1;
        });
        check(read.broken, checking.signal);
      }
      await untilVisible();
    } catch {
      if (!ended.aborted) {
        status.value = "offline";
        await reconnect();
        version = 0;
      }
    }
  }
}
