// An edit that is made just after an undo is aimed at what was still on show. This aims it at what there is now.
import { applied, each, valueAt } from "./paths.js";
import { toast } from "./toast.js";
import { words } from "./words.js";

/** @import {Change, Path} from "./types.js" */

/** Whatever the order of its keys. @param {unknown} item */
const textOf = (item) =>
  JSON.stringify(item, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

/** Where an item has gone, or -1. One that only changed is known by its place. @param {unknown[]} seen @param {unknown[]} now @param {number} index */
export function indexNow(seen, now, index) {
  const [old, latest] = [seen.map(textOf), now.map(textOf)];
  const unequal = old.findIndex((text, n) => text !== latest[n]);
  if (unequal < 0 || index < unequal) {
    return index;
  }
  const shifted = index + latest.length - old.length;
  if (shifted >= unequal && latest[shifted] === old[index]) {
    return shifted;
  }
  const moved = latest.indexOf(old[index], unequal);
  return moved < 0 && old.length === latest.length ? index : moved;
}

/** Where a new item goes: last if it was to be last, or else before the same one. @type {typeof indexNow} */
export function gapNow(seen, now, index) {
  const next = index < seen.length ? indexNow(seen, now, index) : now.length;
  return next < 0 ? Math.min(index, now.length) : next;
}

/** Undefined if it leads through an item that has gone. @param {any} seen @param {any} now @param {Path} path @returns {Path | undefined} */
export function pathNow(seen, now, [step, ...rest], adding = false) {
  if (step === undefined) {
    return [];
  }
  const find = adding && rest.length === 0 ? gapNow : indexNow;
  const isItem = Array.isArray(seen) || typeof step === "number";
  const [old, latest] = isItem ? [each(seen), each(now)] : [seen, now];
  const key = isItem ? find(old, latest, Number(step) - 1) + 1 : step;
  const inner = key === 0 ? undefined : pathNow(valueAt(old, [step]), valueAt(latest, [key]), rest, adding);
  return inner && [key, ...inner];
}

/** A list's first item is set with the list, and its last is removed with it; but it may now have others. @param {any} seen @param {any} now @param {Change} change */
function byItem(seen, now, change) {
  const { verb, path, value } = change;
  const [old, latest] = [valueAt(seen, path), valueAt(now, pathNow(seen, now, path) ?? [])];
  if (Array.isArray(latest) && verb === "set" && old === undefined && typeof value?.[0] === "object" && !value[1]) {
    return { verb: "add", path: [...path, 1], value: value[0] };
  }
  const isLast = verb === "remove" && Array.isArray(old) && old.length === 1;
  return isLast && Array.isArray(latest) && latest.length > 1 ? { verb, path: [...path, 1] } : change;
}

/** None is left of changes to something that the undo took away. */
export function nothingLeft() {
  toast(words.undoneMeanwhile, { refused: true });
  return [];
}

/** @param {any} seen The tree that they were planned on. @param {any} now @param {Change[]} changes @returns {Change[]} */
export function rebased(seen, now, changes) {
  const all = [];
  for (const given of changes) {
    if (!given.path) {
      all.push(given);
      continue;
    }
    const change = byItem(seen, now, given);
    const path = pathNow(seen, now, change.path, change.verb === "add");
    if (!path) {
      return nothingLeft();
    }
    /** @type {Change} */
    const aimed = { ...change, path };
    if (change.verb === "move") {
      const target = pathNow(seen, now, change.path.with(-1, change.to));
      aimed.to = target?.at(-1) ?? path.at(-1);
    }
    all.push(aimed);
    [seen, now] = [applied(seen, change), applied(now, aimed)];
  }
  return all;
}
