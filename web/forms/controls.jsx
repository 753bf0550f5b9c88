// Chooses the control for an option, by what its declaration says that it holds.
import { Parts, Prose } from "./compound.jsx";
import { Amount, Choice, Colour, Flag, Offer, PictureFile, Plain } from "./inputs.jsx";
import { isPicture, isProse, offeredFor } from "./meanings.js";
import {
  asAnything,
  asList,
  asLists,
  asNumber,
  asOneOrList,
  asPlaces,
  asText,
  isBound,
  isFormula,
  isTable,
} from "./values.js";
import { words } from "./words.js";

/** @import {FunctionComponent} from "preact" */
/** @import {Option} from "../core/types.js" */
/** @import {Surroundings} from "./types.js" */
/** @typedef {{Control: FunctionComponent<any>, wide?: boolean, read?: (text: string) => unknown, example?: string}} Way */

/** @param {string} text */
const asSize = (text) =>
  asOneOrList(text.replace(/(?<=[\d\s])[x×](?=\s*\d)/, ", ").replace(/(\d),(\d)/g, "$1.$2"), asNumber);

/** By an option's form. The first that matches is taken. @type {[RegExp, Way][]} */
const ways = [
  [/^\[/, { Control: Parts, wide: true }],
  [/^a list of \[/, { Control: Plain, wide: true, read: (text) => asLists(text, asNumber), example: "0, 0; 10, 5" }],
  [/^lists of/, { Control: Plain, wide: true, read: (text) => asLists(text, asText), example: "a, b; c, d" }],
  [/^a cell/, { Control: Plain, read: (text) => asPlaces(text)?.[0] }],
  [/^cells/, { Control: Plain, wide: true, read: asPlaces }],
  [/^a size/, { Control: Plain, read: asSize }],
  [/list of lengths/, { Control: Plain, read: (text) => asOneOrList(text, asNumber) }],
  [/^true, false/, { Control: Plain, read: (text) => asOneOrList(text, asAnything) }],
  [/^a list/, { Control: Plain, wide: true, read: (text) => asList(text, asAnything), example: words.commas }],
  [/list of/, { Control: Plain, wide: true, read: (text) => asOneOrList(text, asText), example: words.commas }],
  [/colour/, { Control: Colour }],
  [/number|length/, { Control: Amount }],
  [/^anything/, { Control: Plain, read: asAnything }],
];

/** @param {Option} option @param {unknown} value @param {Surroundings} around @returns {Way} */
export function wayOf(option, value, around) {
  if (isFormula(value) && !isProse(option)) {
    return { Control: Plain, wide: true };
  }
  const way = ways.find(([form]) => form.test(option.form))?.[1];
  if (isTable(value) || (!way && isProse(option))) {
    return { Control: Prose, wide: true };
  }
  if (option.holds === "flag" || option.holds === "choice") {
    // A box cannot show that its value is decided elsewhere.
    const isTwoWay = option.holds === "flag" && /^(true|false)$/.test(option.fallback) && !isBound(value);
    return { Control: isTwoWay ? Flag : Choice };
  }
  // What an objective is worth is declared as a text, since it may be "2 or 3".
  if (!way && option.name === "points") {
    return { Control: Amount };
  }
  if (!way && isPicture(option)) {
    return { Control: PictureFile, wide: true };
  }
  // The named sizes are those of cards, and no help where the usual size is a length.
  const isMeasured = /^\d/.test(option.fallback);
  if ((way?.Control ?? Plain) === Plain && !isMeasured && offeredFor(option, around)) {
    return { Control: Offer, read: way?.read };
  }
  const isLine = way?.Control === Parts && value !== undefined && !Array.isArray(value);
  return isLine || !way ? { Control: Plain, wide: String(value ?? "").length > 24 } : way;
}
