// Says where the rows come from, when that is not plain, and how to begin when there are none.
import { useEffect } from "preact/hooks";
import { pictureEndings } from "../assets/pictures.js";
import { useSettings } from "../core/answers.js";
import { request } from "../core/api.js";
import { state } from "../core/live.js";
import { isOwn, valueAt } from "../core/paths.js";
import { linkTo } from "../core/route.js";
import { tellOf } from "../core/toast.js";
import { Button, Empty, FileButton, Icon, isTyping } from "../kit/controls.jsx";
import { withHeadings } from "./paste.js";
import { cellsFromClipboard } from "./separated.js";
import { makeEditableCopy, moveToNewFile, spreadsheetEndings } from "./source.js";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Model} from "./model.js" */

/** The names by which the ready-made designs know their columns. @type {Record<string, string[] | undefined>} */
const firstColumns = {
  cards: ["name", "text", "count"],
  counters: ["side", "type", "attack", "move", "defence", "count"],
  track: ["name"],
  net: ["text"],
};

/** @type {Record<string, string | undefined>} */
const hintOfKind = { track: words.noTrackRows, net: words.noNetRows };

/** @param {{icon: string, text: string, children?: ComponentChildren}} props */
export function Notice({ icon, text, children }) {
  return (
    <div class="data-notice">
      <Icon name={icon} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** @param {{model: Model}} props */
function Lender({ model }) {
  const name = String(model.sheet.owner[1]);
  const lender = state.value?.game?.components.find((one) => one.name === name);
  return (
    <Notice icon="link" text={words.borrowed(lender?.title ?? name)}>
      {lender && <a href={linkTo({ component: name, tab: "data" })}>{words.goThere}</a>}
    </Notice>
  );
}

/** @param {{model: Model}} props */
export function Origin({ model }) {
  const { owner, file, workbook, editable, generated, rows } = model.sheet;
  const settings = useSettings();
  const path = [...owner, "rows"];
  const supplied = settings && valueAt(settings.values, path)?.length > 0 && !isOwn(valueAt(settings.own, path));
  const copy = settings?.editable && (
    <Button icon="copy" onClick={() => makeEditableCopy(model)}>
      {words.editableCopy}
    </Button>
  );
  if (generated) {
    return (
      <Notice icon="settings" text={words.generated}>
        <a href={linkTo({ component: model.component.name, tab: "settings" })}>{words.toSettings}</a>
      </Notice>
    );
  }
  return (
    <>
      {owner[1] !== model.component.name && <Lender model={model} />}
      {workbook && (
        <Notice icon="aid" text={words.workbook(file)}>
          {file && (
            <Button onClick={() => request("open", { file }, { body: "" }).catch(tellOf)}>{words.openOutside}</Button>
          )}
          {copy}
        </Notice>
      )}
      {!workbook && !editable && (
        <Notice icon="document" text={words.readyMadeFile}>
          {copy}
        </Notice>
      )}
      {editable && !file && supplied && <Notice icon="document" text={words.readyMadeRows} />}
      {editable && rows.length === 0 && <Notice icon="pencil" text={words.firstRow} />}
    </>
  );
}

/** @param {{model: Model, onFiles: (files: File[]) => unknown}} props */
export function NoRows({ model, onFiles }) {
  useEffect(() => {
    /** @param {ClipboardEvent} event */
    const take = (event) => {
      const text = event.clipboardData?.getData("text/plain");
      return text?.trim() && !isTyping(event) && moveToNewFile(model, withHeadings(cellsFromClipboard(text)));
    };
    document.addEventListener("paste", take);
    return () => document.removeEventListener("paste", take);
  }, [model]);
  const columns = firstColumns[model.component.kind] ?? ["name", "count"];
  const start = () => model.apply({ sheet: { ...model.sheet, columns, unwritten: columns }, changes: [] });
  return (
    <Empty icon="aid" title={words.noRows}>
      <p>{hintOfKind[model.component.kind] ?? words.noRowsHint}</p>
      <div class="row">
        <Button icon="pencil" primary onClick={start}>
          {words.startTable}
        </Button>
        <FileButton multiple accept={`${spreadsheetEndings},${pictureEndings}`} onFiles={onFiles}>
          {words.chooseFiles}
        </FileButton>
      </div>
      <p class="hint">{words.noRowsPaste}</p>
    </Empty>
  );
}

/** @param {{model: Model, onFiles: (files: File[]) => unknown}} props */
export function Unreadable({ model, onFiles }) {
  return (
    <Empty icon="warning" title={words.unreadable}>
      <p>{model.refusal.value}</p>
      <FileButton accept={spreadsheetEndings} onFiles={onFiles}>
        {words.chooseSpreadsheet}
      </FileButton>
      <a class="data-link" href={linkTo({ page: "files" })}>
        {words.toFiles}
      </a>
    </Empty>
  );
}
