// Takes in the files that are dropped on the view, or chosen there.
import { addFont, fontEndings } from "../assets/fonts.js";
import { addPicture, hasEnding, isPicture } from "../assets/pictures.js";
import { language } from "../core/language.js";
import { toast } from "../core/toast.js";
import { nameFromFile, pictureHeadingFor, placePictures } from "./pictures.js";
import { moveToNewFile, spreadsheetEndings } from "./source.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */
/** @import {Spot} from "./selection.js" */

/** @param {File[]} files @param {(file: File) => Promise<string | undefined>} add */
async function added(files, add) {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
  return (await Promise.all(sorted.map(add))).filter((name) => name !== undefined);
}

/** @param {Model} model @param {string[]} files @param {Spot} [pointed] */
function putInTable(model, files, pointed) {
  if (!model.sheet.editable) {
    toast(words.picturesOnlyCopied, { refused: true });
  } else if (model.sheet.columns.length === 0) {
    const headings = ["name", pictureHeadingFor(model.component.kind)];
    moveToNewFile(model, [headings, ...files.map((file) => [nameFromFile(file), file])]);
  } else {
    placePictures(model, files, pointed);
  }
}

/**
 * @param {Model} model
 * @param {File[]} files
 * @param {Spot} [pointed]
 * @returns {Promise<{fonts: string[], spreadsheet?: File}>} The families that were added, and what is left to the caller.
 */
export async function takeFiles(model, files, pointed) {
  const fonts = files.filter(({ name }) => hasEnding(name, fontEndings));
  const pictures = files.filter(({ name }) => isPicture(name));
  const spreadsheet = files.find(({ name }) => hasEnding(name, spreadsheetEndings));
  const unusable = files.find((file) => ![...fonts, ...pictures, spreadsheet].includes(file));
  if (unusable) {
    toast(words.unusable(unusable.name), { refused: true });
  }
  const names = await added(pictures, addPicture);
  if (names.length > 0) {
    putInTable(model, names, pointed);
  }
  return { fonts: [...new Set(await added(fonts, addFont))], spreadsheet };
}
