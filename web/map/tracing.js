// Lays down a line or an arrow, by clicks or by a drag.
import { spotAt, spotsOf, withCourse } from "./features.js";
import { cheapest, distanceToLeg } from "./geometry.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Feature, Gesture} from "./types.js" */

/** How far a hand may stray from a straight course before that counts as a bend, in cells. */
const wobble = 0.35;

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
 * @param {Editor} editor @param {Feature} begun @param {Pair} start @param {(sketch: Feature) => void} finish
 * @returns {Gesture | undefined}
 */
export function trace(editor, begun, start, finish) {
  const { board } = editor;
  const { grid } = board;
  const trail = [start];
  /** @type {Gesture} */
  const gesture = {
    move(point) {
      trail.push(point);
      const bends = bendsOf(trail, wobble * grid.size).map((bend) => spotAt(board, begun, bend));
      editor.choice.value = undefined;
      editor.sketch.value = withCourse(board, begun, [...spotsOf(begun), ...bends]);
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
