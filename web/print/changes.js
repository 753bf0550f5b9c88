// Files of changes. The next build replaces the one on disk, so the page keeps each until it has been downloaded.
import { signal } from "@preact/signals";
import { addressOf, fetchOrRefuse, openGame } from "../core/api.js";
import { state } from "../core/live.js";

/** @import {Job} from "./jobs.js" */
/** @typedef {{game: string, href: string, bytes: number, lines: string[], job?: Job, taken?: boolean}} Kept */

/** The newest first. */
const kept = signal(/** @type {Kept[]} */ ([]));

export const keptChanges = () => kept.value.filter(({ game }) => game === openGame.value?.name);

/** @param {Job} job */
export const changesFileOf = (job) => job.files?.find(({ name }) => name.endsWith("/changes.pdf"));

/** What to take out of the box, and what to put in. @param {Job} [job] */
export const changeLines = (job) =>
  (job?.out ?? "")
    .split("\n")
    .filter((line) => /^ {2}\S/.test(line) && !line.includes("|"))
    .map((line) => line.trim());

/** @param {(one: Kept) => boolean} isIt */
export function markTaken(isIt) {
  kept.value = kept.value.map((one) => (isIt(one) ? { ...one, taken: true } : one));
}

/** Gives what keeps the open game's file, whichever game is open by then. */
export function changesKeeper() {
  const game = openGame.value?.name ?? "";
  const address = addressOf("printed", { file: `${state.value?.game?.name}/changes.pdf` });
  /** @param {Job} [job] That wrote it, if that is known. */
  return async (job) => {
    const file = await fetchOrRefuse(address).then(
      (response) => response.blob(),
      () => undefined,
    );
    if (file) {
      const spent = kept.value.filter((one) => one.game === game && one.taken);
      spent.forEach(({ href }) => URL.revokeObjectURL(href));
      const latest = { game, href: URL.createObjectURL(file), bytes: file.size, lines: changeLines(job), job };
      kept.value = [latest, ...kept.value.filter((one) => !spent.includes(one))];
    }
  };
}
