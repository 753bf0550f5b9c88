// Where in the table pictures go.
import { isPicture, stemOf } from "../assets/pictures.js";
import { plain } from "../core/language.js";
import { freeColumn, indexOfColumn, isBlankColumn } from "./sheet.js";

/** @import {Model} from "./model.js" */
/** @import {Spot} from "./selection.js" */
/** @import {Sheet} from "./sheet.js" */

const pictureHeadings = ["image", "picture", "art", "icon", "symbol_picture", "obrazek", "ilustracja", "illustration"];
const nameHeadings = ["name", "title", "nazwa", "tytuł", "nom", "titre"];
/** What the ready-made designs call a piece's picture, if not "image". @type {Record<string, string | undefined>} */
const headingOfKind = { tokens: "icon", counters: "symbol_picture" };

/** @param {string} kind */
export const pictureHeadingFor = (kind) => headingOfKind[kind] ?? "image";

/** "Grey wolf" for "art/grey_wolf.png". @param {string} file */
export const nameFromFile = (file) =>
  stemOf(file)
    .replace(/[-_]+/g, " ")
    .replace(/^./, (letter) => letter.toUpperCase());

/** @param {string} text */
const lettersOf = (text) => plain(text).replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Sheet} sheet @param {string[]} headings */
const firstNamed = ({ columns }, headings) =>
  headings.map((name) => indexOfColumn(columns, name)).find((index) => index >= 0);

/** The cells of the column of pictures that hold a mere word, such as "anchor". @param {Sheet} sheet */
export function iconWords(sheet) {
  const columns = pictureHeadings.map((name) => indexOfColumn(sheet.columns, name)).filter((index) => index >= 0);
  return columns
    .flatMap((column) => sheet.rows.map(({ cells }, row) => ({ row, column, text: cells[column] ?? "" })))
    .filter(({ text }) => /^\p{L}[\p{L} -]+$/u.test(text));
}

/** The one pointed at, if it suits. One past the last means a new column. @param {Sheet} sheet @param {number} [pointed] */
export function pictureColumn(sheet, pointed = -1) {
  const hasPictures = (/** @type {number} */ column) => sheet.rows.some(({ cells }) => isPicture(cells[column] ?? ""));
  const usual = [...sheet.columns.keys()].find(hasPictures) ?? firstNamed(sheet, pictureHeadings);
  const isFree = pointed >= 0 && sheet.rows.length > 0 && isBlankColumn(sheet, pointed);
  const isMeant = hasPictures(pointed) || pictureHeadings.includes(sheet.columns[pointed]?.toLowerCase());
  if (isMeant || (isFree && usual === undefined)) {
    return pointed;
  }
  return usual ?? sheet.columns.length;
}

/**
 * One picture goes to the row pointed at. Of several, each goes to the row that it is named after, and the rest go down
 * from that row, or else to new rows.
 * @param {Sheet} sheet @param {string[]} files @param {Spot} [pointed]
 */
function rowsFor(sheet, files, pointed) {
  const texts = sheet.rows.map(({ cells }) => cells.filter((text) => /\p{L}/u.test(text)).map(lettersOf));
  /** @type {number[]} */
  const named = [];
  for (const file of pointed && files.length === 1 ? [] : files) {
    named.push(texts.findIndex((own, row) => !named.includes(row) && own.includes(lettersOf(stemOf(file)))));
  }
  let next = pointed?.row ?? sheet.rows.length;
  return files.map((_, n) => {
    while (named.includes(next)) {
      next += 1;
    }
    return named[n] >= 0 ? named[n] : next++;
  });
}

/** @param {Model} model @param {string[]} files @param {Spot} [pointed] */
export function placePictures(model, files, pointed) {
  const { sheet } = model;
  const column = pictureColumn(sheet, pointed?.column);
  const nameColumn = firstNamed(sheet, nameHeadings);
  const rows = rowsFor(sheet, files, pointed);
  const entries = rows.flatMap((row, n) => {
    const isNew = nameColumn !== undefined && !sheet.rows[row]?.cells.some(Boolean);
    return [
      ...(isNew ? [{ row, column: nameColumn, text: nameFromFile(files[n]) }] : []),
      { row, column, text: files[n] },
    ];
  });
  const heading = freeColumn(sheet.columns, pictureHeadingFor(model.component.kind));
  model.write(entries, column === sheet.columns.length ? [heading] : []);
  model.goTo({ row: rows[0], column });
}
