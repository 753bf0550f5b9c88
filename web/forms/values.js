// Between what is typed in a field and what is written in a file.
import { usualKey } from "../core/paths.js";

/** @import {Path} from "../core/types.js" */

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isTable = (value) => !!value && typeof value === "object" && !Array.isArray(value);

/** @param {unknown} value */
export const isBound = (value) => typeof value === "string" && /\{.+\}/.test(value);

/** @param {unknown} value */
export const isFormula = (value) => typeof value === "string" && value.includes("{=");

/** Whether it is a text in several languages. @param {unknown} value @param {string[]} languages */
export function isTranslated(value, languages) {
  const known = [...languages, "en", "pl", "fr"];
  return isTable(value) && Object.keys(value).some((key) => known.includes(key));
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} value @returns {string} */
export function shown(value) {
  if (Array.isArray(value)) {
    return value.map(shown).join(value.some(Array.isArray) ? "; " : ", ");
  }
  return isTable(value) ? shown(Object.values(value)[0]) : String(value ?? "");
}

/** @param {string} text */
export const asText = (text) => text.trim() || undefined;

/** Digits are a number, also with a decimal comma. A cell such as 0101 stays a text. @param {string} text */
export function asNumber(text) {
  const typed = text.trim().replace(/^(-?\d+),(\d+ *(mm|cm|pt|px|in|%)?)$/, "$1.$2");
  return /^-?(0|[1-9]\d*|(?=\.))(\.\d+)?$/.test(typed) ? Number(typed) : asText(typed);
}

/** @param {string} text */
export const asAnything = (text) => (/^(true|false)$/.test(text.trim()) ? text.trim() === "true" : asNumber(text));

/** Commas part the items, but not those within brackets. @param {string} text @param {(item: string) => unknown} read */
export function asList(text, read) {
  const items = (text.match(/(\([^)]*\)|\{[^}]*\}|[^,])+/g) ?? []).map(read).filter((item) => item !== undefined);
  return items.length > 0 ? items : undefined;
}

/** One item needs no list. @param {string} text @param {(item: string) => unknown} read */
export function asOneOrList(text, read) {
  const items = asList(text, read);
  return items?.length === 1 ? items[0] : items;
}

/** Semicolons part the lists. @param {string} text @param {(item: string) => unknown} read */
export function asLists(text, read) {
  const lists = text.split(";").flatMap((part) => (part.trim() ? [asList(part, read) ?? []] : []));
  return lists.length > 0 ? lists : undefined;
}

/** Cells such as "0101, 0102", or points such as "1.5, 2; 3, 4", or both. @param {string} text */
export function asPlaces(text) {
  const places = (asLists(text, asNumber) ?? []).flatMap((part) =>
    isPoint(part) ? [part] : /** @type {unknown[]} */ (part.map(String)),
  );
  return places.length > 0 ? places : undefined;
}

/** Ids from 1001 on look like numbers, but no board has that many columns. @param {unknown[]} part */
const isPoint = (part) => part.length === 2 && part.every((item) => typeof item === "number" && item < 1000);

/** A copy with one value changed. Undefined removes it. @param {any} tree @param {Path} path @param {unknown} value @returns {any} */
export function withValue(tree, [step, ...rest], value) {
  if (step === undefined) {
    return value;
  }
  if (Array.isArray(tree)) {
    const item = withValue(tree[Number(step) - 1], rest, value);
    return tree.toSpliced(Number(step) - 1, 1, ...(item === undefined ? [] : [item]));
  }
  const table = isTable(tree) ? { ...tree } : {};
  const key = step in table ? step : (Object.keys(table).find((one) => usualKey(one) === usualKey(step)) ?? step);
  table[key] = withValue(table[key], rest, value);
  if (table[key] === undefined) {
    delete table[key];
  }
  return table;
}
