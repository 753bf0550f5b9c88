// Reads a layer's lengths, and changes them in the form that they were written in.
import { state } from "../core/live.js";

/** @import {Box, Layer} from "./types.js" */

/** @type {Record<string, number>} */
const millimetresIn = {
  "": 1,
  mm: 1,
  cm: 10,
  in: 25.4,
  pt: 25.4 / 72,
  get px() {
    return state.value?.pixel || NaN;
  },
};
const term = /([+-]?)(\d*\.?\d+)(?:\/(\d+))?(%|mm|cm|in|pt|px|)/gy;

/** @param {number} value */
export const rounded = (value, digits = 2) => Number(value.toFixed(digits)) + 0;

/** Undefined for what only the row can tell, such as "{width}". @param {unknown} written */
function termsOf(written) {
  const text = String(written).toLowerCase().replace(/\s/g, "").replaceAll(",", ".").replaceAll("−", "-");
  const found = [...text.matchAll(term)];
  if (!text || found.map(([whole]) => whole).join("") !== text) {
    return undefined;
  }
  return found.map(([, sign, above, below = 1, unit]) => ({ amount: Number(sign + above) / Number(below), unit }));
}

/** NaN if it cannot be told. @param {unknown} written @param {number} whole What a percentage is a share of. */
function lengthOf(written, whole) {
  const lengths = termsOf(written)?.map(({ amount, unit }) => amount * (millimetresIn[unit] ?? whole / 100));
  return lengths?.reduce((sum, length) => sum + length) ?? NaN;
}

/** @param {unknown} written @param {number} by @param {number} whole */
function shifted(written, by, whole) {
  const terms = termsOf(written);
  if (!terms || rounded(by) === 0) {
    return written;
  }
  const [{ amount, unit }] = terms;
  if (terms.length === 1 && unit && whole > 0) {
    return `${rounded(amount + by / (millimetresIn[unit] ?? whole / 100), unit === "in" ? 3 : 2)}${unit}`;
  }
  const percent = rounded(lengthOf(written, 100) - lengthOf(written, 0));
  const rest = rounded(lengthOf(written, 0) + by);
  if (percent === 0) {
    return rest;
  }
  return rest === 0 ? `${percent}%` : `${percent}% ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}`;
}

/** Top, right, bottom and left. @param {unknown} written */
function sidesOf(written = 0) {
  const given = [written].flat();
  return [0, 1, 2, 3].map((n) => given[n % given.length]);
}

/** @param {unknown[]} sides */
function shortest(sides) {
  const [top, right, bottom, left] = sides;
  if (top !== bottom || right !== left) {
    return sides;
  }
  return top === right ? top : [top, right];
}

/** @param {Box} box @param {unknown} inset @returns {Box} */
export function shrunk([x, y, width, height], inset) {
  const [top, right, bottom, left] = sidesOf(inset).map((side) => lengthOf(side, Math.min(width, height)));
  return [x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom)];
}

/** Undefined if a column has a say in it. @param {Layer} layer @param {Box} room */
export function boxIn(layer, room) {
  const written = layer.box ?? [0, 0, "100%", "100%"];
  const [x, y, width, height] = [0, 1, 2, 3].map((n) => lengthOf(written[n], room[2 + (n % 2)]));
  const box = shrunk([room[0] + x, room[1] + y, width, height], layer.inset);
  return box.every(Number.isFinite) ? box : undefined;
}

/** @param {Box} box @param {Box} room */
export const plainBox = ([x, y, width, height], room) =>
  [x - room[0], y - room[1], width, height].map((length) => rounded(length));

/** The values that take a layer from one box to another. @param {Layer} layer @param {Box} room @param {Box} from @param {Box} to */
export function reboxed(layer, room, from, to) {
  const by = to.map((length, n) => length - from[n]);
  if (by.every((length) => rounded(length) === 0)) {
    return {};
  }
  if (Array.isArray(layer.box)) {
    return { box: layer.box.map((length, n) => shifted(length, by[n], room[2 + (n % 2)])) };
  }
  if (layer.inset === undefined) {
    return { box: plainBox(to, room) };
  }
  const inwards = [by[1], -by[0] - by[2], -by[1] - by[3], by[0]];
  const whole = Math.min(room[2], room[3]);
  return { inset: shortest(sidesOf(layer.inset).map((side, n) => shifted(side, inwards[n], whole))) };
}
