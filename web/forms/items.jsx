// A list of tables, whose items can be added, moved and removed.
import { useState } from "preact/hooks";
import { add, move, remove } from "../core/edits.js";
import { each } from "../core/paths.js";
import { Button, IconButton } from "../kit/controls.jsx";
import { problemsIn } from "./field.jsx";
import { Fields } from "./fields.jsx";
import { Fold } from "./fold.jsx";
import { choiceLabel } from "./labels.js";
import { within } from "./nested.jsx";
import { optionsOf, optionTable, optionTables } from "./options.js";
import { isTable, shown, withValue } from "./values.js";
import { words } from "./words.js";

/** @import {ControlProps, OnChange} from "./types.js" */

const fieldsUpFront = 6;

/** @param {Record<string, any>} item */
function captionOf(item) {
  const telling = item.name ?? item.title ?? item.text ?? item.why;
  return telling === undefined && item.type ? choiceLabel(shown(item.type)) : shown(telling ?? item);
}

/** A new item is written only once it has a value. @param {ControlProps} props */
export function Items({ option, label, value, onChange, around, path }) {
  const [adding, setAdding] = useState(false);
  const table = optionTables[option.table ?? -1] ?? optionTable([""]);
  const items = each(value);
  /** A lone table stands for a list of one, which has no numbers. @type {OnChange} */
  const changeList = (_, list, finer) =>
    onChange([], list, Array.isArray(value) || value === undefined ? finer : undefined);

  /** @param {number} n @returns {OnChange} */
  function changeOf(n) {
    if (n < items.length) {
      return Array.isArray(value) ? within(onChange, n + 1) : onChange;
    }
    return (inner, latest) => {
      const item = withValue({}, inner, latest);
      setAdding(false);
      return changeList([], [...items, item], add([n + 1], item));
    };
  }

  /** @param {number} n @param {number} to */
  const shift = (n, to) => changeList([], items.toSpliced(n, 1).toSpliced(to, 0, items[n]), move([n + 1], to + 1));

  /** @param {number} n */
  function drop(n) {
    if (n === items.length) {
      return setAdding(false);
    }
    return items.length === 1 ? onChange([], undefined) : changeList([], items.toSpliced(n, 1), remove([n + 1]));
  }

  return (
    <div class="form-fields">
      {[...items, ...(adding ? [{}] : [])].map((item, n) => {
        const values = isTable(item) ? item : {};
        const inner = path && (isTable(value) ? path : [...path, n + 1]);
        const name = `${label} ${n + 1}`;
        const tools = (
          <>
            <IconButton
              icon="up"
              label={words.up(name)}
              disabled={n === 0 || n === items.length}
              onClick={() => shift(n, n - 1)}
            />
            <IconButton
              icon="down"
              label={words.down(name)}
              disabled={n >= items.length - 1}
              onClick={() => shift(n, n + 1)}
            />
            <IconButton icon="remove" label={words.remove(name)} onClick={() => drop(n)} />
          </>
        );
        const leading = optionsOf(table, values.type)
          .slice(0, fieldsUpFront)
          .map((one) => one.name);
        return (
          <Fold
            key={n}
            title={`${n + 1}.`}
            note={captionOf(values)}
            tools={tools}
            opened={n === items.length || problemsIn(inner).length > 0}
          >
            <Fields table={table} values={values} onChange={changeOf(n)} around={around} path={inner} first={leading} />
          </Fold>
        );
      })}
      <div class="form-wide">
        <Button icon="plus" aria-label={`${words.add}: ${label}`} disabled={adding} onClick={() => setAdding(true)}>
          {words.add}
        </Button>
      </div>
    </div>
  );
}
