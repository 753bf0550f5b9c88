// Changes to a board's size and grid, and to all that would fall off it.
import { remove, set } from "../core/edits.js";
import { isOwn, valueAt } from "../core/paths.js";
import { same } from "../forms/values.js";
import { blockOf, lettersOf, resized } from "./block.js";
import { kindName, nameOf, refersTo, spotsOf, withSpots, isCourse } from "./features.js";
import { cheapest, distance } from "./geometry.js";
import { differences } from "./reshape.js";
import { pieceName } from "./pieces.jsx";
import { obstacleTo, takingOff } from "./set-up.js";
import { groundOf, styleOf } from "./terrain.js";
import { words } from "./words.js";

/** @import {Cell, Change} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Feature} from "./types.js" */
/** @typedef {{columns: number, rows: number}} Size */

/** A usual value is left unwritten, unless a stock file might then supply another. @param {Board} board @param {string} key @param {unknown} value @param {unknown} usual */
export function setting(board, key, value, usual) {
  const path = board.pathOf(key);
  if (same(board.setting(key) ?? usual, value)) {
    return [];
  }
  return [value === usual && isOwn(valueAt(board.reading.settings.own, board.path)) ? remove(path) : set(path, value)];
}

/** @param {Board} board @param {string} shape One of "flat", "pointy" and "square". */
export function reshaping(board, shape) {
  const style = { ...styleOf(board), pointy: shape === "pointy" };
  return [
    ...setting(board, "grid", shape === "square" ? "square" : "hex", "hex"),
    ...setting(board, "top", style.pointy ? "pointy" : "flat", "flat"),
    ...(style.like ? [set(board.pathOf("terrain"), blockOf(lettersOf(style.like), style))] : []),
  ];
}

/** @param {Board} board @param {Size} size */
function cellsLost(board, size) {
  const { columns = 0, rows = 0 } = board.component;
  const origin = String(board.setting("origin"));
  return [...board.grid.cells.values()].filter((cell) => {
    const [column, row] = board.grid.indexOf(cell);
    const number = [
      origin.includes("right") ? columns - column : column + 1,
      origin.includes("bottom") ? rows - row : row + 1,
    ];
    return number[0] > size.columns || number[1] > size.rows;
  });
}

/** The places that it keeps. A line ends at the new edge. @param {Board} board @param {Feature} feature @param {Set<Cell | undefined>} lost */
function spotsKept({ grid }, feature, lost) {
  const cellOf = (/** @type {unknown} */ spot) =>
    Array.isArray(spot) ? grid.at(grid.point(spot) ?? [0, 0]) : grid.cell(spot);
  const spots = spotsOf(feature);
  const kept = spots.filter((spot) => !lost.has(cellOf(spot)));
  if (!isCourse(feature) || kept.length === 0 || kept.length === spots.length) {
    return kept;
  }
  const atEdge = (/** @type {Cell} */ cell) =>
    cheapest(grid.shown, (other) => (lost.has(other) ? Infinity : distance(grid.indexOf(other), grid.indexOf(cell))))
      ?.id;
  const course = spots
    .map((spot) => (kept.includes(spot) ? spot : atEdge(/** @type {Cell} */ (cellOf(spot)))))
    .filter((spot, n, all) => !same(spot, all[n - 1]));
  return course.length > 1 ? course : [];
}

/** @param {Board} board @param {Set<Cell | undefined>} lost */
function trimming(board, lost) {
  const cut = board.features
    .filter(({ kind }) => kind !== "place")
    .map((feature) => ({ feature, spots: spotsKept(board, feature, lost) }))
    .filter(({ feature, spots }) => !same(spots, spotsOf(feature)));
  const emptied = cut.filter(({ spots }) => spots.length === 0).map(({ feature }) => feature);
  const gone = board.features.filter((one) => emptied.some((other) => one === other || refersTo(one, other)));
  const shortened = cut.filter(({ feature }) => !gone.includes(feature));
  /** @type {Change[]} */
  const changes = shortened.flatMap(({ feature, spots }) => differences(feature, withSpots(feature, spots)));
  for (const feature of gone.toReversed()) {
    changes.push(board.after(changes).removing(feature));
  }
  const title = (/** @type {Feature} */ one) => [kindName(board, one), nameOf(board, one)].filter(Boolean).join(": ");
  const losses = [
    ...gone.map((feature) => words.lost(title(feature))),
    ...shortened.map(({ feature }) => words.shortened(title(feature))),
  ];
  return { changes, losses };
}

/** @param {Board} board @param {Size} size @returns {Change[]} */
function sizing(board, size) {
  const style = styleOf(board);
  const counts = Object.entries(size).filter(([key]) => !style.like || board.setting(key) !== undefined);
  const shape = { ...size, origin: String(board.setting("origin")), ground: groundOf(board) };
  return [
    ...(style.like ? [set(board.pathOf("terrain"), blockOf(resized(lettersOf(style.like), shape), style))] : []),
    ...counts.map(([key, count]) => set(board.pathOf(key), count)),
  ];
}

/** The changes, and in words what they would cost. @param {Board} board @param {Size} size */
export function resizing(board, size) {
  const cells = cellsLost(board, size);
  const lost = new Set(/** @type {(Cell | undefined)[]} */ (cells));
  const painted = cells.filter(({ terrain }) => terrain && terrain !== "clear").length;
  const pieces = board.reading.sheet.places.filter(({ cell }) => lost.has(board.grid.cell(cell)));
  const { changes, losses } = trimming(board, lost);
  return {
    changes: [...sizing(board, size), ...changes, ...(pieces.length > 0 ? takingOff(board, pieces) : [])],
    losses: [
      ...(painted > 0 ? [words.paintedLost(painted)] : []),
      ...losses,
      ...pieces.map((piece) =>
        words[obstacleTo(board, piece) ? "pieceLost" : "pieceBoxed"](`${pieceName(board, piece)}, ${piece.cell}`),
      ),
    ],
  };
}
