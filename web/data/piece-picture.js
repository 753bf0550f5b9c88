// Gives one piece a picture, from a view that shows no table.
import { addPicture, isPicture } from "../assets/pictures.js";
import { toast } from "../core/toast.js";
import { Model } from "./model.js";
import { pictureColumn } from "./pictures.js";
import { indexOfColumn } from "./sheet.js";
import { words } from "./words.js";

/** @import {Component} from "../core/types.js" */

/**
 * @param {Component} component
 * @param {number} piece
 * @param {File[]} files The first picture among them is taken.
 * @param {string} [heading] Its column, which is added if need be. Unless told, it is the table's column of pictures.
 */
export async function setPiecePicture(component, piece, files, heading) {
  const model = new Model(component);
  await model.read();
  const { sheet } = model;
  const row = sheet.rows.findIndex((line) => line.piece === piece);
  const found = heading ? indexOfColumn(sheet.columns, heading) : pictureColumn(sheet);
  const column = found < 0 ? sheet.columns.length : found;
  const isNew = column === sheet.columns.length;
  if (!sheet.editable || row < 0) {
    return toast(words.rowsFixed, { refused: true });
  }
  if (isNew && !heading) {
    return toast(words.noPictureColumn, { refused: true });
  }
  const text = await addPicture(files.find(({ name }) => isPicture(name)) ?? files[0]);
  if (text) {
    await model.write([{ row, column, text }], isNew && heading ? [heading] : []);
  }
  if (text && files.length > 1) {
    toast(words.onePicture);
  }
}
