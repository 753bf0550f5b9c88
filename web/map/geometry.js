// Sums with points.

/** @import {Pair} from "../core/types.js" */

/** @param {Pair} a @param {Pair} b @returns {Pair} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @param {Pair} a @param {Pair} b @returns {Pair} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @param {Pair} a @param {number} factor @returns {Pair} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor];
/** @param {Pair} a @param {Pair} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @param {Pair} a @param {Pair} b */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** @param {Pair} a @param {Pair} b @param {number} share */
export const between = (a, b, share = 0.5) => plus(a, times(minus(b, a), share));
/** @param {Pair[]} points */
export const middleOf = (points) => times(points.reduce(plus, [0, 0]), 1 / points.length);
/** @param {number} number */
export const toTenths = (number) => Math.round(number * 10) / 10;

/** @param {Pair} point @param {Pair} from @param {Pair} to */
export function distanceToLeg(point, from, to) {
  const leg = minus(to, from);
  const share = dot(minus(point, from), leg) / (dot(leg, leg) || 1);
  return distance(point, between(from, to, Math.max(0, Math.min(share, 1))));
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => number} costOf
 * @returns {Item | undefined} None if every cost is infinite.
 */
export function cheapest(items, costOf) {
  let best;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) {
      [best, least] = [item, cost];
    }
  }
  return best;
}
