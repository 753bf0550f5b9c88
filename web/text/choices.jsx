// The controls that both pickers are made of.
import { namesOf } from "../core/catalogue.js";
import { Select } from "../kit/controls.jsx";
import { words } from "./toolbar-words.js";
import "./pickers.css";

/** @import {Row} from "../core/types.js" */

/**
 * @param {object} props
 * @param {string} props.label
 * @param {{id: string, label: string, detail?: string}[]} props.choices
 * @param {string} [props.value]
 * @param {(id: string) => void} props.onChoose
 */
export function ChoiceList({ label, choices, value, onChoose }) {
  return (
    <fieldset class="insert-choices">
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice.id}>
            <input
              type="radio"
              name={label}
              value={choice.id}
              checked={choice.id === value}
              onChange={() => onChoose(choice.id)}
            />
            <span>{choice.label}</span>
            <small>{choice.detail}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** @param {{rows: Row[], row: number, onChoose: (row: number) => void}} props Row -1 is all of them. */
export function RowSelect({ rows, row, onChoose }) {
  const names = namesOf(rows, (n) => String(n + 1));
  const alike = Map.groupBy(names, (name) => name);
  /** @param {string} name @param {number} n */
  const labelOf = (name, n) => (alike.get(name)?.length === 1 ? name : `${name} (${rows[n].fields.side || n + 1})`);
  return (
    <Select
      labelled
      label={words.which}
      choices={[["-1", words.all], ...names.map((name, n) => [String(n), labelOf(name, n)])]}
      value={String(row)}
      onChoose={(value) => onChoose(Number(value))}
    />
  );
}

/** @param {{label: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export function Tick({ label, checked, onChange }) {
  return (
    <label class="row">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
