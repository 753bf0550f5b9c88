// Where pasted cells go.
import { span } from "./operations.js";
import { boundsOf, spotsIn } from "./selection.js";
import { freeColumn, indexOfColumn } from "./sheet.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */

/** @param {string[][]} block */
const widthOf = (block) => block.reduce((most, cells) => Math.max(most, cells.length), 0);

/** Names for columns to add, no two alike. @param {string[]} columns @param {string[]} wanted */
function freeColumns(columns, wanted) {
  const all = [...columns];
  wanted.forEach((name) => all.push(freeColumn(all, name.trim() || `${words.columnStem}_${all.length + 1}`)));
  return all.slice(columns.length);
}

/** A block with its first row made fit to be headings. @param {string[][]} block */
export function withHeadings(block) {
  const [first = [], ...rows] = block.filter((cells) => cells.some((text) => text.trim()));
  const padded = (/** @type {string[]} */ cells) => span(0, widthOf(block) - 1).map((n) => cells[n]?.trim() ?? "");
  return [freeColumns([], padded(first)), ...rows.map(padded)];
}

/** Two of the table's own headings, or all that it has, are no accident. @param {string[]} columns @param {string[][]} block */
function startsWithHeadings(columns, block) {
  const known = new Set(block[0].map((text) => indexOfColumn(columns, text.trim())).filter((index) => index >= 0));
  return block.length > 1 && known.size >= Math.min(2, columns.length);
}

/** Under their headings if they bring some, and else from the selection's corner. @param {Model} model @param {string[][]} block */
export function paste(model, block) {
  const { columns } = model.sheet;
  if (block.length === 1 && block[0].length === 1) {
    model.write(spotsIn(model.selection).flatMap((spots) => spots.map((spot) => ({ ...spot, text: block[0][0] }))));
    return;
  }
  const { top, left } = boundsOf(model.selection);
  const headed = startsWithHeadings(columns, block) ? withHeadings(block) : undefined;
  const [headings, rows] = [headed?.[0], headed?.slice(1) ?? block];
  const beyond = span(columns.length, left + widthOf(block) - 1).map(() => "");
  const added = headings?.filter((name) => indexOfColumn(columns, name) < 0) ?? freeColumns(columns, beyond);
  const targets =
    headings?.map((name) => indexOfColumn([...columns, ...added], name)) ?? span(left, left + widthOf(block) - 1);
  model.write(
    rows.flatMap((cells, down) => cells.map((text, n) => ({ row: top + down, column: targets[n], text }))),
    added,
  );
  model.select({
    cursor: { row: top, column: Math.min(...targets) },
    reach: { row: top + rows.length - 1, column: Math.max(...targets) },
  });
}
