// Saves the moves of pieces: in the board's own entries, or in the table whose rows list their start cells.
import { set } from "../core/edits.js";
import { plain } from "../core/language.js";
import { Board } from "./board.js";
import { addingToEntries, isInEntry, removingFromEntries } from "./places.js";

/** @import {Change} from "../core/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Piece, Place} from "./types.js" */

const startHeadings = /start|set.?up|rozstawienie|depart|placement/;

/** @param {Piece} a @param {Piece} b */
export const isSamePiece = (a, b) => a.component === b.component && a.row === b.row && a.cell === b.cell;

/** The cell of the table that lists where a row's pieces start, if there is one. @param {Board} board @param {Piece} piece */
function startCell(board, { component, row: piece }) {
  const { forces, sheet } = board.reading;
  const fields = board.componentNamed(component)?.pieces?.[piece]?.fields ?? {};
  const row = forces?.rows.findIndex((one) => one.piece === piece) ?? -1;
  if (!forces || row < 0 || board.setting("forces") !== component) {
    return undefined;
  }
  const inUse = (/** @type {number} */ n) =>
    forces.rows.some((one) => sheet.places.some(({ at }) => at === one.places[n]));
  const headed = (/** @type {number} */ n) => "start_hexes" in fields && startHeadings.test(plain(forces.columns[n]));
  const column = [...forces.columns.keys()].find(inUse) ?? [...forces.columns.keys()].find(headed);
  return column === undefined
    ? undefined
    : { row, column: forces.columns[column], text: forces.rows[row].cells[column] };
}

/** Why a piece cannot be moved here, if it cannot. One from the box has a blank cell. @param {Board} board @param {Place} place */
export function obstacleTo(board, place) {
  if (isInEntry(board, place) || (place.cell && !place.at)) {
    return undefined;
  }
  if (startCell(board, place)) {
    return board.reading.forces?.workbook ? "workbook" : undefined;
  }
  return place.cell ? "elsewhere" : undefined;
}

/** Ids that are not on the board stay as they were typed. @param {Board} board @param {Piece} piece @param {string[]} gone @param {string} added */
function relisting(board, piece, gone, added) {
  const { row, column, text = "" } = startCell(board, piece) ?? {};
  const { grid } = board;
  const ids = text.split(/[\s,;]+/).map((id) => (grid.cell(id) ?? grid.cell(`0${id}`))?.id ?? id);
  for (const id of gone) {
    ids[ids.indexOf(id)] = added;
  }
  const gap = text.match(/[,;]? +|[,;]/)?.[0] ?? ", ";
  const listed = [...ids, gone.length === 0 && added].filter(Boolean).join(gap);
  return { table: piece.component, verb: "set", cells: [{ row, column, text: listed }] };
}

/** @param {Board} board @param {Place[]} places Of the board's own. @returns {Change[]} */
export function takingOff(board, places) {
  const gone = places.filter((place) => !obstacleTo(board, place));
  const listed = gone.filter((place) => !isInEntry(board, place));
  const cellsOf = (/** @type {Place[]} */ group) => group.map(({ cell }) => cell);
  return [
    ...removingFromEntries(board, gone),
    ...[...Map.groupBy(listed, ({ row }) => row).values()].map((group) =>
      relisting(board, group[0], cellsOf(group), ""),
    ),
  ];
}

/** @param {Board} board @param {Piece} piece @param {string} to @returns {Change[]} */
function moving(board, piece, to) {
  if (!piece.cell) {
    return [startCell(board, piece) ? relisting(board, piece, [], to) : addingToEntries(board, { ...piece, cell: to })];
  }
  const place = board.reading.sheet.places.findLast((one) => isSamePiece(one, piece));
  if (!place || !to) {
    return place ? takingOff(board, [place]) : [];
  }
  return [isInEntry(board, place) ? set(place.path ?? [], to) : relisting(board, place, [place.cell], to)];
}

/** A blank cell, at either end, is the box. @param {Editor} editor @param {Piece} piece @param {string} to */
export function movePiece(editor, piece, to) {
  const { name, reading } = editor.board;
  if (piece.cell !== to) {
    const old = reading.sheet.places;
    const index = old.findLastIndex((one) => isSamePiece(one, piece));
    const moved = { ...piece, cell: to };
    const places = (index < 0 ? [...old, moved] : old.with(index, moved)).filter(({ cell }) => cell);
    const foreseen = new Board(name, { ...reading, sheet: { ...reading.sheet, places } });
    editor.save(foreseen, (saved) => moving(saved, piece, to));
  }
}
