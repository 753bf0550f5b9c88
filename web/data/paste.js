// Where pasted cells go.
import { removeColumn, removeRows, span, writeCells } from "./operations.js";
import { boundsOf, spotsIn } from "./selection.js";
import { freeColumn, indexOfColumn, isBlankColumn } from "./sheet.js";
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

/** A word over a column of numbers is a heading. @param {string[][]} block */
function seemsHeaded([first, ...rows]) {
  const isNumber = (/** @type {string} */ text) => /^[+-]?\d/.test(text);
  const overNumbers = (/** @type {string} */ text, /** @type {number} */ n) =>
    text && rows.every((cells) => isNumber(cells[n]));
  return rows.length > 1 && first.length > 1 && !first.some(isNumber) && first.some(overNumbers);
}

/** Whether it is a whole table of another shape, which would be mixed up with this one. @param {Model} model @param {string[][]} block */
function isAnotherTable({ sheet, selection }, block) {
  const { top, left } = boundsOf(selection);
  const headings = block[0].map((text) => text.trim());
  const isHeaded = startsWithHeadings(sheet.columns, block) || (left === 0 && seemsHeaded(block));
  const brings = headings.some((name) => indexOfColumn(sheet.columns, name) < 0);
  const lacks = sheet.columns.some((name, n) => indexOfColumn(headings, name) < 0 && !isBlankColumn(sheet, n));
  return top === 0 && isHeaded && brings && lacks;
}

/** @param {Model} model @param {string[][]} block Headings, and then rows. */
export function replaceTable(model, block) {
  const [headings, ...rows] = withHeadings(block);
  const old = model.sheet.columns;
  const added = headings.filter((name) => indexOfColumn(old, name) < 0);
  const targets = headings.map((name) => indexOfColumn([...old, ...added], name));
  const entries = rows.flatMap((cells, row) => cells.map((text, n) => ({ row, column: targets[n], text })));
  const written = writeCells(model.sheet, entries, added);
  const steps = [written, removeRows(written.sheet, rows.length, Math.max(rows.length, written.sheet.rows.length) - 1)];
  const latest = () => steps[steps.length - 1].sheet;
  for (const column of [...old.keys()].filter((n) => !targets.includes(n)).reverse()) {
    steps.push(removeColumn(latest(), column));
  }
  model.apply({ sheet: latest(), changes: steps.flatMap(({ changes }) => changes) });
  model.goTo({ row: 0, column: 0 });
}

/** @param {Model} model @param {string[][]} block */
export function paste(model, block) {
  if (isAnotherTable(model, block)) {
    model.pastedTable.value = block;
  } else {
    pasteOver(model, block);
  }
}

/** Under their headings if they bring some, and else from the selection's corner. @param {Model} model @param {string[][]} block */
export function pasteOver(model, block) {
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
