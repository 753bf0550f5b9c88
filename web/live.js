// Follows a game as its files change: first the pictures on screen, then its data, and its problems last.
import { isBroken, listGames, renewToken } from "./api.js";
import { redrawPictures } from "./picture.js";

/** @import {Api} from "./api.js" */
/** @import {Problem, State} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} changed
 * @property {(problems: Problem[], picturesAreGood: boolean) => void} checked
 * @property {() => void} lost
 */

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A hidden tab would hold one of the few connections that all tabs share. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** Waits for the server to come back. It may come back with other games. @param {string[]} games */
async function reconnect(games) {
  for (;;) {
    await pause(1000);
    try {
      if (String(await listGames()) !== String(games)) {
        location.reload();
      }
      return await renewToken();
    } catch {
      // It is still away.
    }
  }
}

/**
 * Finding problems draws the whole game, so it gives way to the pictures, and to a further save.
 * @param {Api} api @param {State} state @param {Listener} listener @param {AbortSignal} signal
 */
async function check(api, state, listener, signal) {
  await pause(state.broken ? 0 : 300);
  const response = await api.fetch("problems", {}, { signal }).catch(() => null);
  const problems = await response?.json().catch(() => null);
  if (response && problems && !signal.aborted) {
    listener.checked(problems, !isBroken(response));
  }
}

/** @param {Api} api @param {string[]} games @param {Listener} listener @param {AbortSignal} signal Ends it. */
export async function follow(api, games, listener, signal) {
  let version = 0;
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());
  while (!signal.aborted) {
    try {
      const latest = await api.json("wait", { version }, signal);
      if (latest !== version) {
        version = latest;
        checking.abort();
        await redrawPictures();
        const state = await api.json("state", {}, signal);
        checking = new AbortController();
        listener.changed(state);
        check(api, state, listener, checking.signal);
      }
      await untilVisible();
    } catch {
      if (!signal.aborted) {
        listener.lost();
        await reconnect(games);
        version = 0;
      }
    }
  }
}
