// Writes a set-up as TOML.

/** @import {Component, Place, Row} from "./types.js" */

/** TOML's basic strings are JSON's. @param {string} text */
const quoted = (text) => JSON.stringify(text);
/** @param {string} text */
const asKey = (text) => (/^[\w-]+$/.test(text) ? text : quoted(text));

/** Fields that say what a piece is come first, and those that are often translated come last. @param {string} field */
function rank(field) {
  return ["id", "side", "type", "kind"].includes(field)
    ? 0
    : ["name", "title", "label", "text"].includes(field)
      ? 2
      : 1;
}

/** A few fields that tell a row from the others. @param {Row} row @param {Row[]} rows */
function matcher({ fields }, rows) {
  const chosen = [];
  let rivals = rows;
  const blanksLast = (/** @type {string} */ field) => (fields[field] ? rank(field) : Number.MAX_SAFE_INTEGER);
  for (const field of Object.keys(fields).sort((a, b) => blanksLast(a) - blanksLast(b))) {
    const alike = rivals.filter((rival) => (rival.fields[field] ?? "").toLowerCase() === fields[field].toLowerCase());
    if (alike.length < rivals.length && field !== "count") {
      chosen.push(`${asKey(field)} = ${quoted(fields[field])}`);
      rivals = alike;
    }
  }
  return chosen;
}

/** @param {string} board @param {Place[]} places @param {Component[]} components */
export function placeLines(board, places, components) {
  const blocks = components.flatMap(({ name, pieces = [] }) =>
    pieces.flatMap((piece, row) => {
      const cells = places.filter((place) => place.component === name && place.row === row).map(({ cell }) => cell);
      if (cells.length === 0) {
        return [];
      }
      const where = matcher(piece, pieces);
      const lines = [
        `[[board.${asKey(board)}.place]]`,
        `from = ${quoted(name)}`,
        ...(where.length ? [`where = { ${where.join(", ")} }`] : []),
        `at = [${cells.map(quoted).join(", ")}]`,
      ];
      return `${lines.join("\n")}\n`;
    }),
  );
  return blocks.join("\n");
}
