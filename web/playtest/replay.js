// Where a recorded game stands after some of its moves.

/** @import {GameRecord} from "./types.js" */

/** How many of its first events only put the armies on the board. @param {GameRecord} record */
export function setUpLength({ events }) {
  const first = events.findIndex(({ from, turn }) => from !== null || turn > 1);
  return first < 0 ? events.length : first;
}

/** Each unit's cell, which is null off the board, and its steps. @param {GameRecord} record @param {number} count */
export function positionAfter({ units, events }, count) {
  const position = units.map(({ steps }) => ({ cell: /** @type {string | null} */ (null), steps }));
  for (const { unit, to, attack } of events.slice(0, count)) {
    position[unit].cell = attack?.advanced ? attack.cell : to;
    if (attack) {
      position[attack.unit].steps -= attack.hits;
      position[attack.unit].cell = attack.destroyed ? null : (attack.retreat ?? attack.cell);
    }
  }
  return position;
}
