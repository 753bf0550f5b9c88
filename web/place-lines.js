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

/** A block's name stands by its first piece, so each named piece starts one. @param {Place[]} places */
function underNames(places) {
  /** @type {Place[][]} */
  const groups = [];
  for (const place of places) {
    if (place.name || groups.length === 0) {
      groups.push([]);
    }
    groups[groups.length - 1].push(place);
  }
  return groups;
}

/** @param {string} board @param {Place[]} places @param {Component[]} components */
export function placeLines(board, places, components) {
  const blocks = components.flatMap(({ name, pieces = [] }) =>
    pieces.flatMap((piece, row) => {
      const own = places.filter((place) => place.component === name && place.row === row);
      const where = own.length ? matcher(piece, pieces) : [];
      return underNames(own).map((group) => {
        const lines = [
          `[[board.${asKey(board)}.place]]`,
          `from = ${quoted(name)}`,
          ...(where.length ? [`where = { ${where.join(", ")} }`] : []),
          `at = [${group.map(({ cell }) => quoted(cell)).join(", ")}]`,
          ...(group[0].name ? [`name = ${quoted(group[0].name)}`] : []),
        ];
        return `${lines.join("\n")}\n`;
      });
    }),
  );
  return blocks.join("\n");
}
