// The sides of a game. Its rows may bring sides that its settings do not list.
import { useAnswer } from "../core/answers.js";
import { freeName } from "../core/language.js";
import { hasError, state } from "../core/live.js";
import { isOwn, valueAt } from "../core/paths.js";

/** @import {Settings, State} from "../core/types.js" */

/** What to write for each side, and what it is called. Ready-made ones count only if they play. @param {Settings} [settings] */
export function useSides(settings) {
  // Renaming a side is an error until its new name has been chosen, so the last good reading would not do.
  /** @type {State | undefined} */
  const latest = useAnswer("state", hasError.value ? { latest: 1 } : null).answer;
  const { components = [], language = "" } = latest?.game ?? state.value?.game ?? {};
  const listed = valueAt(settings?.values, ["lookup", "side"]) ?? {};
  const rows = components.flatMap(({ pieces = [] }) => pieces.map(({ fields }) => fields)).filter(({ side }) => side);
  const isOurs = (/** @type {string} */ id) =>
    rows.length === 0 || isOwn(valueAt(settings?.own, ["lookup", "side", id]));
  const ids = new Set([...rows.map(({ side }) => side), ...Object.keys(listed).filter(isOurs)]);
  return [...ids].map((id) => {
    if (id in listed) {
      const name = listed[id].name?.[language] ?? listed[id].name;
      return [id, typeof name === "string" ? name : id];
    }
    const cells = Object.values(rows.find(({ side }) => side === id) ?? {});
    const typed = cells.find((text) => text && text !== id && freeName(text) === freeName(id));
    const name = typed ?? id.replace(/(?<=^| )./g, (letter) => letter.toUpperCase());
    return [name, name];
  });
}
