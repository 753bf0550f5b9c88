// Sorts a game's components, and names its pieces.

/** @import {Row} from "./types.js" */

export const groups = /** @type {const} */ (["pieces", "boards", "others", "documents"]);

/** @type {Record<string, (typeof groups)[number] | undefined>} */
const groupOfKind = { board: "boards", track: "others", net: "others", document: "documents" };

/** @param {{kind: string}} component */
export function groupOf(component) {
  return groupOfKind[component.kind] ?? "pieces";
}

/** @param {Row} row */
const ownName = ({ fields }) => fields.name || fields.title;

/** A row's name or title, or else its first two texts and its label. @param {Row} row @param {string} otherwise */
export function nameOf(row, otherwise) {
  return ownName(row) || [...tellingTexts(row)].join(" ") || otherwise;
}

/** Numbers and the names of files say little. @param {Row} row */
function tellingTexts({ fields }) {
  const texts = Object.values(fields).filter((text) => /^\p{L}/u.test(text) && !/\.\w{3,4}$/.test(text));
  return new Set([...[...new Set(texts)].slice(0, 2), fields.label].filter(Boolean));
}

/**
 * Each row's name. Rows without one of their own that would be called alike add the values that tell them apart.
 * @param {Row[]} rows
 * @param {(index: number) => string} otherwise
 */
export function namesOf(rows, otherwise) {
  const names = rows.map((row, n) => nameOf(row, otherwise(n)));
  const unnamed = [...rows.keys()].filter((n) => !ownName(rows[n]));
  for (const field of Object.keys(rows[0]?.fields ?? {})) {
    for (const alike of Map.groupBy(unnamed, (n) => names[n]).values()) {
      if (new Set(alike.map((n) => rows[n].fields[field])).size > 1) {
        alike.forEach((n) => (names[n] = `${names[n]} ${rows[n].fields[field] ?? ""}`.trim()));
      }
    }
  }
  return names;
}
