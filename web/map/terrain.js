// Changes to a board's terrain.
import { remove, set } from "../core/edits.js";
import { state } from "../core/live.js";
import { blockOf, lettersOf, resized } from "./block.js";
import { distance } from "./geometry.js";
import { centreOf } from "./grid.js";

/** @import {Cell, Change} from "../core/types.js" */
/** @import {Board} from "./board.js" */

/** @param {Board} board */
export const paintsOf = (board) => board.reading.sheet.terrains.filter(({ key }) => key);

/** The letter of new cells. @param {Board} board */
export const groundOf = (board) => (paintsOf(board).find(({ id }) => id === "clear") ?? paintsOf(board)[0])?.key ?? ".";

/** @param {Board} board */
export function styleOf(board) {
  const pointy = board.component.grid === "hex" && board.setting("top") === "pointy";
  return { like: board.setting("terrain"), pointy, shifted: board.setting("shifted") };
}

/** @param {Board} board */
export function canBePainted(board) {
  const { sheet, settings } = board.reading;
  const blank = board.hasOwnCells && board.setting("terrain") === undefined && settings.editable;
  return !board.grid.ofPoints && board.setting("modules") === undefined && (sheet.stamp !== "" || blank);
}

/** @param {Board} board @param {Record<string, string>} strokes The new terrain by cell. @returns {Change[]} */
export function painting(board, strokes) {
  const { columns = 1, rows = 1 } = board.component;
  const block = board.setting("terrain");
  const good = state.value?.game?.components.find(({ name }) => name === board.name);
  // The server paints on the last good reading's grid. A board that has outgrown that, or has no block, is written whole.
  if (block !== undefined && good?.columns === columns && good.rows === rows) {
    return [{ board: board.name, strokes }];
  }
  const letters = resized(lettersOf(block ?? ""), { columns, rows, origin: "", ground: groundOf(board) });
  for (const cell of board.grid.shown) {
    const [column, row] = board.grid.indexOf(cell);
    letters[row][column] = paintsOf(board).find(({ id }) => id === strokes[cell.id])?.key ?? letters[row][column];
  }
  const needless = ["columns", "rows"].filter((key) => board.setting(key) !== undefined);
  return [
    set(board.pathOf("terrain"), blockOf(letters, styleOf(board))),
    ...needless.map((key) => remove(board.pathOf(key))),
  ];
}

/** The cells joined to this one by the same terrain. @param {Board} board @param {Cell} start @param {(cell: Cell) => string} terrainOf */
export function regionOf({ grid }, start, terrainOf) {
  const region = new Set([start]);
  for (const cell of region) {
    for (const id of /** @type {Cell & {neighbours: string[]}} */ (cell).neighbours) {
      const next = grid.cell(id);
      const sharesSide = next && distance(centreOf(next), centreOf(cell)) < 1.1 * grid.size;
      if (sharesSide && grid.shown.has(next) && terrainOf(next) === terrainOf(start)) {
        region.add(next);
      }
    }
  }
  return [...region];
}
