// The choice of what a tool lays down.
import { Icon } from "../kit/controls.jsx";

/** @import {Editor} from "./editor.js" */
/** @typedef {{id: string, name: string, colour?: string, icon?: string}} Swatch */

/** @param {Editor} editor @param {string} group @param {Swatch[]} swatches @param {string} [usual] */
export function chosenOf(editor, group, swatches, usual) {
  const ids = swatches.map(({ id }) => id);
  return [editor.choices.value[group], usual].find((id) => id && ids.includes(id)) ?? ids[0];
}

/** @param {{editor: Editor, group: string, label: string, swatches: Swatch[], chosen: string}} props */
export function Palette({ editor, group, label, swatches, chosen }) {
  const choose = (/** @type {string} */ id) => (editor.choices.value = { ...editor.choices.value, [group]: id });
  return (
    <div class="map-palette" role="radiogroup" aria-label={label}>
      {swatches.map(({ id, name, colour, icon }) => (
        <label key={id}>
          <input type="radio" name={`map-${group}`} checked={id === chosen} onChange={() => choose(id)} />
          <span class="map-swatch" style={{ backgroundColor: colour }}>
            {icon && <Icon name={icon} />}
          </span>
          {name}
        </label>
      ))}
    </div>
  );
}
