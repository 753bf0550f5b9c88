// Start cells beyond a row's count. The game places nothing on them, but the map must show a piece to take off.

/** @import {Reading} from "./types.js" */

/** @param {Reading} reading @param {string} board @param {string} component Its forces. @returns {Reading} */
export function withSurplus(reading, board, component) {
  const { game, sheet, forces } = reading;
  const named = (/** @type {string} */ wanted) => game.components.find(({ name }) => name === wanted);
  const ids = new Set(named(board)?.cells?.map(({ id }) => id));
  const surplus = (forces?.rows ?? []).flatMap(({ piece: row, cells, places }) => {
    const piece = named(component)?.pieces?.[row ?? -1];
    const text = piece?.fields.start_hexes;
    if (!text || typeof row !== "number") {
      return [];
    }
    const at = places[cells.findIndex((cell) => cell.trim() === text)];
    const listed = text.split(/[\s,;]+/).filter(Boolean);
    const extra = listed.slice(piece.count).map((id) => (ids.has(id) ? id : `0${id}`));
    return extra.filter((cell) => at && ids.has(cell)).map((cell) => ({ component, row, cell, at }));
  });
  return { ...reading, sheet: { ...sheet, places: [...sheet.places, ...surplus] } };
}
