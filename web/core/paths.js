// Ways into the game's settings.

/** @import {Path} from "./types.js" */

/** Keys match in either case, and in British or American spelling. @param {string | number} key */
export const usualKey = (key) => String(key).toLowerCase().replace("color", "colour").replace("defense", "defence");

/** @param {any} tree @param {Path} path @returns {any} Undefined if there is nothing there. */
export function valueAt(tree, path) {
  return path.reduce((node, step) => {
    if (Array.isArray(node)) {
      return node[Number(step) - 1];
    }
    const keys = node && typeof node === "object" ? Object.keys(node) : [];
    const key = keys.includes(String(step)) ? step : keys.find((one) => usualKey(one) === usualKey(step));
    return key === undefined ? undefined : node[key];
  }, tree);
}

/** @param {Path | null | undefined} path @param {Path} start */
export function startsWith(path, start) {
  return !!path && path.length >= start.length && start.every((step, n) => usualKey(step) === usualKey(path[n]));
}

/** A lone value stands for a list of one, wherever a game has a list. @param {any} value @returns {any[]} */
export function each(value) {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** Whether all of it is in the game's own files, so that it can be removed. @param {any} own A part of `Settings.own`. */
export function isOwn(own) {
  return own === true || (!!own && Object.values(own).every(isOwn));
}
