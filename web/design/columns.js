// What a table's columns hold, and so what each is for on a card.
import { isPicture } from "../assets/pictures.js";
import { plain } from "../core/language.js";

/** @import {Component} from "../core/types.js" */
/** @typedef {{name: string, holds: "picture" | "colour" | "number" | "words" | "prose", texts: string[]}} Column */

const longestLabel = 26; // letters
const usualNames = {
  name: "name title cardname cardtitle nazwa tytul nom titre card karta carte",
  text: "text rules rulestext cardtext effect description body ability tekst tresc efekt opis texte effet",
  type: "type cardtype kind category class suit faction typ rodzaj kategoria klasa categorie famille",
  cost: "cost price mana koszt cena cout prix",
  image: "image picture art icon obraz obrazek ilustracja grafika illustration",
};

/** @param {string} name @param {keyof usualNames} role */
const isCalled = (name, role) => usualNames[role].split(" ").includes(plain(name).replace(/[ _]/g, ""));

/** @param {string} name @param {string[]} texts Those that are not blank. @returns {Column["holds"]} */
function contentOf(name, texts) {
  const mostly = (/** @type {(text: string) => boolean} */ test) => texts.filter(test).length * 2 > texts.length;
  if (mostly(isPicture) || (isCalled(name, "image") && texts.length === 0)) {
    return "picture";
  }
  if (mostly((text) => CSS.supports("color", text))) {
    return "colour";
  }
  if (mostly((text) => /^[+-]?\d[\d.,]{0,4}$/.test(text))) {
    return "number";
  }
  return isCalled(name, "text") || texts.some((text) => text.length > longestLabel) ? "prose" : "words";
}

/** @param {Component} component @param {string[]} [written] The table's own, if it has been read. @returns {Column[]} */
export function columnsOf({ pieces = [], count_column: counted = "" }, written) {
  const fields = [...new Set(pieces.flatMap((piece) => Object.keys(piece.fields)))];
  const names = (written?.length ? written : fields).filter((name) => name && plain(name) !== plain(counted));
  return names.map((name) => {
    const field = fields.find((one) => plain(one) === plain(name)) ?? name;
    const texts = pieces.map((piece) => piece.fields[field]).filter(Boolean);
    return { name, holds: contentOf(name, texts), texts };
  });
}

/** Shares them out among the parts of a card. @param {Column[]} columns */
export function rolesOf(columns) {
  const left = new Set(columns);
  /** @param {(column: Column) => boolean} test */
  const take = (test, most = 1) => {
    const found = [...left].filter(test).slice(0, most);
    found.forEach((column) => left.delete(column));
    return found.map(({ name }) => name);
  };
  const called = (/** @type {keyof usualNames} */ role) => take(({ name }) => isCalled(name, role)).at(0);
  const holding = (/** @type {Column["holds"]} */ what, most = 1) => take(({ holds }) => holds === what, most);
  const [image, colour, text, type] = [
    holding("picture").at(0),
    holding("colour").at(0),
    called("text"),
    called("type"),
  ];
  const name = called("name") ?? holding("words").at(0);
  const texts = [...(text ? [text] : []), ...holding("prose", 2)];
  const numbers = holding("number", 5);
  const cost = numbers.find((one) => isCalled(one, "cost"));
  return { image, colour, name, type, texts, numbers, cost, details: holding("words", 4) };
}
