import { useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { set } from "../core/edits.js";
import { valueAt } from "../core/paths.js";
import { Dialog } from "../kit/controls.jsx";
import { addColumn, renameColumn } from "./operations.js";
import { pasteOver, replaceTable } from "./paste.js";
import { indexOfColumn } from "./sheet.js";
import { adoptSpreadsheet } from "./source.js";
import { words } from "./words.js";

/** @import {Settings} from "../core/types.js" */
/** @import {Model} from "./model.js" */

/** @param {Settings | undefined} settings @param {string} column */
function isInDesign(settings, column) {
  const designs = JSON.stringify(settings?.templates ?? {}).toLowerCase();
  return [..."}.|"].some((end) => designs.includes(`{${column.toLowerCase().split(":")[0]}${end}`));
}

/** A column that is named as the quantities' stays that. @param {Model} model @param {string} to @param {Settings} [settings] */
function renaming({ sheet, selection }, to, settings) {
  const { column } = selection.cursor;
  const outcome = renameColumn(sheet, column, to);
  const path = [...sheet.owner, "count_column"];
  const holdsCounts = indexOfColumn(sheet.columns, String(valueAt(settings?.values, path) ?? "")) === column;
  return holdsCounts ? { ...outcome, changes: [...outcome.changes, set(path, to)] } : outcome;
}

/** Adds a column, or renames the current one. @param {{model: Model, isNew: boolean, onClose: () => void}} props */
export function ColumnDialog({ model, isNew, onClose }) {
  const { sheet } = model;
  const { cursor } = model.selection;
  const old = isNew ? "" : sheet.columns[cursor.column];
  const [typed, setTyped] = useState(old);
  const settings = useSettings();
  const name = typed.trim();
  const isTaken = name !== old && indexOfColumn(sheet.columns, name) >= 0;
  function accept() {
    onClose();
    if (isNew) {
      model.apply(addColumn(sheet, name));
      model.goTo({ row: cursor.row, column: sheet.columns.length });
    } else if (name !== old) {
      model.apply(renaming(model, name, settings));
    }
  }
  return (
    <Dialog
      title={isNew ? words.addColumn : words.renameColumn}
      ready={!!name && !isTaken}
      onAccept={accept}
      onClose={onClose}
    >
      <input
        aria-label={words.columnName}
        placeholder={words.columnName}
        value={typed}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {isTaken && (
        <p role="alert" class="data-refusal">
          {words.columnTaken}
        </p>
      )}
      {isNew && <p class="hint">{words.columnHint}</p>}
      {!isNew && isInDesign(settings, old) && <p class="hint">{words.columnInDesign(old)}</p>}
    </Dialog>
  );
}

/** @param {{model: Model, file: File, onClose: () => void}} props */
export function SpreadsheetDialog({ model, file, onClose }) {
  const accept = () => (onClose(), adoptSpreadsheet(model, file));
  return (
    <Dialog title={words.adoptTitle(file.name)} accept={words.adopt} onAccept={accept} onClose={onClose}>
      <p>{words.adoptHint}</p>
    </Dialog>
  );
}

/** @param {{model: Model, block: string[][]}} props */
export function PasteDialog({ model, block }) {
  const [replacing, setReplacing] = useState(true);
  const close = () => (model.pastedTable.value = undefined);
  const accept = () => (close(), (replacing ? replaceTable : pasteOver)(model, block));
  return (
    <Dialog title={words.otherColumns} accept={words.paste} onClose={close} onAccept={accept}>
      <p class="hint">{block[0].join(" · ")}</p>
      {[true, false].map((choice) => (
        <label key={choice} class="row">
          <input type="radio" name="paste" checked={choice === replacing} onChange={() => setReplacing(choice)} />
          {choice ? words.replaceTable : words.pasteOver}
        </label>
      ))}
    </Dialog>
  );
}
