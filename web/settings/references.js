// Where a game's settings and texts speak of a component by its name.
import { componentKinds } from "../forms/meanings.js";

/** @import {Path} from "../core/types.js" */

const namingOptions =
  "from board for marker objects objectives forces each against cases modules count sum every symmetric straight".split(
    " ",
  );
/** Their keys are the user's own, and may be called anything. */
const openTables = ["rows", "fields", "where", "when", "unless", "defaults", "lookup", "words", "combine"];

/** All those that a new component may not have. @param {Record<string, any>} values */
export const namesIn = (values) => [
  "kit",
  ...[...componentKinds, "table", "figure", "odds"].flatMap((kind) => Object.keys(values[kind] ?? {})),
];

/** @param {string} text */
export const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** In values such as {units.count}, and figures such as ![…](units/forces). @param {string} text @param {string} old @param {string} name */
export function renamedIn(text, old, name) {
  const value = `(?<=\\{)${escaped(old)}(?=[.[])`;
  const figure = `(?<=!\\[[^\\]]*\\]\\()${escaped(old)}(?=[\\s/)[:?])`;
  return text.replace(new RegExp(`${value}|${figure}`, "g"), () => name);
}

/**
 * Each setting that names a component, and what it would be if that had another name.
 * @param {any} tree
 * @param {string} old
 * @param {string} name
 * @param {Path} path
 * @returns {{path: Path, value: string}[]}
 */
export function referencesTo(tree, old, name, path = []) {
  if (typeof tree === "string") {
    const keys = path.filter((step) => typeof step === "string");
    const isOpen = openTables.includes(keys[0]) || keys.slice(2).some((key) => openTables.includes(key));
    const isName = tree === old && !isOpen && namingOptions.includes(keys.at(-1) ?? "");
    const value = isName ? name : renamedIn(tree, old, name);
    return value === tree ? [] : [{ path, value }];
  }
  // What takes its rows from other games names their components.
  const inner = Object.entries(tree ?? {}).filter(([key]) => key !== "from" || !tree.games);
  return inner.flatMap(([key, item]) =>
    referencesTo(item, old, name, [...path, Array.isArray(tree) ? Number(key) + 1 : key]),
  );
}
