// Where a turned box lies on the piece.

/** @import {Pair} from "../core/types.js" */
/** @import {Box, Pose} from "./types.js" */

/** @param {DOMMatrix} matrix @param {Pair} point @returns {Pair} */
export function through(matrix, [x, y]) {
  const point = matrix.transformPoint({ x, y });
  return [point.x, point.y];
}

/** @param {Box} box @param {Pair} shares Of its width and height. @returns {Pair} */
export const within = ([x, y, width, height], [across, down]) => [x + across * width, y + down * height];

/** From within the box to the piece. @param {Pose} pose */
export function turnedMatrix({ box, turn, matrix }) {
  const [x, y] = within(box, [0.5, 0.5]);
  return matrix.translate(x, y).rotate(turn).translate(-x, -y);
}

/** @param {Pose} pose @param {Pair} shares */
export const pointOf = (pose, shares) => through(turnedMatrix(pose), within(pose.box, shares));

/** @type {Pair[]} */
export const corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** @param {Pose} pose */
export const cornersOf = (pose) => corners.map((corner) => pointOf(pose, corner));

/** The upright box round it, on the piece. @param {Pose} pose @returns {Box} */
export function boundsOf(pose) {
  const [xs, ys] = [0, 1].map((axis) => cornersOf(pose).map((corner) => corner[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

/** @param {Pose} pose */
export const scaleOf = ({ matrix }) => Math.hypot(matrix.a, matrix.b);

/** @param {Pose} pose */
export const areaOf = (pose) => pose.box[2] * pose.box[3] * scaleOf(pose) ** 2;

/** @param {Pose} pose @param {Pair} point On the piece. @param {number} slack So that a thin line can be hit. */
export function covers(pose, point, slack) {
  const inside = through(turnedMatrix(pose).inverse(), point);
  const centre = within(pose.box, [0.5, 0.5]);
  const reach = (/** @type {number} */ axis) => Math.max(pose.box[2 + axis] / 2, slack / scaleOf(pose));
  return [0, 1].every((axis) => Math.abs(inside[axis] - centre[axis]) <= reach(axis));
}
