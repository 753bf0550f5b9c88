// What can be done to a sheet. Each gives the sheet to show at once, and the changes that make the file agree.
import { isBlankColumn, textAt, writtenIndex } from "./sheet.js";

/** @import {Change} from "../core/types.js" */
/** @import {Line, Sheet} from "./sheet.js" */
/** @typedef {{sheet: Sheet, changes: Change[]}} Outcome */
/** @typedef {{row: number, column: number, text: string}} Entry */

/** @type {Line} */
const draft = { cells: [], draft: true };

/** @param {Sheet} sheet @param {string} verb @param {Change} details */
const change = (sheet, verb, details) => ({ table: sheet.owner[1], verb, ...details });

/** @param {Sheet} sheet @param {Line} line */
const byColumn = ({ columns }, { cells }) =>
  Object.fromEntries(columns.map((name, n) => [name, cells[n]]).filter(([, text]) => text));

/** The columns that these rows no longer use stay on show. @param {Sheet} sheet @param {Line[]} rows @returns {Sheet} */
function withRows(sheet, rows) {
  const next = { ...sheet, rows: rows.slice(0, rows.findLastIndex((line) => !line.draft) + 1) };
  const emptied = sheet.columns.filter((_, n) => !sheet.file && isBlankColumn(next, n) && !isBlankColumn(sheet, n));
  return { ...next, unwritten: [...(sheet.unwritten ?? []), ...emptied] };
}

/** @param {Sheet} sheet @param {number[]} rows In rising order. */
const removals = (sheet, rows) =>
  rows
    .filter((row) => sheet.rows[row] && !sheet.rows[row].draft)
    .map((row) => change(sheet, "remove", { row: writtenIndex(sheet.rows, row) }))
    .reverse();

/** One change for each run of new rows. @param {Sheet} sheet @param {Line[]} rows @param {number[]} added In rising order. */
function additions(sheet, rows, added) {
  const runs = Map.groupBy(added, (row, n) => row - n).values();
  return [...runs].map((run) =>
    change(sheet, "add", { row: writtenIndex(rows, run[0]), rows: run.map((row) => byColumn(sheet, rows[row])) }),
  );
}

/** In the game's own file, a blank in the first row stands for an empty column. @param {Sheet} sheet @param {Entry[]} entries */
function standInsToClear(sheet, entries) {
  const filled = sheet.file || sheet.rows.length === 0 ? [] : [...new Set(entries.map(({ column }) => column))];
  return filled
    .filter((column) => isBlankColumn(sheet, column))
    .map((column) => ({ row: 0, column: sheet.columns[column], text: "" }));
}

/**
 * The table grows to hold them, and a row that is left blank goes from the file.
 * @param {Sheet} before
 * @param {Entry[]} given
 * @param {string[]} [newColumns] They come after those that there are.
 * @returns {Outcome}
 */
export function writeCells(before, given, newColumns = []) {
  const sheet = { ...before, columns: [...before.columns, ...newColumns] };
  const entries = given
    .map((entry) => ({ ...entry, text: entry.text.trim() }))
    .filter(({ row, column, text }) => text !== textAt(sheet, row, column));
  const byRow = Map.groupBy(entries, ({ row }) => row);
  const touched = [...byRow.keys()].sort((a, b) => a - b);
  const length = Math.max(sheet.rows.length, (touched.at(-1) ?? -1) + 1);
  const rows = Array.from({ length }, (_, row) => sheet.rows[row] ?? draft);
  for (const [row, own] of byRow) {
    const cells = sheet.columns.map((_, n) => own.find(({ column }) => column === n)?.text ?? textAt(sheet, row, n));
    rows[row] = cells.some(Boolean) ? { ...rows[row], cells, draft: false } : draft;
  }
  const wasWritten = (/** @type {number} */ row) => !(sheet.rows[row] ?? draft).draft;
  const cells = entries
    .filter(({ row }) => wasWritten(row) && !rows[row].draft)
    .map(({ row, column, text }) => ({ row: writtenIndex(sheet.rows, row), column: sheet.columns[column], text }));
  cells.unshift(...standInsToClear(sheet, entries));
  const emptied = touched.filter((row) => rows[row].draft);
  const added = touched.filter((row) => !wasWritten(row));
  const changes = [
    ...(sheet.file ? newColumns : []).map((column) => change(sheet, "add-column", { column })),
    ...(cells.length > 0 ? [change(sheet, "set", { cells })] : []),
    ...removals(sheet, emptied),
    ...additions(sheet, rows, added),
  ];
  return { sheet: withRows(sheet, rows), changes };
}

