// Aims changes to rows at the table as an undo has left it.
import { gapNow, indexNow, nothingLeft } from "../core/rebase.js";

/** @import {Change} from "../core/types.js" */
/** @import {Sheet} from "./sheet.js" */
/** @typedef {Record<string, string>} Texts By column, with no blanks. */

/** @param {Sheet} sheet @returns {Texts[]} */
const writtenRows = ({ columns, rows }) =>
  rows
    .filter(({ draft }) => !draft)
    .map(({ cells }) => Object.fromEntries(columns.map((name, n) => [name, cells[n]]).filter(([, text]) => text)));

/** @param {Texts[]} rows It is changed. @param {Change} change */
function follow(rows, { verb, row, to, rows: added, cells = [] }) {
  if (verb === "add") {
    rows.splice(row, 0, ...added);
  } else if (verb === "remove") {
    rows.splice(row, 1);
  } else if (verb === "move") {
    rows.splice(to, 0, ...rows.splice(row, 1));
  }
  for (const cell of cells) {
    rows[cell.row] = { ...rows[cell.row], [cell.column]: cell.text };
  }
}

/** What was typed in a row that has gone makes a new one, as it would have a moment later. @param {Texts[]} seen @param {Texts[]} now @param {Change} change */
function settingCells(seen, now, { cells, ...change }) {
  /** @type {{row: number, column: string, text: string}[]} */
  const given = cells;
  const byRow = [...Map.groupBy(given, ({ row }) => row)].map(([row, own]) => ({ row: indexNow(seen, now, row), own }));
  const kept = byRow.flatMap(({ row, own }) => (row < 0 ? [] : own.map((cell) => ({ ...cell, row }))));
  const rows = byRow
    .filter(({ row, own }) => row < 0 && own.some(({ text }) => text))
    .map(({ own }) => Object.fromEntries(own.map(({ column, text }) => [column, text])));
  return [
    ...(kept.length > 0 ? [{ ...change, cells: kept }] : []),
    ...(rows.length > 0 ? [{ ...change, verb: "add", row: now.length, rows }] : []),
  ];
}

/** @param {Texts[]} seen @param {Texts[]} now @param {Change} change @returns {Change[]} */
function aimed(seen, now, change) {
  if (change.cells) {
    return settingCells(seen, now, change);
  }
  if (change.row === undefined) {
    return [change];
  }
  const row = (change.verb === "add" ? gapNow : indexNow)(seen, now, change.row);
  const to = change.verb === "move" ? indexNow(seen, now, change.to) : undefined;
  return row < 0 || to === -1 ? [] : [{ ...change, row, to }];
}

/** @param {Sheet} shown That they were planned on. @param {Sheet} read @param {Change[]} changes @returns {Change[]} */
export function rebasedRows(shown, read, changes) {
  const [seen, now] = [writtenRows(shown), writtenRows(read)];
  const all = changes.flatMap((change) => {
    const own = aimed(seen, now, change);
    follow(seen, change);
    own.forEach((one) => follow(now, one));
    return own;
  });
  return all.length > 0 ? all : nothingLeft();
}
