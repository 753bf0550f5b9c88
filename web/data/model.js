// The sheet on show and the selection in it. A change shows at once, and is saved behind it.
import { batch, signal } from "@preact/signals";
import { ask, Refusal } from "../core/api.js";
import { edit, editInTurn, isOvertaken, readingMark } from "../core/edits.js";
import { valueAt } from "../core/paths.js";
import { writeCells } from "./operations.js";
import { rebasedRows } from "./rebase.js";
import { only, within } from "./selection.js";
import { carriedOver, generatedSheet, rowAfterReading } from "./sheet.js";

/** @import {Component} from "../core/types.js" */
/** @import {Entry, Outcome} from "./operations.js" */
/** @import {Selection, Spot} from "./selection.js" */
/** @import {Sheet} from "./sheet.js" */

/** @type {Sheet} */
const unread = { owner: [], file: "", workbook: false, editable: false, columns: [], rows: [] };

/** The settings that make rows which are written nowhere. */
const generators = ["combine", "games", "objectives"];

/** @param {Component} component @returns {Promise<Sheet>} */
async function sheetOf(component) {
  const sheet = await ask("table", { name: component.name });
  const settings = sheet.columns.length === 0 ? valueAt((await ask("settings")).values, sheet.owner) : undefined;
  const isGenerated = component.pieces?.length && generators.some((key) => valueAt(settings, [key]));
  return isGenerated ? generatedSheet(sheet, component) : sheet;
}

export class Model {
  #sheet = signal(unread);
  #selection = signal(only({ row: 0, column: 0 }));
  /** Why the table cannot be read. */
  refusal = signal("");
  /** Pasted cells that wait for the user to say where they go. */
  pastedTable = signal(/** @type {string[][] | undefined} */ (undefined));
  /** Gives the keyboard to the grid. */
  focus = () => {};
  /** Scrolls to a cell. @type {(spot: Spot) => void} */
  reveal = () => {};
  #saving = 0;
  /** Counts readings and changes, so that a reading which either has overtaken is dropped. */
  #turn = 0;
  #mark = readingMark();

  /** @param {Component} component */
  constructor(component) {
    this.component = component;
  }

  get sheet() {
    return this.#sheet.value;
  }

  get isRead() {
    return this.sheet !== unread;
  }

  /** @returns {Selection} */
  get selection() {
    const { cursor, reach } = this.#selection.value;
    return { cursor: within(this.sheet, cursor), reach: within(this.sheet, reach) };
  }

  /** @param {Selection} selection @param {Spot} [toReveal] */
  select(selection, toReveal) {
    this.#selection.value = selection;
    if (toReveal) {
      this.reveal(within(this.sheet, toReveal));
    }
  }

  /** @param {Spot} spot */
  goTo(spot) {
    const inside = within(this.sheet, spot);
    this.select(only(inside), inside);
  }

  async read() {
    const turn = ++this.#turn;
    const mark = readingMark();
    const answer = await sheetOf(this.component).catch((fault) => fault);
    if (turn !== this.#turn || this.#saving > 0) {
      return;
    }
    if (answer instanceof Refusal) {
      this.refusal.value = answer.message;
    } else if (!(answer instanceof Error)) {
      this.#mark = mark;
      this.#show(answer);
    }
  }

  /** @param {Sheet} read */
  #show(read) {
    const before = this.sheet;
    const sheet = carriedOver(read, this.isRead ? before : undefined);
    const { cursor, reach } = this.selection;
    const shift = before.rows.length > 0 ? rowAfterReading(before, sheet, cursor.row) - cursor.row : 0;
    const followed = (/** @type {Spot} */ { row, column }) => {
      const found = sheet.columns.indexOf(before.columns[column]);
      return { row: row + shift, column: found < 0 ? column : found };
    };
    batch(() => {
      this.refusal.value = "";
      this.#sheet.value = sheet;
      this.select({ cursor: followed(cursor), reach: followed(reach) });
    });
  }

  /** @param {Outcome} outcome */
  async apply({ sheet, changes }) {
    if (!this.sheet.editable) {
      return;
    }
    const seen = this.sheet;
    const replan = async () => rebasedRows(seen, await sheetOf(this.component), changes);
    this.#sheet.value = sheet;
    if (changes.length > 0) {
      this.#turn += 1;
      this.#saving += 1;
      await (isOvertaken(this.#mark) ? editInTurn(replan) : edit(...changes));
      this.#saving -= 1;
      await this.read();
    }
  }

  /** @param {Entry[]} entries @param {string[]} [newColumns] */
  write(entries, newColumns) {
    return this.apply(writeCells(this.sheet, entries, newColumns));
  }
}
