// A component's rows as a spreadsheet, beside the piece of the current one.
import { useEffect, useMemo, useState } from "preact/hooks";
import { PicturePicker } from "../assets/picture-picker.jsx";
import { problems, revision } from "../core/live.js";
import { Button, useDrop } from "../kit/controls.jsx";
import { useAddress } from "./address.js";
import { ColumnDialog, PasteDialog, SpreadsheetDialog } from "./dialogs.jsx";
import { Grid } from "./grid.jsx";
import { takeFiles } from "./intake.js";
import { Model } from "./model.js";
import { NoRows, Notice, Origin, Unreadable } from "./notices.jsx";
import { ColourOffer, IconOffer } from "./offers.jsx";
import { Panel } from "./panel.jsx";
import { placePictures } from "./pictures.js";
import { marksIn } from "./sheet.js";
import { adoptSpreadsheet } from "./source.js";
import { spotOf } from "./table.js";
import { Toolbar } from "./toolbar.jsx";
import { words } from "./words.js";
// After Tabulator's own, which it overrides.
import "./data.css";
import "./grid.css";

/** @import {ViewProps} from "../core/types.js" */
/** @import {Spot} from "./selection.js" */
/** @import {Question} from "./toolbar.jsx" */

/** @param {DragEvent} event */
function rowUnder({ target }) {
  const spot = spotOf(target);
  return spot && spot.row >= 0 ? spot : undefined;
}

/** @param {ViewProps} props */
export function DataView({ component, state }) {
  const model = useMemo(() => new Model(component), []);
  model.component = component;
  useEffect(() => void model.read(), [revision.value]);
  const { sheet } = model;
  const marks = useMemo(() => marksIn(sheet, problems.value, component.name), [sheet, problems.value]);
  useAddress(model, marks);
  const [question, setQuestion] = useState(/** @type {Question | File | undefined} */ (undefined));
  const [families, setFamilies] = useState(/** @type {string[]} */ ([]));
  const hasGrid = sheet.columns.length > 0 && !model.refusal.value;

  /** The grid takes the focus first, since a dialog gives it back to whatever had it. @param {Question | File} next */
  const ask = (next) => (model.focus(), setQuestion(next));
  const close = () => setQuestion(undefined);
  /** @param {File[]} files @param {Spot} [pointed] */
  async function take(files, pointed) {
    const { fonts, spreadsheet } = await takeFiles(model, files, pointed);
    setFamilies(fonts);
    if (spreadsheet && hasGrid && sheet.rows.length > 0) {
      ask(spreadsheet);
    } else if (spreadsheet) {
      adoptSpreadsheet(model, spreadsheet);
    }
  }
  const { over, handlers } = useDrop((files, event) => take(files, rowUnder(event)));
  /** Shows which row would get a picture. @param {DragEvent} event */
  function aim(event) {
    const spot = rowUnder(event);
    return spot && event.dataTransfer?.types.includes("Files") && model.goTo(spot);
  }

  return (
    <div class={`view split data ${over ? "data-dropping" : ""}`} {...handlers} onDragEnter={aim}>
      <div class="view">
        {hasGrid && sheet.editable && <Toolbar model={model} onAsk={ask} onFiles={take} />}
        {hasGrid && <Origin model={model} />}
        {hasGrid && sheet.editable && <IconOffer model={model} />}
        {hasGrid && <ColourOffer model={model} />}
        {families.length > 0 && (
          <Notice icon="text" text={words.fontsAdded(families.join(", "))}>
            <Button onClick={() => setFamilies([])}>{words.understood}</Button>
          </Notice>
        )}
        {hasGrid && <Grid model={model} marks={marks} onRename={() => ask("rename")} />}
        {model.refusal.value && <Unreadable model={model} onFiles={take} />}
        {!hasGrid && !model.refusal.value && model.isRead && <NoRows model={model} onFiles={take} />}
      </div>
      {hasGrid && <Panel model={model} marks={marks} component={component} state={state} />}
      {(question === "add" || question === "rename") && (
        <ColumnDialog model={model} isNew={question === "add"} onClose={close} />
      )}
      {question === "picture" && (
        <PicturePicker onPick={(file) => placePictures(model, [file], model.selection.cursor)} onClose={close} />
      )}
      {model.pastedTable.value && <PasteDialog model={model} block={model.pastedTable.value} />}
      {question instanceof File && <SpreadsheetDialog model={model} file={question} onClose={close} />}
    </div>
  );
}
