import { optionsOf } from "./options.js";

/** @import {OptionTable, Path} from "../core/types.js" */

/**
 * A field for each option of a table.
 * @param {object} props
 * @param {OptionTable} props.table
 * @param {Record<string, any>} props.values As they are written. Their `type` chooses the table's variant.
 * @param {(path: Path, value: unknown) => unknown} props.onChange The path is within `values`. Undefined unsets.
 * @param {string[]} [props.first] These options come first, and the unset rest fold away.
 * @param {string[]} [props.omit]
 * @param {string[]} [props.columns] Those that a value may be bound to, as "{column}".
 * @param {Path} [props.path] Of `values` in the settings, so that problems are marked on their fields.
 */
export function OptionForm({ table, values, onChange, omit = [] }) {
  return (
    <div>
      {optionsOf(table, values.type)
        .filter(({ name }) => !omit.includes(name))
        .map(({ name }) => (
          <input
            key={name}
            data-option={name}
            aria-label={name}
            placeholder={name}
            value={String(values[name] ?? "")}
            onChange={(event) => onChange([name], event.currentTarget.value || undefined)}
          />
        ))}
    </div>
  );
}
