// A board's size and grid.
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { Dialog, Labelled, Section, Select } from "../kit/controls.jsx";
import { reshaping, resizing, setting } from "./resize.js";
import { words } from "./words.js";

/** @import {Size} from "./resize.js" */
/** @import {Tool, ToolProps} from "./types.js" */

const mostCells = 99; // across or down: one more would lengthen every id
const usualCell = 19;

/** @param {{label: string, value: number, min: number, max: number, step?: string, onChange: (value: number) => unknown}} props */
function NumberField({ label, value, onChange, ...limits }) {
  const [typed, setTyped] = useState(String(value));
  useEffect(() => setTyped(String(value)), [value]);
  return (
    <Labelled label={label}>
      <input
        type="number"
        required
        {...limits}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)}
      />
    </Labelled>
  );
}

/** @param {ToolProps} props */
function Panel({ editor, board }) {
  const { columns = 1, rows = 1, cell_mm: cell = usualCell, grid } = board.component;
  /** The size last asked for, until it has been saved or given up. */
  const [wanted, setWanted] = useState(/** @type {Size | undefined} */ (undefined));
  const [losses, setLosses] = useState(/** @type {string[]} */ ([]));
  const size = (editor.unsaved.value > 0 || losses.length > 0 ? wanted : undefined) ?? { columns, rows };
  /** @param {Size} to */
  function resize(to, agreed = false) {
    const cost = agreed ? [] : resizing(board, to).losses;
    setWanted(to);
    setLosses(cost);
    if (cost.length === 0) {
      editor.save(board, (saved) => resizing(saved, to).changes);
    }
  }
  const { answer: sheets } = useAnswer("pages", { name: board.name });
  const hexShape = board.setting("top") === "pointy" ? "pointy" : "flat";
  return (
    <Section title={words.tools.size}>
      <p class="hint">{words.hints.size}</p>
      <div class="map-fields">
        {
          /** @type {const} */ (["columns", "rows"]).map((key) => (
            <NumberField
              key={key}
              label={words[key]}
              value={size[key]}
              min={1}
              max={Math.max(mostCells, size[key])}
              onChange={(count) => resize({ ...size, [key]: count })}
            />
          ))
        }
        <NumberField
          label={words.cellSize}
          value={cell}
          min={2}
          max={200}
          step="any"
          onChange={(mm) => editor.change(...setting(board, "cell", mm, usualCell))}
        />
        {grid !== "points" && (
          <Select
            labelled
            label={words.shape}
            choices={Object.entries(words.shapes)}
            value={board.setting("grid") === "square" ? "square" : hexShape}
            onChoose={(shape) => editor.save(board.after(reshaping(board, shape)), (saved) => reshaping(saved, shape))}
          />
        )}
      </div>
      {sheets > 0 && <p class="map-notice">{words.sheets(sheets)}</p>}
      {losses.length > 0 && (
        <Dialog
          title={words.shrinkTitle}
          accept={words.shrink}
          onAccept={() => resize(size, true)}
          onClose={() => (setLosses([]), setWanted(undefined))}
        >
          <ul class="map-losses">
            {losses.map((loss, n) => (
              <li key={n}>{loss}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </Section>
  );
}

/** @type {Tool} */
export const size = {
  key: "g",
  icon: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  offered: (board) => board.hasOwnCells && board.reading.settings.editable,
  Panel,
};
