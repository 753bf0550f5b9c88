// What a drag makes of a layer's pose, and the lines that it snaps to.
import { boundsOf, pointOf, scaleOf, through, turnedMatrix, within } from "./poses.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Box, Pose} from "./types.js" */

/**
 * @typedef {object} Pull
 * @property {Pair} from On the piece.
 * @property {Pair} to
 * @property {number[][]} lines For each axis, what there is to snap to.
 * @property {number} reach How near a line must be.
 * @property {number} grid What lengths are rounded to where no line is near.
 * @property {boolean} even Keeps to one direction, to the proportions, or to round angles.
 */

const axes = [0, 1];
const turnStep = 15; // degrees
const turnReach = 4;

/** @param {number} value @param {number} step */
const stepped = (value, step) => Math.round(value / step) * step;

/** Its two edges and its middle. @param {Box} box @param {number} axis */
export const linesOf = (box, axis) => [0.5, 0, 1].map((share) => box[axis] + share * box[2 + axis]);

/** How far the nearest line is from any of these, if one is within reach. @param {number[]} own @param {Pull} pull @param {number} axis */
function gapToLine(own, { lines, reach }, axis) {
  const gaps = own.flatMap((one) => lines[axis].map((line) => line - one)).filter((gap) => Math.abs(gap) <= reach);
  return gaps.sort((a, b) => Math.abs(a) - Math.abs(b)).at(0);
}

/** @param {DOMMatrix} matrix */
const isUpright = ({ a, b }) => a > 0 && Math.abs(b) < 1e-6;

/** @param {Pose} pose @param {number[]} by On the piece. @returns {Pose} */
export function carried(pose, [across, down]) {
  const { x, y } = pose.matrix.inverse().transformPoint({ x: across, y: down, w: 0 });
  return { ...pose, box: [pose.box[0] + x, pose.box[1] + y, pose.box[2], pose.box[3]] };
}

/** @param {Pose} pose @param {Pull} pull */
export function moved(pose, pull) {
  const wish = axes.map((axis) => pull.to[axis] - pull.from[axis]);
  const bounds = boundsOf(pose);
  const by = wish.map((length, axis) => {
    if (pull.even && Math.abs(length) < Math.abs(wish[1 - axis])) {
      return 0;
    }
    const own = linesOf(bounds, axis).map((line) => line + length);
    const gap = gapToLine(own, pull, axis);
    const corner = pose.box[axis] * scaleOf(pose);
    return gap === undefined ? stepped(corner + length, pull.grid * scaleOf(pose)) - corner : length + gap;
  });
  return carried(pose, by);
}

/** The opposite side stays where it is. @param {Pose} pose @param {Pair} handle Shares of the box. @param {Pull} pull @returns {Pose} */
export function resized(pose, handle, pull) {
  const matrix = turnedMatrix(pose);
  const [from, to] = [pull.from, pull.to].map((point) => through(matrix.inverse(), point));
  const edge = pointOf(pose, handle);
  const [width, height] = axes.map((axis) => {
    const outwards = 2 * handle[axis] - 1;
    const length = pose.box[2 + axis] + outwards * (to[axis] - from[axis]);
    const own = [edge[axis] + pull.to[axis] - pull.from[axis]];
    const gap = isUpright(matrix) ? gapToLine(own, pull, axis) : undefined;
    const wanted = gap === undefined ? stepped(length, pull.grid) : length + (outwards * gap) / scaleOf(pose);
    return outwards === 0 ? length : Math.max(pull.grid, wanted);
  });
  const keepsShape = pull.even && !handle.includes(0.5) && pose.box[2] > 0;
  /** @type {Box} */
  const box = [0, 0, width, keepsShape ? (width * pose.box[3]) / pose.box[2] : height];
  /** @type {Pair} */
  const anchor = [1 - handle[0], 1 - handle[1]];
  const [wanted, now] = [pointOf(pose, anchor), pointOf({ ...pose, box }, anchor)];
  return carried({ ...pose, box }, [wanted[0] - now[0], wanted[1] - now[1]]);
}

/** @param {Pose} pose @param {Pull} pull @returns {Pose} */
export function turned(pose, { from, to, even, reach }) {
  const [x, y] = through(pose.matrix, within(pose.box, [0.5, 0.5]));
  const [start, end] = [from, to].map((point) => (Math.atan2(point[1] - y, point[0] - x) * 180) / Math.PI);
  const wish = pose.turn + end - start;
  const nearDiagonal = reach > 0 && Math.abs(wish - stepped(wish, 45)) < turnReach;
  const turn = stepped(wish, even || nearDiagonal ? turnStep : 1);
  return { ...pose, turn: turn - 360 * Math.ceil((turn - 180) / 360) };
}

/** For each axis, the lines that it now lies on. @param {Pose} pose @param {number[][]} lines */
export function linesMet(pose, lines) {
  const bounds = boundsOf(pose);
  return axes.map((axis) =>
    [...new Set(lines[axis])].filter((line) => linesOf(bounds, axis).some((own) => Math.abs(own - line) < 0.01)),
  );
}
