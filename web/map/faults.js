// Finds the game's problems on a board.
import { startsWith } from "../core/paths.js";
import { pointsOf } from "./features.js";

/** @import {Problem} from "../core/types.js" */
/** @import {Board} from "./board.js" */

/** Each problem of this board, with its cells and any feature or piece. @param {Board} board @param {Problem[]} problems */
export function faultsOn(board, problems) {
  const { grid } = board;
  return problems.flatMap((problem) => {
    const feature = board.features.find(({ path }) => startsWith(problem.path, path));
    const places = board.reading.sheet.places.filter(({ at }) => at === problem.at);
    if (!feature && places.length === 0 && problem.component !== board.name && !startsWith(problem.path, board.path)) {
      return [];
    }
    /** @type {string[]} */
    const mentioned = problem.message.match(/[A-Za-z]*\d+/g) ?? [];
    const candidates = [
      places.filter(({ cell }) => mentioned.includes(cell)).map(({ cell }) => grid.cell(cell)),
      places.map(({ cell }) => grid.cell(cell)),
      mentioned.map((id) => grid.cell(id)),
      feature ? pointsOf(board, feature).map((point) => grid.at(point)) : [],
    ].map((cells) => cells.filter((cell) => cell !== undefined).filter((cell) => grid.shown.has(cell)));
    return [
      { problem, feature, ofPiece: places.length > 0, cells: candidates.find((cells) => cells.length > 0) ?? [] },
    ];
  });
}
