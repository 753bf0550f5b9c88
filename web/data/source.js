// Gives a component another file for its rows.
import { hasEnding, portableName } from "../assets/pictures.js";
import { ask } from "../core/api.js";
import { edit, remove, set, upload } from "../core/edits.js";
import { freeName } from "../core/language.js";
import { isOwn, valueAt } from "../core/paths.js";
import { tellOf } from "../core/toast.js";
import { csvText } from "./separated.js";

/** @import {GameFile, Path, Settings} from "../core/types.js" */
/** @import {Model} from "./model.js" */

export const spreadsheetEndings = ".csv,.tsv,.xlsx,.xlsm,.ods";

/** Settings that are about the old file, or that would add rows to the new one's. */
const superseded = ["sheet", "header", "encoding", "rows", "combine"];

/** A table that cannot be read does not tell whose it is. @param {Model} model @returns {Path} */
const ownerOf = ({ isRead, sheet, component }) => (isRead ? sheet.owner : [component.kind, component.name]);

/** @param {Path} owner @param {string} file */
async function pointingAt(owner, file) {
  /** @type {Settings} */
  const { own } = await ask("settings");
  const leftovers = superseded.map((key) => [...owner, key]).filter((path) => isOwn(valueAt(own, path)));
  return [set([...owner, "data"], file), ...leftovers.map(remove)];
}

/** @param {Model} model @param {string[][]} block Headings, and then rows. */
export async function moveToNewFile(model, block) {
  try {
    /** @type {GameFile[]} */
    const files = await ask("files");
    const taken = files.filter(({ name }) => hasEnding(name, ".csv")).map(({ name }) => name.slice(0, -".csv".length));
    const file = `${freeName(String(ownerOf(model)[1]), taken)}.csv`;
    await edit({ file, text: csvText(block) }, ...(await pointingAt(ownerOf(model), file)));
  } catch (fault) {
    tellOf(fault);
  }
}

/** @param {Model} model */
export function makeEditableCopy(model) {
  const { columns, rows } = model.sheet;
  return moveToNewFile(model, [columns, ...rows.map(({ cells }) => columns.map((_, n) => cells[n] ?? ""))]);
}

/** @param {Model} model @param {File} spreadsheet */
export async function adoptSpreadsheet(model, spreadsheet) {
  const file = await upload(spreadsheet, portableName(spreadsheet));
  if (file) {
    await pointingAt(ownerOf(model), file).then((changes) => edit(...changes), tellOf);
  }
}
