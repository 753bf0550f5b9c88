// The pieces that stand on the map.
import { namesOf } from "../core/catalogue.js";
import { Picture } from "../kit/picture.jsx";
import { plus } from "./geometry.js";
import { isSamePiece } from "./set-up.js";

/** @import {Component, Pair} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Measures, Piece, ToolProps} from "./types.js" */

const stackOffset = 1.2; // mm between the pieces of a stack

/** @type {WeakMap<Component, string[]>} */
const knownNames = new WeakMap();

/** @param {Board} board @param {Piece} piece */
export function pieceName(board, piece) {
  const component = board.componentNamed(piece.component);
  if (component && !knownNames.has(component)) {
    knownNames.set(
      component,
      namesOf(component.pieces ?? [], () => component.title),
    );
  }
  return (component && knownNames.get(component)?.[piece.row]) ?? "";
}

/** @param {ToolProps & {measures: Measures}} props */
export function Pieces({ editor, board, measures: { size, origin } }) {
  const held = editor.held.value;
  const { places } = board.reading.sheet;
  const all = held && !held.piece.cell ? [...places, held.piece] : places;
  const inHand = held && all.findLast((one) => isSamePiece(one, held.piece));
  const shares = (/** @type {Pair} */ lengths) => lengths.map((length, axis) => `${(100 * length) / size[axis]}%`);
  return (
    <div class="map-pieces">
      {all.map((place, n) => {
        const { component, row } = place;
        const cell = board.grid.cell(place.cell);
        const earlier = all.slice(0, n);
        const lift = stackOffset * earlier.filter((below) => below.cell === place.cell).length;
        const resting = cell && board.grid.shown.has(cell) && plus([cell.x_mm, cell.y_mm], [lift, -lift]);
        const point = (place === inHand && held?.point) || resting;
        const [left, top] = shares(plus(point || origin, origin));
        const [width, height] = shares(board.componentNamed(component)?.size_mm ?? [0, 0]);
        const copy = earlier.filter((one) => one.component === component && one.row === row).length;
        return (
          <div
            key={`${component} ${row} ${copy}`}
            hidden={!point}
            data-held={place === inHand}
            style={{ left, top, width, height }}
          >
            <Picture
              route="piece"
              label={`${pieceName(board, place)}, ${place.cell}`}
              subject={{ name: component, row }}
            />
          </div>
        );
      })}
    </div>
  );
}
