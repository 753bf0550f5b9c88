// A colour for each value of a column, such as a card's type. The game keeps them as a lookup.
import { remove, set } from "../core/edits.js";
import { isOwn, usualKey, valueAt } from "../core/paths.js";

/** @import {Change, Settings} from "../core/types.js" */
/** @import {Column} from "./columns.js" */

/** All dark enough for light letters. */
const palette = ["#24508f", "#9a3412", "#2e6b34", "#6b3a8c", "#0f6470", "#8c1d4b", "#6f5410", "#454b54"];

/** @param {Settings} settings @param {string} column @returns {Record<string, any> | undefined} */
export const listOf = ({ values }, column) => valueAt(values, ["lookup", column]);

/** @param {Record<string, any>} list */
export const holdsOnlyColours = (list) =>
  Object.values(list).every((entry) => Object.keys(entry).every((key) => usualKey(key) === "colour"));

/** Whether something is painted from the column's list. @param {unknown} design @param {string} column */
export const paintsBy = (design, column) =>
  usualKey(JSON.stringify(design ?? {})).includes(`{${usualKey(column)}.colour`);

/** @param {string} column @param {string} value @param {string} colour */
export const colouring = (column, value, colour) => set(["lookup", column.toLowerCase(), value, "colour"], colour);

/** Each once, in whichever case it came first. @param {string[]} texts */
export const distinct = (texts) =>
  [...Map.groupBy(texts.filter(Boolean), (text) => text.toLowerCase()).values()].map(([first]) => first);

/** A list that says more than colours is the game's own business. @param {Settings} settings @param {string} column @param {string[]} texts */
export function uncoloured(settings, column, texts) {
  const list = listOf(settings, column) ?? {};
  return holdsOnlyColours(list) ? distinct(texts).filter((text) => !valueAt(list, [text])) : [];
}

/** For those that have none. @param {Settings} settings @param {string} column @param {string[]} texts @returns {Change[]} */
export function newColours(settings, column, texts) {
  const used = Object.values(listOf(settings, column) ?? {}).map((entry) => valueAt(entry, ["colour"]));
  const spare = [...palette.filter((colour) => !used.includes(colour)), ...palette];
  const entries = uncoloured(settings, column, texts).map((text, n) => ({ text, colour: spare[n % spare.length] }));
  const path = ["lookup", column.toLowerCase()];
  if (listOf(settings, column)) {
    return entries.map(({ text, colour }) => set([...path, text], { colour }));
  }
  return [set(path, Object.fromEntries(entries.map(({ text, colour }) => [text, { colour }])))];
}

/** Whether its values sort the pieces into a few kinds, which can be given colours. @param {Settings} settings @param {Column} column */
export const sortsIntoKinds = (settings, { name, texts }) =>
  texts.length > 0 && distinct(texts).length <= palette.length && holdsOnlyColours(listOf(settings, name) ?? {});

/** Takes away the lists that a template was the last to use. @param {Settings} settings @param {string} name @param {unknown} before @param {unknown} after */
export function abandonedLists({ values, own }, name, before, after) {
  const rest = { ...values, template: { ...values.template, [name]: after } };
  return Object.entries(values.lookup ?? {})
    .filter(([column, list]) => column !== "side" && holdsOnlyColours(list) && isOwn(own.lookup?.[column]))
    .filter(([column]) => paintsBy(before, column) && !paintsBy(rest, column))
    .map(([column]) => remove(["lookup", column]));
}
