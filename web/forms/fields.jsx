// The fields of one table of options.
import { useRef } from "preact/hooks";
import { usualKey, valueAt } from "../core/paths.js";
import { Entries } from "./entries.jsx";
import { isSupplied } from "./field.jsx";
import { Fold } from "./fold.jsx";
import { labelOf } from "./labels.js";
import { holdsTables, OptionField, within } from "./nested.jsx";
import { optionsOf } from "./options.js";
import { shown } from "./values.js";
import { words } from "./words.js";

/** @import {Option, OptionTable, Path} from "../core/types.js" */
/** @import {OnChange, Surroundings} from "./types.js" */

/** A layer's `type` is a choice among the table's variants. @param {OptionTable} table @param {Option} option @returns {Option} */
function withVariants({ variants }, option) {
  const choices = variants.map(({ names }) => names[0]);
  return option.name === "type" && choices.length > 0 ? { ...option, holds: "choice", choices } : option;
}

/** Whether a value that is left out might come from somewhere other than its default. @param {Surroundings} around @param {Path} path */
function mayInherit(around, path) {
  const owner = valueAt(around.settings?.values, path.slice(0, 2));
  return isSupplied(around, path) || owner?.extends !== undefined || owner?.from !== undefined;
}

/**
 * @param {object} props
 * @param {OptionTable} props.table
 * @param {Record<string, any>} props.values
 * @param {OnChange} props.onChange
 * @param {Surroundings} props.around
 * @param {Path} [props.path]
 * @param {string[]} [props.first]
 * @param {string[]} [props.omit]
 * @param {Record<string, string>} [props.labels]
 * @param {Record<string, any>} [props.defaults]
 */
export function Fields({ table, values, onChange, around, path, first, omit = [], labels = {}, defaults = {} }) {
  const declared = optionsOf(table, values.type);
  const options = declared.filter(({ name }) => !omit.includes(name));
  // A field stays where it was first seen, or setting it would take it from under the pointer.
  const seen = useRef({ subject: "", isUpFront: /** @type {Record<string, boolean>} */ ({}), folded: true });
  const subject = JSON.stringify([path, values.type]);
  if (seen.current.subject !== subject) {
    seen.current = { subject, isUpFront: {}, folded: true };
  }
  const { isUpFront } = seen.current;
  for (const { name } of options) {
    isUpFront[name] ||= !first || (seen.current.folded && valueAt(values, [name]) !== undefined);
  }

  /** @param {Option} declaration */
  function fieldFor(declaration) {
    const { name } = declaration;
    const option = { ...withVariants(table, declaration), fallback: shown(defaults[name] ?? declaration.fallback) };
    const inner = path && [...path, name];
    const value = valueAt(values, [name]);
    /** @type {OnChange} */
    const change = (rest, latest, finer) => {
      const isUsual = rest.length === 0 && String(latest) === option.fallback && !(inner && mayInherit(around, inner));
      // A ready-made text cannot be taken away, only overridden with a blank.
      const blank = option.form === "a text" && isSupplied(around, inner && [...inner, ...rest]) ? "" : undefined;
      const wanted = isUsual ? undefined : (latest ?? blank);
      return (wanted !== undefined || value !== undefined) && within(onChange, name)(rest, wanted, finer);
    };
    return (
      <OptionField
        key={name}
        option={option}
        label={labels[name] ?? labelOf(name)}
        labels={labels}
        value={value}
        onChange={change}
        around={around}
        path={inner}
      />
    );
  }

  /** @param {Option[]} some */
  const tablesLast = (some) => [...some.filter((one) => !holdsTables(one)), ...some.filter(holdsTables)].map(fieldFor);
  const leading = (first ?? []).flatMap((name) => options.filter((option) => option.name === name));
  const others = options.filter((option) => !leading.includes(option));
  const rest = others.filter(({ name }) => !isUpFront[name]);
  const extra = Object.entries(values).filter(([key]) => !declared.some(({ name }) => name === usualKey(key)));
  const anyTable = {
    name: "",
    form: "",
    holds: /** @type {const} */ ("table"),
    fallback: "",
    help: "",
    choices: [],
    table: null,
  };
  return (
    <div class="form-fields">
      {tablesLast([...leading, ...others.filter(({ name }) => isUpFront[name])])}
      {table.open && (
        <Entries
          option={anyTable}
          label=""
          value={Object.fromEntries(extra)}
          onChange={onChange}
          around={around}
          path={path}
        />
      )}
      {rest.length > 0 && (
        <Fold title={words.more}>
          <div class="form-fields" onFocusIn={() => (seen.current.folded = false)}>
            {tablesLast(rest)}
          </div>
        </Fold>
      )}
    </div>
  );
}
