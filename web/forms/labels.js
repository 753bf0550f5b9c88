// What options and their values are called in the page's language.
import { inLanguage } from "../core/language.js";
import { usualKey } from "../core/paths.js";
import { choiceNames } from "./choice-names.js";
import { entryNames, optionNames } from "./option-names.js";

/** @param {string} lines Each has a name, and then its English, Polish and French labels. */
function labeller(lines) {
  const rows = lines
    .trim()
    .split("\n")
    .map((line) => line.split(" | "));
  const labels = new Map(rows.map(([name, en, pl, fr]) => [name, inLanguage(en, pl, fr)]));
  return (/** @type {string} */ name) => labels.get(usualKey(name)) ?? tidied(String(name));
}

/** @param {string} name */
const tidied = (name) => name.replace(/[_-]/g, " ").replace(/^./, (letter) => letter.toUpperCase());

/** What an option is called. */
export const labelOf = labeller(optionNames);
/** What an entry of an open table is called. */
export const entryLabel = labeller(optionNames + entryNames.trimStart());
/** What one of an option's choices, a layer's type or a kind of component is called. */
export const choiceLabel = labeller(choiceNames);