/** @param {number} first @param {number} last */
export const span = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {Sheet} sheet @param {number} row @returns {Outcome} */
export function insertRow(sheet, row) {
  return { sheet: withRows(sheet, sheet.rows.toSpliced(row, 0, draft)), changes: [] };
}

/** @param {Sheet} sheet @param {number} top @param {number} bottom @returns {Outcome} */
export function duplicateRows(sheet, top, bottom) {
  const copies = sheet.rows.slice(top, bottom + 1).map((line) => ({ cells: line.cells, draft: line.draft }));
  const rows = sheet.rows.toSpliced(top + copies.length, 0, ...copies);
  const added = copies.flatMap((copy, n) => (copy.draft ? [] : [top + copies.length + n]));
  return { sheet: withRows(sheet, rows), changes: additions(sheet, rows, added) };
}

/** @param {Sheet} sheet @param {number} top @param {number} bottom @returns {Outcome} */
export function removeRows(sheet, top, bottom) {
  const rows = sheet.rows.toSpliced(top, bottom - top + 1);
  return { sheet: withRows(sheet, rows), changes: removals(sheet, span(top, bottom)) };
}

/** @param {Sheet} sheet @param {number} from @param {number} to @returns {Outcome} */
export function moveRow(sheet, from, to) {
  const rows = sheet.rows.toSpliced(from, 1).toSpliced(to, 0, sheet.rows[from]);
  const move = { row: writtenIndex(sheet.rows, from), to: writtenIndex(rows, to) };
  const inFile = !sheet.rows[from].draft && move.row !== move.to;
  return { sheet: withRows(sheet, rows), changes: inFile ? [change(sheet, "move", move)] : [] };
}

/** @param {Sheet} sheet @param {string} column @returns {Outcome} */
export function addColumn(sheet, column) {
  const next = { ...sheet, columns: [...sheet.columns, column] };
  if (!sheet.file && sheet.rows.length === 0) {
    return { sheet: { ...next, unwritten: next.columns }, changes: [] };
  }
  return { sheet: next, changes: [change(sheet, "add-column", { column })] };
}

/** @param {Sheet} sheet @param {number} index @param {string} to @returns {Outcome} */
export function renameColumn(sheet, index, to) {
  const column = sheet.columns[index];
  const unwritten = sheet.unwritten?.map((name) => (name === column ? to : name));
  const changes = unwritten?.includes(to) ? [] : [change(sheet, "rename-column", { column, to })];
  return { sheet: { ...sheet, columns: sheet.columns.with(index, to), unwritten }, changes };
}

/** @param {Sheet} sheet @param {number} index @returns {Outcome} */
export function removeColumn(sheet, index) {
  const column = sheet.columns[index];
  const lines = sheet.rows.map((line) => ({ ...line, cells: line.cells.toSpliced(index, 1), places: [] }));
  const emptied = [...lines.keys()].filter((row) => !lines[row].cells.some(Boolean));
  const rows = lines.filter(({ cells }) => cells.some(Boolean));
  const unwritten = sheet.unwritten?.filter((name) => name !== column);
  return {
    sheet: { ...sheet, columns: sheet.columns.toSpliced(index, 1), rows, unwritten },
    changes: [...removals(sheet, emptied), change(sheet, "remove-column", { column })],
  };
}
