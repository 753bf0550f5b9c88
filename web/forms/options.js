// The declarations of the game's options, from which every form is made.
import { usualKey } from "../core/paths.js";

/** @import {OptionTable, Path} from "../core/types.js" */

/** The first is the game's own. @type {OptionTable[]} */
export const optionTables = await (await fetch("/api/options")).json();

/** The table for what these options hold, each within the one before: ["template", "layer"]. @param {Path} names */
export function optionTable(names) {
  let table = optionTables[0];
  for (const name of names) {
    const index = table.options.find((option) => option.name === usualKey(name))?.table;
    table = optionTables[index ?? -1] ?? { options: [], variants: [], open: true, others: null };
  }
  return table;
}

/** With those of the variant that a `type` chooses first. @param {OptionTable} table @param {string} [type] */
export function optionsOf(table, type = "") {
  const variant = table.variants.find(({ names }) => names.includes(type));
  const all = [...(variant ? optionTables[variant.table].options : []), ...table.options];
  return all.filter((option, n) => all.findIndex(({ name }) => name === option.name) === n);
}
