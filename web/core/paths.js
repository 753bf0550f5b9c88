// Ways into the game's settings.

/** @import {Change, Path} from "./types.js" */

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

/** What the server will make of it. @param {any} tree @param {Change} change @returns {any} */
export function applied(tree, change) {
  const [step, ...path] = change.path;
  const isList = typeof step === "number";
  const copy = isList ? [tree ?? []].flat() : { ...tree };
  const key = isList ? step - 1 : step;
  if (path.length > 0 || change.verb === "set") {
    copy[key] = path.length > 0 ? applied(copy[key], { ...change, path }) : change.value;
  } else if (!isList) {
    delete copy[key];
  } else if (change.verb === "add") {
    copy.splice(key, 0, change.value);
  } else {
    const taken = copy.splice(key, 1);
    if (change.verb === "move") {
      copy.splice(change.to - 1, 0, ...taken);
    }
  }
  return copy;
}
