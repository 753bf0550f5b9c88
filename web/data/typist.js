// One text box serves every cell. It has the keyboard all along, unseen and with the cell's text selected, so that
// dead keys, input methods and the clipboard work from the first press.
import { redo, undo } from "../core/edits.js";
import { toast } from "../core/toast.js";
import { paste } from "./paste.js";
import { between, spotAfterKey, spotAfterTab, spotsIn, within } from "./selection.js";
import { cellsFromClipboard, clipboardText } from "./separated.js";
import { textAt } from "./sheet.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */
/** @import {Spot} from "./selection.js" */

export class Typist {
  /** As in a spreadsheet, the arrows end a text that was typed over its cell, but move within one that was opened. */
  #mode = /** @type {"resting" | "typing" | "opened"} */ ("resting");
  /** Where a run of Tabs began, to which Enter returns. @type {number | undefined} */
  #homeColumn;
  #escaped = false;
  #original = "";

  /** @param {HTMLTextAreaElement} box @param {Model} model */
  constructor(box, model) {
    this.box = box;
    this.model = model;
  }

  get isEditing() {
    return this.#mode !== "resting";
  }

  /** Takes the current cell's text, unless one is being typed. */
  follow() {
    const { row, column } = this.model.selection.cursor;
    this.box.classList.toggle("data-editing", this.isEditing);
    if (!this.isEditing) {
      this.box.value = this.#original = textAt(this.model.sheet, row, column);
      this.box.setSelectionRange(0, this.box.value.length);
    }
    this.box.style.height = "0";
    this.box.style.height = this.isEditing
      ? `${this.box.scrollHeight + this.box.offsetHeight - this.box.clientHeight}px`
      : "";
  }

  #mayEdit() {
    if (!this.model.sheet.editable) {
      toast(words.readOnly, { refused: true });
    }
    return this.model.sheet.editable;
  }

  /** @param {"typing" | "opened"} mode */
  #begin(mode) {
    if (!this.isEditing && this.#mayEdit()) {
      this.#mode = mode;
      this.model.goTo(this.model.selection.cursor);
    }
    this.follow();
  }

  typed = () => this.#begin("typing");

  open() {
    this.#begin("opened");
    this.box.setSelectionRange(this.box.value.length, this.box.value.length);
  }

  commit = () => {
    const changed = this.isEditing && this.box.value !== this.#original;
    this.#mode = "resting";
    if (changed) {
      this.model.write([{ ...this.model.selection.cursor, text: this.box.value }]);
    }
    this.follow();
  };

  /** The pointer takes over. */
  interrupt() {
    this.commit();
    this.#homeColumn = undefined;
    this.#escaped = false;
  }

  #clear() {
    if (this.#mayEdit()) {
      this.model.write(spotsIn(this.model.selection).flatMap((spots) => spots.map((spot) => ({ ...spot, text: "" }))));
    }
  }

  /** @param {Spot} spot @param {number} [homeColumn] */
  #goTo(spot, homeColumn) {
    this.#homeColumn = homeColumn;
    this.model.goTo(spot);
    this.follow();
  }

  /** @param {KeyboardEvent} event */
  #enter({ shiftKey, altKey, ctrlKey, metaKey }) {
    const { row, column } = this.model.selection.cursor;
    if (this.isEditing && (shiftKey || altKey || ctrlKey || metaKey)) {
      this.box.setRangeText("\n", this.box.selectionStart, this.box.selectionEnd, "end");
      this.follow();
    } else if (this.isEditing || this.#homeColumn !== undefined) {
      this.commit();
      this.#goTo({ row: row + 1, column: this.#homeColumn ?? column });
    } else {
      this.open();
    }
  }

  /** @param {number} step @returns {boolean} Whether the focus stays in the grid. */
  #tab(step) {
    const { cursor } = this.model.selection;
    this.commit();
    const next = spotAfterTab(this.model.sheet, cursor, step);
    if (next) {
      this.#goTo(next, next.row === cursor.row ? (this.#homeColumn ?? cursor.column) : undefined);
    }
    return !!next;
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  #move(event) {
    const { cursor, reach } = this.model.selection;
    const stays = this.#mode === "opened" || (this.isEditing && (event.shiftKey || !event.key.startsWith("Arrow")));
    const next =
      stays || event.altKey ? undefined : spotAfterKey(this.model.sheet, event.shiftKey ? reach : cursor, event);
    if (next && event.shiftKey) {
      this.model.select({ cursor, reach: within(this.model.sheet, next) }, next);
    } else if (next) {
      this.commit();
      this.#goTo(next);
    }
    return !!next;
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  #commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
    const headings = { row: -1, column: -1 };
    const selectAll = () => this.model.select(between(this.model.sheet, headings, headings));
    // AltGr comes as Ctrl and Alt, and types letters such as "ż".
    if ((ctrlKey || metaKey) && !altKey) {
      return { z: shiftKey ? redo : undo, y: redo, a: selectAll }[key.toLowerCase()];
    }
    return { Delete: () => this.#clear(), Backspace: () => this.#clear(), F2: () => this.open() }[key];
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether it was the grid's key. */
  #take(event) {
    const escaped = this.#escaped;
    this.#escaped = event.key === "Shift" ? escaped : event.key === "Escape" && !this.isEditing;
    if (event.key === "Tab") {
      return !escaped && this.#tab(event.shiftKey ? -1 : 1);
    }
    if (event.key === "Escape") {
      this.#mode = "resting";
      this.follow();
      return true;
    }
    if (event.key === "Enter") {
      this.#enter(event);
      return true;
    }
    const command = this.isEditing ? undefined : this.#commandFor(event);
    command?.();
    return !!command || this.#move(event);
  }

  pressed = (/** @type {KeyboardEvent} */ event) => {
    if (!event.isComposing && this.#take(event)) {
      event.preventDefault();
    }
  };

  copied = (/** @type {ClipboardEvent} */ event) => {
    if (!this.isEditing) {
      const { sheet, selection } = this.model;
      const block = spotsIn(selection).map((spots) => spots.map(({ row, column }) => textAt(sheet, row, column)));
      event.clipboardData?.setData("text/plain", clipboardText(block));
      event.preventDefault();
      if (event.type === "cut") {
        this.#clear();
      }
    }
  };

  pasted = (/** @type {ClipboardEvent} */ event) => {
    if (!this.isEditing) {
      const text = event.clipboardData?.getData("text/plain");
      event.preventDefault();
      if (text && this.#mayEdit()) {
        paste(this.model, cellsFromClipboard(text));
      }
    }
  };
}
