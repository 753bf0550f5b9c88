// A component's table as the grid shows it.
import { sameRow } from "../core/same-row.js";

/** @import {Component, Path, Problem} from "../core/types.js" */

/**
 * @typedef {object} Line
 * @property {string[]} cells
 * @property {string[]} [places]
 * @property {string} [at]
 * @property {number | null} [piece]
 * @property {boolean} [draft] It is blank, and a file cannot hold a blank row, so only the page has it.
 */

/**
 * @typedef {object} Sheet
 * @property {Path} owner
 * @property {string} file
 * @property {boolean} workbook
 * @property {boolean} editable
 * @property {string[]} columns
 * @property {Line[]} rows
 * @property {string[]} [unwritten] Empty columns that only the page has: rows in the game's file name only what they use.
 * @property {boolean} [generated] The rows are worked out, and written nowhere.
 */

/** @param {Sheet} sheet @param {number} row @param {number} column */
export const textAt = (sheet, row, column) => sheet.rows[row]?.cells[column] ?? "";

/** @param {Sheet} sheet @param {number} column */
export const isBlankColumn = (sheet, column) => sheet.rows.every(({ cells }) => !cells[column]);

/** The index that a row has in its file. @param {Line[]} rows @param {number} row */
export const writtenIndex = (rows, row) => rows.slice(0, row).filter(({ draft }) => !draft).length;

/** @param {string[]} columns @param {string} name */
export const indexOfColumn = (columns, name) => columns.findIndex((one) => one.toLowerCase() === name.toLowerCase());

/** @param {string[]} columns @param {string} wanted */
export function freeColumn(columns, wanted) {
  let name = wanted;
  for (let n = 2; indexOfColumn(columns, name) >= 0; ++n) {
    name = `${wanted}_${n}`;
  }
  return name;
}

/** Rows in the game's file give their columns in the order of first use, which clearing a cell may change. @param {Sheet} read @param {Sheet} shown */
function withColumnsAsShown(read, shown) {
  const unwritten = shown.unwritten?.filter((name) => !read.columns.includes(name)) ?? [];
  const kept = shown.columns.filter((name) => read.columns.includes(name) || unwritten.includes(name));
  const renamed = read.columns.length === shown.columns.length && kept.length < read.columns.length;
  const columns = renamed && unwritten.length === 0 ? read.columns : [...new Set([...kept, ...read.columns])];
  const reordered = (/** @type {string[]} */ texts) => columns.map((name) => texts[read.columns.indexOf(name)] ?? "");
  const rows = read.rows.map((row) => ({ ...row, cells: reordered(row.cells), places: reordered(row.places ?? []) }));
  return { ...read, columns, unwritten, rows };
}

/** A new reading, with what only the page has. @param {Sheet} read @param {Sheet} [shown] @returns {Sheet} */
export function carriedOver(read, shown) {
  if (!shown || shown.file !== read.file || shown.generated || !read.editable) {
    return read;
  }
  const sheet = read.file ? read : withColumnsAsShown(read, shown);
  const rows = [...sheet.rows];
  if (rows.length === writtenIndex(shown.rows, shown.rows.length)) {
    shown.rows.forEach((row, n) => row.draft && rows.splice(n, 0, row));
  }
  return { ...sheet, rows };
}

/** Where a row has gone in a new reading. @param {Sheet} before @param {Sheet} after @param {number} row */
export function rowAfterReading(before, after, row) {
  const piecesOf = (/** @type {Sheet} */ { columns, rows }) =>
    rows.map(({ cells }) => ({
      count: 1,
      fields: Object.fromEntries(columns.map((name, n) => [name, cells[n] ?? ""])),
    }));
  if (before.rows.length === after.rows.length) {
    const isIt = (/** @type {Line} */ { cells }) => String(cells) === String(before.rows[row]?.cells);
    return after.rows[row] && !isIt(after.rows[row]) && after.rows.some(isIt) ? after.rows.findIndex(isIt) : row;
  }
  return row < before.rows.length ? sameRow(piecesOf(before), piecesOf(after), row) : after.rows.length;
}

/** The pieces of a component that has no written rows. @param {Sheet} sheet @param {Component} component @returns {Sheet} */
export function generatedSheet(sheet, { pieces = [] }) {
  const columns = [...new Set(pieces.flatMap(({ fields }) => Object.keys(fields)))];
  const rows = pieces.map(({ fields }, piece) => ({ piece, cells: columns.map((name) => fields[name] ?? "") }));
  return { ...sheet, columns, rows, editable: false, generated: true };
}

/** @typedef {{row: number, column: number, problem: Problem}} Mark Its column is -1 if it is about the whole row. */

/** @param {Sheet} sheet @param {Problem[]} problems @param {string} component @returns {Mark[]} */
export function marksIn(sheet, problems, component) {
  /** @type {Map<string | number | null | undefined, {row: number, column: number}>} */
  const spots = new Map();
  (problems.length > 0 ? sheet.rows : []).forEach(({ at, piece, places = [] }, row) => {
    spots.set(at, { row, column: -1 }).set(piece, { row, column: -1 });
    places.forEach((place, column) => spots.set(place, { row, column }));
  });
  [undefined, null, ""].forEach((nowhere) => spots.delete(nowhere));
  return problems.flatMap((problem) => {
    const spot = spots.get(problem.at) ?? (problem.component === component ? spots.get(problem.row) : undefined);
    return spot ? [{ ...spot, problem }] : [];
  });
}
