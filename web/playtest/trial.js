// What the computer last found. It outlasts the page, which is left for every change that is to make a battle fair.
import { signal } from "@preact/signals";
import { ask, openGame, reasonOf } from "../core/api.js";
import { revision } from "../core/live.js";

/** @import {Battle} from "./types.js" */

/**
 * @typedef {object} Outcome
 * @property {Battle[]} battles
 * @property {string[]} problems
 * @property {number} revision
 * @property {Battle[]} before From the last play that gave any.
 */

/** @typedef {{skill: string, scenario: string, playing: boolean, outcome?: Outcome}} Trial */

/** @type {Trial} */
const untried = { skill: "usual", scenario: "", playing: false };
const trials = signal(/** @type {Map<string | undefined, Trial>} */ (new Map()));

export function trialOf(game = openGame.value?.name) {
  return trials.value.get(game) ?? untried;
}

/** @param {Partial<Trial>} change */
export function changeTrial(change, game = openGame.value?.name) {
  trials.value = new Map(trials.value).set(game, { ...trialOf(game), ...change });
}

export async function play() {
  const game = openGame.value?.name; // another may be open when the answer comes
  const { skill, outcome: last } = trialOf(game);
  const asked = revision.value;
  changeTrial({ playing: true });
  const answer = await ask("playtest", { skill }).catch((fault) => ({ battles: [], problems: [reasonOf(fault)] }));
  const before = last?.battles.length ? last.battles : (last?.before ?? []);
  changeTrial({ playing: false, outcome: { ...answer, revision: asked, before } }, game);
}
