// The current cell, and the range that reaches out from it.
import { arrows } from "../kit/controls.jsx";
import { span } from "./operations.js";

/** @import {Sheet} from "./sheet.js" */
/** @typedef {{row: number, column: number}} Spot */
/** @typedef {{cursor: Spot, reach: Spot}} Selection */

const pageRows = 10;

/** @param {Spot} spot @returns {Selection} */
export const only = (spot) => ({ cursor: spot, reach: spot });

/** A sheet that can be edited ends in a blank row to type in. @param {Sheet} sheet */
export const shownRows = (sheet) => sheet.rows.length + Number(sheet.editable);

/** @param {Sheet} sheet @param {Spot} spot @returns {Spot} */
export function within(sheet, { row, column }) {
  const clamped = (/** @type {number} */ index, /** @type {number} */ count) => Math.max(0, Math.min(index, count - 1));
  return { row: clamped(row, shownRows(sheet)), column: clamped(column, sheet.columns.length) };
}

/** @param {Selection} selection */
export function boundsOf({ cursor, reach }) {
  return {
    top: Math.min(cursor.row, reach.row),
    bottom: Math.max(cursor.row, reach.row),
    left: Math.min(cursor.column, reach.column),
    right: Math.max(cursor.column, reach.column),
  };
}

/** Row by row. @param {Selection} selection @returns {Spot[][]} */
export function spotsIn(selection) {
  const { top, bottom, left, right } = boundsOf(selection);
  return span(top, bottom).map((row) => span(left, right).map((column) => ({ row, column })));
}

/** A row of -1 is a column's heading, and a column of -1 a row's number. @param {Sheet} sheet @param {Spot} from @param {Spot} to */
export function between(sheet, from, to) {
  const row = from.row < 0 ? sheet.rows.length - 1 : to.row;
  const column = from.column < 0 ? Infinity : to.column;
  return { cursor: within(sheet, from), reach: within(sheet, { row, column }) };
}

/** Where a key leads, if it is one that moves. @param {Sheet} sheet @param {Spot} from @param {KeyboardEvent} event @returns {Spot | undefined} */
export function spotAfterKey(sheet, { row, column }, { key, ctrlKey, metaKey }) {
  const far = ctrlKey || metaKey;
  const lastRow = sheet.rows.length - 1;
  const [across, down] = arrows[key] ?? [0, 0];
  if (across || down) {
    return far
      ? {
          row: Math.min(row + down * shownRows(sheet), down ? lastRow : row),
          column: column + across * sheet.columns.length,
        }
      : { row: row + down, column: column + across };
  }
  return {
    Home: { row: far ? 0 : row, column: 0 },
    End: { row: far ? lastRow : row, column: Infinity },
    PageUp: { row: row - pageRows, column },
    PageDown: { row: row + pageRows, column },
  }[key];
}

/** In reading order. There is none beyond either end. @param {Sheet} sheet @param {Spot} from @param {number} step */
export function spotAfterTab(sheet, { row, column }, step) {
  const width = sheet.columns.length;
  const index = row * width + column + step;
  return index >= 0 && index < width * shownRows(sheet)
    ? { row: Math.floor(index / width), column: index % width }
    : undefined;
}
