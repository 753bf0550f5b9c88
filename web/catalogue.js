// Sorts a game's components, and names its pieces.
import { words } from "./words.js";

/** @import {Component, Row, State} from "./types.js" */
/** @typedef {keyof typeof words.tabs} Tab */

/** @type {Record<string, keyof typeof words.groups | undefined>} */
const groupOfKind = { board: "boards", track: "others", net: "others", document: "documents", kit: "kits" };

/** @param {Component} component */
export function groupOf(component) {
  return groupOfKind[component.kind] ?? "pieces";
}

/** The components group by group, and then the kits. @param {State} state @returns {Component[]} */
export function catalogue({ game }) {
  if (!game?.components.length) {
    return [];
  }
  const scenarios = game.scenarios.length > 1 ? game.scenarios : [];
  const kits = [["kit", words.kit], ...scenarios.map((name) => [`kit-${name}`, name])];
  const all = [...game.components, ...kits.map(([name, title]) => ({ name, title, kind: "kit", count: 1 }))];
  return Object.keys(words.groups).flatMap((group) => all.filter((component) => groupOf(component) === group));
}

/** @param {Component} component @returns {Tab[]} */
export function tabsOf(component) {
  switch (groupOf(component)) {
    case "pieces":
      return ["gallery", "piece", "pages"];
    case "boards":
      return ["board", "table", ...(component.grid === "points" ? [] : [/** @type {Tab} */ ("paint")]), "pages"];
    default:
      return ["pages"];
  }
}

/** A row's name or title, or else its first words. @param {Row} row @param {string} otherwise */
export function nameOf({ fields }, otherwise) {
  return fields.name || fields.title || Object.values(fields).find((text) => /^\p{L}/u.test(text)) || otherwise;
}
