// How pieces are set on their sheets. Unlike the rest of this page, it is kept in the game.
import { useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { valueAt } from "../core/paths.js";
import { OptionForm, savingAt } from "../forms/form.jsx";
import { pieceKinds } from "../forms/meanings.js";
import { tidily } from "../forms/nested.jsx";
import { optionTable } from "../forms/options.js";
import { isTable } from "../forms/values.js";
import { Select } from "../kit/controls.jsx";
import { words } from "./words.js";

/** @import {Game} from "../core/types.js" */

const ofSheets = ["grid", "orientation", "margin", "gap", "columns", "rows", "grid_origin", "marks", "footer"];

/** @param {{game: Game}} props */
export function SheetSettings({ game }) {
  const settings = useSettings();
  const [wanted, setWanted] = useState("");
  if (!settings?.editable) {
    return null;
  }
  const parts = game.components.filter(({ kind }) => pieceKinds.includes(kind) && kind !== "aid");
  const part = parts.find(({ name }) => name === wanted);
  const path = part ? [part.kind, part.name, "print"] : ["print"];
  const written = valueAt(settings.values, path);
  const values = isTable(written) ? written : {};
  const table = optionTable(path);
  return (
    <details class="print-sheets">
      <summary>{words.sheets}</summary>
      <Select
        labelled
        label={words.sheetsOf}
        choices={[["", words.scopes.all], ...parts.map(({ name, title }) => [name, title])]}
        value={part?.name ?? ""}
        onChoose={setWanted}
      />
      <OptionForm
        key={wanted}
        table={table}
        values={values}
        path={path}
        first={ofSheets}
        omit={table.options.map(({ name }) => name).filter((name) => !ofSheets.includes(name))}
        onChange={tidily(savingAt(path), values)}
      />
      <p class="hint">{words.aboutSheets}</p>
    </details>
  );
}
