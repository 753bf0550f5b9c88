// Finds a row again after its table has been edited.

/** @import {Row} from "./types.js" */

/** @param {Row} row */
const textOf = (row) => JSON.stringify(row.fields);

/** How many values two rows share. A name counts for more than all the rest. @param {Row} one @param {Row} other */
function likeness(one, other) {
  const shared = Object.keys(one.fields).filter((key) => one.fields[key] && one.fields[key] === other.fields[key]);
  const named = shared.some((key) => ["id", "name", "title"].includes(key));
  return shared.length + (named ? Object.keys(one.fields).length : 0);
}

/**
 * The index that a row has now: that of the likest row which is not just another of the old ones, and of several such
 * the nearest. A row that is gone leaves its place to the next.
 * @param {Row[]} before @param {Row[]} after @param {number} index In `before`.
 */
export function sameRow(before, after, index) {
  const row = before[index];
  if (!row || (after[index] && textOf(after[index]) === textOf(row))) {
    return index;
  }
  const others = new Set(before.map(textOf));
  others.delete(textOf(row));
  const candidates = after
    .flatMap((one, n) => (others.has(textOf(one)) ? [] : [{ n, score: likeness(row, one) }]))
    .sort((a, b) => b.score - a.score || Math.abs(a.n - index) - Math.abs(b.n - index));
  return candidates[0]?.n ?? index;
}
