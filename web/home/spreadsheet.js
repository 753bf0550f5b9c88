// Turns a spreadsheet into a blank game's cards, or into its battle.
import { ask } from "../core/api.js";
import { remove, set } from "../core/edits.js";
import { freeName, plain } from "../core/language.js";
import { spreadsheetEndings } from "../data/source.js";
import { change } from "./create.js";

/** @typedef {{columns: string[], rows: {cells: string[]}[]}} Table */
/** @typedef {{file: string, lang: string, columns: number, rows: number}} Forces With the map that they need. */

/** @type {Record<string, string>} */
const deckTitles = { en: "Cards", pl: "Karty", fr: "Cartes" };
const smallestMap = { columns: 12, rows: 7 }; // one sheet

/** The words `heading_side` and so on of templates/words, without accents. A battle knows those of its own language. */
const headings = {
  en: { side: ["side", "army"], type: ["type"], start: ["start hexes", "start hex", "set-up"] },
  pl: {
    side: ["strona", "armia"],
    type: ["rodzaj", "typ", "rodzaj wojska"],
    start: ["pola startowe", "pole startowe", "rozstawienie"],
  },
  fr: { side: ["camp", "armee"], type: ["type", "arme"], start: ["cases de depart", "case de depart", "placement"] },
};

/** @param {File} file */
export const endingOf = ({ name }) =>
  spreadsheetEndings.split(",").find((ending) => name.toLowerCase().endsWith(ending));

/** @param {File} file */
export const stemOf = ({ name }) => name.replace(/\.[^.]*$/, "").replaceAll("_", " ");

/** @param {Table} table @param {string} file @returns {Forces | undefined} */
function forcesIn({ columns, rows }, file) {
  const columnOf = (/** @type {string[]} */ names) => columns.findIndex((one) => names.includes(plain(one).trim()));
  const match = Object.entries(headings).find(([, { side, type }]) => columnOf(side) >= 0 && columnOf(type) >= 0);
  if (!match) {
    return undefined;
  }
  const [lang, { start }] = match;
  const hexes = rows.flatMap(({ cells }) => cells[columnOf(start)]?.match(/\b\d{3,4}\b/g) ?? []);
  return {
    file,
    lang,
    columns: Math.max(smallestMap.columns, ...hexes.map((id) => Number(id.slice(0, -2)))),
    rows: Math.max(smallestMap.rows, ...hexes.map((id) => Number(id.slice(-2)))),
  };
}

/**
 * Cards with no template show every column, whatever it is called.
 * @param {number} game @param {File} sheet @param {string} lang
 * @returns {Promise<Forces | undefined>} If the table looks like two armies.
 */
export async function addCards(game, sheet, lang) {
  const body = new Blob([sheet], { type: "application/octet-stream" });
  const { file } = await ask("upload", { game, file: freeName(stemOf(sheet)) + endingOf(sheet) }, { body });
  await change(game, set(["cards", "deck"], { title: deckTitles[lang], data: file }));
  // A table that cannot be read is among the new game's problems.
  const table = await ask("table", { game, name: "deck" }).catch(() => undefined);
  return table && forcesIn(table, file);
}

/** On open ground, in place of the cards. @param {number} game @param {Forces} forces */
export function makeBattle(game, { file, lang, columns, rows }) {
  const row = Array(columns).fill(".").join(" ");
  return change(
    game,
    remove(["cards"]),
    set(["languages"], [lang]),
    set(["counters", "units"], { data: file }),
    set(["board", "map"], { terrain: `${row}\n`.repeat(rows) }),
    set(["include"], ["battles", "battles/rulebook"]), // last, since it adds to the two tables above
  );
}
