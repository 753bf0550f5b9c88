// Brings a stock file into the game.
import { add, set } from "../core/edits.js";
import { each } from "../core/paths.js";

/** @import {Board} from "./board.js" */

/** It goes first, or just after the stock terrain, so that the game's own files still change it. @param {Board} board @param {string} name */
export function including(board, name) {
  const included = each(board.written(["include"]));
  return included.length > 0 ? add(["include", included.indexOf("terrain") + 2], name) : set(["include"], [name]);
}
