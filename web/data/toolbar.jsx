// What can be done to the selected rows and the current column.
import { fontEndings } from "../assets/fonts.js";
import { pictureEndings } from "../assets/pictures.js";
import { toast } from "../core/toast.js";
import { Button, FileButton, IconButton } from "../kit/controls.jsx";
import { duplicateRows, insertRow, moveRow, removeColumn, removeRows } from "./operations.js";
import { boundsOf } from "./selection.js";
import { spreadsheetEndings } from "./source.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */
/** @import {Outcome} from "./operations.js" */
/** @typedef {"add" | "rename" | "picture"} Question What a dialog is open for. */

/** @param {{model: Model}} props */
function RowTools({ model }) {
  const { sheet, selection } = model;
  const { cursor, reach } = selection;
  const { top } = boundsOf(selection);
  const bottom = Math.min(boundsOf(selection).bottom, sheet.rows.length - 1);
  const none = top > bottom;
  /** @param {Outcome} outcome @param {number} shift How far the selection goes with it. */
  function carry(outcome, shift) {
    const moved = { ...cursor, row: cursor.row + shift };
    model.apply(outcome);
    model.select({ cursor: moved, reach: { ...reach, row: reach.row + shift } }, moved);
  }
  /** @param {Outcome} outcome @param {number} column */
  function restart(outcome, column) {
    model.apply(outcome);
    model.goTo({ row: top, column });
    model.focus();
  }
  return (
    <div class="row" role="group" aria-label={words.row}>
      <span class="hint">{words.row}</span>
      <IconButton icon="plus" label={words.insertRow} onClick={() => restart(insertRow(sheet, top), 0)} />
      <IconButton
        icon="copy"
        label={words.duplicateRows}
        disabled={none}
        onClick={() => (carry(duplicateRows(sheet, top, bottom), bottom - top + 1), model.focus())}
      />
      <IconButton
        icon="up"
        label={words.moveUp}
        disabled={none || top === 0}
        onClick={() => carry(moveRow(sheet, top - 1, bottom), -1)}
      />
      <IconButton
        icon="down"
        label={words.moveDown}
        disabled={bottom >= sheet.rows.length - 1}
        onClick={() => carry(moveRow(sheet, bottom + 1, top), 1)}
      />
      <IconButton
        icon="remove"
        label={words.removeRows}
        disabled={none}
        onClick={() => restart(removeRows(sheet, top, bottom), cursor.column)}
      />
    </div>
  );
}

/** @param {{model: Model, onAsk: (question: Question) => void}} props */
function ColumnTools({ model, onAsk }) {
  const { sheet } = model;
  const { column } = model.selection.cursor;
  function remove() {
    model.apply(removeColumn(sheet, column));
    model.goTo(model.selection.cursor);
    model.focus();
    toast(words.columnRemoved(sheet.columns[column]));
  }
  return (
    <div class="row" role="group" aria-label={words.column}>
      <span class="hint">{words.column}</span>
      <IconButton icon="plus" label={words.addColumn} onClick={() => onAsk("add")} />
      <IconButton icon="pencil" label={words.renameColumn} onClick={() => onAsk("rename")} />
      <IconButton icon="remove" label={words.removeColumn} disabled={sheet.columns.length < 2} onClick={remove} />
    </div>
  );
}

/** @param {{model: Model, onAsk: (question: Question) => void, onFiles: (files: File[]) => unknown}} props */
export function Toolbar({ model, onAsk, onFiles }) {
  return (
    <div class="toolbar data-toolbar">
      <RowTools model={model} />
      <ColumnTools model={model} onAsk={onAsk} />
      <div class="row">
        <Button icon="picture" onClick={() => onAsk("picture")}>
          {words.choosePicture}
        </Button>
        <FileButton multiple accept={[pictureEndings, fontEndings, spreadsheetEndings].join()} onFiles={onFiles}>
          {words.addFiles}
        </FileButton>
      </div>
    </div>
  );
}
