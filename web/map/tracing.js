// Lays down a line or an arrow, by clicks or by a drag.
import { spotsOf, withSpots } from "./features.js";
import { cheapest, distanceToLeg } from "./geometry.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Feature, Gesture, Kind} from "./types.js" */

/** How far a hand may stray from a straight course before that counts as a bend, in cells. */
const wobble = 0.35;

/** The course that is being laid down, or else a new one. @param {Editor} editor @param {Kind} kind @returns {Feature} */
export const sketchOf = (editor, kind) => editor.sketch.value ?? { kind, path: [], values: { through: [] } };

/** Just the ends of a trail, and its bends. @param {Pair[]} trail @param {number} slack @returns {Pair[]} */
function bendsOf(trail, slack) {
  const [first, last] = [trail[0], trail[trail.length - 1]];
  const stray = (/** @type {number} */ n) => distanceToLeg(trail[n], first, last);
  const bend = cheapest(trail.keys(), (n) => -stray(n)) ?? 0;
  if (stray(bend) <= slack) {
    return [first, last];
  }
  return [...bendsOf(trail.slice(0, bend + 1), slack), ...bendsOf(trail.slice(bend), slack).slice(1)];
}

/**
 * A drag draws a whole course, or adds to one that clicks have begun.
 * @param {Editor} editor @param {Kind} kind @param {Pair} start @param {(sketch: Feature) => void} finish
 * @returns {Gesture | undefined}
 */
export function trace(editor, kind, start, finish) {
  const { grid } = editor.board;
  const begun = sketchOf(editor, kind);
  const trail = [start];
  /** @type {Gesture} */
  const gesture = {
    move(point) {
      trail.push(point);
      const ids = [...spotsOf(begun), ...bendsOf(trail, wobble * grid.size).map((bend) => grid.nearest(bend)?.id)];
      editor.choice.value = undefined;
      editor.sketch.value = withSpots(
        begun,
        ids.filter((id, n) => id !== ids[n - 1]),
      );
    },
    end() {
      const sketch = editor.sketch.value;
      if (sketch && spotsOf(begun).length === 0 && spotsOf(sketch).length > 1) {
        finish(sketch);
      }
    },
  };
  return grid.at(start) && gesture;
}
